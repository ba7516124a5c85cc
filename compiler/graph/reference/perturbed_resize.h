// Simulates a Resize whose coordinates and weights are computed in float32, as in ONNX Runtime and PyTorch.
#pragma once

#include <vector>

#include "graph/op.h"
#include "graph/reference/array.h"
#include "graph/reference/noise.h"

namespace convc::reference {

// One sample of the error in each element of `result`, which is `resize` applied to `input`. Empty if no axis
// interpolates.
std::vector<double> sample_coordinate_deviations(const Resize& resize, const Array& input,
                                                 const Array& result, const Noise& noise);

}  // namespace convc::reference
