// A folder in which a test runs convc and other programs, as a user would.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/process.h"
#include "tests/support/test_files.h"

namespace convc::test {

using Words = std::vector<std::string>;
using Snapshot =
    std::map<std::string, std::string>;  // each file's bytes by its path; a folder's path ends in /

inline Words operator+(Words first, const Words& rest) {
  first.insert(first.end(), rest.begin(), rest.end());
  return first;
}

// What this build made, and what it was made with.
struct Build {
  std::filesystem::path folder, convc, runtime, cmake, c_compiler, cxx_compiler;
};
Build this_build();

Snapshot snapshot_of(const std::filesystem::path& folder);
Words paths_in(const Snapshot& snapshot);

class Workbench : public Scratch {
 public:
  ProcessResult run(Words command) const;
  ProcessResult convc(Words arguments) const;

  // These fail the test unless the program succeeds, and return what it printed.
  std::string succeed(const Words& command) const;
  std::string convc_ok(Words arguments) const;

  // Fails the test unless convc exits with 2 and changes no file. Returns the error.
  std::string convc_refuses(Words arguments) const;

  std::string read(const std::filesystem::path& name) const { return read_file(path() / name); }
  Snapshot snapshot(const std::filesystem::path& folder = ".") const { return snapshot_of(path() / folder); }
  void write_floats(const std::filesystem::path& name, const std::vector<int64_t>& shape,
                    const std::vector<float>& values) const;
  std::vector<float> read_floats(const std::filesystem::path& name) const;

  std::optional<int> file_size_limit;  // in bytes, for the programs that run: a disk that fills up
};

// Holds sum.yaml, and x.npy for its input.
struct SumBench : Workbench {
  SumBench();
};

constexpr std::string_view two_port_spec = R"(inputs:
  a: [1, 2]
  b: [1, 2]
layers:
  - add: {name: total, from: [a, b]}
  - concat: {name: both, from: [a, b]}
outputs: [total, both]
)";

// The path of a file in specs/.
std::string spec(const std::string& name);

// The network `net`. Its weights are too many for the source, so they get a file of their own.
std::string dense_spec(int units);

// The network `sum`: adds each three neighbours of five numbers, times these taps.
std::string sum_spec(const std::string& taps = "1, 1, 1");

}  // namespace convc::test
