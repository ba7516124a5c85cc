#include "graph/seeded_inputs.h"

#include <cmath>
#include <random>

namespace convc {
namespace {

struct Interval {  // from low up to, but not including, high
  double low = 0;
  double high = 1;
};

int64_t table_size(const Graph& graph, ValueId indices) {
  for (const Node& node : graph.nodes) {
    const auto* gather = std::get_if<Gather>(&node.op);
    if (gather != nullptr && node.inputs[1] == indices) return graph.shape(node.inputs[0])[gather->axis];
  }
  return 16;  // not indices, or not directly: small numbers suit most uses
}

Interval input_interval(const Graph& graph, const GraphPort& input) {
  if (const auto& range = input.port.pixel_range; range && input.port.type == DType::Float32) {
    return {range->low, range->high};
  }
  switch (input.port.type) {
    case DType::Float32:
    case DType::Float64: return {-1, 1};
    case DType::UInt8: return {0, 256};
    case DType::Int8: return {-128, 128};
    case DType::Bool: return {0, 2};
    case DType::Int16:
    case DType::Int32:
    case DType::Int64: return {0, static_cast<double>(table_size(graph, input.value))};
  }
  return {};
}

}  // namespace

std::vector<Tensor> seeded_inputs(const Graph& graph, uint64_t seed) {
  // The standard fixes this engine's numbers, but not those of its distributions.
  std::mt19937_64 random(seed);
  std::vector<Tensor> inputs;
  for (const GraphPort& input : graph.inputs) {
    const auto [low, high] = input_interval(graph, input);
    Tensor& tensor = inputs.emplace_back(input.port.type, input.port.shape);
    for (int64_t i = 0, size = tensor.size(); i < size; ++i) {
      const double fraction = std::ldexp(static_cast<double>(random() >> 40), -24);
      const double value = std::fma(high - low, fraction, low);
      tensor.set(i, tensor.type() == DType::Float32 ? value : std::floor(value));
    }
  }
  return inputs;
}

}  // namespace convc
