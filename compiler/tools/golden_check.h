// Holds a network's outputs to a golden case, explains a failure, and reports the results.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tools/exact_marker.h"
#include "tools/golden.h"
#include "tools/tolerances.h"

namespace convc {

struct GoldenResult {
  std::string case_name;
  std::string output_name;
  bool passed = false;
  std::string detail;  // the worst element's error and limit; on failure, also its index and values
  std::string cause;   // of a failure: whether the model or the kernels changed
};

// A result for each output. After a failure the reference runs too, to find the cause.
std::vector<GoldenResult> check_golden_case(const GoldenCase& golden, std::span<const Tensor> got,
                                            const Graph& graph, const ToleranceOptions& options);

// The same, but only equal bits pass. Any NaN matches any other. `current` is called only after a failure.
std::vector<GoldenResult> check_golden_case_exactly(const GoldenCase& golden, std::span<const Tensor> got,
                                                    const Graph& graph, const Provenance& recorded,
                                                    const std::function<Provenance()>& current);

size_t count_failures(std::span<const GoldenResult> results);

std::string junit_xml(std::string_view suite, std::span<const GoldenResult> results);

}  // namespace convc
