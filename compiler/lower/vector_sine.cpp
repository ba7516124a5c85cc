// Sine and cosine. The argument is reduced by Payne and Hanek's method in Int32 lanes, with no branch and no
// table lookup: its exponent selects the few bits of 2 / pi that affect its product with them modulo 4.
#include <array>
#include <cstdint>
#include <numbers>

#include "lower/vector_math.h"
#include "lower/vector_primitives.h"

namespace convc::lower::math {
namespace {

constexpr int word_bits = 32;
constexpr int mantissa_bits = fraction_bits + 1;

// The binary expansion of 2 / pi. The first word ends with the bit of weight 2^-7, so for an argument in
// [1, 2) its product with the integer mantissa counts quadrants in units of 2^-30.
constexpr std::array<uint32_t, 7> two_over_pi_words{0x00000051, 0x7cc1b727, 0x220a94fe, 0x13abe8fa,
                                                    0x9a6ee06d, 0xb14acc9e, 0x21c820ff};
constexpr int quadrant_fraction_bits = 30;

using BitWindow = std::array<Val, 3>;

Val apply(Opcode opcode, Val a, Val b) {
  return a.builder->compute(opcode, {a, b});
}

// `bit_count` bits of `word` from `first_bit` upwards, as an unsigned number.
Val extract_bits(Val word, int first_bit, int bit_count) {
  const Val shifted = first_bit == 0 ? word : with_constant(Opcode::ShiftRight, word, first_bit);
  return with_constant(Opcode::And, shifted, (1 << bit_count) - 1);
}

// The 96 bits of two_over_pi_words that start `bit_offset` bits in, for an offset in [0, 128).
BitWindow select_bit_window(Val bit_offset) {
  const auto select_word = [&](int index) {
    const auto get_word = [&](int i) {
      return bit_offset.constant(static_cast<int32_t>(two_over_pi_words[i]));
    };
    Val word = get_word(index + 3);
    for (int skipped = 2; skipped >= 0; --skipped) {
      const Val limit = bit_offset.constant((skipped + 1) * word_bits);
      word = select_less(bit_offset, limit, get_word(index + skipped), word);
    }
    return word;
  };
  const Val left_shift = with_constant(Opcode::And, bit_offset, word_bits - 1);
  const Val right_shift = with_constant(Opcode::And, -bit_offset, word_bits - 1);
  const Val one = bit_offset.constant(1);
  const Val low_mask = apply(Opcode::ShiftLeft, one, left_shift) - one;

  BitWindow window;
  Val word = select_word(0);
  for (int i = 0; i < std::ssize(window); ++i) {
    const Val next = select_word(i + 1);
    const Val low_bits = apply(Opcode::And, apply(Opcode::ShiftRight, next, right_shift), low_mask);
    window[i] = apply(Opcode::Or, apply(Opcode::ShiftLeft, word, left_shift), low_bits);
    word = next;
  }
  return window;
}

// mantissa * (word + fraction / 2^24) modulo 2^32, within 2 of the exact value. `fraction` has 24 bits.
Val multiply_fixed_point(Val mantissa, Val word, Val fraction) {
  loop::Builder& b = *mantissa.builder;
  const Val product = b.convert(mantissa, DType::Float32) * b.convert(fraction, DType::Float32);
  return mantissa * word + b.convert(product * product.constant(0x1p-24), DType::Int32);
}

// magnitude = quadrant * pi / 2 + angle, modulo 2 pi.
struct ReducedAngle {
  Val quadrant;  // in the top two bits of an Int32; the other bits are arbitrary
  Val angle;     // in [-1, 1]
};

ReducedAngle reduce_angle(Val magnitude) {
  loop::Builder& b = *magnitude.builder;
  const Val bits = bits_of(magnitude);
  const Val mantissa = with_constant(Opcode::Or, extract_bits(bits, 0, fraction_bits), 1 << fraction_bits);
  const Val exponent = with_constant(Opcode::ShiftRight, bits, fraction_bits) - bits.constant(exponent_bias);
  const auto [first, second, third] = select_bit_window(exponent);

  // A float32 can lie within 2^-30 quadrants of a zero, so a second product gives 24 more bits.
  constexpr int overlap_bits = word_bits - mantissa_bits;
  const Val coarse_fraction = extract_bits(second, overlap_bits, mantissa_bits);
  const Val fine_word = with_constant(Opcode::ShiftLeft, first, mantissa_bits) + coarse_fraction;
  const Val fine_fraction = with_constant(Opcode::ShiftLeft, extract_bits(second, 0, overlap_bits), 16) +
                            extract_bits(third, 16, 16);
  const Val coarse = multiply_fixed_point(mantissa, first, coarse_fraction);
  const Val fine = multiply_fixed_point(mantissa, fine_word, fine_fraction);

  // Without the bits that `fine` repeats, `coarse` is close to a multiple of 2^8, and rounds to it exactly.
  const Val rounded = coarse - with_constant(Opcode::ShiftRight, fine, mantissa_bits) +
                      coarse.constant(1 << (overlap_bits - 1));
  const Val signed_fraction = with_constant(Opcode::ShiftLeft, rounded, 2);
  const Val high =
      b.convert(with_constant(Opcode::ShiftRight, signed_fraction, 2 + overlap_bits), DType::Float32);
  constexpr double radians_per_unit = std::numbers::pi / 2 / (1 << (quadrant_fraction_bits - overlap_bits));
  const Val angle =
      scale_add(b.convert(fine, DType::Float32), 0x1p-32, high) * high.constant(radians_per_unit);
  const Val quadrant = rounded + rounded.constant(1 << (quadrant_fraction_bits - 1));

  // Below 1 the exponent is outside the table, and no reduction is needed.
  return {select_less(exponent, bits.constant(0), bits.constant(0), quadrant),
          select_less(magnitude, magnitude.constant(1), magnitude, angle)};
}

// sin(magnitude + quadrant_offset * pi / 2).
Val compute_shifted_sine(Val magnitude, int quadrant_offset) {
  const auto [unshifted, angle] = reduce_angle(magnitude);
  const Val quadrant = unshifted + unshifted.constant(quadrant_offset << quadrant_fraction_bits);
  const Val square = angle * angle;
  const Val sine_series = polynomial(square, {-1.0 / 6, 1.0 / 120, -1.0 / 5040, 1.0 / 362880});
  const Val sine = multiply_add(angle, square * sine_series, angle);
  const Val cosine = polynomial(square, {1, -1.0 / 2, 1.0 / 24, -1.0 / 720, 1.0 / 40320, -1.0 / 3628800});

  const Val odd_bit = with_constant(Opcode::And, quadrant, 1 << quadrant_fraction_bits);
  const Val chosen = from_bits(select_equal(odd_bit, odd_bit.constant(0), bits_of(sine), bits_of(cosine)));
  const Val result = flip_sign(chosen, with_constant(Opcode::And, quadrant, sign_bit));
  return select_less(magnitude, magnitude.constant(infinity), result, magnitude.constant(not_a_number));
}

}  // namespace

Val sin(Val x) {
  return times_sign_of(compute_shifted_sine(abs(x), 0), x);
}

Val cos(Val x) {
  return compute_shifted_sine(abs(x), 1);
}

}  // namespace convc::lower::math
