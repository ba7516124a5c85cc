#include "graph/expr.h"

#include <algorithm>
#include <bit>
#include <map>
#include <tuple>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/error.h"

namespace convc {
namespace {

struct FunctionTraits {
  std::string_view spelling;
  int operands = 0;
  bool infix = false;
};

FunctionTraits traits(Function function) {
  switch (function) {
    case Function::Input: return {"input", 0};
    case Function::Constant: return {"constant", 0};
    case Function::Negate: return {"-", 1};
    case Function::Abs: return {"abs", 1};
    case Function::Sqrt: return {"sqrt", 1};
    case Function::Exp: return {"exp", 1};
    case Function::Log: return {"log", 1};
    case Function::Tanh: return {"tanh", 1};
    case Function::Sigmoid: return {"sigmoid", 1};
    case Function::Erf: return {"erf", 1};
    case Function::Sin: return {"sin", 1};
    case Function::Cos: return {"cos", 1};
    case Function::Floor: return {"floor", 1};
    case Function::Round: return {"round", 1};
    case Function::Cast: return {"cast", 1};
    case Function::RoundToFloat16: return {"round_to_float16", 1};
    case Function::RoundToBFloat16: return {"round_to_bfloat16", 1};
    case Function::Add: return {"+", 2, true};
    case Function::Subtract: return {"-", 2, true};
    case Function::Multiply: return {"*", 2, true};
    case Function::Divide: return {"/", 2, true};
    case Function::Remainder: return {"%", 2, true};
    case Function::BitwiseAnd: return {"&", 2, true};
    case Function::Pow: return {"pow", 2};
    case Function::Max: return {"max", 2};
    case Function::Min: return {"min", 2};
    case Function::Less: return {"<", 2, true};
    case Function::LessEqual: return {"<=", 2, true};
    case Function::Equal: return {"==", 2, true};
    case Function::Select: return {"select", 3};
    case Function::Saturate: return {"saturate", 4};
  }
  return {};
}

using StepKey = std::tuple<Function, std::vector<int>, int, uint64_t, DType>;

StepKey key_of(const Expr::Step& step) {
  return {step.function, step.operands, step.input, std::bit_cast<uint64_t>(step.constant), step.type};
}

// Collects steps, each once.
class StepList {
 public:
  // `moved` gives the position here of each step that the operands name. Returns the step's own.
  int add(Expr::Step step, const std::vector<int>& moved) {
    for (int& operand : step.operands) operand = moved[operand];
    const auto [entry, is_new] = positions_.try_emplace(key_of(step), static_cast<int>(steps_.size()));
    if (is_new) steps_.push_back(std::move(step));
    return entry->second;
  }

  // Returns the position of the expression's result.
  int add(const Expr& expr) {
    std::vector<int> moved;
    for (const Expr::Step& step : expr.steps()) moved.push_back(add(step, moved));
    return moved.back();
  }

  std::vector<Expr::Step> take() { return std::move(steps_); }

 private:
  std::vector<Expr::Step> steps_;
  std::map<StepKey, int> positions_;
};

struct Text {
  std::string text;
  bool infix = false;

