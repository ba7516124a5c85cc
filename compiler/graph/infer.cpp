// One rule for each op. What a model can get wrong is an Error; what only a front end or a pass can get wrong
// is an InternalError.
#include "graph/infer.h"

#include <algorithm>
#include <functional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "graph/window.h"
#include "support/arithmetic.h"
#include "support/limits.h"

namespace convc {
namespace {

// The type that holds both the elements and the fill.
DType filled_type(DType type, const Fill& fill) {
  if (fill.kind != Fill::Kind::Constant) return type;
  Tensor element(type, {});
  element.set(0, fill.value);
  return element.at(0) == fill.value ? type : DType::Float32;
}

// Whether a window might hold only padding that is ignored, so that its maximum is an infinity.
bool may_miss_input(const Pool& pool, const Shape& input) {
  if (pool.fill.kind != Fill::Kind::Ignore) return false;
  for (size_t i = 0; i < pool.window.size(); ++i) {
    const WindowAxis& axis = pool.window[i];
    if (std::max(axis.padding.before, axis.padding.after) >= axis.reach()) return true;
    if (axis.padding.before > 0 && axis.dilation > input[i + 2]) return true;
  }
  return false;
}

DType reduced_type(Reduce::Kind kind, DType type) {
  switch (kind) {
    case Reduce::Kind::Sum:
    case Reduce::Kind::Product: return get_arithmetic_type(type);
    case Reduce::Kind::Mean: return is_float(type) ? type : DType::Float32;
    case Reduce::Kind::Max:
    case Reduce::Kind::Min: return type;
    case Reduce::Kind::ArgMax:
    case Reduce::Kind::ArgMaxLast: return DType::Int64;
  }
  return type;
}

class Rules {
 public:
  Rules(const Graph& graph, std::span<const ValueId> inputs, const Location& where)
      : graph_(graph), inputs_(inputs), where_(where) {}

  Value operator()(const Conv& conv) const {
    ensure(conv.fill.kind != Fill::Kind::Ignore, "only a pool ignores its padding");
    check_weights(conv.window, conv.groups);
    const int64_t channels = shape(0)[1];
    const int64_t filters = shape(1)[0];
    check_groups(filters, "filters", conv.groups);
    if (shape(1)[1] != channels / conv.groups) {
      const std::string in_groups = conv.groups == 1 ? "" : fmt::format(" in each of {} groups", conv.groups);
      fail("the weights ({}) take {} channels but the input ({}) has {}{}", text(1), shape(1)[1], text(0),
           channels / conv.groups, in_groups);
    }
    check_bias(filters);
    return {has_integer_operands() ? DType::Int32 : DType::Float32,
            windowed_shape(filters, conv.window, output_size)};
  }

  Value operator()(const ConvTranspose& conv) const {
    check_weights(conv.window, conv.groups);
    if (shape(1)[0] != shape(0)[1]) {
      fail("the weights ({}) take {} channels but the input ({}) has {}", text(1), shape(1)[0], text(0),
           shape(0)[1]);
    }
    const int64_t filters = shape(1)[1] * conv.groups;
    check_bias(filters);
    return {DType::Float32, windowed_shape(filters, conv.window, transposed_output_size)};
  }

  Value operator()(const Pool& pool) const {
    expect_inputs(1);
    check_window_rank(pool.window);
    const Shape result = windowed_shape(shape(0)[1], pool.window, output_size);
    if (type(0) == DType::Float64) return {DType::Float64, result};
    const bool picks_elements = pool.kind == Pool::Kind::Max && !may_miss_input(pool, shape(0));
    return {picks_elements ? filled_type(type(0), pool.fill) : DType::Float32, result};
  }

  Value operator()(const Reduce& reduce) const {
    expect_inputs(1);
    if (std::ranges::adjacent_find(reduce.axes, std::greater_equal{}) != reduce.axes.end()) {
      fail("the axes to reduce, [{}], must ascend without repeats", fmt::join(reduce.axes, ", "));
    }
    Shape result = shape(0);
    for (const int axis : reduce.axes) {
      check_axis(axis, result, where_);
      result[axis] = 1;
    }
    if (reduce.kind == Reduce::Kind::ArgMax || reduce.kind == Reduce::Kind::ArgMaxLast) {
      ensure(reduce.axes.size() == 1, "an arg max takes one axis");
      check_not_empty(reduce.axes[0]);
    }
    return {reduced_type(reduce.kind, type(0)), result};
  }

