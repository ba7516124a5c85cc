// Validates and normalises the triple that a user writes.
#pragma once

#include <string>
#include <string_view>

namespace convc::llvm_backend {

// Gives each architecture one spelling, so that arm64 is aarch64 and amd64 is x86_64. On their own, those two
// mean Linux. Throws an Error if the architecture is known and a later component is not.
std::string normalize_triple(std::string_view name);

}  // namespace convc::llvm_backend
