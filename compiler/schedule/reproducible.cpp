#include "schedule/reproducible.h"

#include <cmath>
#include <limits>

#include "schedule/fast_conv_cost.h"

namespace convc {
namespace {

// The threads may have no way to divide these patches. The step is then not shared.
Algorithm fit_to_target(const FastConv& fast, const WindowProblem& problem, ScheduleOptions options) {
  constexpr double any_cycles = std::numeric_limits<double>::infinity();
  const Candidate shared = cheapest_fast_conv(fast, problem, options, any_cycles);
  if (std::isfinite(shared.cycles)) return shared.algorithm;
  options.threads = 1;
  return cheapest_fast_conv(fast, problem, options, any_cycles).algorithm;
}

}  // namespace

ScheduleOptions rounding_options(const ScheduleOptions& options) {
  if (!options.reproducible) return options;
  // Like AVX2, whose width lies between the others'.
  const Target nominal{.lanes = 8, .registers = 16, .l1_bytes = 32 << 10, .l2_bytes = 512 << 10};
  return {.target = nominal,
          .optimize_size = options.optimize_size,
          .constant_time = options.constant_time,
          .error_limits = options.error_limits};
}

Algorithm choose_reproducible_conv(const Conv& conv, const std::shared_ptr<const Tensor>& weights,
                                   const WindowProblem& problem, const ScheduleOptions& options) {
  const ScheduleOptions nominal = rounding_options(options);
  // The input's real layout depends on the target.
  WindowProblem usual = problem;
  usual.inner_axis = problem.input[1] < nominal.target.lanes ? rank(problem.input) - 1 : 1;
  const Algorithm chosen = choose_conv(conv, weights, usual, nominal);
  if (const auto* fast = std::get_if<FastConv>(&chosen)) return fit_to_target(*fast, problem, options);

  // This rules out fast convolution. The other algorithms all take a result's terms in the same order.
  ScheduleOptions plain = options;
  plain.optimize_size = true;
  return choose_conv(conv, weights, problem, plain);
}

}  // namespace convc
