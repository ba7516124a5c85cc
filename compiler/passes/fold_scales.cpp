#include <algorithm>
#include <cmath>
#include <map>

#include "graph/quantization.h"
#include "passes/passes.h"
#include "passes/rewrite.h"

namespace convc {
namespace {

// A constant plus constant multiples of some of an expression's steps.
struct Sum {
  std::map<int, double> factors;
  double constant = 0;

  bool is_constant() const { return factors.empty(); }
};

Sum scaled(Sum sum, double factor) {
  for (auto& [step, own] : sum.factors) own *= factor;
  sum.constant *= factor;
  return sum;
}

Sum added(Sum sum, const Sum& other) {
  for (const auto& [step, factor] : other.factors) sum.factors[step] += factor;
  sum.constant += other.constant;
  return sum;
}

// A divisor with few significant bits, such as 14, has exact quotients and exact ties, which its rounded
// reciprocal would miss. A calibrated scale has no such quotients.
bool allows_reciprocal(double divisor) {
  constexpr double short_mantissa_scale = 1 << 12;
  int exponent = 0;
  const double mantissa = std::abs(std::frexp(divisor, &exponent));
  return mantissa == 0.5 || std::fmod(mantissa * short_mantissa_scale, 1) != 0;
}

// Writes each step as a Sum, so that the constants between two roundings meet.
class ScaleFolder {
 public:
  explicit ScaleFolder(const Expr& expr) : steps_(expr.steps()) {}

  Expr run() {
    for (const Expr::Step& step : steps_) {
      values_.emplace_back(0);
      sums_.push_back(fold(step));
    }
    return expression_of(sums_.back());
  }

 private:
  const Sum& operand(const Expr::Step& step, int i) const { return sums_[step.operands[i]]; }

  Sum term(Expr value, double constant = 0) {
    values_.back() = std::move(value);
    return {{{static_cast<int>(values_.size()) - 1, 1}}, constant};
  }

  Expr expression_of(const Sum& sum) const {
    std::optional<Expr> result;
    if (sum.constant != 0 || sum.is_constant()) result = sum.constant;
    for (const auto& [step, factor] : sum.factors) {
      const Expr product = factor == 1 ? values_[step] : values_[step] * factor;
      result = result ? product + *result : product;
    }
    return result.value_or(0);
  }

  Sum fold(const Expr::Step& step) {
    const auto is_finite_constant = [&](int i) {
      return operand(step, i).is_constant() && std::isfinite(operand(step, i).constant);
    };
    const Function function = step.function;
    if (step.type != DType::Float32) return term(unfolded(step));
    if (function == Function::Constant) return {.constant = step.constant};
    if (function == Function::Add || function == Function::Subtract) return fold_addition(step);
    if (function == Function::Multiply && is_finite_constant(1)) {
      return scaled(operand(step, 0), operand(step, 1).constant);
    }
    if (function == Function::Divide && is_finite_constant(1) &&
        allows_reciprocal(operand(step, 1).constant)) {
      return scaled(operand(step, 0), 1 / operand(step, 1).constant);
    }
    if (function == Function::Saturate && is_finite_constant(1) && is_finite_constant(2) &&
        is_finite_constant(3)) {
      return fold_saturation(step);
    }
    return term(unfolded(step));
  }

  // The zero point comes off before the scale, since a root or a comparison would show a rounding error
  // there.
  Expr exact_at_zero(const Sum& sum) const {
    if (sum.factors.size() != 1 || sum.constant == 0) return expression_of(sum);
    const auto [step, factor] = *sum.factors.begin();
    if (factor == 0 || factor == 1) return expression_of(sum);
    return (values_[step] + sum.constant / factor) * factor;
  }

  Expr unfolded(const Expr::Step& step) const {
    std::vector<Expr> operands;
    operands.reserve(step.operands.size());
    for (const int position : step.operands) operands.push_back(exact_at_zero(sums_[position]));
    return Expr::copy_step(step, operands);
  }

  // A convolution's sums and their offsets nearly cancel, so they are added before anything scales them.
  Sum fold_addition(const Expr::Step& step) {
    const auto is_unscaled = [](const Sum& sum) {
      return std::ranges::all_of(sum.factors, [](const auto& entry) { return entry.second == 1; });
    };
    const bool is_add = step.function == Function::Add;

    if (is_add && is_unscaled(operand(step, 0)) && is_unscaled(operand(step, 1))) {
      return term(unfolded(step));
    }
    return added(operand(step, 0), scaled(operand(step, 1), is_add ? 1 : -1));
  }

  // A ReLU or a clip before the rounding only narrows its bounds. Unless this is the result, the offset stays
  // outside, where a later dequantisation cancels it.
  Sum fold_saturation(const Expr::Step& step) {
    const double offset = operand(step, 1).constant;
    double low = operand(step, 2).constant - offset;
    double high = operand(step, 3).constant - offset;
    Sum x = operand(step, 0);
    while (x.factors.size() == 1 && x.constant == 0) {
      const auto [position, factor] = *x.factors.begin();
      const Expr::Step& clamp = steps_[position];
      const bool is_clamp = clamp.function == Function::Max || clamp.function == Function::Min;
      if (!is_clamp || factor <= 0 || !operand(clamp, 1).is_constant()) break;
      const double bound = std::nearbyint(operand(clamp, 1).constant * factor);
      if (std::isnan(bound)) break;
      (clamp.function == Function::Max ? low : high) = std::clamp(bound, low, high);
      x = scaled(operand(clamp, 0), factor);
    }
    if (&step == &steps_.back()) return term(saturate(expression_of(x), offset, low + offset, high + offset));
    return term(saturate(expression_of(x), 0, low, high), offset);
  }

  const std::vector<Expr::Step>& steps_;
  std::vector<Expr> values_;  // of the steps that are terms
  std::vector<Sum> sums_;
};

// Its inputs are small whole numbers or their sums, so regrouping the arithmetic costs no accuracy.
bool requantizes(Rewriter& r, const Node& node) {
  const auto is_integer = [&](ValueId input) {
    const std::optional<Node> conv = r.made_by<Conv>(input);
    return is_byte(r.type(input)) || (conv && is_integer_conv(r.graph(), *conv));
  };
  const auto is_integer_or_constant = [&](ValueId input) {
    return is_integer(input) || r.constant_of(input) != nullptr;
  };
  const Expr& expr = std::get<Elementwise>(node.op).expr;
  return std::ranges::count(expr.steps(), Function::Saturate, &Expr::Step::function) > 0 &&
         std::ranges::all_of(node.inputs, is_integer_or_constant);
}

}  // namespace

void fold_scales(Graph& graph) {
  Rewriter::run(graph, [](Rewriter& r, const Node& node) -> std::optional<ValueId> {
    const auto* elementwise = std::get_if<Elementwise>(&node.op);
    if (elementwise == nullptr || !requantizes(r, node)) return std::nullopt;
    return r.add(Elementwise{ScaleFolder(elementwise->expr).run(), elementwise->type}, node.inputs);
  });
}

}  // namespace convc
