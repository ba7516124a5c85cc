// Layers that both front ends offer and that are made of several ops.
#pragma once

#include <optional>

#include "graph/builder.h"

namespace convc {

// A vector [channels] as [1, channels, 1, ...], to broadcast against a tensor of the given rank.
ValueId per_channel(GraphBuilder& b, ValueId vector, int rank);

// Acts on the last axis of x, of any rank from 1. The weights are a constant [units, features].
ValueId dense(GraphBuilder& b, ValueId x, ValueId weights, std::optional<ValueId> bias);

ValueId softmax(GraphBuilder& b, ValueId x, const Axes& axes);
ValueId log_softmax(GraphBuilder& b, ValueId x, const Axes& axes);

// Each member is a vector [channels].
struct BatchNormParameters {
  ValueId scale, shift, mean, variance;
};
ValueId batch_norm(GraphBuilder& b, ValueId x, const BatchNormParameters& parameters, double epsilon);

// (x - mean) / sqrt(variance + epsilon) over the axes: the core of instance and layer norm.
ValueId standardize(GraphBuilder& b, ValueId x, const Axes& axes, double epsilon);
// The same over each group of channels with all its pixels.
ValueId standardize_groups(GraphBuilder& b, ValueId x, int64_t groups, double epsilon);

// Where the block's position stands in the channel index. PixelShuffle has it last; TensorFlow has it first.
enum class BlockOrder : uint8_t { BlockFirst, BlockLast };
// `block` has one factor for each spatial axis.
ValueId depth_to_space(GraphBuilder& b, ValueId x, const Shape& block, BlockOrder order);
ValueId space_to_depth(GraphBuilder& b, ValueId x, const Shape& block, BlockOrder order);

ValueId broadcast_to(GraphBuilder& b, ValueId x, const Shape& shape);

// Pads each axis, or crops it where the amount is negative.
ValueId pad_or_crop(GraphBuilder& b, ValueId x, const std::vector<Padding>& amounts, Fill fill);

// As pad_or_crop, with a fill that a Fill cannot hold: `element` has the type of x, and need not be constant.
ValueId pad_with_element(GraphBuilder& b, ValueId x, const std::vector<Padding>& amounts, ValueId element);

}  // namespace convc
