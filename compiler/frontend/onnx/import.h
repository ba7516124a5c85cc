// The ONNX front end: a model file in, graph nodes out.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "frontend/model.h"
#include "graph/builder.h"

namespace convc {

// The graph is named after the file's stem. Its ports keep the model's names and order.
Model load_onnx(const std::filesystem::path& file, const LoadOptions& options);

struct NamedValue {
  std::string name;
  ValueId value = 0;
};

struct EmbeddedModel {
  std::vector<NamedValue> outputs;           // in the model's order
  std::vector<std::filesystem::path> files;  // every file that was read
};

// Adds a model's nodes to a larger graph. `inputs` has one value for each of the model's inputs, in order,
// and gives its open axes their sizes. An error in `inputs` points at the builder's current layer. Each ONNX
// node becomes a layer of its own, so the caller must set its layer again afterwards.
EmbeddedModel embed_onnx(GraphBuilder& builder, const std::filesystem::path& file,
                         std::span<const ValueId> inputs);

// The ONNX operators that convc implements, sorted. One outside the default domain is "domain.Name".
std::vector<std::string> onnx_operators();

}  // namespace convc
