// Turns the name that a user gives for a target into its description.
#pragma once

#include <string_view>

#include "support/target.h"

namespace convc {

// Takes "native", "portable", "generic", an LLVM CPU ("x86-64-v3"), a triple ("aarch64") or TRIPLE:CPU.
// Throws an Error for any other name.
Target resolve_target(std::string_view name);

// Whether this machine can run code for the target.
bool runs_on_host(const Target& target);

}  // namespace convc
