// The building blocks of a perturbed run: reproducible noise, and probes of nonlinear operations.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "support/dtype.h"

namespace convc::reference {

// The largest relative error of one rounding. That of float64 has a margin, since the perturbed run itself
// rounds to float64.
constexpr double get_unit_roundoff(DType type) {
  if (type == DType::Float64) return 0x1p-50;
  return type == DType::Float32 ? 0x1p-24 : 0;
}

inline bool is_float32(double value) {
  return static_cast<float>(value) == value;
}

// A pure function of a seed and a key, so that a run does not depend on the order of evaluation.
class Noise {
 public:
  explicit Noise(uint64_t seed) : seed_(seed) {}

  // An independent source.
  Noise derive(uint64_t key) const { return Noise(compute_hash(key)); }

  // Uniform, with mean 0 and variance 1.
  double sample_by_index(uint64_t index) const {
    return static_cast<double>(static_cast<int64_t>(compute_hash(index))) * (0x1p-63 * std::numbers::sqrt3);
  }

  // Equal values round alike, so they get equal noise: a tie between them stays a tie.
  double sample_by_value(double value) const { return sample_by_index(std::bit_cast<uint64_t>(value)); }

 private:
  // SplitMix64.
  uint64_t compute_hash(uint64_t key) const {
    uint64_t bits = seed_ + (key + 1) * 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  uint64_t seed_;
};

// A few runs miss a rare event, such as a crossing of a threshold that is four standard deviations away, but
// among millions of elements it occurs. So a nonlinear operation is also evaluated with its operands'
// deviations times `distance` and -`distance`. Its own deviation is at least `weight` times the change.
struct Probe {
  double distance = 0;
  double weight = 0;
};

// The limit on an element is at least five deviations, so a quarter of a jump allows the whole jump.
constexpr Probe jump_probe{.distance = 16, .weight = 1.0 / 4};
// A clamped value keeps a quarter of its deviation while it is near the bound.
constexpr Probe clamp_probe{.distance = 16, .weight = 1.0 / 64};
// An integer that deviates by a quarter of a jump gives a quarter of the change that the whole jump would.
constexpr Probe integer_probe{.distance = 1 / jump_probe.weight, .weight = jump_probe.weight};

// 0 unless both are finite: a NaN or an infinity must match exactly, and widens no other element's limit.
inline double compute_deviation(double perturbed, double value) {
  const double deviation = perturbed - value;
  return std::isfinite(deviation) ? deviation : 0;
}

// Rounds `deviation` so that adding it to `value` and subtracting `value` again gives the same bits. Every
// stored deviation has this form, so a copy of an element has exactly the deviation of its source.
inline double normalize_deviation(double deviation, double value) {
  return compute_deviation(value + deviation, value);
}

// The deviation of a maximum or minimum is that of the selected operand, and larger only if the probe selects
// another operand. `probed_change` is the change in `value` with the deviations times `factor`.
inline double compute_extremum_min_deviation(double deviation, double value, double factor,
                                             double probed_change) {
  const double excess = probed_change - normalize_deviation(factor * deviation, value);
  return std::abs(deviation) + clamp_probe.weight * std::abs(excess);
}

}  // namespace convc::reference
