#include "lower/integer_math.h"

#include <cstdint>

#include "lower/lane_operations.h"

namespace convc::lower::integer {
namespace {

using loop::Opcode;

// Replaces 0 and -1, for which a division may trap, by 1.
Val make_safe_divisor(Val divisor) {
  const Val one = divisor.constant(1);
  return select_equal(divisor, divisor.constant(0), one,
                      select_equal(divisor, divisor.constant(-1), one, divisor));
}

// No CPU divides vectors of integers, but a constant divisor becomes a multiplication, and a float64 quotient
// of two Int32 values truncates to the exact one.
Val divide_unchecked(Val dividend, Val divisor, bool is_constant) {
  if (is_constant || dividend.lanes() == 1 || dividend.type().element == DType::Int64)
    return dividend / divisor;
  return convert_lanes(convert_lanes(dividend, DType::Float64) / convert_lanes(divisor, DType::Float64),
                       DType::Int32);
}

Val raise_to_constant(Val base, int64_t exponent) {
  if (exponent == 0) return base.constant(1);
  if (exponent == 1) return base;
  const Val power = raise_to_constant(base * base, exponent / 2);
  return exponent % 2 == 0 ? power : power * base;
}

Val select_if_odd(Val x, Val then, Val otherwise) {
  return select_equal(with_constant(Opcode::And, x, 1), x.constant(0), otherwise, then);
}

}  // namespace

Val abs(Val x) {
  return select_less(x, x.constant(0), -x, x);
}

Val divide(Val dividend, Val divisor, std::optional<double> known_divisor) {
  const Val safe_divisor = make_safe_divisor(divisor);
  const Val quotient = divide_unchecked(dividend, safe_divisor, known_divisor.has_value());
  // For 0 and -1, the product is the quotient.
  return select_equal(safe_divisor, divisor, quotient, dividend * divisor);
}

Val remainder(Val dividend, Val divisor, std::optional<double> known_divisor) {
  const Val safe_divisor = make_safe_divisor(divisor);
  return dividend - divide_unchecked(dividend, safe_divisor, known_divisor.has_value()) * safe_divisor;
}

Val pow(Val base, Val exponent, std::optional<double> known_exponent) {
  if (known_exponent && *known_exponent >= 0)
    return raise_to_constant(base, static_cast<int64_t>(*known_exponent));

  // Squares the base for each bit of the exponent.
  loop::Builder& b = *base.builder;
  const Val power = b.variable("power", base.constant(1));
  const Val square = b.variable("square", base);
  const Val bits = b.variable("bits", exponent);
  b.repeat("bit", 8 * traits(base.type().element).bytes - 1, [&](const loop::Index& /*bit*/) {
    b.assign(power, select_if_odd(bits, power * square, power));
    b.assign(square, square * square);
    b.assign(bits, with_constant(Opcode::ShiftRight, bits, 1));
  });
  // The powers of 1 and -1 depend on the exponent's lowest bit alone.
  const Val zero = base.constant(0);
  return select_less(exponent, zero, select_equal(abs(base), base.constant(1), power, zero), power);
}

}  // namespace convc::lower::integer
