// Holds a stream to goldens of the whole signal.
#pragma once

#include "driver/commands.h"

namespace convc {

// A golden holds the whole-signal result. The frames of it that a stream does not promise are left to the
// reference, so that only the others can differ. Prints which those are.
Runner complete_with_reference(Runner runner, const Graph& graph, const KernelOptions& kernels,
                               Backend backend);

}  // namespace convc
