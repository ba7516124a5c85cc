// Who reads each value.
#pragma once

#include <vector>

#include "graph/graph.h"

namespace convc {

// For each value, how often it is a node's input or the graph's output.
std::vector<int> count_uses(const Graph& graph);

}  // namespace convc
