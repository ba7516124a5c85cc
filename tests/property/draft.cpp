#include "tests/property/draft.h"

#include <algorithm>
#include <cmath>

#include "graph/compare.h"
#include "graph/reference/reference.h"

namespace convc::test {
namespace {

// The noise is some twenty roundings of float32, and may grow to an eighth of the golden tolerance.
constexpr double noise = 1e-6;
constexpr Tolerance allowed_drift{.relative = 1.25e-5, .absolute = 1.25e-7};

constexpr int64_t most_elements = 150'000;
constexpr int64_t most_multiply_adds = 100'000'000;
constexpr double largest_value = 1e4;

double largest_magnitude(const Tensor& tensor) {
  double largest = 0;
  for (int64_t i = 0, size = tensor.size(); i < size; ++i) {
    largest = std::isnan(tensor.at(i)) ? INFINITY : std::max(largest, std::abs(tensor.at(i)));
  }
  return largest;
}

bool rounds(const Expr::Step& step) {
  using enum Function;
  if (step.function == Constant) return static_cast<float>(step.constant) != step.constant;
  constexpr Function exact[]{Input, Negate, Abs, Floor, Round, Max, Min, Less, LessEqual, Equal, Select};
  return std::ranges::count(exact, step.function) == 0;
}

bool rounds(const Op& op) {
  if (const auto* elementwise = std::get_if<Elementwise>(&op)) {
    return std::ranges::any_of(elementwise->expr.steps(),
                               [](const Expr::Step& step) { return rounds(step); });
  }
  if (const auto* resize = std::get_if<Resize>(&op)) {
    return std::ranges::any_of(resize->axes, [](const Resize::Axis& axis) { return axis.taps > 1; });
  }
  if (const auto* reduce = std::get_if<Reduce>(&op)) {
    using enum Reduce::Kind;
    return reduce->kind == Sum || reduce->kind == Mean || reduce->kind == Product;
  }
  if (const auto* pool = std::get_if<Pool>(&op)) return pool->kind == Pool::Kind::Mean;
  return std::holds_alternative<Conv>(op) || std::holds_alternative<ConvTranspose>(op) ||
         std::holds_alternative<MatMul>(op);
}

}  // namespace

Tensor Draft::uniform(const Shape& shape, double low, double high, DType type) {
  Tensor tensor(type, shape);
  for (int64_t i = 0, size = tensor.size(); i < size; ++i) tensor.set(i, random.real(low, high));
  return tensor;
}

ValueId Draft::input(Tensor tensor) {
  const ValueId id = b.input({"in" + std::to_string(example.inputs.size()), tensor.type(), tensor.shape()});
  samples_.emplace(id, Sample{tensor, tensor, true});
  example.inputs.push_back(std::move(tensor));
  return id;
}

bool Draft::attempt(const std::function<std::optional<ValueId>()>& step) {
  Example before = example;
  const std::string name = "step" + std::to_string(results_.size());
  b.set_layer(std::make_shared<Layer>(Layer{name, "random"}));

  std::optional<ValueId> result;
  try {
    result = step();
  } catch (const Error&) {
    result.reset();  // such as a window that is wider than its input
  }
  const auto added = std::span(example.graph.nodes).subspan(before.graph.nodes.size());
  const bool is_new =
      result && *result >= std::ssize(before.graph.values) && b.constant_of(*result) == nullptr;
  if (is_new && std::ranges::all_of(added, [&](const Node& node) { return admit(node); })) {
    if (std::isfinite(largest_magnitude(samples_.at(*result).clean))) results_.push_back(*result);
    return true;
  }
  example = std::move(before);
  samples_.erase(samples_.lower_bound(static_cast<ValueId>(example.graph.values.size())), samples_.end());
  return false;
}

bool Draft::is_exact(ValueId id) const {
  return b.constant_of(id) != nullptr || (samples_.contains(id) && samples_.at(id).exact);
}

double Draft::damping(ValueId id) const {
  return samples_.contains(id) ? std::min(4 / largest_magnitude(samples_.at(id).clean), 1.0) : 1;
}

bool Draft::admit(const Node& node) {
  const Value& value = example.graph.values[node.output];
  if (element_count(value.shape) > most_elements) return false;
  if (multiply_adds(example.graph, node) > most_multiply_adds) return false;

  const bool op_rounds = rounds(node.op);
  std::vector<Tensor> disturbed;
  disturbed.reserve(node.inputs.size());  // keeps the pointers valid
  std::vector<const Tensor*> clean;
  std::vector<const Tensor*> noisy;
  for (const ValueId input : node.inputs) {
    const Tensor* constant = b.constant_of(input);
    clean.push_back(constant != nullptr ? constant : &samples_.at(input).clean);
    noisy.push_back(constant != nullptr ? constant : &samples_.at(input).noisy);
    if (constant != nullptr) continue;
    if (!std::isfinite(largest_magnitude(*clean.back()))) return false;
    if (op_rounds) noisy.back() = &disturbed.emplace_back(with_noise(*noisy.back()));
  }

  Sample sample{reference::evaluate(node.op, clean, value), reference::evaluate(node.op, noisy, value)};
  sample.exact =
      !op_rounds && std::ranges::all_of(node.inputs, [&](ValueId input) { return is_exact(input); });
  // A maximum over nothing but padding is rightly infinite.
  if (op_rounds && largest_magnitude(sample.clean) > largest_value) return false;
  if (!compare(sample.noisy, sample.clean, allowed_drift).passed()) return false;
  samples_.emplace(node.output, std::move(sample));
  return true;
}

Tensor Draft::with_noise(Tensor tensor) {
  if (tensor.type() != DType::Float32) return tensor;
  // Small values often come from larger ones, as a sigmoid's do, and carry their error.
  const double amplitude = noise * std::max(largest_magnitude(tensor), 0.1);
  for (float& element : tensor.floats()) element += static_cast<float>(random.real(-amplitude, amplitude));
  return tensor;
}

}  // namespace convc::test