  std::string enclosed() const { return infix ? "(" + text + ")" : text; }
};

Text format_step(const Expr::Step& step, const std::vector<Text>& earlier) {
  if (step.function == Function::Input) return {fmt::format("x{}", step.input)};
  if (step.function == Function::Constant)
    return {fmt::format("{:.{}g}", step.constant, step.type == DType::Float32 ? 7 : 17)};
  if (step.function == Function::Cast)
    return {fmt::format("{}({})", traits(step.type).name, earlier[step.operands[0]].text)};

  const FunctionTraits function = traits(step.function);
  if (function.infix) {
    const std::string left = earlier[step.operands[0]].enclosed();
    const std::string right = earlier[step.operands[1]].enclosed();
    return {fmt::format("{} {} {}", left, function.spelling, right), true};
  }
  std::vector<std::string_view> arguments;
  arguments.reserve(step.operands.size());
  for (const int operand : step.operands) arguments.emplace_back(earlier[operand].text);
  return {fmt::format("{}({})", function.spelling, fmt::join(arguments, ", "))};
}

bool is_single_constant(const Expr& expr) {
  return expr.steps().back().function == Function::Constant;
}

}  // namespace

bool Expr::Step::operator==(const Step& other) const {
  return key_of(*this) == key_of(other);
}

Expr::Expr(double constant) : steps_{Step{.function = Function::Constant, .constant = constant}} {}

Expr Expr::input(int index, DType type) {
  return copy_step({.function = Function::Input, .input = index, .type = type}, {});
}

Expr Expr::apply(Function function, const std::vector<Expr>& operands) {
  ensure(!operands.empty() && function != Function::Cast, "Expr::apply takes operands, and no Cast");
  const auto variable = std::ranges::find_if_not(operands, is_single_constant);
  const DType type = (variable != operands.end() ? *variable : operands.front()).get_type();
  std::vector<Expr> typed_operands = operands;
  for (Expr& operand : typed_operands) {
    if (is_single_constant(operand)) operand = operand.with_type(type);
    ensure(operand.get_type() == type, "the operands of a function have one type");
  }
  return copy_step({.function = function, .type = type}, typed_operands);
}

Expr Expr::copy_step(const Step& step, const std::vector<Expr>& operands) {
  ensure(std::ssize(operands) == traits(step.function).operands,
         "a function has the right number of operands");
  StepList list;
  Step result = step;
  result.operands.clear();
  for (const Expr& operand : operands) result.operands.push_back(list.add(operand));

  Expr expr;
  expr.steps_ = list.take();
  expr.steps_.push_back(std::move(result));
  return expr;
}

Expr Expr::with_type(DType type) const {
  Expr expr = *this;
  for (Step& step : expr.steps_) {
    ensure(step.function != Function::Cast, "Expr::with_type takes no expression with a Cast");
    step.type = type;
  }
  return expr;
}

bool Expr::is_identity() const {
  return steps_.back().function == Function::Input && steps_.back().input == 0;
}

Expr Expr::substitute(std::span<const Expr> inputs) const {
  StepList list;
  std::vector<int> moved;
  for (const Step& step : steps_) {
    const bool is_input = step.function == Function::Input;
    ensure(!is_input || step.input < std::ssize(inputs), "each input has a substitute");
    moved.push_back(is_input ? list.add(cast(inputs[step.input], step.type)) : list.add(step, moved));
  }
  Expr expr;
  expr.steps_ = list.take();
  return expr;
}

Expr Expr::with_step(int position, const Expr& replacement) const {
  if (position == std::ssize(steps_) - 1) return replacement;
  StepList list;
  std::vector<int> moved;
  moved.reserve(steps_.size());
  for (const Step& step : steps_)
    moved.push_back(std::ssize(moved) == position ? list.add(replacement) : list.add(step, moved));
  Expr expr;
  expr.steps_ = list.take();
  return expr;
}

std::string to_string(const Expr& expr) {
  std::vector<int> uses(expr.steps().size());
  for (const Expr::Step& step : expr.steps()) {
    for (const int operand : step.operands) ++uses[operand];
  }

  // A step that is read twice gets a name, or the text could grow exponentially.
  std::string definitions;
  int names = 0;
  std::vector<Text> texts;
  for (const Expr::Step& step : expr.steps()) {
    Text text = format_step(step, texts);
    if (uses[texts.size()] > 1 && !step.operands.empty()) {
      const std::string name = fmt::format("t{}", names++);
      definitions += fmt::format("{} = {}; ", name, text.text);
      text = {name};
    }
    texts.push_back(std::move(text));
  }
  return definitions + texts.back().text;
}

// clang-format off
Expr operator-(const Expr& x) { return Expr::apply(Function::Negate, {x}); }
Expr operator+(const Expr& a, const Expr& b) { return Expr::apply(Function::Add, {a, b}); }
Expr operator-(const Expr& a, const Expr& b) { return Expr::apply(Function::Subtract, {a, b}); }
Expr operator*(const Expr& a, const Expr& b) { return Expr::apply(Function::Multiply, {a, b}); }
Expr operator/(const Expr& a, const Expr& b) { return Expr::apply(Function::Divide, {a, b}); }

Expr abs(const Expr& x) { return Expr::apply(Function::Abs, {x}); }
Expr sqrt(const Expr& x) { return Expr::apply(Function::Sqrt, {x}); }
Expr exp(const Expr& x) { return Expr::apply(Function::Exp, {x}); }
Expr log(const Expr& x) { return Expr::apply(Function::Log, {x}); }
Expr tanh(const Expr& x) { return Expr::apply(Function::Tanh, {x}); }
Expr sigmoid(const Expr& x) { return Expr::apply(Function::Sigmoid, {x}); }
Expr erf(const Expr& x) { return Expr::apply(Function::Erf, {x}); }
Expr sin(const Expr& x) { return Expr::apply(Function::Sin, {x}); }
Expr cos(const Expr& x) { return Expr::apply(Function::Cos, {x}); }
Expr floor(const Expr& x) { return Expr::apply(Function::Floor, {x}); }
Expr remainder(const Expr& dividend, const Expr& divisor) { return Expr::apply(Function::Remainder, {dividend, divisor}); }
Expr round(const Expr& x) { return Expr::apply(Function::Round, {x}); }
Expr pow(const Expr& base, const Expr& exponent) { return Expr::apply(Function::Pow, {base, exponent}); }
Expr max(const Expr& a, const Expr& b) { return Expr::apply(Function::Max, {a, b}); }
Expr min(const Expr& a, const Expr& b) { return Expr::apply(Function::Min, {a, b}); }
Expr less(const Expr& a, const Expr& b) { return Expr::apply(Function::Less, {a, b}); }
Expr less_equal(const Expr& a, const Expr& b) { return Expr::apply(Function::LessEqual, {a, b}); }
Expr equal(const Expr& a, const Expr& b) { return Expr::apply(Function::Equal, {a, b}); }
// clang-format on

Expr cast(const Expr& x, DType type) {
  return x.get_type() == type ? x : Expr::copy_step({.function = Function::Cast, .type = type}, {x});
}

Expr select(const Expr& condition, const Expr& then, const Expr& otherwise) {
  return Expr::apply(Function::Select, {condition, then, otherwise});
}

Expr saturate(const Expr& x, const Expr& offset, const Expr& low, const Expr& high) {
  return Expr::apply(Function::Saturate, {x, offset, low, high});
}

Expr ceil(const Expr& x) {
  return -floor(-x);
}

Expr trunc(const Expr& x) {
  return select(less(x, 0), ceil(x), floor(x));
}

Expr clamp(const Expr& x, const Expr& low, const Expr& high) {
  return min(max(x, low), high);
}

}  // namespace convc
