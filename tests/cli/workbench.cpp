#include "tests/cli/workbench.h"

#include <fmt/format.h>

#include "frontend/files/npy.h"
#include "tests/support/catch.h"

namespace convc::test {

namespace fs = std::filesystem;

Build this_build() {
  const fs::path folder = BUILD_DIR;
  return {folder,        folder / "bin/convc", folder / "lib/libconvc_runtime.a",
          CMAKE_PROGRAM, C_COMPILER,           CXX_COMPILER};
}

Snapshot snapshot_of(const fs::path& folder) {
  Snapshot files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    const std::string name = entry.path().lexically_relative(folder).string();
    if (entry.is_directory()) files[name + "/"] = "";
    if (entry.is_regular_file()) files[name] = read_file(entry.path());
  }
  return files;
}

Words paths_in(const Snapshot& snapshot) {
  Words paths;
  for (const auto& [path, bytes] : snapshot) paths.push_back(path);
  return paths;
}

ProcessResult Workbench::run(Words command) const {
  if (file_size_limit)
    command.insert(command.begin(), {"prlimit", fmt::format("--fsize={}", *file_size_limit)});
  return run_process(command, path());
}

ProcessResult Workbench::convc(Words arguments) const {
  arguments.insert(arguments.begin(), this_build().convc);
  return run(arguments);
}

std::string Workbench::succeed(const Words& command) const {
  const ProcessResult outcome = run(command);
  INFO(fmt::format("{}\n{}{}", fmt::join(command, " "), outcome.output, outcome.errors));
  REQUIRE(outcome.status == 0);
  return outcome.output;
}

std::string Workbench::convc_ok(Words arguments) const {
  arguments.insert(arguments.begin(), this_build().convc);
  return succeed(arguments);
}

std::string Workbench::convc_refuses(Words arguments) const {
  INFO(fmt::format("convc {}", fmt::join(arguments, " ")));
  const Snapshot before = snapshot();
  const ProcessResult outcome = convc(std::move(arguments));
  INFO(outcome.errors);
  CHECK(outcome.status == 2);
  CHECK(paths_in(snapshot()) == paths_in(before));
  CHECK((snapshot() == before));
  return outcome.errors;
}

void Workbench::write_floats(const fs::path& name, const Shape& shape,
                             const std::vector<float>& values) const {
  write(name, encode_npy(Tensor::of_floats(shape, values)));
}

std::vector<float> Workbench::read_floats(const fs::path& name) const {
  const Tensor tensor = open_npy(path() / name).read();
  return {tensor.floats().begin(), tensor.floats().end()};
}

SumBench::SumBench() {
  write("sum.yaml", sum_spec());
  write_floats("x.npy", {1, 1, 5}, {1, 2, 3, 4, 5});
}

std::string dense_spec(int units) {
  return fmt::format("name: net\ninputs:\n  x: [1, 256]\nlayers:\n  - dense: {{name: y, units: {}}}\n",
                     units);
}

std::string spec(const std::string& name) {
  return source_dir() / "specs" / name;
}

std::string sum_spec(const std::string& taps) {
  return "name: sum\ninputs:\n  x: [1, 1, 5]\nlayers:\n  - conv: {name: y, weights: [[[" + taps + "]]]}\n";
}

}  // namespace convc::test
