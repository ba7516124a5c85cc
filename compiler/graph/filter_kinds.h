// Recognises the filters whose direct sums have a property that a reordered or transformed sum would lose.
// The weights are Float32 [filters, channels, kernel...]. Filters of zeros are ignored.
#pragma once

#include "graph/tensor.h"

namespace convc {

// Whether some filter is a power of two times small integers, so that its sums are exact on integer inputs.
bool has_integer_filter(const Tensor& weights);

// A single-signed filter, such as a blur, gives sums of a known sign on non-negative inputs.
bool has_single_signed_filter(const Tensor& weights);
bool has_only_single_signed_filters(const Tensor& weights);

}  // namespace convc
