// Follows the specification of ONNX's Resize: each output has a coordinate in the input, and takes the
// nearest element, or the elements around it weighted by a filter.
#include "graph/resize.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include <fmt/format.h>

#include "support/arithmetic.h"
#include "support/limits.h"

namespace convc {
namespace {

using Arithmetic = Interpolation::Arithmetic;
using Coordinates = Interpolation::Coordinates;
using Mode = Interpolation::Mode;
using Rounding = Interpolation::Rounding;

class Sampler {
 public:
  Sampler(int64_t input, int64_t output, double scale, const Interpolation& how)
      : input_(static_cast<double>(input)), output_(static_cast<double>(output)), scale_(scale), how_(how) {}

  // An antialiasing filter is stretched to the spacing of the outputs.
  double stretch() const { return how_.antialias ? std::max(1 / scale_, 1.0) : 1; }

  double taps() const {
    if (how_.mode == Mode::Nearest) return 1;
    return 2 * std::ceil((how_.mode == Mode::Cubic ? 2 : 1) * stretch());
  }

  void add_taps(int64_t output_index, Resize::Axis& along) const {
    if (how_.mode == Mode::Nearest) {
      along.sources.push_back(clamped(round_coordinate(coordinate(static_cast<float>(output_index)))));
      return;
    }
    const double centre = coordinate(static_cast<double>(output_index));
    const double first = std::floor(centre) - taps() / 2 + 1;
    for (int64_t tap = 0; tap < along.taps; ++tap) {
      const double source = first + static_cast<double>(tap);
      const bool excluded = how_.exclude_outside && (source < 0 || source >= input_);
      along.sources.push_back(clamped(source));
      along.weights.push_back(excluded ? 0 : filter(std::abs(source - centre) / stretch()));
    }
    const std::span<double> weights = std::span(along.weights).last(along.taps);
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    if (sum == 0) return;
    for (double& weight : weights) weight /= sum;
  }

 private:
  // position / scale. A result that should be an integer must be one, or its neighbour gets a tiny weight.
  double unscaled(double position) const {
    return scale_ == output_ / input_ ? position * input_ / output_ : position / scale_;
  }

  float unscaled(float position) const {
    // An integer scale repeats each element equally often, which a rounded reciprocal would not guarantee.
    const bool multiplies = how_.arithmetic == Arithmetic::PyTorch && scale_ != std::floor(scale_);
    return multiplies ? position * static_cast<float>(1 / scale_) : position / static_cast<float>(scale_);
  }

  // Each operation rounds to Real: float32 for Nearest, as in the frameworks, and otherwise float64.
  template <class Real>
  Real coordinate(Real index) const {
    const auto input = static_cast<Real>(input_);
    const auto output = static_cast<Real>(output_);
    constexpr Real half = 0.5;
    const Real half_pixel = unscaled(index + half) - half;
    switch (how_.coordinates) {
      case Coordinates::HalfPixel: return half_pixel;
      case Coordinates::HalfPixelSymmetric: return compute_symmetric_coordinate(index);
      case Coordinates::PytorchHalfPixel: return output > 1 ? half_pixel : 0;
      case Coordinates::AlignCorners: return output > 1 ? index * (input - 1) / (output - 1) : 0;
      case Coordinates::Asymmetric: return unscaled(index);
      case Coordinates::TfHalfPixelForNearest: return unscaled(index + half);
    }
    return 0;
  }

  double compute_symmetric_coordinate(double index) const {
    return (input_ - unscaled(output_)) / 2 + (unscaled(index + 0.5) - 0.5);
  }

  // ONNX Runtime computes the offset in float32 and the rest in float64.
  float compute_symmetric_coordinate(float index) const {
    const auto input = static_cast<float>(input_);
    const auto scale = static_cast<float>(scale_);
    const float offset = input / 2 * (1 - static_cast<float>(output_) / (scale * input));
    return static_cast<float>(offset + (index + 0.5) / scale - 0.5);
  }

  double round_coordinate(double at) const {
    constexpr double tie_tolerance = 1e-6;  // as in ONNX Runtime
    switch (how_.rounding) {
      case Rounding::PreferFloor: return std::ceil(at - 0.5 - tie_tolerance);
      case Rounding::PreferCeil: return std::floor(at + 0.5 + tie_tolerance);
      case Rounding::Floor: return std::floor(at);
      case Rounding::Ceil: return std::ceil(at);
    }
    return 0;
  }

  // A triangle, or Keys's cubic.
  double filter(double distance) const {
    if (how_.mode == Mode::Linear) return std::max(1 - distance, 0.0);
    const double a = how_.cubic_coefficient;
    if (distance < 1) return ((a + 2) * distance - (a + 3)) * distance * distance + 1;
    if (distance < 2) return a * (distance - 1) * (distance - 2) * (distance - 2);
    return 0;
  }

  int64_t clamped(double source) const { return static_cast<int64_t>(std::clamp(source, 0.0, input_ - 1)); }

  double input_;
  double output_;
  double scale_;
  Interpolation how_;
};

// Where every output falls exactly on an input, as on an axis that keeps its size, one tap is enough.
Resize::Axis without_idle_taps(Resize::Axis along) {
  const auto is_fraction = [](double weight) { return weight != 0 && weight != 1; };
  if (along.taps == 1 || std::ranges::any_of(along.weights, is_fraction)) return along;
  Resize::Axis copy{.axis = along.axis};
  for (size_t tap = 0; tap < along.weights.size(); ++tap) {
    if (along.weights[tap] == 1) copy.sources.push_back(along.sources[tap]);
  }
  return copy.sources.size() * along.taps == along.sources.size() ? copy : along;
}

}  // namespace

int64_t count_taps(int64_t output, double scale, const Interpolation& how) {
  const double taps = Sampler(1, output, scale, how).taps();
  return saturating_multiply(output, static_cast<int64_t>(std::min<double>(taps, limits::tensor_elements)));
}

Resize::Axis resize_axis(int axis, int64_t input, int64_t output, double scale, const Interpolation& how,
                         const Location& where) {
  if (input < 1 || output < 1 || !std::isfinite(scale) || scale <= 0) {
    throw Error(where,
                fmt::format("cannot resize axis {} from {} to {} at a scale of {:g}: each must be positive",
                            axis, input, output, scale));
  }
  const Sampler sampler(input, output, scale, how);
  const int64_t all_taps = count_taps(output, scale, how);
  if (all_taps > limits::table_entries) {
    throw Error(where, fmt::format("resizing axis {} from {} to {} takes {} taps, past the limit of {}", axis,
                                   input, output, all_taps, limits::table_entries));
  }
  Resize::Axis along{.axis = axis, .taps = static_cast<int64_t>(sampler.taps())};
  along.sources.reserve(output * along.taps);
  if (along.taps > 1) along.weights.reserve(output * along.taps);
  for (int64_t i = 0; i < output; ++i) sampler.add_taps(i, along);
  return without_idle_taps(std::move(along));
}

bool repeats_each_element(const Resize::Axis& along, int64_t input) {
  const int64_t output = std::ssize(along.sources);
  if (along.taps != 1 || output == 0 || output % input != 0) return false;
  for (int64_t i = 0; i < output; ++i) {
    if (along.sources[i] != i / (output / input)) return false;
  }
  return true;
}

}  // namespace convc
