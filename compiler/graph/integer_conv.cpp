#include "graph/integer_conv.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "graph/axes.h"
#include "graph/layers.h"

namespace convc {
namespace {

Expr get_operand(int index) {
  return Expr::input(index, DType::Int32);
}

// For each filter, the offset nearest to 0 that, subtracted, brings its weights into the range of Int8.
ValueId compute_filter_offsets(GraphBuilder& b, ValueId weights) {
  constexpr int lowest = lowest_byte(DType::Int8);
  const Axes filter_axes = axes_from(1, rank(b.shape(weights)));
  const ValueId highest_weights = reduce(b, Reduce::Kind::Max, weights, filter_axes);
  const ValueId lowest_weights = reduce(b, Reduce::Kind::Min, weights, filter_axes);
  return b.elementwise(clamp(0, get_operand(0) - (lowest + byte_steps), get_operand(1) - lowest),
                       {highest_weights, lowest_weights}, DType::Int32);
}

// Repeats each of the channels of x, so that there are `channel_count`.
ValueId repeat_channels(GraphBuilder& b, ValueId x, int64_t channel_count) {
  Shape shape = b.shape(x);
  const int64_t group_count = shape[1];
  if (group_count == 1) return x;  // it broadcasts
  const ValueId grouped =
      b.reshape(x, {shape[0], group_count, 1, element_count({shape.begin() + 2, shape.end()})});
  shape[1] = channel_count;
  return b.reshape(b.slice(grouped, 2, {0, channel_count / group_count, 0}), shape);
}

}  // namespace

ValueId sum_windows(GraphBuilder& b, const Conv& conv, ValueId x, Shape weights_shape) {
  // A single filter would not be computed in a vector, so it is repeated.
  constexpr int64_t min_lane_count = 4;
  weights_shape[0] = conv.groups == 1 ? min_lane_count : conv.groups;
  Tensor ones(DType::Int8, weights_shape);
  std::ranges::fill(ones.bytes(), std::byte{1});
  return b.slice(b.add(conv, {x, b.constant(std::move(ones))}), 1, {0, conv.groups});
}

// With weights = bytes + offsets, the result is conv(x, bytes) + offsets * sum(x) - zero_point *
// sum(weights).
ValueId convolve_integers(GraphBuilder& b, Conv conv, ValueId x, ValueId zero_point, ValueId weights) {
  const int axis_count = rank(b.shape(x));
  const ValueId offsets = compute_filter_offsets(b, weights);
  const ValueId bytes = b.elementwise(get_operand(0) - get_operand(1), {weights, offsets}, DType::Int8);
  if (const Tensor* constant = b.constant_of(zero_point)) {
    conv.fill.value = static_cast<float>(constant->at(0));
  } else {
    std::vector<Padding> amounts(2);
    for (WindowAxis& axis : conv.window) amounts.push_back(std::exchange(axis.padding, {}));
    x = pad_with_element(b, x, amounts, zero_point);
  }

  ValueId sums = b.add(conv, {x, bytes});
  if (std::ranges::any_of(b.constant_of(offsets)->integers(), [](int64_t offset) { return offset != 0; })) {
    const Shape weights_shape = b.shape(weights);
    const ValueId input_sums = repeat_channels(b, sum_windows(b, conv, x, weights_shape), weights_shape[0]);
    sums = b.elementwise(get_operand(0) + get_operand(1) * get_operand(2),
                         {sums, input_sums, per_channel(b, offsets, axis_count)}, DType::Int32);
  }
  const ValueId weight_sums =
      per_channel(b, reduce(b, Reduce::Kind::Sum, weights, axes_from(1, axis_count)), axis_count);
  const ValueId corrections =
      b.elementwise(get_operand(0) * get_operand(1), {weight_sums, zero_point}, DType::Int32);
  return b.elementwise(get_operand(0) - get_operand(1), {sums, corrections}, DType::Int32);
}

}  // namespace convc
