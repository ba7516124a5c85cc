#include "lower/half_rounding.h"

#include <limits>

#include "lower/lane_operations.h"
#include "lower/vector_math.h"

namespace convc::lower {

using loop::Opcode;

Val round_to_float16(Val x) {
  constexpr double exponent_mask = 0x7f800000;
  constexpr double smallest_normal = 0x1p-14;
  constexpr double first_overflow = 65520;
  // Adding 2^13 times the leading power of two shifts out the 13 fraction bits that float16 lacks.
  const Val magnitude = math::abs(x);
  const Val leading_power = from_bits(with_constant(Opcode::And, bits_of(x), exponent_mask));
  const Val shifter = math::at_least(leading_power, x.constant(smallest_normal)) * x.constant(0x1p13);
  const Val rounded = magnitude + shifter - shifter;
  const Val infinity = x.constant(std::numeric_limits<double>::infinity());
  return times_sign_of(x.builder->select(loop::Comparison::LessEqual, x.constant(first_overflow), magnitude,
                                         infinity, rounded),
                       x);
}

Val round_to_bfloat16(Val x) {
  // The sum carries into the upper half above a tie, and at a tie if that half is odd.
  const Val bits = bits_of(x);
  const Val is_odd = with_constant(Opcode::And, with_constant(Opcode::ShiftRight, bits, 16), 1);
  const Val rounded = with_constant(Opcode::And, bits + is_odd + bits.constant(0x7fff), -0x10000);
  return select_equal(x, x, from_bits(rounded), x);
}

}  // namespace convc::lower
