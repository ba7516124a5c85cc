// A C++ compiler may fuse any product with the sum that reads it. So wherever a rounding error is recovered,
// the products involved are exact.
#include "lower/float64_math.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>
#include <vector>

#include "lower/lane_operations.h"
#include "lower/vector_math.h"
#include "support/arithmetic.h"

namespace convc::lower::float64 {
namespace {

using loop::Opcode;
using math::abs;

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

constexpr int fraction_bits = 52;
constexpr int exponent_bias = 1023;
// Adding this to a number below 2^51 rounds it to an integer, which the sum holds in its lowest bits.
constexpr double rounder = 0x1.8p52;

// The high part has 32 bits, so its product with an exponent is exact.
constexpr double ln2_high = 0x1.62e42feep-1;
constexpr double ln2_low = 0x1.a39ef35793c76p-33;

// ---- Representation ----

// A small integer, in both types.
struct Rounded {
  Val as_float;
  Val as_integer;
};

Rounded round_product(Val x, Val factor) {
  const Val shifter = x.constant(rounder);
  const Val shifted = multiply_add(x, factor, shifter);
  return {shifted - shifter, bits_of(shifted) - bits_of(shifter)};
}

Val make_power_of_two(Val exponent) {
  return from_bits(
      with_constant(Opcode::ShiftLeft, exponent + exponent.constant(exponent_bias), fraction_bits));
}

// Keeps 26 significant bits, so that the product of two such values is exact.
Val truncate_significand(Val x) {
  return from_bits(with_constant(Opcode::And, bits_of(x), -0x1p27));
}

// x = significand * 2^exponent, where the exponent is an Int64.
struct Decomposition {
  Val significand;
  Val exponent;
};

// For a positive, finite x. The significand is from `min_significand` up to twice that.
Decomposition decompose(Val x, double min_significand) {
  const Val smallest_normal = x.constant(std::numeric_limits<double>::min());
  const Val bits = bits_of(select_less(x, smallest_normal, x * x.constant(0x1p52), x));
  const Val exponent =
      with_constant(Opcode::ShiftRight, bits - bits_of(x.constant(min_significand)), fraction_bits);
  const Val correction =
      select_less(bits_of(x), bits_of(smallest_normal), bits.constant(52), bits.constant(0));
  return {from_bits(bits - with_constant(Opcode::ShiftLeft, exponent, fraction_bits)), exponent - correction};
}

// ---- Extended precision ----

// The unevaluated sum of two doubles.
struct Extended {
  Val high;
  Val low;
};

// Knuth's two-sum.
Extended add_exactly(Val a, Val b) {
  const Val sum = a + b;
  const Val b_part = sum - a;
  return {sum, (a - (sum - b_part)) + (b - b_part)};
}

Extended multiply(const Extended& a, const Extended& b) {
  const Val a_high = truncate_significand(a.high);
  const Val b_high = truncate_significand(b.high);
  return {a_high * b_high, a_high * (b.high - b_high + b.low) + (a.high - a_high + a.low) * (b.high + b.low)};
}

// ---- Exponentials and logarithms ----

// sign^i / (first + i * step)! for each i below `count`.
std::vector<double> list_reciprocal_factorials(int first, int step, int count, double sign) {
  std::vector<double> coefficients;
  double factorial = 1;
  for (int n = 1; std::ssize(coefficients) < count; ++n) {
    factorial *= n;
    if (n < first || (n - first) % step != 0) continue;
    coefficients.push_back((coefficients.size() % 2 == 0 ? 1 : sign) / factorial);
  }
  return coefficients;
}

// e^x = 2^exponent * (1 + growth.high + growth.low).
struct Exponential {
  Val exponent;
  Extended growth;
};

Exponential reduce_exponential(const Extended& x) {
  const auto [n, exponent] = round_product(x.high, x.high.constant(std::numbers::log2e));
  const auto [r, r_error] = add_exactly(scale_add(n, -ln2_high, x.high), scale_add(n, -ln2_low, x.low));
  const Val higher_terms = r * r * polynomial(r, list_reciprocal_factorials(2, 1, 13, 1));
  return {exponent, {r, higher_terms + multiply_add(r_error, r, r_error)}};
}

Val compute_exponential(const Extended& x) {
  // Beyond this, the result is 0 or infinite.
  const Val limit = x.high.constant(750);
  const Val high = math::at_most(math::at_least(x.high, -limit), limit);
  const auto [exponent, growth] =
      reduce_exponential({high, select_equal(high, x.high, x.low, high.constant(0))});
  const Extended sum = add_exactly(high.constant(1), growth.high);
  // In two factors, since 2^exponent itself may be out of range.
  const Val half = with_constant(Opcode::ShiftRight, exponent, 1);
  return (sum.high + (sum.low + growth.low)) * make_power_of_two(half) * make_power_of_two(exponent - half);
}

// For x >= 0. Only the high part is meaningful if that is not finite.
Extended compute_logarithm(Val x) {
  const auto [m, exponent] = decompose(x, std::numbers::sqrt2 / 2);
  const Val one = x.constant(1);
  const Val n = from_bits(exponent + bits_of(x.constant(rounder))) - x.constant(rounder);

  // ln m = 2 atanh(s) = 2 s + s^3 (2/3 + 2/5 s^2 + ...), with s = (m - 1) / (m + 1).
  const Val s_high = truncate_significand((m - one) / (m + one));
  const Val divisor_high = truncate_significand(m + one);
  const Val divisor_low = m - (divisor_high - one);
  const Extended s{s_high, (m - one - s_high * divisor_high - s_high * divisor_low) / (m + one)};
  const Extended square = multiply(s, s);
  constexpr double two_thirds_high = 0x1.555555p-1;
  std::vector<double> coefficients{(2 - 3 * two_thirds_high) / 3};
  for (int power = 5; power <= 27; power += 2) coefficients.push_back(2.0 / power);
  const Extended series{x.constant(two_thirds_high), polynomial(square.high + square.low, coefficients)};
  const Extended higher_terms = multiply(multiply(square, s), series);

  const Extended first = add_exactly(n * x.constant(ln2_high), s.high + s.high);
  const Extended second = add_exactly(first.high, higher_terms.high);
  const auto [high, low] = add_exactly(
      second.high, scale_add(n, ln2_low, first.low + second.low + (s.low + s.low) + higher_terms.low));
  const Val if_positive = select_less(x, x.constant(infinity), high, x);
  return {select_equal(x, x.constant(0), x.constant(-infinity), if_positive), low};
}

// ---- Sine and cosine ----

// x = quadrant * pi / 2 + angle, with the angle within pi / 4 of zero. The quadrant is an Int64, modulo 4.
struct ReducedAngle {
  Val quadrant;
  Val angle;
};

// Cody and Waite's reduction, for x below 2^20. The first two parts of pi / 2 have 33 bits each.
ReducedAngle reduce_small_angle(Val x) {
  const auto [n, quadrant] = round_product(x, x.constant(2 * std::numbers::inv_pi));
  Val angle = x;
  for (const double part : {0x1.921fb544p+0, 0x1.0b4611a6p-34, 0x1.3198a2e037073p-69})
    angle = scale_add(n, -part, angle);
  return {quadrant, angle};
}

// The binary digits of 2^-64 / (2 pi).
constexpr auto inverse_two_pi_words = std::to_array<uint64_t>(
    {0x0000000000000000, 0x28be60db9391054a, 0x7f09d5f47d4d3770, 0x36d8a5664f10e410, 0x7f9458eaf7aef158,
     0x6dc91b8e909374b8, 0x01924bba82746487, 0x3f877ac72c4a69cf, 0xba208d7d4baed121, 0x3a671c09ad17df90,
     0x4e64758e60d4ce7d, 0x272117e2ef7e4a0e, 0xc7fe25fff7816603, 0xfbcbc462d6829b47, 0xdb4d9fb3c9f2c26d,
     0xd3d18fd9a797fa8b, 0x5d49eeb1faf97c5e, 0xcf41ce7de294a4ba, 0x9afed7ec47e35742});

Val select_word(Val index, int offset) {
  const auto make_word = [&](uint64_t word) {
    constexpr uint64_t low_mask = 0xffffffff;
    return index.constant(static_cast<double>(static_cast<int64_t>(word & ~low_mask))) +
           index.constant(static_cast<double>(word & low_mask));
  };
  Val word = index.constant(0);
  for (int i = 0; i + 2 < std::ssize(inverse_two_pi_words); ++i)
    word = select_equal(index, index.constant(i), make_word(inverse_two_pi_words[i + offset]), word);
  return word;
}

// Shifts in zeros.
Val halve_unsigned(Val word) {
  const Val half = with_constant(Opcode::ShiftRight, word, 1);
  return half - with_constant(Opcode::And, half, get_lowest_integer(DType::Int64));
}

// The 64 bits that start `shift` bits into `high`, followed by `low`.
Val shift_words_left(Val high, Val low, Val shift) {
  loop::Builder& b = *high.builder;
  return b.compute(Opcode::ShiftLeft, {high, shift}) +
         b.compute(Opcode::ShiftRight, {halve_unsigned(low), shift.constant(63) - shift});
}

// Payne and Hanek's reduction, for a finite x from 2^20 on. The digits of 1 / (2 pi) that would add whole
// turns are skipped, and the next 128 give the fraction of a turn in 64-bit fixed point.
ReducedAngle reduce_large_angle(Val x) {
  const Val bits = bits_of(x);
  const Val significand = with_constant(Opcode::And, bits, 0x1p52 - 1) + bits.constant(0x1p52);
  const Val position = with_constant(Opcode::ShiftRight, bits, fraction_bits) -
                       bits.constant(exponent_bias + fraction_bits - 64);
  const Val index = with_constant(Opcode::ShiftRight, position, 6);
  const Val shift = with_constant(Opcode::And, position, 63);
  const Val middle_word = select_word(index, 1);
  const Val high_digits = shift_words_left(select_word(index, 0), middle_word, shift);
  const Val low_digits = halve_unsigned(shift_words_left(middle_word, select_word(index, 2), shift));
  const Val carry = convert_lanes(significand, DType::Float64) * convert_lanes(low_digits, DType::Float64) *
                    x.constant(0x1p-63);
  const Val turn = significand * high_digits + convert_lanes(carry, DType::Int64);

  const Val quadrant = with_constant(Opcode::ShiftRight, turn + turn.constant(0x1p61), 62);
  const Val rest = turn - with_constant(Opcode::ShiftLeft, quadrant, 62);
  return {quadrant, convert_lanes(rest, DType::Float64) * x.constant(std::numbers::pi * 0x1p-63)};
}

// The sine of x + quarter_turns * pi / 2, for x >= 0.
Val compute_shifted_sine(Val x, int quarter_turns) {
  const Val threshold = x.constant(0x1p20);
  const ReducedAngle small = reduce_small_angle(x);
  const ReducedAngle large = reduce_large_angle(x);
  const Val angle = select_less(x, threshold, small.angle, large.angle);
  const Val quadrant = select_less(bits_of(x), bits_of(threshold), small.quadrant, large.quadrant) +
                       small.quadrant.constant(quarter_turns);

  const Val square = angle * angle;
  const Val sine = angle - angle * square * polynomial(square, list_reciprocal_factorials(3, 2, 8, -1));
  const Val cosine = x.constant(1) - square * polynomial(square, list_reciprocal_factorials(2, 2, 8, -1));
  const Val magnitude = select_equal(with_constant(Opcode::And, quadrant, 1), quadrant.constant(0),
                                     bits_of(sine), bits_of(cosine));
  const Val sign = with_constant(Opcode::ShiftLeft, with_constant(Opcode::And, quadrant, 2), 62);
  return select_less(x, x.constant(infinity), flip_sign(from_bits(magnitude), sign),
                     x.constant(not_a_number));
}

// ---- Remainder ----

// Long division that takes up to 25 bits of the quotient in each step. Then both products with the parts of
// the divisor are exact, and so are the differences. For positive, finite operands, with the dividend the
// larger.
Val compute_positive_remainder(Val dividend, Val divisor, int max_exponent_difference) {
  constexpr int bits_per_step = 25;
  loop::Builder& b = *dividend.builder;
  const Decomposition x = decompose(dividend, 1);
  const Decomposition y = decompose(divisor, 1);
  const Val y_high = truncate_significand(y.significand);
  const Val y_low = y.significand - y_high;
  const Val reciprocal = divisor.constant(1) / y.significand;

  const Val rest = b.variable("rest", x.significand);
  const Val bits_left =
      b.variable("bits_left", math::at_least(x.exponent - y.exponent, x.exponent.constant(0)));
  b.repeat("step", ceil_div(std::max(max_exponent_difference, 1), bits_per_step),
           [&](const loop::Index& /*step*/) {
             const Val shift = math::at_most(bits_left, bits_left.constant(bits_per_step));
             const Val shifted = rest * make_power_of_two(shift);
             const Val quotient = round_product(shifted, reciprocal).as_float;
             b.assign(rest, shifted - quotient * y_high - quotient * y_low);
             b.assign(bits_left, bits_left - shift);
           });
  return select_less(rest, rest.constant(0), rest + y.significand, rest) * (divisor / y.significand);
}

template <class Real>
int get_max_exponent_difference(std::optional<double> known_divisor) {
  using Limits = std::numeric_limits<Real>;
  const double divisor =
      std::clamp<double>(std::abs(known_divisor.value_or(0)), Limits::denorm_min(), Limits::max());
  return std::ilogb(Limits::max()) - std::ilogb(divisor);
}

}  // namespace

Val exp(Val x) {
  return compute_exponential({x, x.constant(0)});
}

Val log(Val x) {
  return select_less(x, x.constant(0), x.constant(not_a_number), compute_logarithm(x).high);
}

Val pow(Val base, Val exponent, std::optional<double> known_exponent) {
  if (known_exponent == 2.0) return base * base;
  const Val one = base.constant(1);
  const Val power = compute_exponential(multiply(compute_logarithm(abs(base)), {exponent, base.constant(0)}));
  return math::apply_sign_of_power(base, exponent, select_equal(abs(base), one, one, power));
}

// erf(x) = 2 / sqrt(pi) * e^(-x^2) * the sum over n of 2^n x^(2n + 1) / (2n + 1)!!, whose terms are all
// positive.
Val erf(Val x) {
  constexpr int term_count = 100;
  std::vector<double> coefficients{2 * std::numbers::inv_sqrtpi};
  for (int n = 1; n < term_count; ++n) coefficients.push_back(coefficients.back() * 2 / (2 * n + 1));
  const Val magnitude = abs(x);
  const Val square = math::at_most(x * x, x.constant(36));
  const Val one = x.constant(1);
  const Val value = math::at_most(magnitude * polynomial(square, coefficients) * exp(-square), one);
  // Above this, erf rounds to 1.
  return times_sign_of(select_less(x.constant(5.92), magnitude, one, value), x);
}

Val sigmoid(Val x) {
  const Val one = x.constant(1);
  return one / (one + exp(-x));
}

Val tanh(Val x) {
  // Above 20, tanh rounds to 1.
  const Val magnitude = math::at_most(abs(x), x.constant(20));
  const auto [exponent, growth] = reduce_exponential({magnitude + magnitude, x.constant(0)});
  const Val power = make_power_of_two(exponent);
  const Val expm1 = multiply_add(power, growth.high + growth.low, power - x.constant(1));
  return times_sign_of(expm1 / (expm1 + x.constant(2)), x);
}

Val sin(Val x) {
  return times_sign_of(compute_shifted_sine(abs(x), 0), x);
}

Val cos(Val x) {
  return compute_shifted_sine(abs(x), 1);
}

Val remainder(Val dividend, Val divisor, std::optional<double> known_divisor) {
  const DType element = dividend.type().element;
  const int max_exponent_difference = element == DType::Float32
                                          ? get_max_exponent_difference<float>(known_divisor)
                                          : get_max_exponent_difference<double>(known_divisor);
  const Val x = abs(convert_lanes(dividend, DType::Float64));
  const Val y = abs(convert_lanes(divisor, DType::Float64));
  const Val rest = compute_positive_remainder(x, y, max_exponent_difference);
  const Val undefined = x.constant(not_a_number);
  const Val if_finite = select_less(y.constant(0), y, select_less(x, y, x, rest), undefined);
  return times_sign_of(convert_lanes(select_less(x, x.constant(infinity), if_finite, undefined), element),
                       dividend);
}

}  // namespace convc::lower::float64
