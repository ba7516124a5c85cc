#include "frontend/onnx/operators/uint64.h"

#include <vector>

namespace convc::importer {
namespace {

Expr keep_bits(const Expr& x, double mask) {
  return Expr::apply(Function::BitwiseAnd, {x, mask});
}

// A logical shift right by one bit.
Expr halve(const Expr& x) {
  const Expr half = keep_bits(x, -2) / 2;
  return select(less(x, 0), flip_sign_bit(half), half);
}

// Twice the quotient of half the dividend is the quotient, or one less.
Expr divide(const Expr& dividend, const Expr& divisor) {
  const Expr estimate = select(less(divisor, 0), 0, halve(dividend) / divisor * 2);
  const Expr is_short = less_equal(flip_sign_bit(divisor), flip_sign_bit(dividend - estimate * divisor));
  return select(divisor, estimate + is_short, 0);
}

Expr make_unsigned_step(const Expr::Step& step, const std::vector<Expr>& operands) {
  const auto apply_to_flipped = [&] {
    return Expr::apply(step.function, {flip_sign_bit(operands[0]), flip_sign_bit(operands[1])});
  };
  switch (step.function) {
    case Function::Abs: return operands[0];
    case Function::Less:
    case Function::LessEqual: return apply_to_flipped();
    case Function::Max:
    case Function::Min: return flip_sign_bit(apply_to_flipped());
    case Function::Divide: return divide(operands[0], operands[1]);
    case Function::Remainder:
      return select(operands[1], operands[0] - divide(operands[0], operands[1]) * operands[1], 0);
    default: return Expr::copy_step(step, operands);
  }
}

}  // namespace

Expr flip_sign_bit(const Expr& x) {
  return x + -0x1p63;
}

Expr make_unsigned(const Expr& expr) {
  std::vector<Expr> results;
  for (const Expr::Step& step : expr.steps()) {
    std::vector<Expr> operands;
    operands.reserve(step.operands.size());
    for (const int operand : step.operands) operands.push_back(results[operand]);
    results.push_back(make_unsigned_step(step, operands));
  }
  return results.back();
}

Expr convert_uint64_to_float(const Expr& x, DType type) {
  // The bit that is shifted out still decides a tie, so it is merged into the lowest one.
  const Expr half = keep_bits(halve(x), -2) + min(keep_bits(x, 3), 1);
  return select(cast(less(x, 0), type), cast(half, type) * 2, cast(x, type));
}

}  // namespace convc::importer
