#include "graph/reference/perturbed_resize.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>

#include "graph/reference/arithmetic.h"

namespace convc::reference {
namespace {

// An interpolation that divides the size by 3, say, has integer coordinates and so is stored with one tap.
// Its scale is inexact in float32 all the same.
bool may_interpolate(const Resize::Axis& axis, int64_t input_size) {
  if (axis.taps > 1) return true;
  const int64_t output_size = std::ssize(axis.sources);
  return output_size > 0 && input_size % output_size == 0 &&
         !std::has_single_bit(static_cast<uint64_t>(input_size / output_size));
}

// The standard deviation of a weight's absolute error. A coordinate's error is in proportion to the
// coordinate, the cubic polynomial adds a constant, and an antialiasing filter's many weights share both.
double get_weight_error(int64_t source_index, int64_t tap_count) {
  constexpr double polynomial_error = 4;
  constexpr double cubic_tap_count = 4;
  return get_unit_roundoff(DType::Float32) * (static_cast<double>(source_index) + polynomial_error) *
         std::min(cubic_tap_count / static_cast<double>(tap_count), 1.0);
}

// Adds a tap at each end of every window, and random errors that keep the sum of the window's weights.
Resize::Axis perturb_axis(const Resize::Axis& axis, int64_t input_size, const Noise& noise) {
  Resize::Axis perturbed{.axis = axis.axis, .taps = axis.taps + 2};
  for (int64_t first = 0; first < std::ssize(axis.sources); first += axis.taps) {
    const auto sources = std::span(axis.sources).subspan(first, axis.taps);
    const double weight_error = get_weight_error(sources.back(), axis.taps);
    const auto get_weight = [&](int64_t tap) { return axis.taps == 1 ? 1 : axis.weights[first + tap]; };
    double error_sum = 0;
    const auto add_tap = [&](int64_t source_index, double weight, bool has_error) {
      const double error = has_error ? weight_error * noise.sample_by_index(perturbed.weights.size()) : 0;
      perturbed.sources.push_back(std::clamp<int64_t>(source_index, 0, input_size - 1));
      perturbed.weights.push_back(weight + error);
      error_sum += error;
    };
    // Rounding can shift the window by one element only if the tap that it then drops has almost no weight.
    const auto can_drop_tap = [&](int64_t tap) {
      return axis.taps == 1 || std::abs(get_weight(tap)) < jump_probe.distance * weight_error;
    };
    add_tap(sources.front() - 1, 0, can_drop_tap(axis.taps - 1));
    for (int64_t tap = 0; tap < axis.taps; ++tap) add_tap(sources[tap], get_weight(tap), true);
    add_tap(sources.back() + 1, 0, can_drop_tap(0));
    *std::ranges::max_element(std::span(perturbed.weights).last(perturbed.taps)) -= error_sum;
  }
  return perturbed;
}

}  // namespace

std::vector<double> sample_coordinate_deviations(const Resize& resize, const Array& input,
                                                 const Array& result, const Noise& noise) {
  Resize perturbed = resize;
  for (Resize::Axis& axis : perturbed.axes) {
    const int64_t input_size = input.shape[axis.axis];
    if (may_interpolate(axis, input_size)) axis = perturb_axis(axis, input_size, noise.derive(axis.axis));
  }
  if (perturbed == resize) return {};
  std::vector<double> deviations = compute_in_doubles(perturbed, std::array{&input}, result.shape).values;
  std::ranges::transform(deviations, result.values, deviations.begin(), compute_deviation);
  return deviations;
}

}  // namespace convc::reference
