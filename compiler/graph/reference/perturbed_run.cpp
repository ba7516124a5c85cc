#include "graph/reference/perturbed_run.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <ranges>
#include <utility>
#include <vector>

#include "graph/integer_weights.h"
#include "graph/quantization.h"
#include "graph/reference/arithmetic.h"
#include "graph/reference/noise.h"
#include "graph/reference/perturbed_expr.h"
#include "graph/reference/perturbed_resize.h"
#include "graph/reference/reference.h"
#include "graph/uses.h"
#include "graph/views.h"
#include "support/overloaded.h"

namespace convc::reference {
namespace {

// The standard deviation of the relative error of a weight that is scaled or transformed at compile time.
// All pixels share this error.
constexpr double max_weight_error = 1e-6;

// Integers are held as doubles too. Beyond 2^53 they lose low bits, which can affect only the deviations.
struct PerturbedArray {
  Array array;
  std::vector<double> deviations;  // empty if all are zero
  bool is_dequantized = false;     // 8-bit integers times one scale

  double get_deviation(size_t index) const { return deviations.empty() ? 0 : deviations[index]; }

  void accumulate_deviations(std::span<const double> addends) {
    if (deviations.empty()) deviations.resize(addends.size());
    for (size_t i = 0; i < addends.size(); ++i)
      deviations[i] = normalize_deviation(deviations[i] + addends[i], array.values[i]);
  }
};

bool selects_extremum(const Op& op) {
  if (const auto* pool = std::get_if<Pool>(&op)) return pool->kind == Pool::Kind::Max;
  const auto* reduce = std::get_if<Reduce>(&op);
  return reduce != nullptr && (reduce->kind == Reduce::Kind::Max || reduce->kind == Reduce::Kind::Min);
}

bool is_arg_max(const Op& op) {
  const auto* reduce = std::get_if<Reduce>(&op);
  return reduce != nullptr &&
         (reduce->kind == Reduce::Kind::ArgMax || reduce->kind == Reduce::Kind::ArgMaxLast);
}

int64_t count_taps(const Window& window) {
  int64_t count = 1;
  for (const WindowAxis& axis : window) count *= axis.kernel;
  return count;
}

bool applies_weights(const Op& op) {
  return std::holds_alternative<Conv>(op) || std::holds_alternative<ConvTranspose>(op) ||
         std::holds_alternative<MatMul>(op);
}

bool is_windowed_conv(const Op& op) {
  if (const auto* conv = std::get_if<Conv>(&op)) return count_taps(conv->window) > 1;
  const auto* transposed = std::get_if<ConvTranspose>(&op);
  return transposed != nullptr && count_taps(transposed->window) > 1;
}

bool has_discontinuity(const Op& op) {
  const auto* elementwise = std::get_if<Elementwise>(&op);
  if (elementwise == nullptr) return is_arg_max(op);
  return std::ranges::any_of(elementwise->expr.steps(), [&](const Expr::Step& step) {
    return is_discontinuous(elementwise->expr, step);
  });
}

// What lies between a value and the graph's outputs.
struct Downstream {
  bool has_weights = false;
  bool has_windowed_conv = false;
  bool has_discontinuity_before_weights = false;
};

std::vector<Downstream> analyze_downstream(const Graph& graph) {
  std::vector<Downstream> downstream(graph.values.size());
  for (const Node& node : std::views::reverse(graph.nodes)) {
    const Downstream after = downstream[node.output];
    for (const ValueId input : node.inputs) {
      Downstream& before = downstream[input];
      before.has_weights |= applies_weights(node.op) || after.has_weights;
      before.has_windowed_conv |= is_windowed_conv(node.op) || after.has_windowed_conv;
      before.has_discontinuity_before_weights |=
          has_discontinuity(node.op) || (after.has_discontinuity_before_weights && !applies_weights(node.op));
    }
  }
  return downstream;
}

class PerturbedRun {
 public:
  PerturbedRun(const Graph& graph, const Perturbation& perturbation)
      : graph_(graph),
        perturbation_(perturbation),
        noise_(Noise(0).derive(perturbation.seed)),
        downstream_(analyze_downstream(graph)),
        values_(graph.values.size()),
        remaining_uses_(count_uses(graph)) {}

