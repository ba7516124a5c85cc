// Elementwise expressions. Float steps of either width are evaluated in float64, and only a Cast rounds.
#include <algorithm>
#include <cmath>

#include "graph/reference/arithmetic.h"
#include "graph/reference/scalar.h"
#include "support/error.h"

namespace convc::reference {
namespace {

// Rounds a float32 to a format with fewer significant bits. The format's normal numbers are from
// 2^min_exponent up to 2^(2 - min_exponent).
double round_to_format(double value, int significant_bits, int min_exponent) {
  const double x = static_cast<float>(value);
  if (x == 0 || !std::isfinite(x)) return x;
  const double spacing = std::ldexp(1.0, std::max(std::ilogb(x), min_exponent) - significant_bits + 1);
  const double rounded = std::nearbyint(x / spacing) * spacing;
  return std::abs(rounded) < std::ldexp(1.0, 2 - min_exponent) ? rounded : rounded * highest_value<double>;
}

int64_t negate(int64_t x) {
  return multiply(x, int64_t{-1});
}

int64_t compute_integer_power(int64_t base, int64_t exponent) {
  if (exponent == 0) return 1;
  if (base == -1) return exponent % 2 == 0 ? 1 : -1;
  if (exponent < 0) return base == 1 ? 1 : 0;
  const int64_t power = compute_integer_power(multiply(base, base), exponent / 2);
  return exponent % 2 == 0 ? power : multiply(power, base);
}

// The functions whose definition is the same for floats and integers. `earlier` holds the values of the steps
// before this one.
template <class Real>
Real evaluate_common_step(const Expr::Step& step, const std::vector<Real>& earlier) {
  const auto operand = [&](int i) { return earlier[step.operands[i]]; };
  switch (step.function) {
    case Function::Constant: return static_cast<Real>(step.constant);
    case Function::Add: return add(operand(0), operand(1));
    case Function::Multiply: return multiply(operand(0), operand(1));
    case Function::Max: return max_keeping_nan(operand(0), operand(1));
    case Function::Min: return min_keeping_nan(operand(0), operand(1));
    case Function::Less: return operand(0) < operand(1) ? 1 : 0;
    case Function::LessEqual: return operand(0) <= operand(1) ? 1 : 0;
    case Function::Equal: return operand(0) == operand(1) ? 1 : 0;
    case Function::Select: return operand(0) != 0 ? operand(1) : operand(2);
    default: throw InternalError("an expression applies a function to a type that it does not take");
  }
}

}  // namespace

double evaluate_step(const Expr::Step& step, const std::vector<double>& earlier) {
  const auto operand = [&](int i) { return earlier[step.operands[i]]; };
  switch (step.function) {
    case Function::Negate: return -operand(0);
    case Function::Abs: return std::abs(operand(0));
    case Function::Sqrt: return std::sqrt(operand(0));
    case Function::Exp: return std::exp(operand(0));
    case Function::Log: return std::log(operand(0));
    case Function::Tanh: return std::tanh(operand(0));
    case Function::Sigmoid: return 1 / (1 + std::exp(-operand(0)));
    case Function::Erf: return std::erf(operand(0));
    case Function::Sin: return std::sin(operand(0));
    case Function::Cos: return std::cos(operand(0));
    case Function::Floor: return std::floor(operand(0));
    case Function::Round: return std::nearbyint(operand(0));
    case Function::RoundToFloat16: return round_to_format(operand(0), 11, -14);
    case Function::RoundToBFloat16: return round_to_format(operand(0), 8, -126);
    case Function::Subtract: return operand(0) - operand(1);
    case Function::Divide: return operand(0) / operand(1);
    case Function::Remainder: return std::fmod(operand(0), operand(1));
    case Function::Pow: return std::pow(operand(0), operand(1));
    case Function::Saturate:
      return std::fmin(std::fmax(std::nearbyint(operand(0)) + operand(1), operand(2)), operand(3));
    default: return evaluate_common_step(step, earlier);
  }
}

int64_t evaluate_step(const Expr::Step& step, const std::vector<int64_t>& earlier) {
  const auto operand = [&](int i) { return earlier[step.operands[i]]; };
  // C++ leaves x / 0 undefined, and x / -1 for the lowest x.
  const auto has_special_divisor = [&] { return operand(1) == 0 || operand(1) == -1; };
  switch (step.function) {
    case Function::Negate: return negate(operand(0));
    case Function::Abs: return operand(0) < 0 ? negate(operand(0)) : operand(0);
    case Function::Subtract: return add(operand(0), negate(operand(1)));
    case Function::Divide:
      return has_special_divisor() ? multiply(operand(0), operand(1)) : operand(0) / operand(1);
    case Function::Remainder: return has_special_divisor() ? 0 : operand(0) % operand(1);
    case Function::BitwiseAnd: return operand(0) & operand(1);
    case Function::Pow: return compute_integer_power(operand(0), operand(1));
    default: return evaluate_common_step(step, earlier);
  }
}

namespace {

// Evaluates an expression at one index after another.
class Evaluator {
 public:
  Evaluator(const Expr& expr, std::span<const AnyArray* const> inputs)
      : steps_(expr.steps()), inputs_(inputs), floats_(steps_.size()), integers_(steps_.size()) {
    for (const AnyArray* input : inputs)
      strides_.push_back(std::visit([](const auto& array) { return strides_of(array.shape); }, *input));
  }

