// Runs another program, with no shell.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace convc {

// A command's words, between spaces. Nothing is quoted or expanded.
std::vector<std::string> split_words(const std::string& text);

struct ProcessResult {
  int status = 0;      // the exit status, or 128 plus the signal that ended it
  std::string output;  // standard output
  std::string errors;  // standard error
};

// Looks the first word up in PATH, runs it in `folder` (if not empty) with `input` as its standard input, and
// waits for it. Throws an Error if it cannot be started.
ProcessResult run_process(const std::vector<std::string>& command, const std::filesystem::path& folder = {},
                          std::string_view input = {});

// The program, its status, and the start of its errors.
std::string describe_failure(const std::vector<std::string>& command, const ProcessResult& result);

}  // namespace convc
