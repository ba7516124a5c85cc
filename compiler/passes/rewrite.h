// The walk that all passes share: the nodes are added to the graph again in order, and a rule may put others
// in the place of each.
#pragma once

#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "graph/builder.h"

namespace convc {

class Rewriter : public GraphBuilder {
 public:
  // Sees a node with its inputs already rewritten. Returns the value that replaces its output, or nothing to
  // keep the node.
  using Rule = std::function<std::optional<ValueId>(Rewriter&, const Node&)>;

  // Also removes the nodes that end up unused.
  static void run(Graph& graph, const Rule& rule);

  // Replaces only the nodes whose outputs the plan names. The rule also sees their entries.
  template <class Entry, class PlannedRule>
  static void run(Graph& graph, const std::map<ValueId, Entry>& plan, const PlannedRule& rule) {
    run(graph, [&](Rewriter& r, const Node& node) {
      const auto entry = plan.find(node.output);
      return entry == plan.end() ? std::nullopt : std::optional(rule(r, node, entry->second));
    });
  }

  // The node that computes a value, if it has this kind of op.
  template <class Kind>
  std::optional<Node> made_by(ValueId value) {
    const Node* node = maker(value);
    return node != nullptr && std::holds_alternative<Kind>(node->op) ? std::optional(*node) : std::nullopt;
  }
  const Node* maker(ValueId value);  // valid until the next node is added

  bool has_one_use(ValueId value) const { return value >= std::ssize(uses_) || uses_[value] <= 1; }

  // Call before listing this many of something. Throws an Error past the limit.
  void check_table(int64_t entries, std::string_view what) const;

 private:
  // The limit on nodes is for the model, not for what the passes make of it.
  explicit Rewriter(Graph& graph) : GraphBuilder(graph, std::numeric_limits<int64_t>::max()) {}

  std::vector<int> uses_;    // that the values had before the pass, passed on to their replacements
  std::vector<int> makers_;  // positions in the nodes, or -1
  int indexed_nodes_ = 0;
};

}  // namespace convc
