// pow as 2^(exponent * log2(base)), with each intermediate held as a sum of two floats. The error before the
// last rounding is then below half an ulp, so a result that float32 can represent comes out exactly.
// Products of 12-bit halves are exact, with or without a fused multiply-add.
#include <cmath>
#include <numbers>

#include "lower/vector_math.h"
#include "lower/vector_primitives.h"

namespace convc::lower::math {
namespace {

// The unevaluated sum high + low.
struct FloatPair {
  Val high;
  Val low;
};

Val truncate_to_12_bits(Val x) {
  return from_bits(with_constant(Opcode::And, bits_of(x), -(1 << 12)));
}

// The same sum with a high part of 12 significant bits.
FloatPair normalize_pair(Val high, Val low) {
  const Val truncated = truncate_to_12_bits(high + low);
  return {truncated, high - truncated + low};
}

// For a finite x > 0. The high part has 12 significant bits.
FloatPair compute_log2(Val x) {
  const auto [m, n] = decompose_float(x);
  const Val one = x.constant(1);

  // ln m = 2 atanh(s), where s = (m - 1) / (m + 1).
  const Val numerator = m - one;
  const Val reciprocal = one / (m + one);
  const Val denominator_high = truncate_to_12_bits(m + one);
  const Val denominator_low = m - (denominator_high - one);
  const Val s_high = truncate_to_12_bits(numerator * reciprocal);
  const Val s_low = (numerator - s_high * denominator_high - s_high * denominator_low) * reciprocal;
  const Val s = s_high + s_low;
  const Val square = s * s;
  const Val series = polynomial(square, {1.0 / 3, 1.0 / 5, 1.0 / 7, 1.0 / 9, 1.0 / 11});
  const Val atanh_low = multiply_add(s * square, series, s_low);

  constexpr double factor = 2 * std::numbers::log2e;
  constexpr double factor_high = 2955.0 / 1024;
  const Val high = s_high * x.constant(factor_high);
  const Val low = scale_add(atanh_low, factor, s_high * x.constant(factor - factor_high));
  const Val sum_high = truncate_to_12_bits(n + high + low);
  return {sum_high, n - sum_high + high + low};
}

// For |z| < 250.
Val compute_exp2(const FloatPair& z) {
  const Val n = round_small(z.high + z.low);
  const auto [r_high, r_low] = normalize_pair(z.high - n, z.low);

  // 2^r = 1 + t + t^2 * series, where t = r ln 2.
  const Val t_high = r_high * n.constant(ln2_high);
  const Val t_low = scale_add(r_low, std::numbers::ln2, r_high * n.constant(ln2_low));
  const Val t = t_high + t_low;
  const Val series =
      polynomial(t, {1.0 / 2, 1.0 / 6, 1.0 / 24, 1.0 / 120, 1.0 / 720, 1.0 / 5040, 1.0 / 40320});
  const Val sum = n.constant(1) + t_high;
  const Val sum_error = n.constant(1) - sum + t_high;
  const Val mantissa = sum + multiply_add(t * t, series, sum_error + t_low);

  // 2^n alone may be outside the normal range, so it is applied in two factors.
  const Val bias = n.constant(rounder + exponent_bias);
  const Val first_biased = scale_add(n, 0.5, bias);
  const Val second_biased = n - (first_biased - bias) + bias;
  return mantissa * power_of_two(first_biased) * power_of_two(second_biased);
}

// For magnitude >= 0 and exponent != 0.
Val compute_unsigned_power(Val magnitude, Val exponent) {
  // From 2^32 on, every base but 1 overflows or underflows.
  const Val y = clamp(exponent, -0x1p32, 0x1p32);
  const Val y_high = truncate_to_12_bits(y);
  const FloatPair log2 = compute_log2(magnitude);
  const FloatPair z{y_high * log2.high, multiply_add(y - y_high, log2.high, y * log2.low)};

  const Val zero = y.constant(0);
  const Val unbounded = y.constant(infinity);
  Val estimate = select_less(magnitude, unbounded, z.high + z.low, y * magnitude);
  estimate = select_equal(magnitude, zero, -y * unbounded, estimate);
  const Val saturated = select_less(estimate, zero, zero, estimate * unbounded);
  const Val result = select_less(abs(estimate), y.constant(200), compute_exp2(z), saturated);
  return select_equal(magnitude, y.constant(1), magnitude, result);
}

// Unlike sqrt, pow gives +infinity for a base of -infinity, and +0 for -0.
Val raise_to_half(Val base) {
  return abs(select_equal(base, base.constant(-infinity), base, sqrt(base)));
}

Val raise_by_squaring(Val base, int exponent) {
  if (exponent == 1) return base;
  const Val half = raise_by_squaring(base, exponent / 2);
  return exponent % 2 == 0 ? half * half : half * half * base;
}

}  // namespace

Val pow(Val base, Val exponent) {
  return apply_sign_of_power(base, exponent, compute_unsigned_power(abs(base), exponent));
}

Val apply_sign_of_power(Val base, Val exponent, Val size) {
  const Val half = exponent * base.constant(0.5);
  const Val if_whole = select_equal(round(half), half, size, times_sign_of(size, base));
  // Of the negative bases, only infinity has fractional powers.
  const Val if_negative = select_equal(base, base.constant(-infinity), size, base.constant(not_a_number));
  const Val if_fraction = select_less(base, base.constant(0), if_negative, size);
  const Val result = select_equal(round(exponent), exponent, if_whole, if_fraction);
  return select_equal(exponent, base.constant(0), base.constant(1), result);
}

Val pow(Val base, double exponent) {
  constexpr double max_exponent_by_squaring = 8;  // since each multiplication rounds
  if (exponent == 0.5) return raise_to_half(base);
  if (exponent == -0.5) return base.constant(1) / raise_to_half(base);
  if (exponent == -1) return base.constant(1) / base;
  if (exponent >= 1 && exponent <= max_exponent_by_squaring && exponent == std::floor(exponent))
    return raise_by_squaring(base, static_cast<int>(exponent));
  return pow(base, base.constant(exponent));
}

}  // namespace convc::lower::math
