// Scalar expressions: what an elementwise op computes from one element of each input.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "support/dtype.h"

namespace convc {

// Comparisons give 1 or 0. Max and Min give NaN if either operand is NaN.
//
// Integer arithmetic wraps. An integer Divide truncates, and so does Pow with a negative exponent. Divide and
// Remainder give 0 for an integer divisor of 0. The functions from Sqrt to Round take floats only.
enum class Function : uint8_t {
  Input,
  Constant,
  // One operand.
  Negate,
  Abs,
  Sqrt,
  Exp,
  Log,
  Tanh,
  Sigmoid,
  Erf,
  Sin,
  Cos,
  Floor,
  Round,  // ties to even
  // To the step's type, as in C: a float is rounded, or truncated to an integer that must be in range, and an
  // integer wraps.
  Cast,
  // Float32 only: the nearest value of the 16-bit format, with ties to even and overflow to infinity.
  RoundToFloat16,
  RoundToBFloat16,
  // Two operands.
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,   // exact, with the sign of the dividend
  BitwiseAnd,  // integers only
  Pow,
  Max,
  Min,
  Less,
  LessEqual,
  Equal,
  // Three operands: the second where the first is not zero, else the third.
  Select,
  // Four Float32 operands: round(x) + offset, forced into low to high, and low for a NaN. The last three are
  // whole numbers within 2^21 of zero.
  Saturate,
};

// A list of steps, each reading earlier ones; the last is the result. Equal steps stand once.
//
// A step's type is Float32, Float64, Int32 or Int64. Its operands have the same type, except in a Cast.
class Expr {
 public:
  struct Step {
    Function function = Function::Constant;
    std::vector<int> operands;  // positions of earlier steps
    int input = 0;              // Input only
    double constant = 0;        // Constant only
    DType type = DType::Float32;
    // Compares the constants' bits, so that a NaN equals itself and the two zeros differ.
    bool operator==(const Step& other) const;
  };

  Expr(double constant);  // NOLINT(google-explicit-constructor): lets formulas read as `2 * x`
  static Expr input(int index, DType type = DType::Float32);
  // The result has the operands' type, which each operand that is a single Constant step adopts.
  static Expr apply(Function function, const std::vector<Expr>& operands);
  // A copy of any step, an Input or a Constant included, that reads these operands.
  static Expr copy_step(const Step& step, const std::vector<Expr>& operands);

  // The same formula with every step in `type`. It must have no Cast.
  Expr with_type(DType type) const;

  // This expression with each input i replaced by inputs[i], which is cast if its type differs.
  Expr substitute(std::span<const Expr> inputs) const;

  // This expression with one of its steps replaced. Steps that only that one read stay, and are unused.
  Expr with_step(int position, const Expr& replacement) const;

  const std::vector<Step>& steps() const { return steps_; }
  DType get_type() const { return steps_.back().type; }
  // Whether the result is input 0 itself, in any type.
  bool is_identity() const;
  bool operator==(const Expr&) const = default;

 private:
  Expr() = default;
  std::vector<Step> steps_;
};

std::string to_string(const Expr& expr);

Expr operator-(const Expr& x);
Expr operator+(const Expr& a, const Expr& b);
Expr operator-(const Expr& a, const Expr& b);
Expr operator*(const Expr& a, const Expr& b);
Expr operator/(const Expr& a, const Expr& b);

Expr abs(const Expr& x);
Expr sqrt(const Expr& x);
Expr exp(const Expr& x);
Expr log(const Expr& x);
Expr tanh(const Expr& x);
Expr sigmoid(const Expr& x);
Expr erf(const Expr& x);
Expr sin(const Expr& x);
Expr cos(const Expr& x);
Expr floor(const Expr& x);
Expr ceil(const Expr& x);
Expr round(const Expr& x);
Expr trunc(const Expr& x);
Expr cast(const Expr& x, DType type);  // x itself if it has that type
Expr remainder(const Expr& dividend, const Expr& divisor);
Expr pow(const Expr& base, const Expr& exponent);
Expr max(const Expr& a, const Expr& b);
Expr min(const Expr& a, const Expr& b);
Expr clamp(const Expr& x, const Expr& low, const Expr& high);  // min(max(x, low), high)
Expr less(const Expr& a, const Expr& b);
Expr less_equal(const Expr& a, const Expr& b);
Expr equal(const Expr& a, const Expr& b);
Expr select(const Expr& condition, const Expr& then, const Expr& otherwise);
Expr saturate(const Expr& x, const Expr& offset, const Expr& low, const Expr& high);

}  // namespace convc
