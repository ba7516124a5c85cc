#include "graph/folding.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "graph/reference/reference.h"
#include "support/limits.h"

namespace convc {
namespace {

double elements_of(const Graph& graph, ValueId value) {
  return static_cast<double>(element_count(graph.shape(value)));
}

double taps_of(const Window& window) {
  double taps = 1;
  for (const WindowAxis& axis : window) taps *= static_cast<double>(axis.kernel);
  return taps;
}

// About how many simple steps the reference takes.
double steps_of(const Graph& graph, const Node& node) {
  constexpr double steps_to_start_a_tap = 100;
  const double results = elements_of(graph, node.output);
  if (std::holds_alternative<Slice>(node.op) || std::holds_alternative<Gather>(node.op)) return results;

  double steps = results + static_cast<double>(multiply_adds(graph, node));
  for (const ValueId input : node.inputs) steps += elements_of(graph, input);
  if (const auto* elementwise = std::get_if<Elementwise>(&node.op)) {
    steps += results * static_cast<double>(elementwise->expr.steps().size());
  } else if (const auto* pool = std::get_if<Pool>(&node.op)) {
    steps += (results + steps_to_start_a_tap) * taps_of(pool->window);
  } else if (const auto* resize = std::get_if<Resize>(&node.op)) {
    for (const Resize::Axis& along : resize->axes) steps += results * static_cast<double>(along.taps);
  }
  return steps;
}

// What follows from a constant that stays hollow stays so too.
void evaluate(Graph& graph, const Node& node) {
  std::vector<const Tensor*> tensors;
  for (const ValueId input : node.inputs) {
    if (graph.constant(input) == hollow_tensor().get()) return;
    tensors.push_back(graph.constant(input));
  }
  Value& result = graph.values[node.output];
  result.constant = std::make_shared<const Tensor>(reference::evaluate(node.op, tensors, result));
}

}  // namespace

std::shared_ptr<const Tensor> hollow_tensor() {
  static const auto empty = std::make_shared<const Tensor>(DType::Float32, Shape{0});
  return empty;
}

void Folder::spend(const Graph& graph, const Node& node, const Location& where) {
  const Value& result = graph.values[node.output];
  const int64_t bytes = element_count(result.shape) * traits(result.type).bytes;
  if (bytes > limits::packed_weight_bytes) {
    throw Error(where,
                fmt::format("a constant of {} takes {} bytes, past the limit of {} for all the weights",
                            format_shape(result.shape), bytes, limits::packed_weight_bytes));
  }
  bytes_ += bytes;
  if (bytes_ > limits::folded_bytes) {
    throw Error(where, fmt::format("the constants that the model computes are past the limit of {} bytes",
                                   limits::folded_bytes));
  }
  steps_ += steps_of(graph, node);
  if (steps_ > limits::folding_steps) {
    throw Error(where,
                fmt::format("computing the model's constants is past the limit of {} operations",
                            limits::folding_steps),
                "compute them before the export, and store the results in the model");
  }
}

void Folder::fold(Graph& graph, Node node, const Location& where) {
  // Each waits with its op, so even small ones add up. One layer may make a few.
  constexpr int64_t most_waiting = 4 * limits::nodes;
  if (std::ssize(waiting_) >= most_waiting) {
    throw Error(where,
                fmt::format("the model computes more than {} constants, which is the limit", most_waiting));
  }
  spend(graph, node, where);
  const ValueId result = node.output;
  graph.values[result].constant = hollow_tensor();
  waiting_.emplace(result, std::move(node));
  if (!postpones_) compute(graph, result);
}

// With a list of its own, since a chain of constants may be deeper than the call stack.
void Folder::compute(Graph& graph, ValueId value) {
  if (!waiting_.contains(value)) return;
  std::vector<ValueId> wanted{value};
  while (!wanted.empty()) {
    const auto found = waiting_.find(wanted.back());
    if (found == waiting_.end()) {
      wanted.pop_back();
      continue;
    }
    const Node& node = found->second;
    const size_t wanted_before = wanted.size();
    std::ranges::copy_if(node.inputs, std::back_inserter(wanted),
                         [&](ValueId id) { return waiting_.contains(id); });
    if (wanted.size() > wanted_before) continue;
    evaluate(graph, node);
    waiting_.erase(found);
  }
}

void Folder::resume(Graph& graph) {
  for (const auto& [value, node] : std::exchange(waiting_, {})) graph.values[value].constant = nullptr;
  postpones_ = false;
}

}  // namespace convc
