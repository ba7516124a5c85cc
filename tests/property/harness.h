// Compiles a graph, and runs it in surroundings that show a stray read or write.
#pragma once

#include <string>
#include <vector>

#include "backend/executable.h"
#include "lower/compile.h"
#include "tests/property/draft.h"

namespace convc::test {

enum class Backend : uint8_t { Llvm, Cpp };

// This machine's target, with the schedule of another width.
Target native_with_lanes(int lanes);

// The workspace and the outputs start as NaNs, each buffer lies between guards, and none is aligned more than
// the generated header asks. Throws if a guard or an input was changed.
std::vector<Tensor> run_compiled(const Example& example, const CompileOptions& options, Backend backend,
                                 const std::vector<std::string>& compiler = system_compiler());

// Describes the first element whose bits differ, or is empty. All NaNs count as one.
std::string first_difference(const std::vector<Tensor>& got, const std::vector<Tensor>& want);

}  // namespace convc::test
