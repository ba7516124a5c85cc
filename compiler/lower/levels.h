// Compiles a network for each CPU level of the `portable` target, over one copy of the weights.
#pragma once

#include "lower/compile.h"

namespace convc {

// Returns the program for the target itself, with one among its `upgrades` for each of the target's.
loop::Program compile_levels(const Graph& graph, const CompileOptions& options);

}  // namespace convc
