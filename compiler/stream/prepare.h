// Brings a graph to the few forms that the timeline knows.
#pragma once

#include "graph/graph.h"

namespace convc::stream {

// Afterwards no convolution is transposed, all padding is a node of its own, and no constant that the model
// did not have depends on the length of the signal.
void prepare(Graph& graph);

}  // namespace convc::stream
