// How much of a network's input one element of a tensor depends on.
#pragma once

#include <vector>

#include "graph/graph.h"

namespace convc {

struct ReceptiveField {
  bool whole = false;  // it has been through a dense layer, and so has lost its place in the input
  // For each axis of the tensor, the most positions along the input's matching axis that one element spans,
  // padding included. It is 0 for an axis that matches none, such as the channels.
  Shape sizes;
  std::vector<double> steps;    // likewise, how many positions of the input lie between two neighbours
  std::vector<int> input_axes;  // likewise, the index of the matching axis, or -1
};

// One for each value. That of a constant has no axes.
std::vector<ReceptiveField> find_receptive_fields(const Graph& graph);

}  // namespace convc