  Value operator()(const Elementwise& elementwise) const {
    for (const Expr::Step& step : elementwise.expr.steps()) {
      if (step.function != Function::Input) continue;
      ensure(step.input < count(), "an expression reads only its inputs");
      ensure(step.type == get_arithmetic_type(type(step.input)),
             "an Input step has its input's arithmetic type");
    }
    ensure(elementwise.expr.get_type() == get_arithmetic_type(elementwise.type),
           "an expression has its result's arithmetic type");
    Shape result;
    for (int i = 0; i < count(); ++i) {
      ensure(rank(shape(i)) == rank(shape(0)), "elementwise inputs have equal rank");
      result = broadcast_shapes(result, shape(i), where_);
    }
    return {elementwise.type, result};
  }

  Value operator()(const Reshape& reshape) const {
    expect_inputs(1);
    check_shape(reshape.shape, where_);
    if (element_count(reshape.shape) != element_count(shape(0))) {
      fail("cannot reshape {} ({} elements) to {} ({} elements)", text(0), element_count(shape(0)),
           format_shape(reshape.shape), element_count(reshape.shape));
    }
    return {type(0), reshape.shape};
  }

  Value operator()(const Transpose& transpose) const {
    expect_inputs(1);
    const Axes axes = all_axes(rank(shape(0)));
    if (!std::ranges::is_permutation(transpose.order, axes)) {
      fail("the order [{}] must name each of the {} axes of {} once", fmt::join(transpose.order, ", "),
           axes.size(), text(0));
    }
    Shape result;
    for (const int axis : transpose.order) result.push_back(shape(0)[axis]);
    return {type(0), result};
  }

  Value operator()(const Slice& slice) const {
    expect_inputs(1);
    ensure(slice.ranges.size() == shape(0).size(), "a slice has a range for each axis");
    Shape result;
    for (const Slice::Range& range : slice.ranges) {
      check_range(range, rank(result));
      result.push_back(range.count);
    }
    return {type(0), result};
  }

  Value operator()(const Pad& pad) const {
    expect_inputs(1);
    ensure(pad.fill.kind != Fill::Kind::Ignore, "only a pool ignores its padding");
    ensure(pad.amounts.size() == shape(0).size(), "a pad has amounts for each axis");
    Shape result = shape(0);
    for (int axis = 0; axis < rank(result); ++axis) {
      const auto [before, after] = pad.amounts[axis];
      if (std::min(before, after) < 0 || std::max(before, after) > limits::tensor_elements) {
        fail("axis {} is padded by {} and {}, but each must be from 0 to {}", axis, before, after,
             limits::tensor_elements);
      }
      if (before + after > 0 && pad.fill.kind != Fill::Kind::Constant) check_not_empty(axis);
      result[axis] += before + after;
    }
    return {filled_type(type(0), pad.fill), result};
  }

  Value operator()(const Concat& concat) const {
    if (count() == 0) fail("there is nothing to concatenate");
    check_axis(concat.axis, shape(0), where_);
    Value result{type(0), shape(0)};
    for (int i = 1; i < count(); ++i) {
      check_joinable(i, concat.axis);
      result.type = common_type(result.type, type(i));
      result.shape[concat.axis] += shape(i)[concat.axis];
    }
    return result;
  }

  Value operator()(const Resize& resize) const {
    expect_inputs(1);
    Value result{type(0), shape(0)};
    int previous = -1;
    for (const Resize::Axis& along : resize.axes) {
      check_axis(along.axis, shape(0), where_);
      ensure(along.axis > previous, "the axes of a resize ascend");
      previous = along.axis;
      check_taps(along);
      result.shape[along.axis] = std::ssize(along.sources) / along.taps;
      if (along.taps > 1) result.type = DType::Float32;
    }
    return result;
  }

  Value operator()(const MatMul& /*matmul*/) const {
    expect_inputs(2);
    const Shape& left = shape(0);
    const Shape& right = shape(1);
    if (rank(left) < 2 || rank(left) != rank(right)) {
      fail("cannot multiply {} by {}: they need the same number of axes, and at least two", text(0), text(1));
    }
    const int rows = rank(left) - 2;
    if (left.back() != right[rows]) {
      fail("cannot multiply {} by {}: the first has {} columns but the second has {} rows", text(0), text(1),
           left.back(), right[rows]);
    }
    Shape result = broadcast_shapes({left.begin(), left.end() - 2}, {right.begin(), right.end() - 2}, where_);
    result.insert(result.end(), {left[rows], right.back()});
    return {reduced_type(Reduce::Kind::Sum, common_type(type(0), type(1))), result};
  }

