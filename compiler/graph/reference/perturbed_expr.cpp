#include "graph/reference/perturbed_expr.h"

#include <algorithm>
#include <cmath>

#include "graph/reference/arithmetic.h"
#include "graph/reference/scalar.h"

namespace convc::reference {
namespace {

// The upper tail of an exponential is longer than a few samples show.
constexpr Probe exponential_probe{.distance = 3, .weight = 1.0 / 6};

bool is_comparison(Function function) {
  return function == Function::Less || function == Function::LessEqual || function == Function::Equal;
}

// The size of the jumps of a step that rounds, near the result `value`.
double get_jump_size(Function function, double value) {
  switch (function) {
    case Function::RoundToFloat16: return std::max(std::abs(value) * 0x1p-10, 0x1p-24);
    case Function::RoundToBFloat16: return std::abs(value) * 0x1p-7;
    case Function::Remainder: return highest_value<double>;
    default: return 1;
  }
}

// The standard deviation of the step's own relative error, in units of the unit roundoff.
double get_relative_error(Function function) {
  switch (function) {
    case Function::Constant:
    case Function::Cast:
    case Function::Add:
    case Function::Subtract:
    case Function::Multiply:
    case Function::Divide:
    case Function::Sqrt: return 1;
    case Function::Exp:
    case Function::Log:
    case Function::Tanh:
    case Function::Sigmoid:
    case Function::Erf:
    case Function::Sin:
    case Function::Cos:
    case Function::Pow: return 2;
    default: return 0;
  }
}

}  // namespace

bool is_discontinuous(const Expr& expr, const Expr::Step& step) {
  if (step.operands.empty() || !is_float(expr.steps()[step.operands[0]].type)) return false;
  switch (step.function) {
    case Function::Floor:
    case Function::Round:
    case Function::RoundToFloat16:
    case Function::RoundToBFloat16:
    case Function::Remainder:
    case Function::Saturate: return true;
    case Function::Cast: return !is_float(step.type);
    default: return is_comparison(step.function);
  }
}

PerturbedExpr::PerturbedExpr(const Expr& expr, const Noise& noise, Engine engine)
    : expr_(expr),
      steps_(expr.steps()),
      engine_(engine),
      values_(steps_.size()),
      deviations_(steps_.size()),
      float_operands_(steps_.size()),
      integer_operands_(steps_.size()) {
  for (int i = 0; i < std::ssize(steps_); ++i) {
    // One function rounds equal values alike in every step and node.
    noises_.push_back(noise.derive(static_cast<uint64_t>(steps_[i].function)));
    if (!steps_[i].operands.empty()) computed_steps_.push_back(i);
    if (steps_[i].function != Function::Constant) continue;
    values_[i] = steps_[i].constant;
    if (!is_float32(values_[i])) deviations_[i] = sample_rounding_error(i, values_[i]);
  }
}

void PerturbedExpr::evaluate() {
  for (const int i : computed_steps_) {
    const Expr::Step& step = steps_[i];
    const double value = values_[i] = evaluate_moved(step, 0);
    const bool has_deviating_operand =
        std::ranges::any_of(step.operands, [&](int operand) { return deviations_[operand] != 0; });
    double deviation = has_deviating_operand ? propagate_deviation(i) : 0;
    if (deviation != 0 || !is_exact(i)) deviation += sample_rounding_error(i, value + deviation);
    deviations_[i] = normalize_deviation(deviation, value);
  }
}

double PerturbedExpr::evaluate_moved(const Expr::Step& step, double factor) {
  for (const int operand : step.operands)
    float_operands_[operand] = values_[operand] + factor * deviations_[operand];
  if (is_float(step.type) && step.function != Function::Cast) return evaluate_step(step, float_operands_);

  const int first = step.operands[0];
  if (step.function == Function::Cast && is_float(step.type)) {
    return step.type == DType::Float32 ? static_cast<float>(float_operands_[first]) : float_operands_[first];
  }
  for (const int operand : step.operands) {
    const double moved = float_operands_[operand];
    integer_operands_[operand] =
        truncate_to_integer(is_float(steps_[operand].type) ? moved : std::round(moved));
  }
  const int64_t result =
      step.function == Function::Cast ? integer_operands_[first] : evaluate_step(step, integer_operands_);
  return static_cast<double>(wrap_integer(result, step.type));
}

double PerturbedExpr::probe_change(int step_index, const Probe& probe) {
  const Expr::Step& step = steps_[step_index];
  return std::max(std::abs(compute_deviation(evaluate_moved(step, probe.distance), values_[step_index])),
                  std::abs(compute_deviation(evaluate_moved(step, -probe.distance), values_[step_index])));
}

double PerturbedExpr::probe_extremum(int step_index, double deviation) {
  const double value = values_[step_index];
  const auto probe_at = [&](double factor) {
    const double change = compute_deviation(evaluate_moved(steps_[step_index], factor), value);
    return compute_extremum_min_deviation(deviation, value, factor, change);
  };
  return std::max(probe_at(clamp_probe.distance), probe_at(-clamp_probe.distance));
}

double PerturbedExpr::compute_min_deviation(int step_index, double deviation) {
  const Expr::Step& step = steps_[step_index];
  if (is_comparison(step.function)) {
    const int left = step.operands[0];
    const int right = step.operands[1];
    const double probed_range = jump_probe.distance * std::abs(deviations_[left] - deviations_[right]);
    return std::abs(values_[left] - values_[right]) < probed_range ? jump_probe.weight : 0;
  }
  if (is_discontinuous(expr_, step)) {
    // Across many jumps the function is a ramp, which may be clamped.
    const double change = probe_change(step_index, jump_probe);
    const double jump = std::min(change, get_jump_size(step.function, values_[step_index]));
    return std::max(jump_probe.weight * jump, clamp_probe.weight * change);
  }
  const auto apply_probe = [&](const Probe& probe) { return probe.weight * probe_change(step_index, probe); };
  if (!is_float(step.type)) return apply_probe(integer_probe);
  switch (step.function) {
    case Function::Max:
    case Function::Min: return probe_extremum(step_index, deviation);
    case Function::Exp:
    case Function::Sigmoid: return apply_probe(exponential_probe);
    default: return 0;
  }
}

double PerturbedExpr::propagate_deviation(int step_index) {
  const Expr::Step& step = steps_[step_index];
  if (step.function == Function::Select) return propagate_through_select(step);

  double perturbed = evaluate_moved(step, 1);
  // The operand left the function's domain, as in the square root of a sum that cancels.
  if (!std::isfinite(perturbed)) perturbed = evaluate_moved(step, -1);
  const double deviation = compute_deviation(perturbed, values_[step_index]);
  const double min_deviation = compute_min_deviation(step_index, deviation);
  if (std::abs(deviation) >= min_deviation) return deviation;

  // An exponential moves up, so that it stays positive.
  if (step.function == Function::Exp) return min_deviation;
  // A random sign keeps a later mean unbiased.
  double operand_sum = 0;
  for (const int operand : step.operands) operand_sum += values_[operand] + deviations_[operand];
  return std::copysign(min_deviation, noises_[step_index].sample_by_value(operand_sum));
}

// The condition's deviation is the fraction of the jump to the other branch.
double PerturbedExpr::propagate_through_select(const Expr::Step& step) const {
  const int condition = step.operands[0];
  const int selected = step.operands[values_[condition] != 0 ? 1 : 2];
  const int other = step.operands[values_[condition] != 0 ? 2 : 1];
  const double jump =
      compute_deviation(values_[other] + deviations_[other], values_[selected] + deviations_[selected]);
  return deviations_[selected] + std::min(std::abs(deviations_[condition]), 1.0) * jump;
}

// A representable result of exact operands is exact, unless float64 has lost an operand, as in 1 + 1e-20 or
// exp(1e-20). Another engine may keep that operand by using log1p or expm1.
bool PerturbedExpr::is_exact(int step_index) const {
  const Expr::Step& step = steps_[step_index];
  const double value = values_[step_index];
  if (!is_float32(value)) return false;
  if (engine_ == Engine::Convc) return true;
  const double first = values_[step.operands.front()];
  const double last = values_[step.operands.back()];
  if (step.function == Function::Exp) return first == 0;
  return step.function != Function::Add || (value - first == last && value - last == first);
}

double PerturbedExpr::sample_rounding_error(int step_index, double perturbed) const {
  const Expr::Step& step = steps_[step_index];
  const double relative_error = get_relative_error(step.function) * get_unit_roundoff(step.type);
  if (relative_error == 0) return 0;
  const bool has_absolute_error = step.function == Function::Sin || step.function == Function::Cos ||
                                  (step.function == Function::Sigmoid && engine_ == Engine::Any);
  const double magnitude = std::max(std::abs(perturbed), has_absolute_error ? 0.5 : 0);
  const bool may_underflow = step.type == DType::Float32 && magnitude < underflow_threshold;
  return (may_underflow ? 1 : relative_error) * magnitude * noises_[step_index].sample_by_value(perturbed);
}

}  // namespace convc::reference