  void evaluate_into(double& result, const Shape& index) {
    evaluate_steps(index);
    result = floats_.back();
  }

  void evaluate_into(int64_t& result, const Shape& index) {
    evaluate_steps(index);
    result = integers_.back();
  }

 private:
  void evaluate_steps(const Shape& index) {
    for (size_t i = 0; i < steps_.size(); ++i) {
      if (is_float(steps_[i].type)) {
        floats_[i] = evaluate_float(steps_[i], index);
      } else {
        integers_[i] = wrap_integer(evaluate_integer(steps_[i], index), steps_[i].type);
      }
    }
  }

  template <class Real>
  Real read_input(int input, const Shape& index) const {
    return std::get<ArrayOf<Real>>(*inputs_[input]).values[offset_of(index, strides_[input])];
  }

  double evaluate_float(const Expr::Step& step, const Shape& index) const {
    if (step.function == Function::Input) return read_input<double>(step.input, index);
    if (step.function != Function::Cast) return evaluate_step(step, floats_);
    const auto convert = [&](auto value) {
      return step.type == DType::Float32 ? static_cast<float>(value) : static_cast<double>(value);
    };
    const int source = step.operands[0];
    return is_float(steps_[source].type) ? convert(floats_[source]) : convert(integers_[source]);
  }

  int64_t evaluate_integer(const Expr::Step& step, const Shape& index) const {
    if (step.function == Function::Input) return read_input<int64_t>(step.input, index);
    if (step.function != Function::Cast) return evaluate_step(step, integers_);
    const int source = step.operands[0];
    return is_float(steps_[source].type) ? truncate_to_integer(floats_[source]) : integers_[source];
  }

  const std::vector<Expr::Step>& steps_;
  std::span<const AnyArray* const> inputs_;
  std::vector<Shape> strides_;
  // The value of each step, in the vector that matches its type.
  std::vector<double> floats_;
  std::vector<int64_t> integers_;
};

}  // namespace

void compute_elementwise(const Expr& expr, std::span<const AnyArray* const> inputs, AnyArray& result) {
  Evaluator evaluator(expr, inputs);
  const auto fill_array = [&](auto& array) {
    for_each_index(array.shape, [&](const Shape& index, int64_t position) {
      evaluator.evaluate_into(array.values[position], index);
    });
  };
  std::visit(fill_array, result);
}

}  // namespace convc::reference
