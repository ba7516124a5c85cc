#include "tools/golden.h"

#include <charconv>

#include <fmt/format.h>

#include "frontend/files/tensor_file.h"
#include "frontend/onnx/tensor_proto.h"
#include "tools/text.h"

namespace convc {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view case_prefix = "test_data_set_";

// The entries that are named PREFIX, a number, SUFFIX.
std::map<int64_t, fs::path> find_numbered(const fs::path& folder, std::string_view prefix,
                                          std::string_view suffix) {
  std::map<int64_t, fs::path> found;
  if (!fs::is_directory(folder)) return found;
  for (const fs::path& entry : fs::directory_iterator(folder)) {
    const std::string name = entry.filename().string();
    if (!name.starts_with(prefix)) continue;
    uint32_t number = 0;
    const auto [rest, error] =
        std::from_chars(name.data() + prefix.size(), name.data() + name.size(), number);
    if (error != std::errc() || rest != suffix) continue;
    if (const auto [other, is_new] = found.emplace(number, entry); !is_new) {
      throw Error({.file = entry.string()}, "has the same number as " + other->second.filename().string());
    }
  }
  return found;
}

std::map<int64_t, fs::path> find_files(const fs::path& folder, std::string_view side) {
  return find_numbered(folder, fmt::format("{}_", side), ".pb");
}

void require_files(const fs::path& folder, std::string_view side, size_t ports) {
  const size_t files = find_files(folder, side).size();
  if (files == ports) return;
  throw Error({.file = folder.string()},
              fmt::format("the model has {}, but this case has {}", counted(ports, side),
                          counted(files, fmt::format("{}_N.pb file", side))),
              "if the model has changed, record new goldens with 'convc golden record'");
}

}  // namespace

fs::path golden_case_folder(const fs::path& directory, int64_t number) {
  return directory / fmt::format("{}{}", case_prefix, number);
}

std::string golden_file_name(std::string_view side, size_t index) {
  return fmt::format("{}_{}.pb", side, index);
}

std::map<int64_t, fs::path> find_golden_cases(const fs::path& directory) {
  return find_numbered(directory, case_prefix, "");
}

std::vector<fs::path> find_tensor_files(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const char* side : {"input", "output"}) {
    for (const auto& [number, file] : find_files(folder, side)) files.push_back(file);
  }
  return files;
}

std::vector<Tensor> read_golden_inputs(const fs::path& folder, const Graph& graph) {
  require_files(folder, "input", graph.inputs.size());
  std::vector<Tensor> inputs;
  inputs.reserve(graph.inputs.size());
  for (size_t i = 0; i < graph.inputs.size(); ++i) {
    inputs.push_back(read_tensor_file(folder / golden_file_name("input", i), graph.inputs[i].port));
  }
  return inputs;
}

GoldenCase read_golden_case(const fs::path& folder, const Graph& graph) {
  GoldenCase golden{.name = folder.filename().string(), .inputs = read_golden_inputs(folder, graph)};
  require_files(folder, "output", graph.outputs.size());
  // An output is read whatever its shape, because a changed shape is a difference and not bad input.
  for (size_t i = 0; i < graph.outputs.size(); ++i) {
    std::string doc_string;
    golden.outputs.push_back(read_tensor_proto(folder / golden_file_name("output", i), &doc_string));
    if (const auto origin = parse_golden_origin(doc_string)) golden.origins.push_back(*origin);
  }
  if (golden.origins.size() != golden.outputs.size()) golden.origins.clear();
  return golden;
}

}  // namespace convc