  void run(std::span<const Tensor> inputs, const DeviationObserver& observe) {
    for (size_t i = 0; i < inputs.size(); ++i) values_[graph_.inputs[i].value] = {load_array(inputs[i])};
    for (const Node& node : graph_.nodes) {
      for (const ValueId input : node.inputs) {
        if (const Tensor* constant = graph_.constant(input)) values_[input] = {load_array(*constant)};
        --remaining_uses_[input];
      }
      const auto* elementwise = std::get_if<Elementwise>(&node.op);
      values_[node.output] = elementwise != nullptr ? run_elementwise(node, elementwise->expr) : run_op(node);
      for (const ValueId input : node.inputs) {
        if (remaining_uses_[input] == 0) values_[input] = {};
      }
    }
    for (size_t i = 0; i < graph_.outputs.size(); ++i) {
      const std::vector<double>& deviations = values_[graph_.outputs[i].value].deviations;
      if (!deviations.empty()) observe(i, deviations);
    }
  }

 private:
  bool is_perturbed(const Node& node) const {
    return !(perturbation_.is_last_layers_only && downstream_[node.output].has_weights);
  }

  bool has_deviating_input(const Node& node) const {
    return std::ranges::any_of(node.inputs,
                               [&](ValueId input) { return !values_[input].deviations.empty(); });
  }

  PerturbedArray run_elementwise(const Node& node, const Expr& expr) const {
    struct InputStep {
      int step_index;
      const PerturbedArray* array;
      Shape strides;
    };
    std::vector<InputStep> inputs;
    for (int i = 0; i < std::ssize(expr.steps()); ++i) {
      if (expr.steps()[i].function != Function::Input) continue;
      const ValueId input = node.inputs[expr.steps()[i].input];
      inputs.push_back({i, &values_[input], strides_of(graph_.shape(input))});
    }

    const Shape& shape = graph_.shape(node.output);
    PerturbedArray result{.array = Array(shape),
                          .is_dequantized = dequantization_of(graph_, node).has_value()};
    const Noise shared_noise = noise_.derive(graph_.values.size());  // the key is no node's ValueId
    PerturbedExpr evaluator(expr, shared_noise, perturbation_.error_model.engine);
    const bool keeps_deviations = is_perturbed(node);
    for_each_index(shape, [&](const Shape& index, int64_t flat_index) {
      for (const auto& [step_index, input, strides] : inputs) {
        const int64_t offset = offset_of(index, strides);
        evaluator.set_input(step_index, input->array.values[offset], input->get_deviation(offset));
      }
      evaluator.evaluate();
      result.array.values[flat_index] = evaluator.get_value();
      if (!keeps_deviations || evaluator.get_deviation() == 0) return;
      if (result.deviations.empty()) result.deviations.resize(result.array.values.size());
      result.deviations[flat_index] = evaluator.get_deviation();
    });
    return result;
  }

  PerturbedArray run_op(const Node& node) {
    std::vector<const Array*> operands;
    operands.reserve(node.inputs.size());
    for (const ValueId input : node.inputs) operands.push_back(&values_[input].array);
    PerturbedArray result{compute_in_doubles(node.op, operands, graph_.shape(node.output))};
    const bool keeps_elements =
        is_view(node.op) || std::holds_alternative<Pad>(node.op) || selects_extremum(node.op);
    result.is_dequantized = keeps_elements && values_[node.inputs[0]].is_dequantized;
    if (!is_perturbed(node)) return result;

    // Only exact sums, as of small integers, are all representable. Kernels keep those exact wherever a
    // discontinuous operation observes them, so a result that lies on a threshold is no near tie.
    const bool is_exact = downstream_[node.output].has_discontinuity_before_weights &&
                          std::ranges::all_of(result.array.values, is_float32);
    const std::vector<double> coordinate_deviations = compute_coordinate_deviations(node, result.array);
    if (const double term_error = is_exact ? 0 : get_term_error(node); term_error > 0) {
      const bool has_fixed_size = perturbation_.is_last_layers_only && applies_weights(node.op);
      result.deviations = has_fixed_size ? compute_fixed_size_deviations(node, result.array, term_error)
                                         : compute_sum_deviations(node, result.array, term_error);
    } else if (has_deviating_input(node)) {
      result.deviations = compute_changes(node, result.array, 1);
      if (const std::optional<Probe> probe = select_probe(node)) apply_probe(node, *probe, result);
    }
    if (!is_exact) result.accumulate_deviations(coordinate_deviations);
    return result;
  }

  // Empty unless the node is a Resize that another engine may have computed.
  std::vector<double> compute_coordinate_deviations(const Node& node, const Array& result) const {
    const auto* resize = std::get_if<Resize>(&node.op);
    if (resize == nullptr || perturbation_.error_model.engine == Engine::Convc) return {};
    if (graph_.values[node.output].type != DType::Float32) return {};
    return sample_coordinate_deviations(*resize, values_[node.inputs[0]].array, result,
                                        noise_.derive(node.output));
  }

