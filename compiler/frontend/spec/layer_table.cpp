// Joins the parts of the table of layers, and adds the layer that embeds an ONNX model.
#include <algorithm>

#include "frontend/files/file_kind.h"
#include "frontend/onnx/import.h"
#include "frontend/spec/layer.h"
#include "support/files.h"

namespace convc::spec {
namespace {

Results onnx(const LayerCall& call) {
  const std::filesystem::path file = call.files.open(call.options.at("file"));
  refuse_foreign_model(file);
  const EmbeddedModel model = embed_onnx(call.builder, file, call.input_values());
  for (const std::filesystem::path& read : model.files) {
    call.files.read.push_back(read);
    call.weights.count(size_of_file(read), "this model", call.options.where());
  }
  Results results;
  for (const auto& [name, value] : model.outputs) results.push_back({name, value});
  return results;
}

LayerKinds make_table() {
  LayerKinds table;
  for (const LayerKinds& part : {linear_layers(), spatial_layers(), norm_layers(), shape_layers(),
                                 math_layers(), activation_layers()}) {
    table.insert(table.end(), part.begin(), part.end());
  }
  table.push_back({"onnx", {"file"}, onnx});
  return table;
}

}  // namespace

const LayerKinds& layer_kinds() {
  static const LayerKinds table = make_table();
  return table;
}

const LayerKind* find_layer_kind(std::string_view name) {
  const LayerKinds& table = layer_kinds();
  const auto found =
      std::ranges::find_if(table, [&](const LayerKind& kind) { return same_word(kind.name, name); });
  return found == table.end() ? nullptr : &*found;
}

}  // namespace convc::spec
