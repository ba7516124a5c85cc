// The limit on the error of each element of a network's outputs:
//
//   absolute + relative * |expected| + the element's rounding allowance
//
// The allowance is a multiple of the element's own deviation in perturbed runs of the reference.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "graph/compare.h"
#include "graph/graph.h"
#include "graph/reference/perturbed_run.h"

namespace convc {

// --rtol and --atol. A relative tolerance below the default also scales down the rounding allowance.
struct ToleranceOptions {
  std::optional<double> relative;
  std::optional<double> absolute;
};

// Needs no run of the reference, and is stricter than OutputLimits::compare.
Comparison compare_without_allowance(const Tensor& actual, const Tensor& expected,
                                     const ToleranceOptions& options);

// Holds the deviations for one set of inputs. The graph and the inputs must outlive it.
class OutputLimits {
 public:
  OutputLimits(const Graph& graph, std::span<const Tensor> inputs, const reference::ErrorModel& error_model);

  // Makes perturbed runs until the output passes, or more runs cannot be expected to make it pass.
  Comparison compare(size_t output_index, const Tensor& actual, const Tensor& expected,
                     const ToleranceOptions& options);

  // Makes at most one run, which is a cheap one. A failure is not final.
  Comparison compare_quickly(size_t output_index, const Tensor& actual, const Tensor& expected,
                             const ToleranceOptions& options);

 private:
  void add_perturbed_run();

  const Graph& graph_;
  std::span<const Tensor> inputs_;
  reference::ErrorModel error_model_;
  int run_count_ = 0;
  std::vector<std::vector<double>> squared_deviations_;  // summed over the runs; empty where all are zero
};

}  // namespace convc