  Value operator()(const Gather& gather) const {
    expect_inputs(2);
    check_axis(gather.axis, shape(0), where_);
    if (is_float(type(1)))
      fail("the indices ({}) are {} but must be integers", text(1), traits(type(1)).name);
    if (element_count(shape(1)) > 0) check_not_empty(gather.axis);
    Shape result = shape(0);
    result.insert(result.erase(result.begin() + gather.axis), shape(1).begin(), shape(1).end());
    return {type(0), result};
  }

 private:
  int count() const { return static_cast<int>(inputs_.size()); }
  const Shape& shape(int input) const { return graph_.shape(inputs_[input]); }
  DType type(int input) const { return graph_.values[inputs_[input]].type; }
  std::string text(int input) const { return format_shape(shape(input)); }

  template <class... Arguments>
  [[noreturn]] void fail(fmt::format_string<Arguments...> message, Arguments&&... arguments) const {
    throw Error(where_, fmt::format(message, std::forward<Arguments>(arguments)...));
  }

  void expect_inputs(int expected) const {
    ensure(count() == expected, "an op has the right number of inputs");
  }

  void check_not_empty(int axis) const {
    if (shape(0)[axis] == 0) fail("axis {} of {} has no element to read", axis, text(0));
  }

  void check_window_rank(const Window& window) const {
    if (shape(0).size() == window.size() + 2) return;
    fail("a {}-D window needs an input of {} axes (batch, channels, {} spatial) but the input ({}) has {}",
         window.size(), window.size() + 2, window.size(), text(0), rank(shape(0)));
  }

  template <class SizeRule>
  Shape windowed_shape(int64_t channels, const Window& window, SizeRule size_rule) const {
    Shape result{shape(0)[0], channels};
    for (const WindowAxis& along : window) {
      const int axis = rank(result);
      check_not_empty(axis);
      result.push_back(size_rule(along, shape(0)[axis], where_));
    }
    return result;
  }

  void check_groups(int64_t number, std::string_view of, int64_t groups) const {
    if (groups < 1) fail("groups is {} but must be at least 1", groups);
    if (number % groups != 0) fail("the {} {} do not divide into {} groups", number, of, groups);
  }

  bool has_integer_operands() const { return count() == 2 && is_byte(type(0)) && type(1) == DType::Int8; }

  void check_parameter(int input, std::string_view name) const {
    if (graph_.constant(inputs_[input]) == nullptr) {
      throw Error(where_, fmt::format("the {} ({}) must be known at compile time", name, text(input)),
                  "store the tensor in the model, rather than computing it from an input");
    }
    if (type(input) != DType::Float32 && !has_integer_operands())
      fail("the {} must be float32, not {}", name, traits(type(input)).name);
  }

  // What the two convolutions ask alike of their input and weights.
  void check_weights(const Window& window, int64_t groups) const {
    ensure(count() == 2 || count() == 3, "a convolution takes an input, weights and perhaps a bias");
    check_window_rank(window);
    check_not_empty(1);
    check_groups(shape(0)[1], "input channels", groups);
    check_parameter(1, "weights");
    Shape kernel;
    for (const WindowAxis& axis : window) {
      ensure(axis.overhang == 0, "only a pool has an overhang");
      kernel.push_back(axis.kernel);
    }
    if (rank(shape(1)) != rank(shape(0))) {
      fail("the weights ({}) have {} axes but the input ({}) has {}", text(1), rank(shape(1)), text(0),
           rank(shape(0)));
    }
    if (kernel != Shape(shape(1).begin() + 2, shape(1).end())) {
      fail("the kernel is {} but the weights ({}) do not end in those sizes", format_shape(kernel), text(1));
    }
  }

  void check_bias(int64_t filters) const {
    if (count() < 3) return;
    check_parameter(2, "bias");
    if (shape(2) != Shape{filters}) fail("the bias is {} but there are {} filters", text(2), filters);
  }

