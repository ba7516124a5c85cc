#include "tools/tolerances.h"

#include <algorithm>
#include <cmath>

namespace convc {
namespace {

constexpr double default_relative_tolerance = 1e-4;

constexpr int max_run_count = 16;
// Most outputs pass earlier, and none has clearly failed yet. The rounded run is no random sample, so it does
// not count as a run.
constexpr int runs_before_rounded_run = 3;

// The ratio of an error to the root mean square of 16 samples of it has Student's t distribution. The chance
// that any element of an output exceeds this ratio is about 1e-3, and far less where the simulated errors
// are larger than the real ones, as they are in float arithmetic.
double get_deviations_per_limit(int64_t element_count) {
  return 5 + std::log10(static_cast<double>(element_count));
}

// Each run lets most of the elements pass that only rounding has moved. So after a few runs, an output has
// changed if the worst element is far from its limit, and either most of the first failures remain or the
// last run barely reduced a large failure count.
bool has_clearly_failed(const Comparison& comparison, std::span<const int64_t> earlier_failure_counts,
                        int run_count) {
  constexpr int min_run_count = 4;
  constexpr double min_error_ratio = 10;
  constexpr int64_t min_stalled_count = 100;
  if (std::isinf(comparison.worst.error)) return true;  // no limit covers a NaN or an infinity
  if (run_count < min_run_count || comparison.worst.error <= min_error_ratio * comparison.limit) return false;
  const bool has_stalled =
      comparison.failures >= min_stalled_count && 5 * comparison.failures > 4 * earlier_failure_counts.back();
  return has_stalled || 2 * comparison.failures > earlier_failure_counts.front();
}

double get_allowance_fraction(const ToleranceOptions& options) {
  return std::min(options.relative.value_or(default_relative_tolerance) / default_relative_tolerance, 1.0);
}

// `squares` holds the sums of `run_count` squared deviations, or is empty.
Comparison compare_with_deviations(const Tensor& actual, const Tensor& expected,
                                   const ToleranceOptions& options, std::span<const double> squares,
                                   int run_count) {
  const bool is_float32 = expected.type() == DType::Float32;
  const double relative = options.relative.value_or(is_float32 ? default_relative_tolerance : 0);
  const double absolute = options.absolute.value_or(is_float32 ? reference::underflow_threshold : 0);
  const double allowance_scale = get_deviations_per_limit(expected.size()) * get_allowance_fraction(options);
  return compare_elements(actual, expected, [&](int64_t index) {
    const double allowance = squares.empty() ? 0 : allowance_scale * std::sqrt(squares[index] / run_count);
    return absolute + relative * std::abs(expected.at(index)) + allowance;
  });
}

}  // namespace

OutputLimits::OutputLimits(const Graph& graph, std::span<const Tensor> inputs,
                           const reference::ErrorModel& error_model)
    : graph_(graph), inputs_(inputs), error_model_(error_model), squared_deviations_(graph.outputs.size()) {}

Comparison OutputLimits::compare(size_t output_index, const Tensor& actual, const Tensor& expected,
                                 const ToleranceOptions& options) {
  Comparison initial = compare_without_allowance(actual, expected, options);
  if (initial.failures == 0 || get_allowance_fraction(options) == 0) return initial;
  for (std::vector<int64_t> failure_counts{initial.failures};; add_perturbed_run()) {
    Comparison comparison =
        run_count_ == 0 ? initial : compare_quickly(output_index, actual, expected, options);
    if (comparison.passed() || run_count_ == max_run_count ||
        has_clearly_failed(comparison, failure_counts, run_count_)) {
      return comparison;
    }
    failure_counts.push_back(comparison.failures);
  }
}

Comparison OutputLimits::compare_quickly(size_t output_index, const Tensor& actual, const Tensor& expected,
                                         const ToleranceOptions& options) {
  if (run_count_ == 0) add_perturbed_run();
  return compare_with_deviations(actual, expected, options, squared_deviations_[output_index], run_count_);
}

Comparison compare_without_allowance(const Tensor& actual, const Tensor& expected,
                                     const ToleranceOptions& options) {
  return compare_with_deviations(actual, expected, options, {}, 0);
}

void OutputLimits::add_perturbed_run() {
  const auto accumulate_squares = [&](size_t output_index, std::span<const double> deviations) {
    std::vector<double>& squares = squared_deviations_[output_index];
    squares.resize(deviations.size());
    for (size_t i = 0; i < squares.size(); ++i) squares[i] += deviations[i] * deviations[i];
  };
  // The first run is cheap, and most often enough for a large output.
  const reference::Perturbation perturbation{.error_model = error_model_,
                                             .seed = static_cast<uint64_t>(run_count_),
                                             .is_last_layers_only = run_count_ == 0};
  reference::sample_deviations(graph_, inputs_, perturbation, accumulate_squares);
  ++run_count_;
  if (run_count_ == runs_before_rounded_run)
    reference::measure_rounding_deviations(graph_, inputs_, accumulate_squares);
}

}  // namespace convc
