#include "tools/golden_check.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "graph/quantization.h"
#include "graph/reference/reference.h"
#include "tools/text.h"

namespace convc {
namespace {

reference::ErrorModel make_error_model(const GoldenCase& golden, reference::WinogradError winograd) {
  return {golden.origins.empty() ? reference::Engine::Any : reference::Engine::Convc, winograd};
}

// Compares one case's outputs. The reference runs only after an element has exceeded its relative tolerance.
class CaseChecker {
 public:
  CaseChecker(const GoldenCase& golden, const Graph& graph, const ToleranceOptions& options)
      : golden_(golden),
        graph_(graph),
        options_(options),
        is_quantized_(rounds_to_8_bits(graph)),
        typical_limits_(graph, golden.inputs, make_error_model(golden, reference::WinogradError::Typical)),
        worst_case_limits_(graph, golden.inputs,
                           make_error_model(golden, reference::WinogradError::WorstCase)) {}

  GoldenResult check_output(size_t index, const Tensor& actual) {
    const auto make_result = [&](const Comparison& comparison, std::string cause = {}) {
      return GoldenResult{golden_.name, graph_.outputs[index].port.name, comparison.passed(),
                          to_string(comparison), std::move(cause)};
    };
    const Comparison strict = compare_without_allowance(actual, golden_.outputs[index], options_);
    if (strict.passed()) return make_result(strict);
    if (must_withhold_allowance(index, actual)) {
      return make_result(strict,
                         "the model changed: the reference's output differs from the one that was recorded");
    }
    const Comparison comparison = strict.mismatch.empty() ? compare_with_allowance(index, actual) : strict;
    return make_result(comparison, comparison.passed() ? "" : find_cause(index, actual));
  }

 private:
  // Kernels may use their whole error bound, but a change to the model may not.
  Comparison compare_with_allowance(size_t index, const Tensor& actual) {
    const Tensor& expected = golden_.outputs[index];
    if (is_quantized_) return typical_limits_.compare(index, actual, expected, options_);
    Comparison quick = typical_limits_.compare_quickly(index, actual, expected, options_);
    if (quick.passed()) return quick;
    OutputLimits& limits = is_model_unchanged(index) ? worst_case_limits_ : typical_limits_;
    return limits.compare(index, actual, expected, options_);
  }

  bool is_model_unchanged(size_t index) {
    return matches_recorded_digest(index) ||
           typical_limits_.compare(index, get_reference_output(index), golden_.outputs[index], options_)
               .passed();
  }

  bool matches_recorded_digest(size_t index) {
    return !golden_.origins.empty() && golden_.origins[index].reference_digest ==
                                           make_golden_origin(get_reference_output(index)).reference_digest;
  }

  const Tensor& get_reference_output(size_t index) {
    if (reference_outputs_.empty()) reference_outputs_ = reference::run(graph_, golden_.inputs);
    return reference_outputs_[index];
  }

  // The allowance comes from the current model. It is several steps in a deep quantised model, and a change
  // can make any model ill-conditioned. So in these cases the reference, which is deterministic, must still
  // give what it gave at recording. Another release may round differently, and a user's tolerance permits
  // a change.
  bool must_withhold_allowance(size_t index, const Tensor& actual) {
    if (golden_.origins.empty() || options_.relative || options_.absolute) return false;
    if (golden_.origins[index].release != get_release_name()) return false;
    constexpr ToleranceOptions max_plausible_rounding{.relative = 0.01};
    const bool needs_same_reference =
        is_quantized_ ||
        !compare_without_allowance(actual, golden_.outputs[index], max_plausible_rounding).passed();
    return needs_same_reference && !matches_recorded_digest(index);
  }

  std::string find_cause(size_t index, const Tensor& actual) {
    OutputLimits& limits = is_quantized_ ? typical_limits_ : worst_case_limits_;
    if (!is_model_unchanged(index)) {
      return limits.compare(index, actual, get_reference_output(index), {}).passed()
                 ? "the model changed: the reference gives this output too"
                 : "the model changed, and the kernels differ from its reference as well";
    }
    if (options_.relative && limits.compare(index, actual, golden_.outputs[index], {}).passed()) {
      return "this may be rounding alone: the output matches the golden at the default tolerance";
    }
    return "the kernels changed: the reference still matches the golden";
  }

