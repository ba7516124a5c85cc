#include "graph/layers.h"

#include <algorithm>

#include <fmt/format.h>

#include "graph/axes.h"
#include "graph/infer.h"
#include "support/arithmetic.h"

namespace convc {
namespace {

Expr operand(int index) {
  return Expr::input(index);
}

int64_t channels_of(const GraphBuilder& b, ValueId x) {
  const Shape shape = b.shape(x);
  if (rank(shape) < 2) {
    throw Error(b.where(),
                fmt::format("the input ({}) needs a batch axis and a channel axis", format_shape(shape)));
  }
  return shape[1];
}

// Subtracts the mean before squaring, since a difference of squares cancels when the mean is large.
template <class Mean>
ValueId standardize_by(GraphBuilder& b, ValueId x, double epsilon, Mean mean_of) {
  const ValueId mean = mean_of(x);
  const Expr difference = operand(0) - operand(1);
  const ValueId variance = mean_of(b.elementwise(difference * difference, {x, mean}));
  const ValueId inverse_deviation = b.elementwise(1 / sqrt(operand(0) + epsilon), {variance});
  return b.elementwise(difference * operand(2), {x, mean, inverse_deviation});
}

void check_variance(const GraphBuilder& b, const Tensor& variance, double epsilon) {
  for (int64_t channel = 0; channel < variance.size(); ++channel) {
    if (variance.at(channel) + epsilon > 0) continue;
    throw Error(
        b.where(),
        fmt::format("channel {} has a variance of {:g} and epsilon is {:g}, but their sum must be positive",
                    channel, variance.at(channel), epsilon));
  }
}

void check_block(const GraphBuilder& b, const Shape& shape, const Shape& block) {
  if (shape.size() != block.size() + 2) {
    throw Error(b.where(),
                fmt::format("a block of {} needs an input of {} axes but the input ({}) has {}",
                            format_shape(block), block.size() + 2, format_shape(shape), shape.size()));
  }
  if (std::ranges::any_of(block, [](int64_t factor) { return factor < 1; })) {
    throw Error(b.where(),
                fmt::format("the block is {} but each factor must be at least 1", format_shape(block)));
  }
}

// A tensor cut into blocks is [batch, channels, size 0, factor 0, size 1, factor 1, ...] in space. Lists
// those axes in the order that they have when the factors stand with the channels.
Axes depth_order(int spatial_axes, BlockOrder order) {
  Axes axes{0};
  if (order == BlockOrder::BlockLast) axes.push_back(1);
  for (int i = 0; i < spatial_axes; ++i) axes.push_back(3 + 2 * i);
  if (order == BlockOrder::BlockFirst) axes.push_back(1);
  for (int i = 0; i < spatial_axes; ++i) axes.push_back(2 + 2 * i);
  return axes;
}

}  // namespace

ValueId per_channel(GraphBuilder& b, ValueId vector, int rank) {
  if (rank < 2) throw Error(b.where(), "the input needs a batch axis and a channel axis");
  Shape shape(rank, 1);
  shape[1] = element_count(b.shape(vector));
  return b.reshape(vector, shape);
}

ValueId dense(GraphBuilder& b, ValueId x, ValueId weights, std::optional<ValueId> bias) {
  Shape shape = b.shape(x);
  const Shape matrix = b.shape(weights);
  if (shape.empty() || rank(matrix) != 2 || matrix[1] != shape.back()) {
    throw Error(b.where(), fmt::format("the weights ({}) must be units x features, where the features are "
                                       "the last axis of the input ({})",
                                       format_shape(matrix), format_shape(shape)));
  }
  shape.pop_back();
  std::vector<ValueId> inputs{b.reshape(x, {element_count(shape), matrix[1]}), weights};
  if (bias) inputs.push_back(*bias);
  shape.push_back(matrix[0]);
  return b.reshape(b.add(Conv{}, inputs), shape);
}

ValueId softmax(GraphBuilder& b, ValueId x, const Axes& axes) {
  const ValueId largest = reduce(b, Reduce::Kind::Max, x, axes);
  const ValueId powers = b.elementwise(exp(operand(0) - operand(1)), {x, largest});
  const ValueId sum = reduce(b, Reduce::Kind::Sum, powers, axes);
  return b.elementwise(operand(0) / operand(1), {powers, sum});
}

ValueId log_softmax(GraphBuilder& b, ValueId x, const Axes& axes) {
  const ValueId largest = reduce(b, Reduce::Kind::Max, x, axes);
  const Expr shifted = operand(0) - operand(1);
  const ValueId sum = reduce(b, Reduce::Kind::Sum, b.elementwise(exp(shifted), {x, largest}), axes);
  const ValueId log_sum = b.elementwise(log(operand(0)), {sum});
  return b.elementwise(shifted - operand(2), {x, largest, log_sum});
}

ValueId batch_norm(GraphBuilder& b, ValueId x, const BatchNormParameters& parameters, double epsilon) {
  const int64_t channels = channels_of(b, x);
  const auto [scale, shift, mean, variance] = parameters;
  for (const auto& [name, vector] :
       {std::pair{"scale", scale}, {"shift", shift}, {"mean", mean}, {"variance", variance}}) {
    if (b.shape(vector) == Shape{channels}) continue;
    throw Error(b.where(), fmt::format("the {} is {} but the input ({}) has {} channels", name,
                                       format_shape(b.shape(vector)), format_shape(b.shape(x)), channels));
  }
  if (const Tensor* known = b.constant_of(variance)) check_variance(b, *known, epsilon);

  const ValueId factor = b.elementwise(operand(0) / sqrt(operand(1) + epsilon), {scale, variance});
  const ValueId offset = b.elementwise(operand(0) - operand(1) * operand(2), {shift, mean, factor});
  const int axes = rank(b.shape(x));
  return b.elementwise(operand(0) * operand(1) + operand(2),
                       {x, per_channel(b, factor, axes), per_channel(b, offset, axes)});
}

ValueId standardize(GraphBuilder& b, ValueId x, const Axes& axes, double epsilon) {
  return standardize_by(b, x, epsilon,
                        [&](ValueId value) { return reduce(b, Reduce::Kind::Mean, value, axes); });
}

ValueId standardize_groups(GraphBuilder& b, ValueId x, int64_t groups, double epsilon) {
  const int64_t channels = channels_of(b, x);
  if (groups < 1 || channels % groups != 0) {
    throw Error(b.where(), fmt::format("the {} channels do not divide into {} groups", channels, groups));
  }
  const Axes spatial = axes_from(2, rank(b.shape(x)));
  const Shape grouped{b.shape(x)[0], groups, channels / groups};

  // Only the channels' means are regrouped, so that the large tensor can keep its layout.
  return standardize_by(b, x, epsilon, [&](ValueId value) {
    const ValueId of_channels = reduce(b, Reduce::Kind::Mean, value, spatial);
    if (groups == channels) return of_channels;
    const ValueId of_groups = reduce(b, Reduce::Kind::Mean, b.reshape(of_channels, grouped), {2});
    return b.reshape(broadcast_to(b, of_groups, grouped), b.shape(of_channels));
  });
}

ValueId depth_to_space(GraphBuilder& b, ValueId x, const Shape& block, BlockOrder order) {
  const Shape shape = b.shape(x);
  check_block(b, shape, block);
  if (shape[1] % element_count(block) != 0) {
    throw Error(b.where(), fmt::format("the {} channels do not divide into blocks of {} ({})", shape[1],
                                       element_count(block), format_shape(block)));
  }
  Shape result{shape[0], shape[1] / element_count(block)};
  Shape in_space = result;
  for (int i = 0; i < rank(block); ++i) {
    in_space.insert(in_space.end(), {shape[2 + i], block[i]});
    result.push_back(saturating_multiply(shape[2 + i], block[i]));
  }
  const Axes to_depth = depth_order(rank(block), order);
  Shape in_depth;
  for (const int axis : to_depth) in_depth.push_back(in_space[axis]);
  return b.reshape(b.transpose(b.reshape(x, in_depth), inverse_order(to_depth)), result);
}

ValueId space_to_depth(GraphBuilder& b, ValueId x, const Shape& block, BlockOrder order) {
  const Shape shape = b.shape(x);
  check_block(b, shape, block);
  Shape result{shape[0], saturating_multiply(shape[1], element_count(block))};
  Shape in_space{shape[0], shape[1]};
  for (int i = 0; i < rank(block); ++i) {
    const int64_t size = shape[2 + i];
    if (size % block[i] != 0) {
      throw Error(b.where(), fmt::format("axis {} of {} is {}, which does not divide into blocks of {}",
                                         2 + i, format_shape(shape), size, block[i]));
    }
    in_space.insert(in_space.end(), {size / block[i], block[i]});
    result.push_back(size / block[i]);
  }
  return b.reshape(b.transpose(b.reshape(x, in_space), depth_order(rank(block), order)), result);
}

ValueId broadcast_to(GraphBuilder& b, ValueId x, const Shape& shape) {
  if (broadcast_shapes(b.shape(x), shape, b.where()) != shape) {
    throw Error(b.where(), fmt::format("cannot broadcast {} to the smaller {}", format_shape(b.shape(x)),
                                       format_shape(shape)));
  }
  const ValueId aligned = with_rank(b, x, rank(shape));
  const Shape from = b.shape(aligned);
  Slice repeat;
  for (int axis = 0; axis < rank(shape); ++axis) {
    repeat.ranges.push_back({.count = shape[axis], .step = from[axis] == shape[axis] ? 1 : 0});
  }
  return b.add(repeat, {aligned});
}

ValueId pad_or_crop(GraphBuilder& b, ValueId x, const std::vector<Padding>& amounts, Fill fill) {
  const Shape shape = b.shape(x);
  if (amounts.size() != shape.size()) {
    throw Error(b.where(), fmt::format("there are amounts for {} axes but the input ({}) has {}",
                                       amounts.size(), format_shape(shape), shape.size()));
  }
  Slice crop;
  Pad pad{.fill = fill};
  for (int axis = 0; axis < rank(shape); ++axis) {
    const auto [before, after] = amounts[axis];
    const int64_t size = shape[axis];
    const int64_t first = -std::clamp<int64_t>(before, -size, 0);
    const int64_t end = size + std::clamp<int64_t>(after, -size, 0);
    // Even where padding would remain: a stream's delay must not become a constant on a short signal.
    if (std::min(before, after) < 0 && first >= end) {
      throw Error(b.where(), fmt::format("the amounts {} and {} crop all {} elements from axis {} of {}",
                                         before, after, size, axis, format_shape(shape)));
    }
    crop.ranges.push_back({.start = first, .count = end - first});
    pad.amounts.push_back({std::max<int64_t>(before, 0), std::max<int64_t>(after, 0)});
  }
  return b.add(pad, {b.add(crop, {x})});
}

ValueId pad_with_element(GraphBuilder& b, ValueId x, const std::vector<Padding>& amounts, ValueId element) {
  std::vector<Padding> crops = amounts;
  for (Padding& crop : crops) crop = {std::min<int64_t>(crop.before, 0), std::min<int64_t>(crop.after, 0)};
  x = pad_or_crop(b, x, crops, {});
  for (int axis = 0; axis < std::ssize(amounts); ++axis) {
    const auto make_border = [&](int64_t amount) {
      Shape shape = b.shape(x);
      shape[axis] = std::max<int64_t>(amount, 0);
      return broadcast_to(b, b.reshape(element, {}), shape);
    };
    x = b.concat({make_border(amounts[axis].before), x, make_border(amounts[axis].after)}, axis);
  }
  return x;
}

}  // namespace convc
