#include "graph/quantization.h"

#include <algorithm>
#include <cmath>

namespace convc {
namespace {

Expr to_byte(const Expr& steps, const Expr& zero_point, DType type) {
  const double lowest = lowest_byte(type);
  return saturate(steps, zero_point, lowest, lowest + byte_steps);
}

Expr quantizing(DType type) {
  return to_byte(Expr::input(0) / Expr::input(1), Expr::input(2), type);
}

Expr dequantizing() {
  return (Expr::input(0) - Expr::input(2)) * Expr::input(1);
}

std::optional<Quantization> parameters_of(const Graph& graph, const Node& node, DType type,
                                          const Expr& expr) {
  const auto* elementwise = std::get_if<Elementwise>(&node.op);
  if (elementwise == nullptr || !is_byte(type) || elementwise->expr != expr) return std::nullopt;
  const Tensor* scale = graph.constant(node.inputs[1]);
  const Tensor* zero_point = graph.constant(node.inputs[2]);
  if (scale == nullptr || zero_point == nullptr || scale->size() != 1 || zero_point->size() != 1)
    return std::nullopt;
  if (zero_point->type() != type || !std::isfinite(scale->at(0)) || scale->at(0) <= 0) return std::nullopt;
  return Quantization{type, scale->at(0), zero_point->at(0)};
}

ValueId scalar(GraphBuilder& b, DType type, double value) {
  Tensor tensor(type, {});
  tensor.set(0, value);
  return b.constant(std::move(tensor));
}

}  // namespace

ValueId quantize(GraphBuilder& b, ValueId x, ValueId scale, ValueId zero_point) {
  const DType type = b.type(zero_point);
  ensure(is_byte(type), "a quantised tensor has 8 bits");
  if (!b.is_constant(x) || !b.is_constant(scale)) {
    return b.elementwise(quantizing(type), {x, scale, zero_point}, type);
  }
  // The quotient is a constant of its own, so that it rounds to float32 as in ONNX. The usual scale of
  // max|w| / 127.5 puts each filter's largest weight on a tie, which float64 would break either way.
  const ValueId steps = b.elementwise(Expr::input(0) / Expr::input(1), {x, scale});
  return b.elementwise(to_byte(Expr::input(0), Expr::input(1), type), {steps, zero_point}, type);
}

ValueId dequantize(GraphBuilder& b, ValueId x, ValueId scale, ValueId zero_point) {
  return b.elementwise(dequantizing(), {x, scale, zero_point}, DType::Float32);
}

ValueId quantize(GraphBuilder& b, ValueId x, const Quantization& to) {
  const ValueId scale = scalar(b, DType::Float32, to.scale);
  return quantize(b, x, scale, scalar(b, to.type, to.zero_point));
}

ValueId dequantize(GraphBuilder& b, ValueId x, const Quantization& from) {
  const ValueId scale = scalar(b, DType::Float32, from.scale);
  return dequantize(b, x, scale, scalar(b, from.type, from.zero_point));
}

std::optional<Quantization> quantization_of(const Graph& graph, const Node& node) {
  const DType type = graph.values[node.output].type;
  return parameters_of(graph, node, type, quantizing(type));
}

std::optional<Quantization> dequantization_of(const Graph& graph, const Node& node) {
  if (graph.values[node.output].type != DType::Float32) return std::nullopt;
  return parameters_of(graph, node, graph.values[node.inputs[0]].type, dequantizing());
}

bool is_integer_conv(const Graph& graph, const Node& node) {
  return std::holds_alternative<Conv>(node.op) && graph.values[node.inputs[1]].type == DType::Int8;
}

bool rounds_to_8_bits(const Graph& graph) {
  return std::ranges::any_of(graph.nodes, [](const Node& node) {
    const auto* elementwise = std::get_if<Elementwise>(&node.op);
    return elementwise != nullptr && elementwise->expr.steps().back().function == Function::Saturate;
  });
}

}  // namespace convc
