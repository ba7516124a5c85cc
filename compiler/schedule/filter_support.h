// What Winograd's guard may assume about a convolution's Float32 weights: that each filter reads all its
// channels in about the same proportions, at each tap of one box.
#pragma once

#include <optional>
#include <vector>

#include "graph/op.h"
#include "graph/tensor.h"

namespace convc {

struct Interval {
  int64_t first = 0;
  int64_t end = 0;

  int64_t size() const { return end - first; }
  bool operator==(const Interval&) const = default;
};

using Box = std::vector<Interval>;  // one interval for each spatial axis

struct ChannelWeight {
  float mean = 0;  // of the absolute weights, relative to the largest in the group
  // From 0 to 1. It is less than 1 if some filter all but ignores the channel, which then adds little to that
  // filter's error bound.
  float reliability = 0;
};

// For each input channel.
std::vector<ChannelWeight> compute_channel_weights(const Tensor& weights, int64_t groups);

// A box of taps at each of which every filter has significant weights for most channels. There is none if the
// convolution must be direct: its filters are sparse or not finite, or their direct sums are exact or keep a
// sign.
std::optional<Box> find_dense_taps(const Conv& conv, const Tensor& weights);

}  // namespace convc
