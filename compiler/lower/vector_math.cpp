#include "lower/vector_math.h"

#include <bit>
#include <limits>
#include <numbers>

#include "lower/vector_primitives.h"

namespace convc::lower::math {
namespace {

// e^(scale * x) = power * 2^rest, with the rest at most 1/2. Reducing in one step loses digits as x grows, so
// this serves the functions that level off.
struct Reduced {
  Val power;
  Val rest;
};

Reduced reduce_in_base_2(Val x, double scale) {
  const Val bias = x.constant(rounder + exponent_bias);
  const Val biased = scale_add(x, scale * std::numbers::log2e, bias);
  return {power_of_two(biased), scale_add(x, scale * std::numbers::log2e, bias - biased)};
}

// (2^r - 1) / r for a reduced r: a minimax fit with a relative error of 4.4e-7.
Val exp2_slope(Val r) {
  return polynomial(r, {0.693147196, 0.240223489, 0.0555033317, 0.00966637923, 0.00134004402});
}

// e^(scale * x) - 1, exact in proportion near zero too. The exponent is from -20 to 20.
Val expm1(Val x, double scale) {
  const auto [power, rest] = reduce_in_base_2(x, scale);
  return multiply_add(power * rest, exp2_slope(rest), power - x.constant(1));
}

}  // namespace

Decomposition decompose_float(Val x) {
  constexpr double sqrt_half_bits = 0x3f3504f3;
  const Val smallest_normal = x.constant(std::numeric_limits<float>::min());
  const Val normal = select_less(x, smallest_normal, x * x.constant(first_without_fraction), x);
  const Val distance = with_constant(Opcode::Subtract, bits_of(normal), sqrt_half_bits);
  const Val exponent = with_constant(Opcode::ShiftRight, distance, fraction_bits);
  return {from_bits(bits_of(normal) - with_constant(Opcode::ShiftLeft, exponent, fraction_bits)),
          x.builder->convert(exponent, DType::Float32) -
              select_less(x, smallest_normal, x.constant(fraction_bits), x.constant(0))};
}

Val at_least(Val x, Val low) {
  return select_less(x, low, low, x);
}

Val at_most(Val x, Val high) {
  return select_less(high, x, high, x);
}

Val raise_to(Val x, Val low) {
  return select_less(low, x, x, low);
}

Val max(Val a, Val b) {
  return a.builder->select(Comparison::NotEqual, b, b, b, at_least(a, b));
}

Val min(Val a, Val b) {
  return a.builder->select(Comparison::NotEqual, b, b, b, at_most(a, b));
}

Val abs(Val x) {
  if (x.type().element == DType::Float64) return times_sign_of(x, x);  // a Constant cannot hold the mask
  return from_bits(with_constant(Opcode::And, bits_of(x), std::numeric_limits<int32_t>::max()));
}

Val sqrt(Val x) {
  return x.builder->compute(Opcode::Sqrt, {x});
}

Val round(Val x) {
  const Val size = abs(x);
  const Val limit = x.constant(x.type().element == DType::Float64 ? 0x1p52 : first_without_fraction);
  return select_less(size, limit, times_sign_of(size + limit - limit, x), x);
}

Val round_small(Val x) {
  return x + x.constant(rounder) - x.constant(rounder);
}

Val round_to_integers(Val x, double offset) {
  const auto rounder_bits = std::bit_cast<int32_t>(static_cast<float>(rounder));
  return with_constant(Opcode::Subtract, bits_of(x + x.constant(rounder)), rounder_bits - offset);
}

Val floor(Val x) {
  const Val nearest = round(x);
  return select_less(x, nearest, nearest - x.constant(1), nearest);
}

Val exp(Val x) {
  // x = n ln 2 + r. Half of 2^n times twice e^r reaches the largest floats, where 2^n itself would overflow.
  const Val bounded = clamp(x, -87.3, 89.5);
  const Val bias = x.constant(rounder + exponent_bias - 1);
  const Val biased = scale_add(bounded, std::numbers::log2e, bias);
  const Val n = biased - bias;
  const Val r = scale_add(n, -ln2_low, scale_add(n, -ln2_high, bounded));
  // A minimax fit with a relative error of 1.6e-7.
  return power_of_two(biased) * polynomial(r, {2, 2, 0.999987636, 0.333329588, 0.0837494544, 0.0167455982});
}

Val log(Val x) {
  const auto [m, n] = decompose_float(x);
  // ln m = 2 atanh(s) = f - s * (f - series). The exact f carries most of the result.
  const Val f = m - x.constant(1);
  const Val s = f / (m + x.constant(1));
  const Val square = s * s;
  const Val series = square * polynomial(square, {2.0 / 3, 2.0 / 5, 2.0 / 7, 2.0 / 9});
  // With ln 2 rounded to float32, log(2^n) is n * log(2) as in ONNX Runtime, so their quotient agrees too.
  const Val correction = scale_add(n, double{std::numbers::ln2_v<float>} - ln2_high, s * (series - f));
  Val result = scale_add(n, ln2_high, f + correction);
  result = select_less(x, x.constant(infinity), result, x);
  result = select_equal(x, x.constant(0), x.constant(-infinity), result);
  return select_less(x, x.constant(0), x.constant(not_a_number), result);
}

Val sigmoid(Val x) {
  const auto [power, rest] = reduce_in_base_2(clamp(x, -88.7, 87), -1);
  const Val one = x.constant(1);
  return one / multiply_add(power, multiply_add(exp2_slope(rest), rest, one), one);
}

Val tanh(Val x) {
  const Val growth = expm1(clamp(x, -10, 10), 2);
  return growth / (growth + x.constant(2));
}

Val erf(Val x) {
  // erfc(a) = exp(-a * p(a)), with p a minimax fit that leaves a relative error of 6.7e-8 in erf.
  const Val a = at_most(abs(x), x.constant(3.92));
  const Val minus_p = polynomial(a, {-1.12837924, -0.636614008, -0.102841675, 0.0194275257, -0.000391586566,
                                     -0.00109161496, 0.000315373708, -3.05369e-05});
  return times_sign_of(-expm1(a * minus_p, 1), x);
}

}  // namespace convc::lower::math
