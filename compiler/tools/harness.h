// Runs a network in another process, which may be an emulator, by way of its harness: see harness_source.h.
#pragma once

#include <string>
#include <vector>

#include "tools/runner.h"

namespace convc {

// The command starts a harness that is already built. It runs once for each set of inputs.
Runner make_harness_runner(const Graph& graph, const CompileOptions& options,
                           std::vector<std::string> command);

// Compiles the network, has the target's C++ compiler link it with a harness and the runtime, and runs that
// program through the emulator.
Runner make_emulated_runner(const Graph& graph, Backend backend, const CompileOptions& options,
                            std::vector<std::string> emulator);

}  // namespace convc
