#include "backend/cpp/expression.h"

#include <limits>
#include <numeric>

#include <fmt/format.h>

#include "backend/cpp/uses.h"
#include "loop/print.h"
#include "support/error.h"

namespace convc::cpp_backend {
namespace {

using loop::Opcode;

std::string at_least(Precedence precedence, const Expression& x) {
  return x.precedence >= precedence ? x.text : "(" + x.text + ")";
}

Expression call(std::string_view function, const Expression& argument) {
  return {fmt::format("{}({})", function, argument.text)};
}

Expression literal(const std::string& text) {
  return {text, text.starts_with('-') ? Precedence::Unary : Precedence::Primary, text};
}

// A constant needs no splat beside an operand that is already a vector.
Expression beside(const Expression& other, const Expression& x) {
  return !x.lane.empty() && other.lane.empty() ? literal(x.lane) : x;
}

Expression binary(const Expression& a, std::string_view symbol, const Expression& b, Precedence precedence) {
  // Compilers ask for parentheses round whatever is mixed with a bitwise operator.
  const bool is_bitwise = precedence == Precedence::Bitwise;
  const Precedence tighter = precedence == Precedence::Sum ? Precedence::Product : Precedence::Unary;
  const std::string left = at_least(is_bitwise ? tighter : precedence, beside(b, a));
  const std::string right = at_least(tighter, beside(a, b));
  return {fmt::format("{} {} {}", left, symbol, right), precedence};
}

Expression add(const Expression& a, const Expression& b) {
  Expression sum = binary(a, "+", b, Precedence::Sum);
  sum.base = a.text;
  sum.increment = b.text;
  return sum;
}

// One expression, which is what Clang fuses.
Expression multiply_add(const Expression& product, Operands x) {
  Expression sum = add(product, x[2]);
  std::swap(sum.base, sum.increment);
  sum.factors = x[0].text + ", " + x[1].text;
  return sum;
}

Expression arithmetic(Opcode opcode, Operands x) {
  switch (opcode) {
    case Opcode::Negate: return {"-" + at_least(Precedence::Primary, x[0]), Precedence::Unary};
    case Opcode::Add: return add(x[0], x[1]);
    case Opcode::Subtract: return binary(x[0], "-", x[1], Precedence::Sum);
    case Opcode::Multiply: return binary(x[0], "*", x[1], Precedence::Product);
    case Opcode::MultiplyAdd: return multiply_add(arithmetic(Opcode::Multiply, x), x);
    case Opcode::Divide: return binary(x[0], "/", x[1], Precedence::Product);
    case Opcode::ShiftLeft: return binary(x[0], "<<", x[1], Precedence::Bitwise);
    default: throw InternalError("this opcode is not arithmetic");
  }
}

// Not only products are kept from being fused: compilers make products of x / 2 and x + x.
Expression rounded_arithmetic(Prelude& prelude, Opcode opcode, Operands x) {
  const auto rounded = [&](Expression result) {
    result.text = fmt::format("{}({})", prelude.helper(Helper::Rounded), result.text);
    result.precedence = Precedence::Primary;
    return result;
  };
  if (opcode != Opcode::MultiplyAdd) return rounded(arithmetic(opcode, x));
  return rounded(multiply_add(rounded(arithmetic(Opcode::Multiply, x)), x));
}

// Only a MultiplyAdd may be fused, so every other result that a compiler can compute as a product is rounded.
Expression print_fast_arithmetic(Prelude& prelude, Opcode opcode, Operands x) {
  if (opcode == Opcode::MultiplyAdd && prelude.is_generic()) {
    return {
        fmt::format("{}({}, {}, {})", prelude.helper(Helper::MultiplyAdd), x[0].text, x[1].text, x[2].text)};
  }
  const bool is_doubling = opcode == Opcode::Add && x[0].text == x[1].text;
  const bool is_product = opcode == Opcode::Multiply || opcode == Opcode::Divide || is_doubling;
  const Expression result = arithmetic(opcode, x);
  return is_product ? call(prelude.helper(Helper::Rounded), result) : result;
}

// Integers wrap, which in C++ only unsigned arithmetic does.
Expression wrapping_arithmetic(Prelude& prelude, Opcode opcode, Operands operands, loop::Type type) {
  std::vector<Expression> converted;
  for (const Expression& operand : operands) {
    converted.push_back(call(prelude.unsigned_type(type), operand));
    if (!operand.lane.empty())
      converted.back().lane = fmt::format("{}({})", prelude.unsigned_type({type.element}), operand.lane);
  }
  return call(prelude.type(type), arithmetic(opcode, converted));
}

Expression narrow(Prelude& prelude, Operands parts, loop::Type to) {
  const std::string byte = prelude.type({to.element});
  if (to.lanes == 1) return call(fmt::format("{}<{}>", prelude.helper(Helper::NarrowOne), byte), parts[0]);
  const std::string arguments = parts.size() == 1 ? parts[0].text : parts[0].text + ", " + parts[1].text;
  return {fmt::format("{}<{}, {}>({})", prelude.helper(Helper::Narrow), byte, prelude.type(to), arguments)};
}

Expression convert(Prelude& prelude, const Expression& x, loop::Type from, loop::Type to) {
  if (from.element == DType::Int32 && is_byte(to.element)) return narrow(prelude, {&x, 1}, to);
  if (to.lanes == 1) return call(prelude.type(to), x);
  if (is_byte(from.element) && (to.element == DType::Int16 || to.element == DType::Int32)) {
    return call(fmt::format("{}<{}>", prelude.helper(Helper::Widen), prelude.type(to)), x);
  }
  // GCC converts between bytes and floats one lane at a time, unless it goes by way of Int32.
  const auto is_narrow = [](loop::Type type) { return traits(type.element).bytes == 1; };
  const auto is_float = [](loop::Type type) { return type.element == DType::Float32; };
  if ((is_narrow(from) && is_float(to)) || (is_float(from) && is_narrow(to))) {
    const loop::Type middle{DType::Int32, to.lanes};
    return convert(prelude, convert(prelude, x, from, middle), middle, to);
  }
  return {fmt::format("__builtin_convertvector({}, {})", x.text, prelude.type(to))};
}

Expression broadcast(Prelude& prelude, const Expression& scalar, loop::Type result) {
  if (result.lanes == 1) return scalar;
  Expression vector =
      call(fmt::format("{}<{}>", prelude.helper(Helper::Splat), prelude.type(result)), scalar);
  vector.lane = scalar.lane;
  return vector;
}

Expression join(Prelude& prelude, Operands parts, loop::Type result) {
  if (parts.size() == 1) return parts[0];
  if (std::ssize(parts) == result.lanes) {
    std::vector<std::string> lanes;
    for (const Expression& part : parts) lanes.push_back(part.text);
    return {fmt::format("{}{{{}}}", prelude.type(result), fmt::join(lanes, ", "))};
  }
  const loop::Type half{result.element, result.lanes / 2};
  const std::vector<Expression> halves = {join(prelude, parts.first(parts.size() / 2), half),
                                          join(prelude, parts.last(parts.size() / 2), half)};
  std::vector<int> picks(result.lanes);
  std::iota(picks.begin(), picks.end(), 0);
  return shuffle_expression(prelude, picks, halves, half);
}

// Of exactly the element's type, so that a splat needs no conversion.
std::string scalar_literal(Prelude& prelude, double value, DType element) {
  if (element == DType::Float32) return prelude.float_literal(static_cast<float>(value));
  if (element == DType::Float64) return prelude.double_literal(value);
  const auto integer = static_cast<int64_t>(value);
  // The most negative number has no literal: its magnitude is of a wider type.
  const bool is_lowest =
      integer == std::numeric_limits<int32_t>::min() || integer == std::numeric_limits<int64_t>::min();
  const std::string digits = is_lowest ? fmt::format("({} - 1)", integer + 1) : std::to_string(integer);
  return element == DType::Int32 ? digits : fmt::format("{}({})", prelude.type({element}), digits);
}

}  // namespace

Expression constant_expression(Prelude& prelude, double value, loop::Type type) {
  return broadcast(prelude, literal(scalar_literal(prelude, value, type.element)), type);
}

Expression compute_expression(Prelude& prelude, Opcode opcode, Operands operands, loop::Type operand_type,
                              loop::Type result) {
  const Expression& x = operands[0];
  switch (opcode) {
    case Opcode::Negate:
    case Opcode::Add:
    case Opcode::Subtract:
    case Opcode::Multiply:
    case Opcode::Divide:
    case Opcode::MultiplyAdd:
    case Opcode::ShiftLeft:
      if (is_wide_integer(result.element)) {
        return opcode == Opcode::Divide ? arithmetic(opcode, operands)
                                        : wrapping_arithmetic(prelude, opcode, operands, result);
      }
      if (prelude.is_reproducible()) return rounded_arithmetic(prelude, opcode, operands);
      if (is_float(result.element)) return print_fast_arithmetic(prelude, opcode, operands);
      return arithmetic(opcode, operands);
    case Opcode::Copy: return x;
    case Opcode::DotAdd:
      return {fmt::format("{}({}, {}, {})", prelude.helper(Helper::DotAdd), x.text, operands[1].text,
                          operands[2].text)};
    case Opcode::Sqrt:
      return call(result.element == DType::Float64 ? prelude.helper(Helper::DoubleSquareRoot)
                                                   : prelude.square_root(result.lanes),
                  x);
    case Opcode::And: return binary(x, "&", operands[1], Precedence::Bitwise);
    case Opcode::Or: return binary(x, "|", operands[1], Precedence::Bitwise);
    case Opcode::Xor: return binary(x, "^", operands[1], Precedence::Bitwise);
    case Opcode::ShiftRight: return binary(x, ">>", operands[1], Precedence::Bitwise);
    case Opcode::Convert:
      return operands.size() > 1 ? narrow(prelude, operands, result)
                                 : convert(prelude, x, operand_type, result);
    case Opcode::Reinterpret:
      return call(fmt::format("{}<{}>", prelude.helper(Helper::BitCast), prelude.type(result)), x);
    case Opcode::Broadcast: return broadcast(prelude, x, result);
    case Opcode::Join: return join(prelude, operands, result);
  }
  throw InternalError("unknown opcode");
}

Expression select_expression(Prelude& prelude, const loop::Select& select, Operands operands) {
  if (picks_an_extreme(select)) {
    const std::string_view helper = prelude.helper(select.then == select.right ? Helper::Max : Helper::Min);
    return {fmt::format("{}({}, {})", helper, operands[0].text, beside(operands[0], operands[1]).text)};
  }
  // Operands 0 and 1 are a pair, and so are 2 and 3.
  const auto text = [&](size_t i) {
    return at_least(Precedence::Sum, beside(operands[i ^ 1U], operands[i]));
  };
  return {fmt::format("{} {} {} ? {} : {}", text(0), to_string(select.comparison), text(1), text(2), text(3)),
          Precedence::Conditional};
}

Expression shuffle_expression(Prelude& prelude, const std::vector<int>& picks, Operands operands,
                              loop::Type operand_type) {
  const std::string& lane = operands.front().lane;
  if (!lane.empty() && lane == operands.back().lane) {
    return broadcast(prelude, literal(lane), {operand_type.element, static_cast<int>(picks.size())});
  }
  if (picks.size() == 1) {
    return {fmt::format("{}[{}]", at_least(Precedence::Primary, operands[0]), picks[0] % operand_type.lanes)};
  }
  return {fmt::format("__builtin_shufflevector({}, {}, {})", operands[0].text, operands[1].text,
                      fmt::join(picks, ", "))};
}

}  // namespace convc::cpp_backend
