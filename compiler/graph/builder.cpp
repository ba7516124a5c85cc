#include "graph/builder.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "graph/axes.h"
#include "graph/infer.h"
#include "graph/resize.h"
#include "support/limits.h"

namespace convc {
namespace {

bool copies_in_order(const Resize::Axis& along, int64_t input) {
  return std::ssize(along.sources) == input && repeats_each_element(along, input);
}

// Clears what has no effect from a valid op, so that later stages meet one spelling of it.
void normalize(const Graph& graph, Op& op, std::vector<ValueId>& inputs) {
  if (auto* slice = std::get_if<Slice>(&op)) {
    for (Slice::Range& range : slice->ranges) {
      if (range.count == 1) range.step = 1;
    }
  } else if (auto* resize = std::get_if<Resize>(&op)) {
    const Shape& input = graph.shape(inputs[0]);
    std::erase_if(resize->axes,
                  [&](const Resize::Axis& along) { return copies_in_order(along, input[along.axis]); });
  } else if (std::holds_alternative<Concat>(op)) {
    std::erase_if(inputs, [&](ValueId part) { return element_count(graph.shape(part)) == 0; });
  }
}

// Adds the casts from the inputs' types to the expression's, and from that to the result's.
void insert_casts(const Graph& graph, Elementwise& op, const std::vector<ValueId>& inputs) {
  std::vector<Expr> typed_inputs;
  typed_inputs.reserve(inputs.size());
  for (int i = 0; i < std::ssize(inputs); ++i)
    typed_inputs.push_back(Expr::input(i, get_arithmetic_type(graph.values[inputs[i]].type)));
  const Expr result = op.expr.is_identity() ? typed_inputs[0] : op.expr.substitute(typed_inputs);
  op.expr = cast(result, get_arithmetic_type(op.type));
}

// Whether an op whose result has the shape and the type of its only input also has its elements.
bool keeps_elements(const Op& op) {
  if (const auto* transpose = std::get_if<Transpose>(&op)) return std::ranges::is_sorted(transpose->order);
  if (const auto* slice = std::get_if<Slice>(&op)) {
    return std::ranges::all_of(slice->ranges, [](const Slice::Range& range) { return range.step == 1; });
  }
  if (const auto* resize = std::get_if<Resize>(&op)) return resize->axes.empty();
  if (const auto* reduce = std::get_if<Reduce>(&op)) return reduce->axes.empty();
  if (const auto* elementwise = std::get_if<Elementwise>(&op)) return elementwise->expr.is_identity();
  return std::holds_alternative<Reshape>(op) || std::holds_alternative<Pad>(op) ||
         std::holds_alternative<Concat>(op);
}

}  // namespace

const Location& GraphBuilder::where() const {
  static const Location nowhere;
  return layer_ ? layer_->where : nowhere;
}

ValueId GraphBuilder::input(Port port) {
  check_shape(port.shape, where(), fmt::format("input '{}'", port.name));
  const ValueId id = add_value({port.type, port.shape});
  graph_.inputs.push_back({port, id});
  // The caller still passes an empty input, but its users fold it like any other empty tensor.
  return element_count(port.shape) == 0 ? constant(Tensor(port.type, port.shape)) : id;
}

void GraphBuilder::output(std::string name, ValueId value) {
  graph_.outputs.push_back({Port{std::move(name), type(value), shape(value)}, value});
}

ValueId GraphBuilder::constant(Tensor tensor) {
  return constant(std::make_shared<const Tensor>(std::move(tensor)));
}

ValueId GraphBuilder::constant(std::shared_ptr<const Tensor> tensor) {
  check_shape(tensor->shape(), where());
  return add_value({tensor->type(), tensor->shape(), std::move(tensor)});
}

const Tensor* GraphBuilder::constant_of(ValueId id) const {
  folder_.compute(graph_, id);
  return graph_.constant(id);
}

ValueId GraphBuilder::hollow_constant(Shape shape) {
  check_shape(shape, where());
  return add_value({DType::Float32, std::move(shape), hollow_tensor()});
}

ValueId GraphBuilder::add(Op op, std::vector<ValueId> inputs) {
  if (auto* elementwise = std::get_if<Elementwise>(&op)) insert_casts(graph_, *elementwise, inputs);
  Value result = infer(graph_, op, inputs, where());
  if (element_count(result.shape) == 0) return constant(Tensor(result.type, result.shape));

  normalize(graph_, op, inputs);
  if (inputs.size() == 1 && type(inputs[0]) == result.type && shape(inputs[0]) == result.shape &&
      keeps_elements(op)) {
    return inputs[0];
  }
  if (std::ranges::all_of(inputs, [&](ValueId id) { return is_constant(id); })) {
    const ValueId folded = add_value(std::move(result));
    folder_.fold(graph_, {std::move(op), std::move(inputs), folded}, where());
    return folded;
  }
  if (std::ssize(graph_.nodes) >= most_nodes_) {
    throw Error(where(), fmt::format("the network is past the limit of {} nodes", most_nodes_));
  }
  const ValueId output = add_value(std::move(result));
  graph_.nodes.push_back({std::move(op), std::move(inputs), output, layer_});
  return output;
}

ValueId GraphBuilder::elementwise(const Expr& expr, std::vector<ValueId> inputs, DType type) {
  // Checked before the ranks are made equal, so that an error shows the shapes that the user knows.
  Shape result;
  for (const ValueId input : inputs) result = broadcast_shapes(result, shape(input), where());
  for (ValueId& input : inputs) input = with_rank(*this, input, rank(result));
  return add(Elementwise{expr, type}, std::move(inputs));
}

ValueId GraphBuilder::elementwise(const Expr& formula, std::vector<ValueId> inputs) {
  if (std::ranges::none_of(inputs, [&](ValueId input) { return type(input) == DType::Float64; }))
    return elementwise(formula, std::move(inputs), DType::Float32);
  return elementwise(formula.with_type(DType::Float64), std::move(inputs), DType::Float64);
}

ValueId GraphBuilder::cast(ValueId x, DType type) {
  return add(Elementwise{Expr::input(0), type}, {x});
}

ValueId GraphBuilder::reshape(ValueId x, Shape shape) {
  if (shape == graph_.shape(x)) return x;
  return add(Reshape{std::move(shape)}, {x});
}

ValueId GraphBuilder::transpose(ValueId x, Axes order) {
  return add(Transpose{std::move(order)}, {x});
}

ValueId GraphBuilder::slice(ValueId x, int axis, Slice::Range range) {
  check_axis(axis, shape(x), where());
  Slice slice;
  for (const int64_t size : shape(x)) slice.ranges.push_back({.count = size});
  slice.ranges[axis] = range;
  return add(std::move(slice), {x});
}

ValueId GraphBuilder::concat(std::vector<ValueId> parts, int axis) {
  // Exporters write an empty part with any shape, so it goes before the shapes are compared.
  const auto is_empty = [&](ValueId part) { return element_count(shape(part)) == 0; };
  if (!std::ranges::all_of(parts, is_empty)) std::erase_if(parts, is_empty);
  return add(Concat{axis}, std::move(parts));
}

ValueId GraphBuilder::add_value(Value value) {
  graph_.values.push_back(std::move(value));
  return static_cast<ValueId>(graph_.values.size() - 1);
}

}  // namespace convc
