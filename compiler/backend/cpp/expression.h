// The loop IR's operations as C++ expressions, with only the parentheses that they need.
#pragma once

#include <span>
#include <string>

#include "backend/cpp/prelude.h"
#include "loop/ir.h"

namespace convc::cpp_backend {

// From the loosest to the tightest.
enum class Precedence : uint8_t { Conditional, Bitwise, Sum, Product, Unary, Primary };

struct Expression {
  std::string text;
  Precedence precedence = Precedence::Primary;

  // For a constant: one lane of it, which may stand for the whole beside a vector.
  std::string lane;
  // For a sum: its two terms, so that an assignment can be printed as `base += increment`.
  std::string base;
  std::string increment;
  std::string factors;  // "a, b", if the increment is a product that should be fused
};

using Operands = std::span<const Expression>;

Expression constant_expression(Prelude& prelude, double value, loop::Type type);

Expression compute_expression(Prelude& prelude, loop::Opcode opcode, Operands operands,
                              loop::Type operand_type, loop::Type result);

// The operands are those of operands_of().
Expression select_expression(Prelude& prelude, const loop::Select& select, Operands operands);
Expression shuffle_expression(Prelude& prelude, const std::vector<int>& picks, Operands operands,
                              loop::Type operand_type);

}  // namespace convc::cpp_backend
