// Runs the compilers and the programs that tests build.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/process.h"
#include "tests/support/catch.h"

namespace convc::test {

// Fails the test unless the command succeeds with no warning. Returns what it printed.
inline std::string run_quietly(const std::vector<std::string>& command, const std::filesystem::path& folder) {
  INFO(fmt::format("{}", fmt::join(command, " ")));
  const ProcessResult result = run_process(command, folder);
  REQUIRE(result.errors == "");  // NOLINT(readability-container-size-empty): a failure then shows the text
  REQUIRE(result.status == 0);
  return result.output;
}

}  // namespace convc::test
