#include "schedule/selection.h"

#include <algorithm>
#include <ranges>

#include "schedule/conv_choices.h"
#include "schedule/cost_model.h"
#include "support/overloaded.h"

namespace convc {
namespace {

// The axis itself if it has several elements, or else the last that has.
int usable_axis(const Shape& shape, int axis) {
  if (shape.empty() || shape[axis] > 1) return std::max(axis, 0);
  axis = rank(shape) - 1;
  while (axis > 0 && shape[axis] == 1) --axis;
  return axis;
}

// The axis of `to` that moves when a reshaped tensor takes one step along `axis` of `from`.
int axis_after_reshape(const Shape& from, int axis, const Shape& to) {
  if (from.empty() || to.empty()) return 0;
  const int64_t step = element_count({from.begin() + axis + 1, from.end()});
  int64_t span = 1;
  for (int candidate = rank(to) - 1; candidate > 0; --candidate) {
    span *= to[candidate];
    if (span > step) return candidate;
  }
  return 0;
}

bool is_pointwise(const Conv& conv) {
  const auto reads_one_pixel = [](const WindowAxis& axis) { return axis.kernel == 1 && axis.stride == 1; };
  return conv.groups == 1 && std::ranges::all_of(conv.window, reads_one_pixel);
}

class Selector {
 public:
  Selector(const Graph& graph, const ScheduleOptions& options)
      : graph_(graph),
        options_(options),
        convs_(options, spare_weights(graph)),
        surroundings_(surroundings_of(graph, options)),
        inner_(graph.values.size()),
        asked_(graph.values.size()) {
    for (size_t id = 0; id < inner_.size(); ++id) {
      const Shape& shape = graph.values[id].shape;
      inner_[id] = usable_axis(shape, rank(shape) - 1);
    }
  }

  std::vector<int> run(std::vector<Group>& groups) {
    for (Group& group : groups) {
      group.algorithm = algorithm_for(group);
      inner_[group.output] = usable_axis(graph_.shape(group.output), natural_axis(group));
    }
    for (const Group& group : std::views::reverse(groups)) pass_needs_back(group);
    return std::move(inner_);
  }

 private:
  WindowProblem problem_of(const Group& group) const {
    const ValueId input = group.inputs[0];
    const Surroundings& surroundings = surroundings_[group.node->output];
    return {graph_.shape(input), graph_.shape(group.output), inner_[input], surroundings,
            find_dense_taps(graph_, *group.node, surroundings, options_)};
  }

  std::optional<Algorithm> algorithm_for(const Group& group) {
    using Result = std::optional<Algorithm>;
    const Node& node = *group.node;
    const auto visitor = Overloaded{
        [&](const Conv& conv) -> Result {
          return convs_.choose(conv, graph_.values[node.inputs[1]].constant, problem_of(group));
        },
        [](const ConvTranspose&) -> Result {
          throw InternalError("a transposed convolution was not lowered");
        },
        [&](const Pool& pool) -> Result { return choose_pool(pool, problem_of(group), options_.target); },
        [&](const Reduce& reduce) -> Result { return Reduction{reduce, group.prologue}; },
        [](const Elementwise&) -> Result { return Map{}; },
        [](const Resize& resize) -> Result { return resize; },
        [&](const MatMul&) -> Result {
          return choose_product(graph_.shape(node.inputs[0]), graph_.shape(node.output), options_.target);
        },
        [](const Gather& gather) -> Result { return gather; },
        [](const Reshape&) -> Result { return {}; },
        [](const Transpose&) -> Result { return {}; },
        [](const Slice&) -> Result { return {}; },
        [](const Pad&) -> Result { return {}; },
        [](const Concat&) -> Result { return {}; },
    };
    return std::visit(visitor, node.op);
  }

  // The axis along which the group's results come out next to each other.
  int natural_axis(const Group& group) const {
    const Shape& shape = graph_.shape(group.output);
    const ValueId input = group.inputs[0];
    const Op& op = group.node->op;
    if (shape.empty()) return 0;
    if (const auto* transpose = std::get_if<Transpose>(&op)) {
      return inverse_order(transpose->order)[inner_[input]];
    }
    if (std::holds_alternative<Reshape>(op)) {
      return axis_after_reshape(graph_.shape(input), inner_[input], shape);
    }
    if (const auto* gather = std::get_if<Gather>(&op)) {
      if (inner_[input] < gather->axis) return inner_[input];
      return std::max(inner_[input] + rank(shape) - rank(graph_.shape(input)), 0);
    }
    if (group.algorithm) {
      const Algorithm& algorithm = *group.algorithm;
      if (const auto* sweep = std::get_if<Sweep>(&algorithm)) return sweep->vector_axis;
      if (std::holds_alternative<WideConv>(algorithm)) return rank(shape) - 1;
      if (std::holds_alternative<MatrixProduct>(algorithm)) return rank(shape) - 1;
      if (std::holds_alternative<Conv>(op)) return 1;
    }
    return inner_[largest_input(group)];
  }

