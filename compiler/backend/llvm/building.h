// The small steps that all the writers of LLVM IR take.
#pragma once

#include <vector>

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>

#include "loop/ir.h"
#include "support/target.h"

namespace convc::llvm_backend {

using Builder = llvm::IRBuilder<>;
using Values = std::vector<llvm::Value*>;

llvm::Type* type_of(Builder& ir, loop::Type type);
bool is_signed(DType type);

// An internal function for the target's CPU, with no body yet.
llvm::Function* add_function(llvm::Module& module, const Target& target, const llvm::Twine& name,
                             llvm::Type* result, llvm::ArrayRef<llvm::Type*> parameters);

llvm::BasicBlock* add_block(llvm::Function* function, const llvm::Twine& name = "entry");

// Declares the function too.
llvm::Value* call_external(Builder& ir, const char* name, llvm::Type* result, const Values& arguments);

Values load_pointers(Builder& ir, llvm::Value* array, size_t count);

}  // namespace convc::llvm_backend
