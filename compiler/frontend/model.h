// A model file in, a graph out.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "graph/graph.h"

namespace convc {

struct LoadOptions {
  std::map<std::string, Shape> shapes;  // by input name; a name that no input has is an error
  bool random_weights = false;          // seeded values for the weights that a spec lacks
};

struct IntegerRange {
  std::string type_name;
  int64_t min = 0;
  int64_t max = 0;
};

struct Model {
  Graph graph;
  std::vector<std::filesystem::path> files;  // every file that was read, for depfiles
  // By input name, where the model declares a narrower type than the port's, such as int16 for int32.
  std::map<std::string, IntegerRange> input_ranges;
};

// Reads a spec or an ONNX file, as the extension says.
Model load_model(const std::filesystem::path& file, const LoadOptions& options);

}  // namespace convc