  const GoldenCase& golden_;
  const Graph& graph_;
  ToleranceOptions options_;
  bool is_quantized_;
  OutputLimits typical_limits_;
  OutputLimits worst_case_limits_;
  std::vector<Tensor> reference_outputs_;
};

// Where the last bits differ, the reference cannot tell who is right.
std::string find_cause_of_last_bits(const Provenance& recorded, const Provenance& current) {
  if (recorded.model_digests != current.model_digests) {
    return "the model changed, it seems: its files are not those that the golden was recorded from";
  }
  if (recorded.release != current.release) {
    return fmt::format("the kernels changed: {} recorded the golden, and this is {}", recorded.release,
                       current.release);
  }
  return fmt::format(
      "the kernels changed, or were not compiled with --math reproducible{}{}: the model's files are as "
      "recorded",
      recorded.optimize_size ? " --optimize size" : "", recorded.constant_time ? " --constant-time" : "");
}

// Equal values have equal bits, but for these.
int64_t count_zeros_of_other_sign(const Tensor& got, const Tensor& want) {
  int64_t count = 0;
  for (int64_t i = 0, size = want.size(); i < size; ++i) {
    if (want.at(i) == 0 && std::signbit(got.at(i)) != std::signbit(want.at(i))) ++count;
  }
  return count;
}

// Empty if there is none.
std::string describe_bit_difference(const Tensor& got, const Tensor& want) {
  const Comparison comparison = compare_elements(got, want, [](int64_t /*index*/) { return 0.0; });
  if (!comparison.passed()) return to_string(comparison);
  const int64_t zeros = count_zeros_of_other_sign(got, want);
  return zeros == 0 ? "" : counted(zeros, "zero") + " of the other sign";
}

}  // namespace

std::vector<GoldenResult> check_golden_case(const GoldenCase& golden, std::span<const Tensor> got,
                                            const Graph& graph, const ToleranceOptions& options) {
  CaseChecker checker(golden, graph, options);
  std::vector<GoldenResult> results;
  results.reserve(got.size());
  for (size_t i = 0; i < got.size(); ++i) results.push_back(checker.check_output(i, got[i]));
  return results;
}

std::vector<GoldenResult> check_golden_case_exactly(const GoldenCase& golden, std::span<const Tensor> got,
                                                    const Graph& graph, const Provenance& recorded,
                                                    const std::function<Provenance()>& current) {
  std::vector<GoldenResult> results = check_golden_case(golden, got, graph, {});
  for (size_t i = 0; i < got.size(); ++i) {
    GoldenResult& result = results[i];
    const std::string difference = describe_bit_difference(got[i], golden.outputs[i]);
    if (result.passed && !difference.empty()) result.cause = find_cause_of_last_bits(recorded, current());
    result.passed = difference.empty();
    result.detail = result.passed ? "identical bits" : difference;
  }
  return results;
}

size_t count_failures(std::span<const GoldenResult> results) {
  return std::ranges::count(results, false, &GoldenResult::passed);
}

std::string junit_xml(std::string_view suite, std::span<const GoldenResult> results) {
  std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  xml += fmt::format("<testsuite name=\"{}\" tests=\"{}\" failures=\"{}\">\n", markup_text(suite),
                     results.size(), count_failures(results));
  for (const GoldenResult& result : results) {
    xml += fmt::format(R"(  <testcase classname="{}" name="{} {}")", markup_text(suite),
                       markup_text(result.case_name), markup_text(result.output_name));
    if (result.passed) {
      xml += "/>\n";
    } else {
      xml += fmt::format(">\n    <failure message=\"{}; {}\"/>\n  </testcase>\n", markup_text(result.detail),
                         markup_text(result.cause));
    }
  }
  return xml + "</testsuite>\n";
}

}  // namespace convc