  // The standard deviation of each term's relative error, or 0 if the op does not round.
  double get_term_error(const Node& node) const {
    const double unit_roundoff = get_unit_roundoff(graph_.values[node.output].type);
    if (unit_roundoff == 0 || selects_extremum(node.op)) return 0;
    // The error of a sum grows with the square root of its length.
    const auto get_sum_error = [&](int64_t term_count) {
      return 2 * unit_roundoff * std::sqrt(static_cast<double>(term_count));
    };
    const auto get_conv_error = [&] {
      const int64_t term_count = element_count(graph_.shape(node.inputs[1])) / graph_.shape(node.output)[1];
      return std::max(get_sum_error(term_count),
                      is_windowed_conv(node.op) ? get_winograd_error(node, term_count) : 0);
    };
    const auto get_reduction_error = [&](const Reduce& /*reduce*/) {
      constexpr int64_t max_accumulation_length = 4096;  // a longer reduction is summed as a tree
      const int64_t term_count =
          element_count(graph_.shape(node.inputs[0])) / element_count(graph_.shape(node.output));
      return get_sum_error(std::min(term_count, max_accumulation_length));
    };
    const auto get_resize_error = [&](const Resize& resize) {
      int64_t tap_count = 1;
      for (const Resize::Axis& axis : resize.axes) tap_count *= axis.taps;
      return tap_count > 1 ? get_sum_error(tap_count) : 0;
    };
    return std::visit(
        Overloaded{[&](const Conv&) { return has_integer_sums(node) ? unit_roundoff : get_conv_error(); },
                   [&](const ConvTranspose&) { return get_conv_error(); },
                   [&](const Pool& pool) { return get_sum_error(count_taps(pool.window)); },
                   [&](const MatMul&) { return get_sum_error(graph_.shape(node.inputs[0]).back()); },
                   get_reduction_error, get_resize_error, [](const auto& /*data_movement*/) { return 0.0; }},
        node.op);
  }

  double get_winograd_error(const Node& conv, int64_t term_count) const {
    constexpr double typical_error = 1e-5;  // with a margin
    if (perturbation_.error_model.winograd == WinogradError::Typical) return typical_error;
    // A later window mixes a weak window's result with those of its strong neighbours.
    if (downstream_[conv.output].has_windowed_conv) return 2 * typical_error;
    // Ten deviations are about the bound, since terms of normal factors have this ratio of L1 to L2 norm.
    const double norm_ratio = 0.64 * std::sqrt(static_cast<double>(term_count));
    return typical_error * std::max(norm_ratio, 2.0);
  }

  bool has_integer_sums(const Node& conv) const {
    return values_[conv.inputs[0]].is_dequantized &&
           as_integers(*graph_.constant(conv.inputs[1])).has_value();
  }

  std::optional<Probe> select_probe(const Node& node) const {
    if (selects_extremum(node.op)) return clamp_probe;
    if (is_arg_max(node.op)) return jump_probe;
    const bool has_deviating_indices =
        std::holds_alternative<Gather>(node.op) && !values_[node.inputs[1]].deviations.empty();
    return has_deviating_indices ? std::optional(integer_probe) : std::nullopt;
  }

  void apply_probe(const Node& node, const Probe& probe, PerturbedArray& result) const {
    const Noise noise = noise_.derive(node.output);
    const bool is_extremum = selects_extremum(node.op);
    const std::vector<double> unprobed = result.deviations;
    for (const double factor : {probe.distance, -probe.distance}) {
      const std::vector<double> changes = compute_changes(node, result.array, factor);
      for (size_t i = 0; i < changes.size(); ++i) {
        const double value = result.array.values[i];
        const double min_deviation =
            is_extremum ? compute_extremum_min_deviation(unprobed[i], value, factor, changes[i])
                        : probe.weight * std::abs(changes[i]);
        if (std::abs(result.deviations[i]) >= min_deviation) continue;
        result.deviations[i] =
            normalize_deviation(std::copysign(min_deviation, noise.sample_by_index(i)), value);
      }
    }
  }

