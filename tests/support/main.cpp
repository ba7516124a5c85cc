// The entry point of every test program.
#define CATCH_CONFIG_RUNNER

#include <fmt/core.h>

#include "tests/support/catch.h"

namespace {

constexpr int skipped_status = 77;  // as convc_test tells CTest
bool any_skipped = false;

}  // namespace

void convc::test::skip(std::string_view reason) {
  fmt::print("skipped: {}\n", reason);
  any_skipped = true;
}

int main(int argc, char** argv) {
  // Catch2 returns the number of failures, which could pass for the status of a skipped run.
  if (Catch::Session().run(argc, argv) != 0) return 1;
  return any_skipped ? skipped_status : 0;
}