  ValueId largest_input(const Group& group) const {
    std::vector<ValueId> inputs = group.inputs;
    if (std::holds_alternative<Elementwise>(group.node->op)) inputs = group.node->inputs;
    return std::ranges::max(inputs, {}, [&](ValueId id) {
      return graph_.constant(id) != nullptr ? 0 : element_count(graph_.shape(id));
    });
  }

  void ask(ValueId value, int axis) {
    if (asked_[value] || graph_.shape(value).empty() || graph_.shape(value)[axis] == 1) return;
    asked_[value] = true;
    inner_[value] = axis;
  }

  void pass_needs_back(const Group& group) {
    for (int i = 0; i < std::ssize(group.inputs); ++i) {
      const ValueId input = group.inputs[i];
      if (const auto* resize = std::get_if<Resize>(&group.node->op)) {
        ask_before_resize(group, *resize);
      } else if (group.algorithm) {
        const Need need = need_of(*group.algorithm, graph_.shape(input), i);
        if (need.contiguous_axis) ask(input, *need.contiguous_axis);
      } else if (asked_[group.output]) {
        ask(input, axis_before(group));
      }
    }
  }

  // A tensor that grows is rearranged while it is still small.
  void ask_before_resize(const Group& group, const Resize& resize) {
    const Shape& shape = graph_.shape(group.output);
    const ValueId input = group.inputs[0];
    const bool is_output = std::ranges::count(graph_.outputs, group.output, &GraphPort::value) > 0;
    const int axis = is_output ? rank(shape) - 1 : inner_[group.output];
    const bool grows = element_count(shape) > element_count(graph_.shape(input));
    const bool keeps_axis = std::ranges::count(resize.axes, axis, &Resize::Axis::axis) == 0;
    if ((is_output || asked_[group.output]) && grows && keeps_axis) ask(input, axis);
  }

  // For a group that only places elements, the input's axis that becomes the output's inner one.
  int axis_before(const Group& group) const {
    const int axis = inner_[group.output];
    if (const auto* transpose = std::get_if<Transpose>(&group.node->op)) return transpose->order[axis];
    if (!std::holds_alternative<Reshape>(group.node->op)) return axis;
    return axis_after_reshape(graph_.shape(group.output), axis, graph_.shape(group.inputs[0]));
  }

  const Graph& graph_;
  const ScheduleOptions& options_;
  ConvChoices convs_;
  std::vector<Surroundings> surroundings_;
  std::vector<int> inner_;
  std::vector<bool> asked_;  // a reader has set the value's inner axis
};

}  // namespace

bool Need::is_met_by(Layout layout) const {
  if (contiguous_axis) {
    if (!layout.is_contiguous(*contiguous_axis)) return false;
    Layout::Axis& digits = layout.axes[*contiguous_axis];
    if (run > 0 && digits.size() > 1 && digits.back().extent % run == 0) digits.clear();
  }
  return !plain || layout.is_plain();
}

Need need_of(const Algorithm& algorithm, const Shape& shape, int input) {
  const int last = rank(shape) - 1;
  if (const auto* direct = std::get_if<DirectConv>(&algorithm)) {
    if (direct->tile.terms > 1) return {true, 1};
    Need need{.plain = !is_pointwise(direct->conv)};
    if (direct->dot && !direct->conv.window.empty()) need.contiguous_axis = shape[1] > 1 ? 1 : last;
    return need;
  }
  if (const auto* sweep = std::get_if<Sweep>(&algorithm)) return {true, sweep->vector_axis};
  if (std::holds_alternative<WideConv>(algorithm)) return {true, last};
  if (const auto* fast = std::get_if<FastConv>(&algorithm)) return {true, 1, fast->lanes};
  if (std::holds_alternative<MatrixProduct>(algorithm)) {
    return input == 0 ? Need{.plain = true} : Need{true, last};
  }
  return {};
}

std::vector<int> select_algorithms(const Graph& graph, std::vector<Group>& groups,
                                   const ScheduleOptions& options) {
  return Selector(graph, options).run(groups);
}

}  // namespace convc
