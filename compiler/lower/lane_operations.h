// Lane-wise building blocks of the elementary functions, for every element type.
#pragma once

#include <cmath>
#include <ranges>
#include <vector>

#include "loop/builder.h"

namespace convc::lower {

using loop::Val;

inline Val convert_lanes(Val x, DType element) {
  return x.builder->convert(x, element);
}

// A float's representation, as an integer of the same width.
inline Val bits_of(Val x) {
  return x.builder->reinterpret(x, x.type().element == DType::Float64 ? DType::Int64 : DType::Int32);
}

inline Val from_bits(Val bits) {
  return bits.builder->reinterpret(bits,
                                   bits.type().element == DType::Int64 ? DType::Float64 : DType::Float32);
}

inline Val with_constant(loop::Opcode opcode, Val x, double constant) {
  return x.builder->compute(opcode, {x, x.constant(constant)});
}

inline Val scale_add(Val x, double scale, Val addend) {
  return multiply_add(x, x.constant(scale), addend);
}

inline Val select_less(Val left, Val right, Val then, Val otherwise) {
  return left.builder->select(loop::Comparison::Less, left, right, then, otherwise);
}

inline Val select_equal(Val left, Val right, Val then, Val otherwise) {
  return left.builder->select(loop::Comparison::Equal, left, right, then, otherwise);
}

// The lowest value of Int32 or Int64, in which only the sign bit is set.
inline double get_lowest_integer(DType element) {
  return element == DType::Int64 ? -0x1p63 : -0x1p31;
}

inline Val flip_sign(Val x, Val sign_bits) {
  return from_bits(x.builder->compute(loop::Opcode::Xor, {bits_of(x), sign_bits}));
}

inline Val times_sign_of(Val x, Val model) {
  const Val bits = bits_of(model);
  return flip_sign(x, with_constant(loop::Opcode::And, bits, get_lowest_integer(bits.type().element)));
}

// The coefficients start with the constant term.
inline Val polynomial(Val x, const std::vector<double>& coefficients) {
  Val sum = x.constant(coefficients.back());
  for (const double coefficient : coefficients | std::views::reverse | std::views::drop(1)) {
    sum = multiply_add(sum, x, x.constant(coefficient));
  }
  return sum;
}

// In an integer type, an infinite `value` gives the lowest or the highest integer.
inline Val make_saturated_constant(loop::Builder& b, double value, loop::Type type) {
  if (is_float(type.element) || std::isfinite(value)) return b.constant(value, type);
  const Val lowest = b.constant(get_lowest_integer(type.element), type);
  return value < 0 ? lowest : lowest - lowest.constant(1);  // a double cannot hold the highest Int64
}

}  // namespace convc::lower