  // The change in the result when each input moves by `factor` times its deviations.
  std::vector<double> compute_changes(const Node& node, const Array& result, double factor) const {
    std::vector<Array> operands;
    operands.reserve(node.inputs.size());
    for (const ValueId input : node.inputs) operands.push_back(add_deviations(values_[input], factor));
    if (std::holds_alternative<Gather>(node.op)) {
      for (double& index : operands[1].values) index = std::round(index);
    }
    std::vector<double> changes = compute_from(node, operands);
    std::ranges::transform(changes, result.values, changes.begin(), compute_deviation);
    return changes;
  }

  // Backward error analysis: a rounded sum is the exact sum of slightly different terms. So the error follows
  // the magnitude of the element's own terms, even where they cancel, and costs no further pass.
  std::vector<double> compute_sum_deviations(const Node& node, const Array& result, double term_error) {
    const Noise noise = noise_.derive(node.output);
    std::vector<Array> operands;
    for (const ValueId input : node.inputs) {
      Array operand = add_deviations(take_input(node, input), 1);
      const double error =
          graph_.constant(input) != nullptr ? std::min(term_error, max_weight_error) : term_error;
      const Noise operand_noise = noise.derive(operands.size());
      for (size_t i = 0; i < operand.values.size(); ++i) {
        operand.values[i] *= 1 + error * operand_noise.sample_by_index(i);
      }
      operands.push_back(std::move(operand));
    }
    std::vector<double> deviations = compute_from(node, operands);
    for (size_t i = 0; i < deviations.size(); ++i) {
      const double perturbed = deviations[i] * (1 + term_error * noise.sample_by_value(result.values[i]));
      deviations[i] = compute_deviation(perturbed, result.values[i]);
    }
    return deviations;
  }

  // `term_error` times the root sum of squares of the element's terms, with a random sign.
  std::vector<double> compute_fixed_size_deviations(const Node& node, const Array& result,
                                                    double term_error) {
    std::vector<Array> operands;
    for (const ValueId input : node.inputs) {
      for (double& value : operands.emplace_back(take_input(node, input).array).values) value *= value;
    }
    const Noise noise = noise_.derive(node.output);
    std::vector<double> deviations = compute_from(node, operands);
    for (size_t i = 0; i < deviations.size(); ++i) {
      const double size = term_error * std::sqrt(deviations[i]);
      deviations[i] =
          normalize_deviation(std::copysign(size, noise.sample_by_value(result.values[i])), result.values[i]);
    }
    return deviations;
  }

  // A copy, unless this is the input's last use.
  PerturbedArray take_input(const Node& node, ValueId input) {
    const bool is_last_use = remaining_uses_[input] == 0 && std::ranges::count(node.inputs, input) == 1;
    if (is_last_use) return std::exchange(values_[input], {});
    return values_[input];
  }

  static Array add_deviations(PerturbedArray input, double factor) {
    for (size_t i = 0; i < input.deviations.size(); ++i)
      input.array.values[i] += factor * input.deviations[i];
    return std::move(input.array);
  }

  std::vector<double> compute_from(const Node& node, const std::vector<Array>& operands) const {
    std::vector<const Array*> pointers;
    pointers.reserve(operands.size());
    for (const Array& operand : operands) pointers.push_back(&operand);
    return compute_in_doubles(node.op, pointers, graph_.shape(node.output)).values;
  }

  const Graph& graph_;
  Perturbation perturbation_;
  Noise noise_;
  // All by ValueId.
  std::vector<Downstream> downstream_;
  std::vector<PerturbedArray> values_;
  std::vector<int> remaining_uses_;
};

}  // namespace

void sample_deviations(const Graph& graph, std::span<const Tensor> inputs, const Perturbation& perturbation,
                       const DeviationObserver& observe) {
  PerturbedRun(graph, perturbation).run(inputs, observe);
}

void measure_rounding_deviations(const Graph& graph, std::span<const Tensor> inputs,
                                 const DeviationObserver& observe) {
  const auto round_to_float32 = [&](const Node& node, std::span<double> values) {
    if (graph.values[node.output].type != DType::Float32) return;
    for (double& value : values) value = static_cast<float>(value);
  };
  const std::vector<Tensor> unrounded = run(graph, inputs);
  const std::vector<Tensor> rounded = run(graph, inputs, round_to_float32);
  for (size_t output_index = 0; output_index < rounded.size(); ++output_index) {
    std::vector<double> deviations(rounded[output_index].size());
    for (int64_t i = 0; i < std::ssize(deviations); ++i)
      deviations[i] = compute_deviation(rounded[output_index].at(i), unrounded[output_index].at(i));
    observe(output_index, deviations);
  }
}

}  // namespace convc::reference