  void check_range(const Slice::Range& range, int axis) const {
    if (range.count <= 0) return;  // a negative count fails with the result's shape
    const int64_t size = shape(0)[axis];
    // A step that is cut down to the size still leaves the axis, and cannot overflow the sum.
    const int64_t step = std::clamp(range.step, -size, size);
    const int64_t steps = std::min(range.count - 1, size);
    const auto inside = [&](int64_t index) { return 0 <= index && index < size; };
    if (inside(range.start) && inside(range.start + steps * step)) return;
    fail("cannot take {} elements from {} in steps of {}: axis {} of {} has {}", range.count, range.start,
         range.step, axis, text(0), size);
  }

  void check_joinable(int input, int axis) const {
    if (rank(shape(input)) != rank(shape(0))) {
      fail("cannot concatenate {} and {}: they have {} and {} axes", text(0), text(input), rank(shape(0)),
           rank(shape(input)));
    }
    for (int other = 0; other < rank(shape(0)); ++other) {
      if (other == axis || shape(input)[other] == shape(0)[other]) continue;
      fail("cannot concatenate {} and {} along axis {}: axis {} is {} in one and {} in the other", text(0),
           text(input), axis, other, shape(0)[other], shape(input)[other]);
    }
  }

  void check_taps(const Resize::Axis& along) const {
    const auto inside = [&](int64_t source) { return 0 <= source && source < shape(0)[along.axis]; };
    ensure(along.taps >= 1 && std::ssize(along.sources) % along.taps == 0, "each output has all its taps");
    ensure(along.weights.size() == (along.taps == 1 ? 0 : along.sources.size()),
           "several taps have a weight each");
    ensure(std::ranges::all_of(along.sources, inside), "each tap lies inside the input");
  }

  const Graph& graph_;
  std::span<const ValueId> inputs_;
  const Location& where_;
};

}  // namespace

Value infer(const Graph& graph, const Op& op, std::span<const ValueId> inputs, const Location& where) {
  Value result = std::visit(Rules(graph, inputs, where), op);
  check_shape(result.shape, where);
  return result;
}

DType common_type(DType a, DType b) {
  if (a == b) return a;
  if (a == DType::Float64 || b == DType::Float64) return DType::Float64;
  return a == DType::Float32 || b == DType::Float32 ? DType::Float32 : DType::Int64;
}

void check_shape(const Shape& shape, const Location& where, std::string_view subject) {
  if (rank(shape) > limits::rank) {
    throw Error(where,
                fmt::format("{} has {} axes, past the limit of {}", subject, rank(shape), limits::rank));
  }
  int64_t elements = 1;
  for (const int64_t size : shape) {
    if (size < 0) {
      throw Error(where, fmt::format("{} has a negative size in its shape {}", subject, format_shape(shape)));
    }
    // An axis of size 0 does not excuse the others, whose strides would still overflow.
    elements = saturating_multiply(elements, std::max<int64_t>(size, 1));
  }
  if (elements > limits::tensor_elements) {
    throw Error(where, fmt::format("{} of {} is past the limit of {} elements", subject, format_shape(shape),
                                   limits::tensor_elements));
  }
}

void check_axis(int axis, const Shape& shape, const Location& where) {
  if (0 <= axis && axis < rank(shape)) return;
  throw Error(where, fmt::format("there is no axis {} in {}, which has {} axes", axis, format_shape(shape),
                                 rank(shape)));
}

Shape broadcast_shapes(const Shape& a, const Shape& b, const Location& where) {
  Shape result(std::max(a.size(), b.size()));
  for (int from_end = 1; from_end <= rank(result); ++from_end) {
    const int64_t in_a = from_end <= rank(a) ? a[rank(a) - from_end] : 1;
    const int64_t in_b = from_end <= rank(b) ? b[rank(b) - from_end] : 1;
    const int axis = rank(result) - from_end;
    if (in_a != in_b && in_a != 1 && in_b != 1) {
      throw Error(where,
                  fmt::format("cannot combine {} and {}: axis {} is {} in one and {} in the other",
                              format_shape(a), format_shape(b), axis, in_a, in_b),
                  rank(a) == rank(b)
                      ? "along each axis the sizes must be equal, or one of them 1"
                      : "shapes are aligned at their last axes, where the sizes must be equal or 1");
    }
    result[axis] = in_a == 1 ? in_b : in_a;
  }
  return result;
}

}  // namespace convc
