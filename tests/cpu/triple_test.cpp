// The spellings of a triple.
#include <string>

#include "backend/target.h"
#include "support/error.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

TEST_CASE("an alias of an architecture keeps its dot product", "[cpu]") {
  const auto [name, triple] = GENERATE(table<std::string, std::string>({
      {"arm64:cortex-a76", "aarch64-unknown-linux-gnu"},
      {"arm64-linux-gnu:cortex-a76", "aarch64-unknown-linux-gnu"},
      {"arm64-apple-macos14.2:apple-m1", "aarch64-apple-macos14.2"},
      {"arm64e-apple-ios:apple-m1", "arm64e-apple-ios"},
      {"amd64:znver4", "x86_64-unknown-linux-gnu"},
      {"amd64-unknown-freebsd14:znver4", "x86_64-unknown-freebsd14"},
  }));
  INFO(name);
  const Target target = resolve_target(name);
  CHECK(target.triple == triple);
  CHECK(target.dot.terms == 4);
}

TEST_CASE("the triples of common toolchains are accepted", "[cpu]") {
  const auto [name, triple] = GENERATE(table<std::string, std::string>({
      {"aarch64-poky-linux", "aarch64-poky-linux"},
      {"aarch64-linux-android34", "aarch64-unknown-linux-android34"},
      {"aarch64-none-elf", "aarch64-unknown-none-elf"},
      {"x86_64-alpine-linux-musl", "x86_64-alpine-linux-musl"},
      {"x86_64-w64-mingw32", "x86_64-w64-windows-gnu"},
      {"x86_64-pc-windows-msvc19.33", "x86_64-pc-windows-msvc19.33"},
      {"armv7a-linux-gnueabihf", "armv7a-unknown-linux-gnueabihf"},
      {"thumbv7em-none-eabihf", "thumbv7em-unknown-none-eabihf"},
      {"wasm32-wasip1", "wasm32-unknown-wasip1"},
  }));
  CHECK(resolve_target(name).triple == triple);
}

TEST_CASE("a misspelt system or environment is rejected with a suggestion", "[cpu]") {
  const auto [name, suggestion] = GENERATE(table<std::string, std::string>({
      {"aarch64-linx", "linux"},
      {"aarch64-linx-gnu", "linux"},
      {"aarch64-linx-elf", "linux"},
      {"aarch64-unknown-linuxx-gnu:cortex-a76", "linux"},
      {"x86_64-pc-widnows-msvc", "windows"},
      {"arm64-apple-darwn", "darwin"},
      {"armv7a-linux-gnueabihff", "gnueabihf"},
  }));
  INFO(name);
  std::string help;
  try {
    resolve_target(name);
  } catch (const Error& error) {
    help = error.help();
  }
  CHECK(help == "did you mean '" + suggestion + "'?");
}

}  // namespace
}  // namespace convc::test
