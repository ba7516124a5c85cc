#include <set>

#include "graph/layers.h"
#include "passes/join.h"
#include "passes/passes.h"
#include "passes/rewrite.h"

namespace convc {
namespace {

// Keeps an expression's operands and temporaries within the registers, and its code within reason.
constexpr int most_nodes = 12;

constexpr int unread = -1;
constexpr int escapes = -2;

std::optional<ValueId> separate_bias(Rewriter& r, const Node& node) {
  if (!std::holds_alternative<Conv>(node.op) || node.inputs.size() < 3) return std::nullopt;
  const ValueId sums = r.add(node.op, {node.inputs[0], node.inputs[1]});
  const ValueId bias = per_channel(r, node.inputs[2], rank(r.shape(sums)));
  return r.elementwise(Expr::input(0) + Expr::input(1), {sums, bias});
}

// Marks the elementwise nodes whose results only one fused expression of the same shape reads.
std::vector<bool> find_inner_nodes(const Graph& graph) {
  std::vector<int> readers(graph.values.size(), unread);  // the last node of the expression that reads it
  for (const GraphPort& output : graph.outputs) readers[output.value] = escapes;
  std::vector<int> sizes(graph.nodes.size());
  std::vector<bool> inner(graph.nodes.size());
  std::vector<bool> is_reduced(graph.values.size());

  for (int position = static_cast<int>(graph.nodes.size()) - 1; position >= 0; --position) {
    const Node& node = graph.nodes[position];
    int root = escapes;
    if (std::holds_alternative<Elementwise>(node.op)) {
      const int reader = readers[node.output];
      if (reader >= 0 && sizes[reader] < most_nodes) {
        const ValueId result = graph.nodes[reader].output;
        // A reduction can dequantise as it reads, which leaves the tensor in bytes.
        const bool stays = is_byte(graph.values[node.output].type) && is_reduced[result];
        inner[position] = !stays && graph.shape(result) == graph.shape(node.output);
      }
      root = inner[position] ? reader : position;
      ++sizes[root];
    }
    if (std::holds_alternative<Reduce>(node.op)) is_reduced[node.inputs[0]] = true;
    for (const ValueId input : node.inputs) {
      readers[input] = readers[input] == unread || readers[input] == root ? root : escapes;
    }
  }
  return inner;
}

}  // namespace

void fuse_elementwise(Graph& graph) {
  Rewriter::run(graph, separate_bias);

  const std::vector<bool> inner_nodes = find_inner_nodes(graph);
  std::set<ValueId> inner_values;
  size_t position = 0;
  Rewriter::run(graph, [&](Rewriter& r, const Node& node) -> std::optional<ValueId> {
    const bool is_inner = inner_nodes[position++];
    if (!std::holds_alternative<Elementwise>(node.op)) return std::nullopt;
    if (!is_inner) return join_elementwise(r, node, [&](ValueId x) { return inner_values.contains(x); });
    // It is added for now, and is dead once its reader has taken it in.
    const ValueId value = r.add(node.op, node.inputs);
    if (value != node.inputs[0] && r.maker(value) != nullptr) inner_values.insert(value);
    return value;
  });
}

}  // namespace convc
