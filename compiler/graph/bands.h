// Chains of nodes that can run depth first: a band of rows through them all, then the next band.
// A row is one position along the first spatial axis.
#pragma once

#include <cstddef>

#include "graph/graph.h"

namespace convc {

constexpr int row_axis = 2;

// Consecutive nodes, of which only the last has a result that others read.
struct BandedChain {
  size_t first_node = 0;
  size_t last_node = 0;
  int64_t rows = 1;  // of the last node's result in one band
};

// Whether each row of the node's result depends on only a few neighbouring rows of its inputs.
bool works_by_rows(const Graph& graph, const Node& node);

}  // namespace convc
