#include "graph/integer_weights.h"

#include <algorithm>
#include <cmath>

namespace convc {
namespace {

// A few roundings to float32. Two fractions with 8-bit denominators are thirty times as far apart.
constexpr double tolerance = 5e-7;

constexpr int lowest = lowest_byte(DType::Int8);
constexpr int highest = lowest + byte_steps;

// The largest scale of which all are whole multiples, at most 255 apart.
std::optional<double> common_scale(std::span<const float> weights) {
  const auto [low, high] = std::ranges::minmax(weights);
  const double largest = std::max(-low, high);
  if (largest == 0) return 1;
  for (int steps = 1; steps <= byte_steps; ++steps) {
    const double inverse = steps / largest;
    const auto is_multiple = [&](double weight) {
      const double multiple = weight * inverse;
      return std::abs(multiple - std::rint(multiple)) <= tolerance * std::abs(multiple);
    };
    if (!std::ranges::all_of(weights, is_multiple)) continue;
    if (std::rint((double{high} - low) * inverse) > byte_steps) break;
    return largest / steps;
  }
  return std::nullopt;
}

// The least shift that brings the multiples into 8 signed bits.
double shift_for(std::span<const float> filter, double scale) {
  const auto [low, high] = std::ranges::minmax(filter);
  return std::clamp(0.0, std::rint(high / scale) - highest, std::rint(low / scale) - lowest);
}

}  // namespace

std::optional<IntegerWeights> as_integers(const Tensor& weights) {
  const int64_t filters = weights.shape()[0];
  const int64_t depth = weights.size() / filters;
  const std::optional<double> shared = common_scale(weights.floats());

  IntegerWeights result{Tensor(DType::Int8, weights.shape())};
  auto next = result.integers.bytes().begin();
  for (int64_t f = 0; f < filters; ++f) {
    const std::span<const float> filter = weights.floats().subspan(f * depth, depth);
    const std::optional<double> scale = shared ? shared : common_scale(filter);
    if (!scale) return std::nullopt;
    const double shift = shift_for(filter, *scale);
    for (const float weight : filter) *next++ = static_cast<std::byte>(std::lrint(weight / *scale - shift));
    result.scales.push_back(*scale);
    result.shifts.push_back(shift);
  }
  return result;
}

std::vector<double> filter_sums(const Tensor& integers) {
  std::vector<double> sums(integers.shape()[0]);
  const int64_t depth = integers.size() / integers.shape()[0];
  auto next = integers.bytes().begin();
  for (double& sum : sums) {
    for (int64_t term = 0; term < depth; ++term) sum += static_cast<int8_t>(*next++);
  }
  return sums;
}

}  // namespace convc
