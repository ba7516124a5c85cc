#include <algorithm>
#include <ranges>
#include <utility>

#include "passes/passes.h"

namespace convc {
namespace {

// Renumbers the values in the order of their first mention, which frees the constants that nothing mentions.
void drop_unused_values(Graph& graph) {
  std::vector<Value> old_values = std::exchange(graph.values, {});
  std::vector<ValueId> new_ids(old_values.size(), -1);
  const auto renumber = [&](ValueId& id) {
    if (new_ids[id] < 0) {
      new_ids[id] = static_cast<ValueId>(graph.values.size());
      graph.values.push_back(std::move(old_values[id]));
    }
    id = new_ids[id];
  };
  for (GraphPort& input : graph.inputs) renumber(input.value);
  for (Node& node : graph.nodes) {
    for (ValueId& input : node.inputs) renumber(input);
    renumber(node.output);
  }
  for (GraphPort& output : graph.outputs) renumber(output.value);
}

constexpr int unneeded = -1;

// Ranks the values that the outputs need, each after its node's inputs in their order.
std::vector<int> rank_needed_values(const Graph& graph) {
  std::vector<const Node*> makers(graph.values.size());
  for (const Node& node : graph.nodes) makers[node.output] = &node;
  std::vector<int> ranks(graph.values.size(), unneeded);
  int next_rank = 0;

  std::vector<ValueId> pending;  // a stack, since a chain may be too long for recursion
  for (const GraphPort& output : std::views::reverse(graph.outputs)) pending.push_back(output.value);
  while (!pending.empty()) {
    const ValueId value = pending.back();
    if (const Node* maker = std::exchange(makers[value], nullptr)) {
      pending.insert(pending.end(), maker->inputs.rbegin(), maker->inputs.rend());
      continue;
    }
    if (ranks[value] == unneeded) ranks[value] = next_rank++;
    pending.pop_back();
  }
  return ranks;
}

// The layers keep the model's order. Within one, the order in which the nodes were added may be that in which
// a C++ compiler evaluated some call's arguments, so it is replaced.
void order_each_layer(std::vector<Node>& nodes, const std::vector<int>& ranks) {
  for (auto first = nodes.begin(); first != nodes.end();) {
    const auto end =
        std::find_if(first, nodes.end(), [&](const Node& node) { return node.layer != first->layer; });
    std::ranges::sort(first, end, {}, [&](const Node& node) { return ranks[node.output]; });
    first = end;
  }
}

}  // namespace

void remove_dead_nodes(Graph& graph) {
  const std::vector<int> ranks = rank_needed_values(graph);
  std::erase_if(graph.nodes, [&](const Node& node) { return ranks[node.output] == unneeded; });
  order_each_layer(graph.nodes, ranks);
  drop_unused_values(graph);
}

}  // namespace convc
