// A loop program as an LLVM module: its kernels, its weights and the functions that NAME.h declares.
#pragma once

#include <memory>

#include "loop/ir.h"
#include "support/target.h"

namespace llvm {
class DataLayout;
class LLVMContext;
class Module;
}  // namespace llvm

namespace convc::llvm_backend {

enum class Purpose : uint8_t {
  File,
  Jit,          // adds invoke_symbol, and leaves weights_symbol for the JIT to define
  ProfiledJit,  // also calls mark_symbol(&profile_symbol) at the start, and after each call that has work
};

constexpr const char* weights_symbol = "convc_weights";
constexpr const char* mark_symbol = "convc_mark";
constexpr const char* profile_symbol = "convc_profile";

// The module has been verified.
std::unique_ptr<llvm::Module> build_module(llvm::LLVMContext& context, const llvm::DataLayout& layout,
                                           const loop::Program& program, const Target& target,
                                           Purpose purpose);

}  // namespace convc::llvm_backend
