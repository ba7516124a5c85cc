// The loop IR's DotAdd, in the target's own instruction where it has one for these types.
#pragma once

#include <llvm/IR/IRBuilder.h>

#include "support/target.h"

namespace convc::llvm_backend {

struct DotOperand {
  llvm::Value* value = nullptr;
  DType element = DType::Int8;
};

llvm::Value* dot_add(llvm::IRBuilder<>& ir, const Target& target, DotOperand a, DotOperand b,
                     llvm::Value* sums);

}  // namespace convc::llvm_backend
