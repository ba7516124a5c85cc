// The arithmetic that a node takes. print.cpp and verify.cpp hold the rest of graph.h.
#include "graph/graph.h"

namespace convc {

int64_t multiply_adds(const Graph& graph, const Node& node) {
  const int64_t outputs = element_count(graph.shape(node.output));
  const auto weights_in_a_row = [&] {
    const Shape& weights = graph.shape(node.inputs[1]);
    return element_count(weights) / weights[0];
  };
  if (std::holds_alternative<Conv>(node.op)) return outputs * weights_in_a_row();
  if (std::holds_alternative<ConvTranspose>(node.op))
    return element_count(graph.shape(node.inputs[0])) * weights_in_a_row();
  if (std::holds_alternative<MatMul>(node.op)) return outputs * graph.shape(node.inputs[0]).back();
  return 0;
}

}  // namespace convc
