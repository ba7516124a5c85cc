// For the passes that pad a kernel with absent taps: see Conv::has_absent_taps.
#pragma once

#include <utility>

#include "passes/rewrite.h"

namespace convc {

constexpr Fill absent_tap_fill{.value = -0.0F};

// The weights of a Conv node, in which only an absent tap is -0.
inline ValueId get_weights_for_padding(Rewriter& r, const Node& node) {
  if (std::get<Conv>(node.op).has_absent_taps) return node.inputs[1];
  Tensor weights = *r.constant_of(node.inputs[1]);
  for (float& weight : weights.floats()) weight = weight == 0 ? 0.0F : weight;
  return r.constant(std::move(weights));
}

}  // namespace convc
