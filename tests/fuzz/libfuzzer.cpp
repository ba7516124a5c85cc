// The hooks that libFuzzer calls, for `fuzz --TARGET CORPUS [FLAG...]` or `fuzz --TARGET FILE...`. It leaves
// an argument with two dashes to us.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include <fmt/core.h>

#include "support/files.h"
#include "tests/fuzz/targets.h"

namespace {

using convc::fuzz::Target;

const Target* chosen = nullptr;

void write_seeds(const std::filesystem::path& corpus) {
  int count = 0;
  for (const std::string& seed : chosen->seeds())
    convc::write_file(corpus / fmt::format("seed-{}", ++count), seed);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's
extern "C" {

size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t capacity);

int LLVMFuzzerInitialize(int* count, char*** arguments) {
  const std::vector<std::string> words(*arguments, *arguments + *count);
  for (const Target& target : convc::fuzz::targets()) {
    if (words.size() > 2 && words[1] == fmt::format("--{}", target.name)) chosen = &target;
  }
  if (chosen == nullptr) {
    for (const Target& target : convc::fuzz::targets()) {
      fmt::print(stderr, "usage: fuzz --{} CORPUS|FILE [FLAG...]\n", target.name);
    }
    std::exit(2);
  }
  if (std::filesystem::is_directory(words[2])) write_seeds(words[2]);
  return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  convc::fuzz::accepts(*chosen, {reinterpret_cast<const char*>(data), size});
  return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t capacity, unsigned seed) {
  std::mt19937 random(seed);
  if (chosen->mutate != nullptr && random() % 4 != 0) {
    const std::string before(data, data + size);
    const std::string after = chosen->mutate(before, random);
    if (after != before && after.size() <= capacity) return std::ranges::copy(after, data).out - data;
  }
  return LLVMFuzzerMutate(data, size, capacity);
}

}  // extern "C"
// NOLINTEND(readability-identifier-naming)
