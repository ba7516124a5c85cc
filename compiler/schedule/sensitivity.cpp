#include "schedule/sensitivity.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <optional>
#include <random>
#include <ranges>

#include "graph/reference/reference.h"
#include "graph/seeded_inputs.h"
#include "schedule/cost_model.h"
#include "schedule/machine_model.h"

namespace convc {
namespace {

// This much error in an output is about half the tolerance.
constexpr double most_output_error = 300;
// Up to these sums of gains, the usual budget of fast convolution is safe. The shapes seldom give too little,
// but an evaluation may.
constexpr double harmless_gain_from_shapes = 2000;
constexpr double harmless_evaluated_gain = 600;
// The reference takes about five seconds over this many multiply-adds.
constexpr double most_work_to_evaluate = 2.5e10;

// For each convolution, by its result: how many times the square of a relative error grows from
// there to the outputs.
using Gains = std::map<ValueId, double>;

bool is_conv(const Node& node) {
  return std::holds_alternative<Conv>(node.op) || std::holds_alternative<ConvTranspose>(node.op);
}

double total_of(const Gains& gains) {
  double total = 0;
  for (const double gain : std::views::values(gains)) total += gain;
  return total;
}

// ---- From the shapes ----

// For each value, its sum of squares, if each convolution's result has a mean square of one.
std::vector<double> energies_of(const Graph& graph) {
  const auto size = [&](ValueId value) { return real(element_count(graph.shape(value))); };
  std::vector<double> energies(graph.values.size());
  for (const GraphPort& input : graph.inputs) energies[input.value] = size(input.value);
  for (const Node& node : graph.nodes) {
    double& energy = energies[node.output];
    if (std::holds_alternative<Elementwise>(node.op)) {
      for (const ValueId input : node.inputs) energy += energies[input];
    }
    // Where values are added to themselves, the bound keeps the sums finite.
    energy = std::clamp(energy, size(node.output), size(node.output) * real(std::ssize(graph.nodes)));
  }
  return energies;
}

// The worst of the usual networks has random weights, and a norm and a ReLU after each convolution. The ReLU
// passes half the noise, but less of the signal, since part of that becomes a mean which the next norm takes
// out.
Gains gains_from_shapes(const Graph& graph) {
  constexpr double layer_gain = std::numbers::pi / (std::numbers::pi - 1);
  const std::vector<double> energies = energies_of(graph);
  std::vector<double> all(graph.values.size());
  for (const GraphPort& output : graph.outputs) all[output.value] = 1;

  Gains gains;
  for (const Node& node : std::views::reverse(graph.nodes)) {
    double gain = all[node.output];
    if (is_conv(node)) {
      gains[node.output] = gain;
      gain *= layer_gain;
    }
    // A mean evens noise out, though neighbours share much of theirs.
    const auto* reduce = std::get_if<Reduce>(&node.op);
    if (reduce != nullptr && reduce->kind == Reduce::Kind::Mean)
      gain *= std::sqrt(energies[node.output] / energies[node.inputs[0]]);

    double energy = 0;
    for (const ValueId input : node.inputs) energy += energies[input];
    for (const ValueId input : node.inputs) {
      if (energies[input] > 0) all[input] += gain * energies[input] / energy;
    }
  }
  return gains;
}

// ---- By evaluation ----

double mean_square(std::span<const double> values) {
  return std::inner_product(values.begin(), values.end(), values.begin(), 0.0) / real(std::ssize(values));
}

// A network magnifies errors most on the inputs that its norms were fitted to, and those are unknown. But on
// them each channel has a mean near zero, which can be arranged on any input.
void centre_channels(const Shape& shape, std::span<double> result) {
  constexpr int64_t fewest_to_centre = 4;
  const int64_t count = std::ssize(result) / shape[1];
  const int64_t pixels = count / shape[0];
  // Once pooled, the images of a batch of noise are all alike.
  if (pixels == 1 || count < fewest_to_centre) return;
  const auto plane = [&](int64_t image, int64_t channel) {
    return result.subspan((image * shape[1] + channel) * pixels, pixels);
  };
  for (int64_t channel = 0; channel < shape[1]; ++channel) {
    double sum = 0;
    for (int64_t image = 0; image < shape[0]; ++image) {
      for (const double element : plane(image, channel)) sum += element;
    }
    const double mean = sum / real(count);
    for (int64_t image = 0; image < shape[0]; ++image) {
      for (double& element : plane(image, channel)) element -= mean;
    }
  }
}

// Some of each value's elements, after each convolution's result has been disturbed by this part of its size.
std::vector<std::vector<double>> sample_values(const Graph& graph, double disturbance) {
  constexpr int64_t samples_of_each = 1021;
  constexpr uint64_t seed = 1;
  std::vector<std::vector<double>> samples(graph.values.size());
  std::mt19937_64 random(seed);
  reference::run(graph, seeded_inputs(graph, seed), [&](const Node& node, std::span<double> result) {
    if (is_conv(node)) {
      centre_channels(graph.shape(node.output), result);
      const double size = disturbance * std::sqrt(mean_square(result));
      for (double& element : result) element += random() % 2 == 0 ? size : -size;
    }
    const int64_t count = std::min(samples_of_each, std::ssize(result));
    for (int64_t i = 0; i < count; ++i)
      samples[node.output].push_back(result[i * std::ssize(result) / count]);
  });
  return samples;
}

// Disturbs every convolution alike, and sees how the error grows. Empty if the network gives no numbers.
std::optional<Gains> gains_by_evaluation(const Graph& graph) {
  constexpr double disturbance = 1e-10;
  const auto exact = sample_values(graph, 0);
  auto disturbed = sample_values(graph, disturbance);
  std::vector<double> errors(graph.values.size());  // squared, and relative to the disturbance
  for (const Node& node : graph.nodes) {
    std::vector<double>& change = disturbed[node.output];
    std::ranges::transform(change, exact[node.output], change.begin(), std::minus{});
    const double size = mean_square(exact[node.output]);
    if (size != 0) errors[node.output] = mean_square(change) / size / (disturbance * disturbance);
  }

  // The less the error has grown by a layer, the more it grows after it.
  Gains gains;
  for (const Node& node : graph.nodes) {
    if (is_conv(node)) gains[node.output] = 1 / std::max(1.0, errors[node.output]);
  }
  // A softmax can be flat on these inputs and steep on real ones, so the last convolution counts as an output
  // too.
  double output_error = errors[gains.rbegin()->first];
  for (const GraphPort& output : graph.outputs) {
    output_error = std::max(errors[output.value], output_error);
    if (!std::isfinite(output_error)) return std::nullopt;
  }
  const double scale = output_error / total_of(gains);
  for (double& gain : std::views::values(gains)) gain *= scale;
  return gains;
}

bool is_quick_to_evaluate(const Graph& graph) {
  constexpr double work_for_each_result = 40;
  constexpr double work_for_each_weight = 100;  // which also bounds the memory
  double work = real(count_weights(graph)) * work_for_each_weight;
  for (const Node& node : graph.nodes) {
    double taps = 1;
    if (const auto* pool = std::get_if<Pool>(&node.op)) {
      for (const WindowAxis& axis : pool->window) taps *= real(axis.kernel);
    }
    const double results = real(element_count(graph.shape(node.output)));
    work += real(multiply_adds(graph, node)) + results * taps * work_for_each_result;
  }
  return work <= most_work_to_evaluate;
}

}  // namespace

bool may_magnify_errors(const Graph& graph) {
  return total_of(gains_from_shapes(graph)) > harmless_gain_from_shapes;
}

ErrorLimits find_error_limits(const Graph& graph, bool may_evaluate) {
  Gains gains = gains_from_shapes(graph);
  if (gains.empty()) return {};
  if (may_evaluate && is_quick_to_evaluate(graph)) gains = gains_by_evaluation(graph).value_or(gains);
  if (total_of(gains) <= harmless_evaluated_gain) return {};

  // The errors are independent, so their squares add. Each convolution gets an equal part of the sum.
  ErrorLimits limits;
  for (const Node& node : graph.nodes) {
    if (!gains.contains(node.output)) continue;
    const double limit = most_output_error / std::sqrt(gains.at(node.output) * real(std::ssize(gains)));
    double& least = limits.try_emplace(node.layer.get(), limit).first->second;
    least = std::min(least, limit);
  }
  return limits;
}

}  // namespace convc
