#include "lower/expression.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "lower/float64_math.h"
#include "lower/half_rounding.h"
#include "lower/integer_math.h"
#include "lower/lane_operations.h"
#include "lower/vector_math.h"
#include "support/error.h"

namespace convc::lower {
namespace {

using loop::Comparison;

std::optional<Comparison> comparison_of(Function function) {
  if (function == Function::Less) return Comparison::Less;
  if (function == Function::LessEqual) return Comparison::LessEqual;
  if (function == Function::Equal) return Comparison::Equal;
  return std::nullopt;
}

// Each step is emitted even if a later one takes it in. The builder drops those that end up unused.
class Emitter {
 public:
  Emitter(const Expr& expr, std::span<const Val> inputs) : steps_(expr.steps()), inputs_(inputs) {}

  Val run(DType stored) {
    for (const Expr::Step& step : steps_) values_.push_back(emit(step));
    const Expr::Step& last = steps_.back();
    if (last.function == Function::Saturate && is_byte(stored)) {
      if (const std::optional<double> offset = known(last, 1))
        return saturate_for_bytes(last, *offset, stored);
    }
    const bool casts_int32 = last.function == Function::Cast && source(last, 0).type == DType::Int32;
    return casts_int32 && is_byte(stored) ? operand(last, 0) : values_.back();
  }

 private:
  Val constant(double value, DType type = DType::Float32) const {
    return inputs_[0].builder->constant(value, {type, inputs_[0].lanes()});
  }
  Val operand(const Expr::Step& step, int i) const { return values_[step.operands[i]]; }
  const Expr::Step& source(const Expr::Step& step, int i) const { return steps_[step.operands[i]]; }

  std::optional<double> known(const Expr::Step& step, int i) const {
    const Expr::Step& operand = source(step, i);
    if (operand.function != Function::Constant || std::isnan(operand.constant)) return std::nullopt;
    return operand.constant;
  }

  Val extreme(const Expr::Step& step, Val (*general)(Val, Val), Val (*bounded)(Val, Val)) const {
    if (known(step, 1)) return bounded(operand(step, 0), operand(step, 1));
    if (known(step, 0)) return bounded(operand(step, 1), operand(step, 0));
    return general(operand(step, 0), operand(step, 1));
  }

  Val pow(const Expr::Step& step) const {
    const std::optional<double> exponent = known(step, 1);
    return exponent ? math::pow(operand(step, 0), *exponent) : math::pow(operand(step, 0), operand(step, 1));
  }

  Val choose(const Expr::Step& test, Val then, Val otherwise) const {
    const Comparison comparison = comparison_of(test.function).value_or(Comparison::NotEqual);
    return then.builder->select(comparison, operand(test, 0), operand(test, 1), then, otherwise);
  }

  Val select(const Expr::Step& step) const {
    const Val then = operand(step, 1);
    const Val otherwise = operand(step, 2);
    if (comparison_of(source(step, 0).function)) return choose(source(step, 0), then, otherwise);
    return then.builder->select(Comparison::NotEqual, operand(step, 0), then.constant(0), then, otherwise);
  }

  // The offset moves into the bounds, so that the rounding sees only small numbers.
  Val bound(const Expr::Step& step, int i) const {
    const std::optional<double> offset = known(step, 1);
    const std::optional<double> limit = known(step, i);
    return offset && limit ? constant(*limit - *offset) : operand(step, i) - operand(step, 1);
  }

  Val saturate(const Expr::Step& step) const {
    const Val x = math::at_most(math::raise_to(operand(step, 0), bound(step, 2)), bound(step, 3));
    return known(step, 1) == 0.0 ? math::round_small(x) : math::round_small(x) + operand(step, 1);
  }

  // The conversion to bytes saturates, which most often does for the upper bound.
  Val saturate_for_bytes(const Expr::Step& step, double offset, DType element) const {
    Val x = math::raise_to(operand(step, 0), bound(step, 2));
    if (known(step, 3) != lowest_byte(element) + byte_steps) x = math::at_most(x, bound(step, 3));
    return math::round_to_integers(x, offset);
  }

