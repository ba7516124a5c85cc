#include "backend/library.h"

#include <cstdlib>
#include <new>

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Base64.h>
#include <llvm/Support/ErrorHandling.h>
#include <llvm/Support/SHA256.h>
#include <llvm/Support/xxhash.h>

namespace convc {

std::string sha256(std::string_view bytes) {
  return llvm::toHex(llvm::SHA256::hash(llvm::arrayRefFromStringRef(bytes)), /*LowerCase=*/true);
}

uint64_t quick_hash(std::string_view bytes) {
  return llvm::xxh3_64bits(llvm::arrayRefFromStringRef(bytes));
}

std::string base64(std::string_view bytes) {
  return llvm::encodeBase64(bytes);
}

void send_llvm_allocation_failures_to_new_handler() {
  llvm::install_bad_alloc_error_handler([](void* /*user*/, const char* /*reason*/, bool /*diagnose*/) {
    if (const std::new_handler handler = std::get_new_handler()) handler();
    std::abort();
  });
}

}  // namespace convc
