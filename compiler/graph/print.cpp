// A graph as text.
#include <fmt/format.h>

#include "graph/graph.h"

namespace convc {
namespace {

std::string format_type(DType type, const Shape& shape) {
  return fmt::format("{} {}", traits(type).name, format_shape(shape));
}

// A constant has no line of its own, so it is described where it is read.
std::string format_operand(const Graph& graph, ValueId id) {
  const Tensor* tensor = graph.constant(id);
  if (tensor == nullptr) return fmt::format("%{}", id);
  if (tensor->size() == 1) return fmt::format("%{}={:.7g}", id, tensor->at(0));
  return fmt::format("%{}[{}]", id, format_shape(tensor->shape()));
}

std::string format_node(const Graph& graph, const Node& node) {
  std::string line = fmt::format("%{} = {}", node.output, to_string(node.op));
  for (const ValueId input : node.inputs) line += fmt::format(" {}", format_operand(graph, input));
  const Value& result = graph.values[node.output];
  line += " : " + format_type(result.type, result.shape);
  if (node.layer) line += fmt::format("  # {:?}", node.layer->name);
  return line;
}

}  // namespace

std::string to_string(const Graph& graph) {
  std::string text;
  for (const auto& [port, value] : graph.inputs) {
    text += fmt::format("%{} = input {:?} : {}\n", value, port.name, format_type(port.type, port.shape));
  }
  for (const Node& node : graph.nodes) text += format_node(graph, node) + "\n";
  for (const auto& [port, value] : graph.outputs) {
    text += fmt::format("output {:?} = {}\n", port.name, format_operand(graph, value));
  }
  return text;
}

}  // namespace convc
