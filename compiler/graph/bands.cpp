#include "graph/bands.h"

namespace convc {

bool works_by_rows(const Graph& graph, const Node& node) {
  if (rank(graph.shape(node.output)) <= row_axis) return false;
  if (const auto* pad = std::get_if<Pad>(&node.op)) {
    return pad->fill.kind == Fill::Kind::Constant || pad->amounts[row_axis] == Padding{};
  }
  if (const auto* concat = std::get_if<Concat>(&node.op)) return concat->axis != row_axis;
  return std::holds_alternative<Conv>(node.op) || std::holds_alternative<Pool>(node.op) ||
         std::holds_alternative<Elementwise>(node.op);
}

}  // namespace convc
