#include <algorithm>

#include "graph/layers.h"
#include "graph/views.h"
#include "passes/passes.h"
#include "passes/rewrite.h"

namespace convc {
namespace {

// A constant may grow to this many elements so that it can broadcast in another shape.
constexpr int64_t most_spread_elements = 1 << 16;

// Enough for a depth-to-space and a crop. Without a limit, a long chain would be walked for each of its
// nodes.
constexpr int most_views_passed = 6;

ValueId reshape(Rewriter& r, ValueId x, const Shape& shape) {
  const std::optional<Node> earlier = r.made_by<Reshape>(x);
  return r.reshape(earlier ? earlier->inputs[0] : x, shape);
}

ValueId transpose(Rewriter& r, ValueId x, Axes order) {
  if (const std::optional<Node> earlier = r.made_by<Transpose>(x)) {
    for (int& axis : order) axis = std::get<Transpose>(earlier->op).order[axis];
    x = earlier->inputs[0];
  }
  const ValueId result = r.transpose(x, order);
  // Moving only axes of size 1 is a reshape, which joins the reshapes around it.
  std::erase_if(order, [&](int axis) { return r.shape(x)[axis] == 1; });
  return std::ranges::is_sorted(order) ? reshape(r, x, r.shape(result)) : result;
}

// An operand that broadcasts to `from`, as one that broadcasts alike when that is reshaped to `to`. The
// shapes are cut into runs of axes with equal products, and the operand must span each run or be constant
// over it.
std::optional<ValueId> reshape_operand(Rewriter& r, ValueId operand, const Shape& from, const Shape& to) {
  const Shape shape = r.shape(operand);
  Shape spread = shape;
  Shape result(to.size(), 1);
  for (int next_from = 0, next_to = 0; next_from < rank(from);) {
    const int first_from = next_from;
    const int first_to = next_to;
    int64_t from_count = from[next_from++];
    for (int64_t to_count = 1; from_count != to_count;) {
      if (to_count < from_count) {
        to_count *= to[next_to++];
      } else {
        from_count *= from[next_from++];
      }
    }
    if (element_count({shape.begin() + first_from, shape.begin() + next_from}) == 1) continue;
    std::copy(from.begin() + first_from, from.begin() + next_from, spread.begin() + first_from);
    std::copy(to.begin() + first_to, to.begin() + next_to, result.begin() + first_to);
  }
  const bool can_spread = r.constant_of(operand) != nullptr && element_count(spread) <= most_spread_elements;
  if (spread != shape && !can_spread) return std::nullopt;
  return reshape(r, broadcast_to(r, operand, spread), result);
}

// Whether the value is a view of a kernel's result that nothing else reads.
bool is_view_of_kernel(Rewriter& r, ValueId value, int views = 0) {
  const Node* node = r.maker(value);
  if (node == nullptr || !r.has_one_use(value)) return false;
  const Op& op = node->op;
  if (std::holds_alternative<Reshape>(op) || std::holds_alternative<Transpose>(op)) {
    return views < most_views_passed && is_view_of_kernel(r, node->inputs[0], views + 1);
  }
  // distribute_over_concats will pass the work on to the parts.
  if (std::holds_alternative<Concat>(op) && views < most_views_passed) {
    return std::ranges::all_of(std::vector(node->inputs), [&](ValueId part) {
      return !r.made_by<Reshape>(part) && !r.made_by<Transpose>(part) &&
             is_view_of_kernel(r, part, views + 1);
    });
  }
  return !only_places_elements(op);
}

// A slice that only trims its input's edges, as after a transposed convolution.
bool is_trim(Rewriter& r, const Node& view) {
  const auto* slice = std::get_if<Slice>(&view.op);
  return slice != nullptr && r.has_one_use(view.output) && is_view_of_kernel(r, view.inputs[0]) &&
         std::ranges::all_of(slice->ranges, [](const Slice::Range& range) { return range.step == 1; }) &&
         element_count(r.shape(view.output)) * 3 > element_count(r.shape(view.inputs[0])) * 2;
}

// The operand as it would be before the view, if there is such a value.
std::optional<ValueId> before_view(Rewriter& r, ValueId operand, const Node& view) {
  if (operand == view.output) return view.inputs[0];
  const Shape viewed = r.shape(view.output);
  const Shape source = r.shape(view.inputs[0]);
  if (const auto* order = std::get_if<Transpose>(&view.op)) {
    return transpose(r, operand, inverse_order(order->order));
  }
  if (std::holds_alternative<Reshape>(view.op)) return reshape_operand(r, operand, viewed, source);
  for (int axis = 0; axis < rank(viewed); ++axis) {
    if (viewed[axis] != source[axis] && r.shape(operand)[axis] != 1) return std::nullopt;
  }
  return operand;
}

bool is_worth_passing(Rewriter& r, const Node& view) {
  if (std::holds_alternative<Transpose>(view.op)) return true;
  if (std::holds_alternative<Reshape>(view.op)) return is_view_of_kernel(r, view.inputs[0]);
  return is_trim(r, view);
}

ValueId add_view(Rewriter& r, const Op& op, ValueId x) {
  if (const auto* order = std::get_if<Transpose>(&op)) return transpose(r, x, order->order);
  if (const auto* shape = std::get_if<Reshape>(&op)) return reshape(r, x, shape->shape);
  return r.add(op, {x});
}

// Adds the elementwise op before the views that make one of its inputs, if it can pass at least one.
std::optional<ValueId> hoist(Rewriter& r, const Op& op, const std::vector<ValueId>& inputs, size_t position,
                             int passed = 0) {
  const Node* maker = r.maker(inputs[position]);
  if (maker == nullptr || passed == most_views_passed || !is_worth_passing(r, *maker)) return std::nullopt;
  const Node view = *maker;
  std::vector<ValueId> earlier;
  for (const ValueId operand : inputs) {
    const std::optional<ValueId> before = before_view(r, operand, view);
    if (!before) return std::nullopt;
    earlier.push_back(*before);
  }
  const std::optional<ValueId> further = hoist(r, op, earlier, position, passed + 1);
  return add_view(r, view.op, further ? *further : r.add(op, earlier));
}

std::optional<ValueId> hoist_elementwise(Rewriter& r, const Node& node) {
  const auto can_take_it = [&](ValueId input) {
    const bool fuses = r.made_by<Conv>(input) || r.made_by<Elementwise>(input);
    return fuses && r.has_one_use(input) && r.shape(input) == r.shape(node.output);
  };
  if (std::ranges::any_of(node.inputs, can_take_it)) return std::nullopt;
  for (size_t position = 0; position < node.inputs.size(); ++position) {
    if (r.shape(node.inputs[position]) != r.shape(node.output)) continue;
    if (const std::optional<ValueId> result = hoist(r, node.op, node.inputs, position)) return result;
  }
  return std::nullopt;
}

std::optional<ValueId> simplify(Rewriter& r, const Node& node) {
  if (std::holds_alternative<Elementwise>(node.op)) return hoist_elementwise(r, node);
  if (std::holds_alternative<Transpose>(node.op) || std::holds_alternative<Reshape>(node.op)) {
    return add_view(r, node.op, node.inputs[0]);
  }
  return std::nullopt;
}

}  // namespace

void simplify_views(Graph& graph) {
  Rewriter::run(graph, simplify);
}

}  // namespace convc
