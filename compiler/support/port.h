// An input or output of a network, as its caller sees it.
#pragma once

#include <optional>
#include <string>

#include "support/dtype.h"
#include "support/shape.h"

namespace convc {

// The values that black and white pixels become.
struct PixelRange {
  double low = 0;
  double high = 1;
};

// The tensor is dense and row-major.
struct Port {
  std::string name;  // as the model spells it, so not always an identifier
  DType type = DType::Float32;
  Shape shape;
  std::optional<PixelRange> pixel_range;
  bool channels_last = false;  // set where the model says so; ONNX cannot
};

}  // namespace convc
