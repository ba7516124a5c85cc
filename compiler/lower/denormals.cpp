// A forward dataflow analysis. It follows each denormal constant until a sum absorbs it, or until an output
// or an operation that magnifies it observes it.
#include "lower/denormals.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace convc {
namespace {

constexpr double min_normal = std::numeric_limits<float>::min();
constexpr double precision_ratio = 0x1p24;
// Beside a magnitude of at least this, every denormal is less than a rounding error.
constexpr double min_absorbing_magnitude = min_normal * precision_ratio;

// Which elements of a tensor flushing may change.
enum class Affected : uint8_t { None, Some, All };

struct MagnitudeRange {
  double min = 0;
  double max = 0;
  bool is_scalar = false;
};

struct Fact {
  Affected affected = Affected::None;
  std::optional<MagnitudeRange> constant;
  bool is_comparison = false;
  // It derives from a graph input or a huge constant, with no layer of ordinary weights in between.
  bool is_unbounded = false;

  bool is_affected() const { return affected != Affected::None; }
  bool is_zero() const { return constant && constant->max == 0; }
  bool is_huge() const { return constant && constant->max > precision_ratio; }
  bool is_absorbing_scalar() const {
    return constant && constant->is_scalar && constant->min >= min_absorbing_magnitude;
  }
};

bool is_denormal(double value) {
  return value != 0 && std::abs(value) < min_normal;
}

// A float64 constant counts as denormal if it would be one after a cast to float32.
template <class Elements>
Fact describe_constant(const Elements& elements) {
  MagnitudeRange range{.min = std::numeric_limits<double>::infinity(), .is_scalar = elements.size() == 1};
  bool has_denormal = false;
  for (const double element : elements) {
    range.min = std::min(range.min, std::abs(element));
    range.max = std::max(range.max, std::abs(element));
    has_denormal |= is_denormal(element);
  }
  if (!has_denormal) return {.constant = range};
  return {range.max < min_absorbing_magnitude ? Affected::All : Affected::Some, range};
}

Affected find_most_affected(std::span<const Fact> operands) {
  return std::ranges::max(operands, {}, &Fact::affected).affected;
}

Affected add_terms(const Fact& a, const Fact& b) {
  const Affected most = std::max(a.affected, b.affected);
  // A scalar such as a norm's epsilon absorbs a dead channel. A tensor that is scaled as a whole may be
  // large.
  const bool has_absorbing_term = a.is_absorbing_scalar() || b.is_absorbing_scalar();
  if (most == Affected::None || (most == Affected::Some && has_absorbing_term)) return Affected::None;
  return a.affected == b.affected || a.is_zero() || b.is_zero() ? most : Affected::Some;
}

// A huge limit of a Max or a Min does not count, since it makes no value larger.
bool applies_huge_constant(Function function, std::span<const Fact> operands) {
  if (function == Function::Divide) {
    const std::optional<MagnitudeRange>& divisor = operands[1].constant;
    return operands[0].is_huge() || (divisor && divisor->min < 1 / precision_ratio);
  }
  return (function == Function::Add || function == Function::Subtract || function == Function::Multiply) &&
         std::ranges::any_of(operands, &Fact::is_huge);
}

const Fill* find_fill(const Op& op) {
  if (const auto* conv = std::get_if<Conv>(&op)) return &conv->fill;
  if (const auto* pool = std::get_if<Pool>(&op)) return &pool->fill;
  if (const auto* pad = std::get_if<Pad>(&op)) return &pad->fill;
  return nullptr;
}

class DenormalAnalysis {
 public:
  explicit DenormalAnalysis(const Graph& graph)
      : graph_(graph), affected_(graph.values.size()), is_unbounded_(graph.values.size()) {}

  bool run() {
    for (const GraphPort& input : graph_.inputs) is_unbounded_[input.value] = true;
    for (const Node& node : graph_.nodes) affected_[node.output] = propagate(node);
    for (const GraphPort& output : graph_.outputs) is_observed_ |= get_fact(output.value).is_affected();
    return is_observed_;
  }

 private:
  Fact get_fact(ValueId value) const {
    const Tensor* constant = graph_.constant(value);
    if (constant == nullptr || !is_float(constant->type()))
      return {.affected = affected_[value], .is_unbounded = is_unbounded_[value]};
    if (constant->type() == DType::Float32) return describe_constant(constant->floats());
    std::vector<double> elements(constant->size());
    for (int64_t i = 0; i < std::ssize(elements); ++i) elements[i] = constant->at(i);
    return describe_constant(elements);
  }

  Affected propagate(const Node& node) {
    if (const Fill* fill = find_fill(node.op)) is_observed_ |= is_denormal(fill->value);
    if (std::holds_alternative<Conv>(node.op)) return propagate_conv(node);
    std::vector<Fact> inputs;
    inputs.reserve(node.inputs.size());
    for (const ValueId input : node.inputs) inputs.push_back(get_fact(input));
    if (has_weights(node)) {
      is_observed_ |= inputs[0].is_unbounded && inputs[1].is_affected();
      is_observed_ |= inputs[1].is_unbounded && inputs[0].is_affected();
      is_unbounded_[node.output] = std::ranges::any_of(inputs, &Fact::is_huge);
      return find_most_affected(inputs);
    }
    is_unbounded_[node.output] = std::ranges::any_of(inputs, &Fact::is_unbounded);
    return std::holds_alternative<Elementwise>(node.op) ? propagate_expression(node, inputs)
                                                        : find_most_affected(inputs);
  }

