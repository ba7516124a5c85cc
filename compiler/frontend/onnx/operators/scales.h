// Reads the scales and the zero points of a quantised operator, checks them, and applies them.
#pragma once

#include <optional>

#include "frontend/onnx/call.h"

namespace convc::importer {

// Where a tensor's scale and zero point are among the inputs, and what each of their numbers covers. One
// number always covers the whole tensor.
struct Scales {
  std::optional<int> scale;     // none for a scale of 1
  int zero_point = 0;           // a node that leaves this input out has a zero point of 0
  std::optional<int64_t> axis;  // a vector has one number for each slice along it
  int64_t block_size = 0;       // or a tensor of the full rank has one for this many elements along the axis
  bool broadcasts = false;      // or it broadcasts
};

// Input `index`, which must have 8 bits, as floats.
ValueId dequantized(const Call& call, int index, const Scales& scales);

// The same for any type of integer.
ValueId dequantized_integers(const Call& call, int index, const Scales& scales);

// The zero point of input `index`, which must have 8 bits, in a shape that broadcasts to that input's.
ValueId get_zero_point(const Call& call, int index, const Scales& scales);

// Input `index`, which must have 8 bits, minus its zero point, as Int32.
ValueId subtract_zero_point(const Call& call, int index, const Scales& scales);

// x in the zero point's type, or in `fallback` if there is no zero point.
ValueId quantized(const Call& call, ValueId x, const Scales& scales, DType fallback);

}  // namespace convc::importer
