// Translates a routine of a stream into one of the functions that NAME.h declares.
#pragma once

#include <vector>

#include <llvm/IR/IRBuilder.h>

#include "loop/ir.h"
#include "loop/routine.h"

namespace convc::llvm_backend {

std::vector<llvm::Type*> routine_parameters(const llvm::Module& module, const loop::Program& program,
                                            loop::Routine::Kind kind);

// Continues a function that has those parameters, and leaves it to the caller to return. `kernels` has a
// definition for each function of the program.
void emit_routine(llvm::IRBuilder<>& ir, const loop::Program& program, const loop::Routine& routine,
                  llvm::ArrayRef<llvm::Function*> kernels, llvm::Value* weights);

}  // namespace convc::llvm_backend
