// Operators whose result, or whose choice of branch, is known at compile time.
#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "frontend/onnx/operators/common.h"
#include "graph/layers.h"
#include "support/limits.h"

namespace convc::importer {
namespace {

Tensor integer_vector(const Integers& values) {
  return Tensor::of_integers({std::ssize(values)}, values);
}

Tensor float_vector(const std::vector<double>& values) {
  return Tensor::of_floats({std::ssize(values)}, std::vector<float>(values.begin(), values.end()));
}

TypedValue add_constant(const Call& call, Tensor tensor) {
  const ElementType& type = element_type(tensor.type());
  return {call.builder().constant(std::move(tensor)), &type};
}

TypedValue add_value_attribute(const Call& call) {
  const SourceTensor source = call.tensor("value");
  return {call.builder().constant(source.tensor), source.type};
}

constexpr auto value_attributes =
    std::to_array<std::string_view>({"value", "value_float", "value_floats", "value_int", "value_ints"});

TypedValue constant(const Call& call) {
  if (std::ranges::count_if(value_attributes, [&](std::string_view name) { return call.has(name); }) > 1) {
    call.fail("the node has several values, but must have one");
  }
  if (call.has("value_int"))
    return add_constant(call, integer_vector({call.integer("value_int")}).reshaped({}));
  if (call.has("value_ints")) return add_constant(call, integer_vector(call.integers("value_ints")));
  if (call.has("value_float"))
    return add_constant(call, float_vector({call.any_real("value_float")}).reshaped({}));
  if (call.has("value_floats")) return add_constant(call, float_vector(call.reals("value_floats")));
  return add_value_attribute(call);
}

TypedValue constant_of_shape(const Call& call) {
  GraphBuilder& b = call.builder();
  const auto [value, type] =
      call.has("value") ? add_value_attribute(call) : add_constant(call, float_vector({0}));
  if (element_count(b.shape(value)) != 1) call.fail("the value must be one number");
  return {broadcast_to(b, b.reshape(value, {}), call.constant_integers(0, "shape")), type};
}

TypedValue shape_of(const Call& call) {
  const Shape shape = call.shape(0);
  const int64_t axes = rank(shape);
  const auto position = [&](int64_t axis) {
    return std::clamp<int64_t>(axis < 0 ? axis + axes : axis, 0, axes);
  };
  const int64_t start = position(call.integer("start", 0));
  const int64_t end = std::max(start, position(call.integer("end", axes)));
  return add_constant(call, integer_vector({shape.begin() + start, shape.begin() + end}));
}

TypedValue size_of(const Call& call) {
  return add_constant(call, integer_vector({element_count(call.shape(0))}).reshaped({}));
}

// Reserves the `count` elements of a Range, which may be NaN, negative or too many.
int64_t reserve_range(const Call& call, double count) {
  const std::string range = fmt::format("from {} to {} in steps of {}", call.constant_scalar(0, "start"),
                                        call.constant_scalar(1, "limit"), call.constant_scalar(2, "delta"));
  if (std::isnan(count)) call.fail("cannot count " + range);
  if (count > limits::table_entries)
    call.fail(fmt::format("{} is past the limit of {} elements", range, limits::table_entries));
  const auto size = static_cast<int64_t>(std::max(count, 0.0));
  call.reserve_table(size);
  return size;
}

// As in ONNX Runtime, each element is the rounded sum of the previous one and the step.
template <class Real>
Tensor make_float_range(const Call& call) {
  auto value = static_cast<Real>(call.constant_scalar(0, "start"));
  const auto limit = static_cast<Real>(call.constant_scalar(1, "limit"));
  const auto delta = static_cast<Real>(call.constant_scalar(2, "delta"));
  const Real distance = limit - value;
  const int64_t size = reserve_range(call, std::ceil(double{distance} / delta));
  Tensor values(call.type(0), {size});
  for (int64_t i = 0; i < size; ++i, value += delta) values.set(i, value);
  return values;
}

// In unsigned arithmetic, since the distance between two int64 values may not fit in one.
Tensor make_integer_range(const Call& call) {
  const int64_t start = call.constant(0, "start").integers()[0];
  const int64_t limit = call.constant(1, "limit").integers()[0];
  const int64_t delta = call.constant(2, "delta").integers()[0];
  const auto get_distance = [](int64_t a, int64_t b) {
    return static_cast<uint64_t>(std::max(a, b)) - static_cast<uint64_t>(std::min(a, b));
  };
  const bool is_empty = delta > 0 ? limit <= start : limit >= start;
  const uint64_t count = is_empty ? 0 : (get_distance(start, limit) - 1) / get_distance(0, delta) + 1;
  Integers values(reserve_range(call, static_cast<double>(count)));
  for (size_t i = 0; i < values.size(); ++i) values[i] = i == 0 ? start : values[i - 1] + delta;
  return integer_vector(values);
}

ValueId range(const Call& call) {
  call.constant_scalar(0, "start");
  call.constant_scalar(1, "limit");
  if (call.constant_scalar(2, "delta") == 0) call.fail("the step is 0");
  GraphBuilder& b = call.builder();
  const DType type = call.common_type(call.inputs());
  if (type == DType::Float32) return b.constant(make_float_range<float>(call));
  if (type == DType::Float64) return b.constant(make_float_range<double>(call));
  return b.cast(b.constant(make_integer_range(call)), type);
}

TypedValues branch(const Call& call) {
  const bool taken = call.constant_scalar(0, "condition") != 0;
  TypedValues results = call.import_branch(taken ? "then_branch" : "else_branch");
  if (std::ssize(results) != call.output_count()) {
    call.fail(
        fmt::format("the node has {} outputs, but its branch has {}", call.output_count(), results.size()));
  }
  return results;
}

}  // namespace

Operators constant_operators() {
  return {
      {"Constant", 0, constant, {value_attributes.begin(), value_attributes.end()}},
      {"ConstantOfShape", 1, constant_of_shape, {"value"}},
      {"If", 1, branch, {"else_branch", "then_branch"}},
      // 'stash_type' is the precision of the steps for half floats, always float32 here.
      {"Range", 3, range, {"stash_type"}},
      {"Shape", 1, shape_of, {"start", "end"}},
      {"Size", 1, size_of},
  };
}

}  // namespace convc::importer
