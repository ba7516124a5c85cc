// Inputs and weights whose magnitudes are far from uniform, which is where a convolution's error stops being
// local.
#pragma once

#include "graph/tensor.h"
#include "tests/property/random.h"

namespace convc::test {

enum class InputKind : uint8_t {
  Uniform,
  Outliers,
  ZeroRegions,
  NonFinite,
  Contrast,
  Sparse,
  Impulse,
  FewChannels,
  Tiny
};

constexpr InputKind all_input_kinds[]{InputKind::Uniform,   InputKind::Outliers,    InputKind::ZeroRegions,
                                      InputKind::NonFinite, InputKind::Contrast,    InputKind::Sparse,
                                      InputKind::Impulse,   InputKind::FewChannels, InputKind::Tiny};

// `shape` is [batch, channels, spatial axes...].
Tensor generate_input(Random& random, const Shape& shape, InputKind kind);

// Most are dense. The others have masked taps, zero or small kernels, or a scale for each channel or filter.
Tensor generate_weights(Random& random, const Shape& shape);

}  // namespace convc::test
