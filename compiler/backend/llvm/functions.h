// Defines the functions of a loop program in an LLVM module: their parameters, and how each calls another.
#pragma once

#include <vector>

#include "backend/llvm/building.h"

namespace convc::llvm_backend {

// Returns a definition for each of the program's CutFunctions. The parameters are the buffers, then the share
// if there are several, or the pool if the function takes it.
std::vector<llvm::Function*> define_functions(llvm::Module& module, const loop::Program& program,
                                              const Target& target, bool is_profiled);

// Has a profile note the time.
void emit_mark(Builder& ir);

}  // namespace convc::llvm_backend
