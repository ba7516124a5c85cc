#include "graph/uses.h"

namespace convc {

std::vector<int> count_uses(const Graph& graph) {
  std::vector<int> uses(graph.values.size());
  for (const Node& node : graph.nodes) {
    for (const ValueId input : node.inputs) ++uses[input];
  }
  for (const GraphPort& output : graph.outputs) ++uses[output.value];
  return uses;
}

}  // namespace convc
