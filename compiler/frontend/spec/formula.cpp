// Evaluates a formula while reading it, by precedence climbing.
#include "frontend/spec/formula.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "support/limits.h"
#include "support/scanning.h"

namespace convc::spec {
namespace {

constexpr std::string_view name_characters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";

enum Precedence : uint8_t { Or, And, Comparison, Sum, Product, Sign };

struct Operator {
  std::string_view symbol;
  Precedence precedence;
  double (*apply)(double, double);
};

// A symbol stands before any that it starts with. Those with the same first letter have one precedence.
constexpr Operator operators[] = {
    {"or", Or, [](double a, double b) { return a != 0 ? a : b; }},
    {"and", And, [](double a, double b) { return a != 0 ? b : a; }},
    {"==", Comparison, [](double a, double b) -> double { return a == b; }},
    {"!=", Comparison, [](double a, double b) -> double { return a != b; }},
    {"<=", Comparison, [](double a, double b) -> double { return a <= b; }},
    {">=", Comparison, [](double a, double b) -> double { return a >= b; }},
    {"<", Comparison, [](double a, double b) -> double { return a < b; }},
    {">", Comparison, [](double a, double b) -> double { return a > b; }},
    {"+", Sum, [](double a, double b) { return a + b; }},
    {"-", Sum, [](double a, double b) { return a - b; }},
    {"*", Product, [](double a, double b) { return a * b; }},
    {"//", Product, [](double a, double b) { return std::floor(a / b); }},
    {"/", Product, [](double a, double b) { return a / b; }},
    {"%", Product, [](double a, double b) { return a - b * std::floor(a / b); }},
};

class Evaluator {
 public:
  Evaluator(std::string_view formula, std::function<double(const std::string&)> parameter, Location where)
      : formula_(formula), rest_(formula), parameter_(std::move(parameter)), where_(std::move(where)) {}

  double run() {
    const double value = expression(Or, 0);
    if (!rest_.empty()) fail(fmt::format("expected an operator at '{}'", rest_));
    return value;
  }

 private:
  [[noreturn]] void fail(std::string_view cause) const {
    throw Error(
        where_, fmt::format("in the formula '{}': {}", formula_, cause),
        "a formula has numbers, $parameters, + - * / // % **, comparisons, and, or and parentheses; put "
        "text that has a $ in quotes");
  }

  double finite(double value) const {
    if (!std::isfinite(value)) fail("it divides by zero or overflows");
    return value;
  }

  double expression(int weakest, int depth) {
    if (depth > limits::spec_depth)
      fail(fmt::format("it is nested past the limit of {} deep", limits::spec_depth));
    double value = take(rest_, "-") ? -expression(Sign, depth + 1) : power(depth);
    bool compared = false;
    while (const Operator* next = take_operator(weakest)) {
      if (next->precedence == Comparison && std::exchange(compared, true))
        fail("join two comparisons with 'and'");
      value = finite(next->apply(value, expression(next->precedence + 1, depth + 1)));
    }
    return value;
  }

  const Operator* take_operator(int weakest) {
    skip_spaces(rest_);
    for (const Operator& candidate : operators) {
      if (!rest_.starts_with(candidate.symbol.front())) continue;
      if (candidate.precedence < weakest) break;
      if (take(rest_, candidate.symbol)) return &candidate;
    }
    return nullptr;
  }

  double power(int depth) {
    const double base = operand(depth);
    return take(rest_, "**") ? finite(std::pow(base, expression(Sign, depth + 1))) : base;
  }

  double operand(int depth) {
    if (take(rest_, "(")) {
      const double value = expression(Or, depth + 1);
      if (!take(rest_, ")")) fail("a '(' is not closed");
      return value;
    }
    if (take(rest_, "$")) {
      const std::string name(rest_.substr(0, rest_.find_first_not_of(name_characters)));
      rest_.remove_prefix(name.size());
      return parameter_(name);
    }
    const std::optional<double> number = take_number(rest_);
    if (!number) fail(rest_.empty() ? "it ends too early" : fmt::format("expected a number at '{}'", rest_));
    return *number;
  }

  std::string_view formula_;
  std::string_view rest_;
  std::function<double(const std::string&)> parameter_;
  Location where_;
};

}  // namespace

bool is_parameter_name(std::string_view text) {
  return !text.empty() && text.find_first_not_of(name_characters) == std::string_view::npos;
}

double evaluate_formula(std::string_view formula, const std::function<double(const std::string&)>& parameter,
                        const Location& where) {
  return Evaluator(formula, parameter, where).run();
}

}  // namespace convc::spec
