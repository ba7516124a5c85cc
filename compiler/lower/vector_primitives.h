// The constants and helpers that the Float32 functions of vector_math.h have in common.
#pragma once

#include <cstdint>
#include <limits>
#include <numbers>

#include "lower/lane_operations.h"
#include "lower/vector_math.h"

namespace convc::lower::math {

using loop::Comparison;
using loop::Opcode;

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

constexpr int fraction_bits = 23;
constexpr int exponent_bias = 127;
constexpr double sign_bit = std::numeric_limits<int32_t>::min();
constexpr double first_without_fraction = 1 << fraction_bits;
// Adding this to a small number rounds it to a whole one, which the sum then holds in its lowest bits.
constexpr double rounder = 1.5 * first_without_fraction;

// The high part has 9 significant bits, so that its product with a number of up to 15 is exact.
constexpr double ln2_high = 355.0 / 512;
constexpr double ln2_low = std::numbers::ln2 - ln2_high;

inline Val clamp(Val x, double low, double high) {
  return at_most(at_least(x, x.constant(low)), x.constant(high));
}

// From a number whose lowest bits hold a float's exponent field: zero below the normal floats, and infinite
// just above them.
inline Val power_of_two(Val biased) {
  return from_bits(with_constant(Opcode::ShiftLeft, bits_of(biased), fraction_bits));
}

// x = mantissa * 2^exponent, with the mantissa in [sqrt(1/2), sqrt(2)).
struct Decomposition {
  Val mantissa;
  Val exponent;
};

// For a finite x > 0, denormals included.
Decomposition decompose_float(Val x);

}  // namespace convc::lower::math
