#include "frontend/spec/weight_values.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "support/limits.h"

namespace convc::spec {
namespace {

void append_numbers(const Field& field, std::span<const int64_t> shape, std::vector<float>& numbers) {
  if (shape.empty() && !field.is_list()) {
    numbers.push_back(static_cast<float>(field.number()));
    return;
  }
  if (shape.empty() || !field.is_list() || field.size() != shape.front()) {
    field.fail(fmt::format("the weights are ragged: this is {}, but the first at its depth is {}",
                           field.is_list() ? fmt::format("a list of {}", field.size()) : "one value",
                           shape.empty() ? "one value" : fmt::format("a list of {}", shape.front())),
               "give every list at one depth the same length");
  }
  field.for_each_item([&](const Field& item) { append_numbers(item, shape.subspan(1), numbers); });
}

}  // namespace

// FNV-1a seeds SplitMix64. The standard library's distributions differ between platforms.
Tensor random_tensor(std::string_view name, const Shape& shape, double low, double high) {
  uint64_t state = 0xcbf29ce484222325;
  for (const unsigned char letter : name) state = (state ^ letter) * 0x100000001b3;
  const auto next = [&state] {
    uint64_t bits = state += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  };

  // The product of two 24-bit numbers is exact in a double, so a fused multiply-add gives the same bits.
  const double step = static_cast<float>(high - low) * 0x1p-24;
  Tensor tensor(DType::Float32, shape);
  for (float& value : tensor.floats())
    value = static_cast<float>(low + static_cast<double>(next() >> 40) * step);
  return tensor;
}

Tensor inline_tensor(const Field& list) {
  Shape shape;
  for (Field first = list; first.is_list(); first = first.first_item()) {
    shape.push_back(first.size());
    if (rank(shape) > limits::rank)
      first.fail(fmt::format("the weights are past the limit of {} axes", limits::rank));
  }
  std::vector<float> numbers;
  append_numbers(list, shape, numbers);
  return Tensor::of_floats(shape, numbers);
}

Tensor finite_floats(Tensor tensor, const std::string& what, const Location& where) {
  if (tensor.type() != DType::Float32) {
    Tensor floats(DType::Float32, tensor.shape());
    for (int64_t i = 0; i < tensor.size(); ++i) floats.set(i, tensor.at(i));
    return floats;
  }
  const std::span<float> values = tensor.floats();
  const auto bad = std::ranges::find_if_not(values, [](float value) { return std::isfinite(value); });
  if (bad != values.end()) {
    throw Error(where, fmt::format("{} is not finite: element {} is {}", what, bad - values.begin(), *bad),
                "training may have diverged, or a value overflowed when it was saved");
  }
  return tensor;
}

}  // namespace convc::spec
