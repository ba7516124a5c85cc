// Asks how little a network's layers may round, once for all the levels or blocks that are compiled from it.
#pragma once

#include "lower/compile.h"

namespace convc {

// The options with `error_limits` set.
CompileOptions with_error_limits(const Graph& whole, CompileOptions options);

}  // namespace convc
