#include "passes/rewrite.h"

#include <utility>

#include <fmt/core.h>

#include "graph/uses.h"
#include "passes/passes.h"
#include "support/limits.h"

namespace convc {

void Rewriter::run(Graph& graph, const Rule& rule) {
  Rewriter rewriter(graph);
  rewriter.uses_ = count_uses(graph);
  std::vector<ValueId> replacements = all_axes(static_cast<int>(graph.values.size()));
  for (Node& node : std::exchange(graph.nodes, {})) {
    for (ValueId& input : node.inputs) input = replacements[input];
    rewriter.set_layer(node.layer);
    const std::optional<ValueId> rewritten = rule(rewriter, node);
    ValueId replacement = rewritten ? *rewritten : rewriter.add(node.op, node.inputs);
    // A rule may compute the same numbers in a wider type, as when it pads integers with an infinity.
    const DType type = rewriter.type(node.output);
    if (rewriter.type(replacement) != type) replacement = rewriter.cast(replacement, type);
    replacements[node.output] = replacement;
    rewriter.uses_.resize(graph.values.size());
    rewriter.uses_[replacement] += rewriter.uses_[node.output];
  }
  for (GraphPort& output : graph.outputs) output.value = replacements[output.value];
  remove_dead_nodes(graph);
}

void Rewriter::check_table(int64_t entries, std::string_view what) const {
  if (entries <= limits::table_entries) return;
  throw Error(where(), fmt::format("{} take a table of {} entries, past the limit of {}", what, entries,
                                   limits::table_entries));
}

const Node* Rewriter::maker(ValueId value) {
  const std::vector<Node>& nodes = graph().nodes;
  makers_.resize(graph().values.size(), -1);
  for (; indexed_nodes_ < std::ssize(nodes); ++indexed_nodes_) {
    makers_[nodes[indexed_nodes_].output] = indexed_nodes_;
  }
  return makers_[value] < 0 ? nullptr : &nodes[makers_[value]];
}

}  // namespace convc