  bool has_weights(const Node& node) const {
    const auto is_constant = [&](ValueId value) { return graph_.constant(value) != nullptr; };
    return (std::holds_alternative<ConvTranspose>(node.op) || std::holds_alternative<MatMul>(node.op)) &&
           std::ranges::any_of(node.inputs, is_constant);
  }

  Affected propagate_conv(const Node& node) {
    const Tensor& weights = *graph_.constant(node.inputs[1]);
    if (weights.type() != DType::Float32) return Affected::None;
    const int64_t filter_count = weights.shape()[0];
    const int64_t filter_size = weights.size() / filter_count;
    bool has_tiny_filter = false;
    float max_weight = 0;
    for (int64_t filter = 0; filter < filter_count; ++filter) {
      float filter_max = 0;
      const auto filter_weights = weights.floats().subspan(filter * filter_size, filter_size);
      for (const float weight : filter_weights) filter_max = std::max(filter_max, std::abs(weight));
      // An unbounded input can be huge at a denormal weight, and zero at the ordinary ones.
      is_observed_ |= is_unbounded_[node.inputs[0]] && filter_max >= min_absorbing_magnitude &&
                      std::ranges::any_of(filter_weights, is_denormal);
      has_tiny_filter |= filter_max > 0 && filter_max < min_absorbing_magnitude;
      max_weight = std::max(max_weight, filter_max);
    }

    Affected result = affected_[node.inputs[0]];
    is_observed_ |= result != Affected::None && max_weight > precision_ratio;
    if (result == Affected::Some && weights.shape()[1] > 1) result = Affected::None;
    if (has_tiny_filter)
      result = std::max(result, max_weight < min_absorbing_magnitude ? Affected::All : Affected::Some);
    is_unbounded_[node.output] = max_weight > precision_ratio;
    if (node.inputs.size() < 3) return result;
    const Fact bias = get_fact(node.inputs[2]);
    if (bias.is_huge()) is_unbounded_[node.output] = true;
    return add_terms({result}, bias);
  }

  Affected propagate_expression(const Node& node, std::span<const Fact> inputs) {
    std::vector<Fact> facts;
    for (const Expr::Step& step : std::get<Elementwise>(node.op).expr.steps()) {
      std::vector<Fact> operands;
      operands.reserve(step.operands.size());
      for (const int operand : step.operands) operands.push_back(facts[operand]);
      if (applies_huge_constant(step.function, operands)) is_unbounded_[node.output] = true;
      if (step.function == Function::Input) {
        facts.push_back(inputs[step.input]);
      } else if (step.function == Function::Constant) {
        facts.push_back(describe_constant(std::array{step.constant}));
      } else {
        facts.push_back(find_most_affected(operands) == Affected::None ? Fact{}
                                                                       : apply(step.function, operands));
      }
      // A scalar is the model's own choice, such as an epsilon, and never a product of training.
      const Fact& fact = facts.back();
      is_observed_ |= fact.is_affected() && fact.constant && fact.constant->is_scalar;
    }
    is_observed_ |= facts.back().is_comparison;
    return facts.back().affected;
  }

  // At least one of the operands is affected.
  Fact apply(Function function, std::span<const Fact> operands) {
    if (function == Function::Select) {
      // A leaky ReLU and its like compare a value only to choose between functions of it.
      operands = operands.subspan(1);
      is_observed_ |= find_most_affected(operands) == Affected::None;
    }
    is_observed_ |= std::ranges::any_of(operands, &Fact::is_comparison);
    switch (function) {
      case Function::Less:
      case Function::LessEqual:
      case Function::Equal: return {.affected = Affected::Some, .is_comparison = true};
      case Function::Exp:
      case Function::Sigmoid:
      case Function::Cos:
      case Function::Round:
      case Function::Saturate: is_observed_ |= find_most_affected(operands) == Affected::All; return {};
      case Function::Add:
      case Function::Subtract: return {add_terms(operands[0], operands[1])};
      default: is_observed_ |= magnifies(function, operands); return {find_most_affected(operands)};
    }
  }

  static bool magnifies(Function function, std::span<const Fact> operands) {
    switch (function) {
      case Function::Negate:
      case Function::Abs:
      case Function::Tanh:
      case Function::Erf:
      case Function::Sin:
      case Function::Max:
      case Function::Min:
      case Function::Select: return false;
      case Function::Multiply: return applies_huge_constant(function, operands);
      case Function::Divide:
        return operands.back().is_affected() || applies_huge_constant(function, operands);
      default: return true;
    }
  }

  const Graph& graph_;
  std::vector<Affected> affected_;  // by value; constants are described on demand
  std::vector<bool> is_unbounded_;  // by value
  bool is_observed_ = false;
};

}  // namespace

bool needs_denormals(const Graph& graph) {
  return DenormalAnalysis(graph).run();
}

}  // namespace convc
