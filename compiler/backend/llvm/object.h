// Compiles a loop program to an object file, for the user or for the JIT.
#pragma once

#include <string>

#include "backend/llvm/module.h"

namespace convc::llvm_backend {

std::string compile_object(const loop::Program& program, const Target& target, Purpose purpose);

}  // namespace convc::llvm_backend
