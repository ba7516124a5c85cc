// Convolutions of 8-bit tensors with exact Int32 results.
#pragma once

#include "graph/builder.h"

namespace convc {

// The sum of the elements of x in each window: one channel for each of the convolution's groups.
ValueId sum_windows(GraphBuilder& b, const Conv& conv, ValueId x, Shape weights_shape);

// The convolution of x - zero_point, padded with zeros, by `weights`. x has 8 bits, and `zero_point` is one
// element of its type. `weights` is an Int32 constant, and the values in each filter are at most 255 apart.
ValueId convolve_integers(GraphBuilder& b, Conv conv, ValueId x, ValueId zero_point, ValueId weights);

}  // namespace convc
