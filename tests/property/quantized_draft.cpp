#include "tests/property/quantized_draft.h"

#include <algorithm>
#include <cmath>

#include "graph/reference/reference.h"

namespace convc::test {
namespace {

constexpr int64_t most_elements = 100'000;
constexpr int64_t most_multiply_adds = 20'000'000;
constexpr int scales_tried = 300;

double nearest_power_of_two(double number) {
  return std::exp2(std::round(std::log2(number)));
}

// The error allowed is eight roundings of the element, two of what cancels, and a little for an activation.
bool is_near_tie(double element, double cancelled, double scale) {
  const double steps = element / scale;
  const double error = 0x1p-24 * (8 * std::abs(steps) + 2 * cancelled / scale) + 2e-5;
  return std::abs(steps) < byte_steps + 1 && std::abs(steps - std::floor(steps) - 0.5) <= error;
}

}  // namespace

bool is_power_of_two(double number) {
  return number > 0 && number == nearest_power_of_two(number);
}

double QuantizedDraft::draw_zero_point(DType type) {
  return lowest_byte(type) + random.pick({0, 128, byte_steps, random.between<int>(0, byte_steps)});
}

double QuantizedDraft::draw_scale(double about) {
  const double scale = about * random.real(0.7, 1.1);
  return static_cast<float>(prefers_powers_of_two ? nearest_power_of_two(scale) : scale);
}

Tensor QuantizedDraft::draw_bytes(const Shape& shape, DType type) {
  const bool only_ends = random.chance(0.2);
  Tensor bytes(type, shape);
  for (int64_t i = 0, size = bytes.size(); i < size; ++i) {
    bytes.set(i, lowest_byte(type) +
                     (only_ends ? random.pick({0, byte_steps}) : random.between<int>(0, byte_steps)));
  }
  return bytes;
}

ValueId QuantizedDraft::input(Tensor tensor) {
  const ValueId id = draft.input(tensor);
  elements_.emplace(id, std::move(tensor));
  return id;
}

Bytes QuantizedDraft::byte_input(const Shape& shape) {
  const DType type = draw_type();
  return {input(draw_bytes(shape, type)), {type, draw_scale(0.02), draw_zero_point(type)}};
}

const Tensor& QuantizedDraft::elements(ValueId id) {
  if (const Tensor* constant = b.constant_of(id)) return *constant;
  if (const auto known = elements_.find(id); known != elements_.end()) return known->second;

  const Graph& graph = b.graph();
  const Node& node = *std::ranges::find(graph.nodes, id, &Node::output);
  if (element_count(graph.shape(id)) > most_elements || multiply_adds(graph, node) > most_multiply_adds) {
    throw Error({}, "too large for a quick test");
  }
  std::vector<const Tensor*> inputs;
  inputs.reserve(node.inputs.size());
  for (const ValueId input : node.inputs) inputs.push_back(&elements(input));
  return elements_.emplace(id, reference::evaluate(node.op, inputs, graph.values[id])).first->second;
}

double QuantizedDraft::scale_without_ties(const Reals& reals, double about) {
  const bool is_exact =
      is_power_of_two(reals.unit) && (about * byte_steps + reals.cancelled) / reals.unit < 0x1p22;
  if (prefers_powers_of_two && is_exact) return draw_scale(about);

  const std::span<const float> floats = elements(reals.value).floats();
  for (int tries = 0; tries < scales_tried; ++tries) {
    double scale = about * random.real(0.7, 1.1);
    // No whole number is halfway between two multiples of an odd one, however many elements there are.
    if (reals.unit > 0 && tries % 2 == 1) scale = (2 * std::floor(scale / reals.unit / 2) + 1) * reals.unit;
    scale = static_cast<float>(scale);
    const auto is_in_doubt = [&](float element) { return is_near_tie(element, reals.cancelled, scale); };
    if (std::ranges::none_of(floats, is_in_doubt)) return scale;
  }
  throw Error({}, "every scale leaves an element near a tie");
}

Bytes QuantizedDraft::rounded(const Reals& reals) {
  const auto [least, most] = std::ranges::minmax(elements(reals.value).floats());
  const double low = std::min(least, 0.0F);
  const double span = std::max(most, 0.0F) - low;
  if (!std::isfinite(span) || span < 0.01) throw Error({}, "nothing to quantise");

  const DType type = draw_type();
  const double scale = scale_without_ties(reals, span / byte_steps);
  const double calibrated = lowest_byte(type) + std::min<double>(std::round(-low / scale), byte_steps);
  const Quantization to{type, scale, random.chance(0.1) ? draw_zero_point(type) : calibrated};
  return {quantize(b, reals.value, to), to};
}

bool QuantizedDraft::attempt(const std::function<Bytes()>& step) {
  Example before = draft.example;
  b.set_layer(std::make_shared<Layer>(Layer{"step" + std::to_string(results_.size()), "random"}));
  try {
    const Bytes result = step();
    elements(result.value);
    results_.push_back(result);
    return true;
  } catch (const Error&) {
    draft.example = std::move(before);
    elements_.erase(elements_.lower_bound(static_cast<ValueId>(b.graph().values.size())), elements_.end());
    return false;
  }
}

}  // namespace convc::test
