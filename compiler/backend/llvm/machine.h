// LLVM's code generator for a target.
#pragma once

#include <memory>
#include <string>

#include "support/target.h"

namespace llvm {
class TargetMachine;
}

namespace convc::llvm_backend {

// LLVM's "target-cpu". On x86-64 and AArch64 it is the baseline, so that the only optional instructions are
// those of `target.features`, which NAME_supported checks. `target.cpu` then only tunes the code.
std::string get_instruction_set_cpu(const Target& target);

std::unique_ptr<llvm::TargetMachine> make_machine(const Target& target);

}  // namespace convc::llvm_backend
