// Golden folders, in ONNX's test layout: DIR/test_data_set_N/{input,output}_K.pb.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "graph/graph.h"
#include "tools/golden_origin.h"

namespace convc {

std::filesystem::path golden_case_folder(const std::filesystem::path& directory, int64_t number);

// `side` is "input" or "output".
std::string golden_file_name(std::string_view side, size_t index);

// The cases in a folder, by number. A folder that does not exist has none.
std::map<int64_t, std::filesystem::path> find_golden_cases(const std::filesystem::path& directory);

// A case's input files, and then its output files.
std::vector<std::filesystem::path> find_tensor_files(const std::filesystem::path& folder);

struct GoldenCase {
  std::string name;
  std::vector<Tensor> inputs;
  std::vector<Tensor> outputs;
  std::vector<GoldenOrigin> origins;  // for each output; empty unless all of them have one
};

// These throw an Error unless the folder has one file for each of the graph's ports.
std::vector<Tensor> read_golden_inputs(const std::filesystem::path& folder, const Graph& graph);
GoldenCase read_golden_case(const std::filesystem::path& folder, const Graph& graph);

}  // namespace convc
