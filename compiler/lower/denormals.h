// Decides whether a network must run without flushing denormals to zero.
#pragma once

#include "graph/graph.h"

namespace convc {

// Whether an output depends on a denormal constant. Run it after the passes that fold constants.
//
// Weight decay leaves denormal weights and dead channels in many trained networks, which keep flushing: a
// denormal is negligible in a sum with ordinary terms, as in the next convolution across channels.
bool needs_denormals(const Graph& graph);

}  // namespace convc
