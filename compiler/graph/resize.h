// Turns a description of an interpolation into the taps of a Resize.
#pragma once

#include "graph/op.h"
#include "support/error.h"

namespace convc {

// The names and the meanings are ONNX's.
struct Interpolation {
  enum class Mode : uint8_t { Nearest, Linear, Cubic };
  enum class Coordinates : uint8_t {
    HalfPixel,
    HalfPixelSymmetric,
    PytorchHalfPixel,
    AlignCorners,
    Asymmetric,
    TfHalfPixelForNearest,
  };
  enum class Rounding : uint8_t { PreferFloor, PreferCeil, Floor, Ceil };
  // Whose float32 arithmetic to follow. Its rounding picks the element for a coordinate on a boundary.
  enum class Arithmetic : uint8_t { OnnxRuntime, PyTorch };

  Mode mode = Mode::Nearest;
  Coordinates coordinates = Coordinates::HalfPixel;
  Rounding rounding = Rounding::PreferFloor;        // Nearest only
  Arithmetic arithmetic = Arithmetic::OnnxRuntime;  // Nearest only
  double cubic_coefficient = -0.75;
  bool exclude_outside = false;
  bool antialias = false;
};

// `scale` places the samples, and need not be exactly output / input. Throws an Error if the sizes or the
// scale are not positive, or if there would be too many taps.
Resize::Axis resize_axis(int axis, int64_t input, int64_t output, double scale, const Interpolation& how,
                         const Location& where = {});

// How many taps that makes for all the outputs. Saturates instead of overflowing.
int64_t count_taps(int64_t output, double scale, const Interpolation& how);

// Whether all that the taps do is to repeat each of the input's elements equally often.
bool repeats_each_element(const Resize::Axis& along, int64_t input);

}  // namespace convc
