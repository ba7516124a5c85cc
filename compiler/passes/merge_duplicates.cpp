#include <map>

#include "passes/passes.h"
#include "passes/rewrite.h"

namespace convc {
namespace {

class Merger {
 public:
  ValueId add(Rewriter& r, const Op& op, const std::vector<ValueId>& inputs) {
    if (const std::optional<ValueId> known = find(op, inputs)) return *known;
    const ValueId result =
        r.add(op, std::holds_alternative<Concat>(op) ? with_known_start(op, inputs) : inputs);
    similar_[{inputs, to_string(op)}].emplace_back(op, result);
    return result;
  }

 private:
  std::optional<ValueId> find(const Op& op, const std::vector<ValueId>& inputs) {
    for (const auto& [other, result] : similar_[{inputs, to_string(op)}]) {
      if (other == op) return result;
    }
    return std::nullopt;
  }

  // A concat that adds one part to an earlier one holds that in place, and copies nothing.
  std::vector<ValueId> with_known_start(const Op& concat, const std::vector<ValueId>& parts) {
    const std::optional<ValueId> start = find(concat, {parts.begin(), parts.end() - 1});
    return start ? std::vector{*start, parts.back()} : parts;
  }

  // An op's text leaves details out, so it only narrows the search.
  std::map<std::pair<std::vector<ValueId>, std::string>, std::vector<std::pair<Op, ValueId>>> similar_;
};

}  // namespace

void merge_duplicates(Graph& graph) {
  Merger merger;
  Rewriter::run(graph, [&](Rewriter& r, const Node& node) { return merger.add(r, node.op, node.inputs); });
}

}  // namespace convc
