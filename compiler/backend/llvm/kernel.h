// Translates the body of one loop function into LLVM IR.
#pragma once

#include <functional>
#include <vector>

#include <llvm/IR/IRBuilder.h>

#include "loop/ir.h"
#include "support/target.h"

namespace convc::llvm_backend {

// Emits a call, given the address of each argument.
using CallEmitter = std::function<void(llvm::IRBuilder<>&, const loop::Call&, std::vector<llvm::Value*>)>;

// The definition's first arguments are the buffers and, if the function has several shares, the share.
// `fuses` says whether a multiply-add is rounded only once.
void emit_body(llvm::Function& definition, const loop::Function& function, const Target& target, bool fuses,
               const CallEmitter& emit_call);

}  // namespace convc::llvm_backend
