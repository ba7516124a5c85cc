// Made-up inputs for a network.
#pragma once

#include <vector>

#include "graph/graph.h"

namespace convc {

// Inputs that are the same on every machine: floats within the port's pixel range or else from -1 to 1,
// bytes over their whole range, and indices within the table that they address.
std::vector<Tensor> seeded_inputs(const Graph& graph, uint64_t seed);

}  // namespace convc
