// Quantised tensors. They need no op of their own: a quantised layer is a float one between a `dequantize`
// and a `quantize`, which is how ONNX defines it. passes/compute_in_integers.cpp finds the integer form.
#pragma once

#include <optional>

#include "graph/builder.h"

namespace convc {

// The scale and the zero point broadcast against x, and may be known only at run time.

// round(x / scale) + zero_point, saturated to the zero point's type, which has 8 bits.
ValueId quantize(GraphBuilder& b, ValueId x, ValueId scale, ValueId zero_point);

// (x - zero_point) * scale.
ValueId dequantize(GraphBuilder& b, ValueId x, ValueId scale, ValueId zero_point);

// How the 8-bit integers of a whole tensor stand for real numbers.
struct Quantization {
  DType type = DType::UInt8;
  double scale = 1;  // positive
  double zero_point = 0;
  bool operator==(const Quantization&) const = default;
};

ValueId quantize(GraphBuilder& b, ValueId x, const Quantization& to);
ValueId dequantize(GraphBuilder& b, ValueId x, const Quantization& from);

// What a node from one of the functions above uses, if that is one constant scale and one zero point.
std::optional<Quantization> quantization_of(const Graph& graph, const Node& node);
std::optional<Quantization> dequantization_of(const Graph& graph, const Node& node);

// A convolution of bytes by bytes, whose result is Int32.
bool is_integer_conv(const Graph& graph, const Node& node);

// Whether any node rounds to 8 bits. A last-bit difference before it can then change a result by a whole
// step.
bool rounds_to_8_bits(const Graph& graph);

}  // namespace convc
