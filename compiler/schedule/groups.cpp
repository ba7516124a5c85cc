#include "schedule/groups.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "graph/uses.h"
#include "graph/views.h"

namespace convc {
namespace {

// The expression with its input `first` moved to the front, and the others following in order.
Expr with_input_first(const Graph& graph, const Node& node, const Expr& expr, int first) {
  std::vector<Expr> renamed;
  renamed.reserve(node.inputs.size());
  for (int input = 0; input < std::ssize(node.inputs); ++input) {
    const DType type = get_arithmetic_type(graph.values[node.inputs[input]].type);
    renamed.push_back(Expr::input(input == first ? 0 : input + static_cast<int>(input < first), type));
  }
  return expr.substitute(renamed);
}

class Fuser {
 public:
  explicit Fuser(const Graph& graph)
      : graph_(graph), uses_(count_uses(graph)), makers_(graph.values.size()) {}

  std::vector<Group> run() {
    for (const Node& node : graph_.nodes) {
      const auto* elementwise = std::get_if<Elementwise>(&node.op);
      Group group = elementwise != nullptr ? elementwise_group(node, elementwise->expr) : kernel_group(node);
      group.output = node.output;
      makers_[node.output] = groups_.size();
      groups_.push_back(std::move(group));
    }
    std::erase_if(groups_, [](const Group& group) { return group.node == nullptr; });
    return std::move(groups_);
  }

 private:
  // The group that makes the value, if nothing else needs that value.
  const Group* sole_maker(ValueId value) const {
    const std::optional<size_t> maker = makers_[value];
    return maker && uses_[value] == 1 ? &groups_[*maker] : nullptr;
  }

  // The taken group runs where its taker stands, since the taker's other operands are ready only then.
  Group take(const Group& maker) { return std::exchange(groups_[&maker - groups_.data()], Group{}); }

  bool takes_epilogue(const Group& maker, const Shape& shape) const {
    return !only_places_elements(maker.node->op) && !std::holds_alternative<Elementwise>(maker.node->op) &&
           maker.output == maker.node->output && graph_.shape(maker.output) == shape;
  }

  Group elementwise_group(const Node& node, const Expr& expr) {
    const Group* latest = nullptr;
    int first = 0;
    const int count = static_cast<int>(node.inputs.size());
    for (int input = 0; input < count; ++input) {
      const Group* maker = sole_maker(node.inputs[input]);
      if (maker == nullptr || !takes_epilogue(*maker, graph_.shape(node.output))) continue;
      if (latest != nullptr && latest > maker) continue;
      latest = maker;
      first = input;
    }
    Group group = latest != nullptr ? take(*latest) : Group{.node = &node, .inputs = {node.inputs[0]}};
    group.epilogue = with_input_first(graph_, node, expr, first);
    group.operands = node.inputs;
    group.operands.erase(group.operands.begin() + first);
    return group;
  }

  Group kernel_group(const Node& node) {
    Group group{.node = &node, .inputs = node.inputs};
    if (std::holds_alternative<Conv>(node.op)) group.inputs.resize(1);
    if (!std::holds_alternative<Reduce>(node.op)) return group;

    const Group* maker = sole_maker(node.inputs[0]);
    if (maker == nullptr || !std::holds_alternative<Elementwise>(maker->node->op)) return group;
    const Node& elementwise = *take(*maker).node;
    group.inputs = elementwise.inputs;
    group.prologue = std::get<Elementwise>(elementwise.op).expr;
    return group;
  }

  const Graph& graph_;
  std::vector<int> uses_;
  std::vector<std::optional<size_t>> makers_;  // positions in groups_
  std::vector<Group> groups_;                  // one that was taken into another has no node
};

}  // namespace

std::vector<Group> fuse_groups(const Graph& graph) {
  return Fuser(graph).run();
}

}  // namespace convc
