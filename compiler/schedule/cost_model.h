// Chooses algorithms and tile sizes by estimating their cycles from the shapes and the target.
#pragma once

#include <limits>
#include <memory>
#include <optional>

#include "schedule/algorithm.h"
#include "schedule/schedule.h"

namespace convc {

// What the rest of the network means for one layer.
struct Surroundings {
  int later_convs = 0;        // the most that the result passes through
  int64_t model_weights = 0;  // which decide where a layer's own are when its turn comes
  double most_error = std::numeric_limits<double>::infinity();  // see sensitivity.h
  // Whether a discontinuous or singular operation reads the result before the next convolution does.
  bool reaches_singularity = false;
  bool operator==(const Surroundings&) const = default;
};

int64_t count_weights(const Graph& graph);

// For each value.
std::vector<Surroundings> surroundings_of(const Graph& graph, const ScheduleOptions& options);

struct WindowProblem {
  Shape input;  // with its padding
  Shape output;
  int inner_axis = 1;  // the input's contiguous axis, unless it is rearranged
  Surroundings surroundings;
  std::optional<Box> dense_taps;  // Winograd in floats needs them for its guard
  bool operator==(const WindowProblem&) const = default;
};

// The dense taps of a node, if it is a convolution of floats for which the options allow Winograd.
std::optional<Box> find_dense_taps(const Graph& graph, const Node& node, const Surroundings& surroundings,
                                   const ScheduleOptions& options);

struct Candidate {
  Algorithm algorithm;
  double cycles = std::numeric_limits<double>::infinity();  // summed over the threads
};

Algorithm choose_conv(const Conv& conv, const std::shared_ptr<const Tensor>& weights,
                      const WindowProblem& problem, const ScheduleOptions& options);
double conv_cycles(const Conv& conv, const WindowProblem& problem, const ScheduleOptions& options);
Sweep choose_pool(const Pool& pool, const WindowProblem& problem, const Target& target);
MatrixProduct choose_product(const Shape& left, const Shape& output, const Target& target);

}  // namespace convc
