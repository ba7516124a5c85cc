// What the rest of convc needs of the LLVM library, apart from generating code.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace convc {

// In lower-case hexadecimal, as sha256sum prints it.
std::string sha256(std::string_view bytes);

// XXH3, which is the same on every machine.
uint64_t quick_hash(std::string_view bytes);

std::string base64(std::string_view bytes);

// LLVM aborts when its own allocators fail. This makes it call std::get_new_handler() first.
void send_llvm_allocation_failures_to_new_handler();

}  // namespace convc
