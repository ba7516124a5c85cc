// Other windows that compute the same convolution. The cost model prices them, and the passes build them.
#pragma once

#include <span>
#include <vector>

#include "graph/op.h"

namespace convc {

// The convolution that computes phases[i] neighbouring outputs along axis i at once, with stride 1, from an
// input that is cut into blocks of that many strides.
Conv split_conv(const Conv& conv, const Shape& phases);

// A signal of stride 1 as an image whose rows overlap, and its taps as rows of `taps_in_row`.
struct WrappedSignal {
  WrappedSignal(const WindowAxis& axis, int64_t outputs, int64_t taps_in_row);

  Window window;
  Shape output;  // rows and columns; the last row may run past the signal's end
  Shape input;   // each row starts with as many new elements as the output has columns
};

// The 2-D convolution of the wrapped signal.
Conv wrap_conv(const Conv& conv, const WrappedSignal& wrapped);

// Neighbouring outputs along one axis, with only the taps that reach the input for some of them.
struct Stretch {
  int64_t outputs = 1;
  int64_t first_tap = 0;
  WindowAxis window;  // negative padding crops the input
};

// The outputs at which a tap enters or leaves the input, ascending.
std::vector<int64_t> padding_edges(const WindowAxis& axis, int64_t input, int64_t outputs);

// Cuts the outputs before each of `cuts`. Empty if some stretch would see nothing but padding.
std::vector<Stretch> stretches_of(const WindowAxis& axis, int64_t input, int64_t outputs,
                                  std::span<const int64_t> cuts = {});

// The stretches along each spatial axis. Each combination of them is a convolution of its own.
using Stretches = std::vector<std::vector<Stretch>>;

}  // namespace convc