  // An input is converted once, from the type in which it arrives.
  Val cast(const Expr::Step& step) const {
    const Expr::Step& x = source(step, 0);
    return convert_lanes(x.function == Function::Input ? inputs_[x.input] : operand(step, 0), step.type);
  }

  Val emit_integer_function(const Expr::Step& step) const {
    const Val x = operand(step, 0);
    switch (step.function) {
      case Function::Abs: return integer::abs(x);
      case Function::Divide: return integer::divide(x, operand(step, 1), known(step, 1));
      case Function::Remainder: return integer::remainder(x, operand(step, 1), known(step, 1));
      case Function::BitwiseAnd: return x.builder->compute(loop::Opcode::And, {x, operand(step, 1)});
      case Function::Pow: return integer::pow(x, operand(step, 1), known(step, 1));
      default: throw InternalError("an expression applies a function of floats to integers");
    }
  }

  Val emit_float_function(const Expr::Step& step) const {
    const Val x = operand(step, 0);
    const bool is_float64 = step.type == DType::Float64;
    const auto call = [&](Val (*of_float32)(Val), Val (*of_float64)(Val)) {
      return is_float64 ? of_float64(x) : of_float32(x);
    };
    switch (step.function) {
      case Function::Abs: return math::abs(x);
      case Function::Sqrt: return math::sqrt(x);
      case Function::Exp: return call(math::exp, float64::exp);
      case Function::Log: return call(math::log, float64::log);
      case Function::Tanh: return call(math::tanh, float64::tanh);
      case Function::Sigmoid: return call(math::sigmoid, float64::sigmoid);
      case Function::Erf: return call(math::erf, float64::erf);
      case Function::Sin: return call(math::sin, float64::sin);
      case Function::Cos: return call(math::cos, float64::cos);
      case Function::Floor: return math::floor(x);
      case Function::Round: return math::round(x);
      case Function::RoundToFloat16: return round_to_float16(x);
      case Function::RoundToBFloat16: return round_to_bfloat16(x);
      case Function::Divide: return x / operand(step, 1);
      case Function::Remainder: return float64::remainder(x, operand(step, 1), known(step, 1));
      case Function::Pow: return is_float64 ? float64::pow(x, operand(step, 1), known(step, 1)) : pow(step);
      case Function::Saturate: return saturate(step);
      default: throw InternalError("an expression applies a function of integers to floats");
    }
  }

  Val emit(const Expr::Step& step) const {
    switch (step.function) {
      case Function::Input: return convert_lanes(inputs_[step.input], step.type);
      case Function::Constant: return constant(step.constant, step.type);
      case Function::Cast: return cast(step);
      case Function::Negate: return -operand(step, 0);
      case Function::Add: return operand(step, 0) + operand(step, 1);
      case Function::Subtract: return operand(step, 0) - operand(step, 1);
      case Function::Multiply: return operand(step, 0) * operand(step, 1);
      case Function::Max: return extreme(step, compute_maximum, math::at_least);
      case Function::Min: return extreme(step, compute_minimum, math::at_most);
      case Function::Less:
      case Function::LessEqual:
      case Function::Equal: return choose(step, constant(1, step.type), constant(0, step.type));
      case Function::Select: return select(step);
      default: return is_float(step.type) ? emit_float_function(step) : emit_integer_function(step);
    }
  }

  const std::vector<Expr::Step>& steps_;
  std::span<const Val> inputs_;
  std::vector<Val> values_;
};

}  // namespace

Val evaluate(const Expr& expr, std::span<const Val> inputs, DType stored) {
  return expr.is_identity() ? inputs[0] : Emitter(expr, inputs).run(stored);
}

Val compute_maximum(Val a, Val b) {
  return is_float(a.type().element) ? math::max(a, b) : math::at_least(a, b);
}

Val compute_minimum(Val a, Val b) {
  return is_float(a.type().element) ? math::min(a, b) : math::at_most(a, b);
}

bool has_long_chain(const Expr& expr) {
  constexpr std::array series{Function::Exp, Function::Log, Function::Tanh, Function::Sigmoid,
                              Function::Erf, Function::Sin, Function::Cos,  Function::Pow};
  return std::ranges::find_first_of(expr.steps(), series, {}, &Expr::Step::function) != expr.steps().end();
}

}  // namespace convc::lower
