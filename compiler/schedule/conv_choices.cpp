#include "schedule/conv_choices.h"

#include "schedule/reproducible.h"
#include "support/limits.h"

namespace convc {
namespace {

// A twentieth is kept for the padding to whole vectors.
constexpr int64_t most_weights = limits::packed_weight_bytes / int64_t{sizeof(float)} / 20 * 19;

// A layer has few kinds of band: the first, the last, and those between.
constexpr int choices_remembered = 8;

}  // namespace

int64_t spare_weights(const Graph& graph) {
  return most_weights - count_weights(graph);
}

bool has_room_to_grow(const Graph& graph, int64_t factor) {
  return count_weights(graph) * factor <= most_weights;
}

Algorithm ConvChoices::choose(const Conv& conv, const std::shared_ptr<const Tensor>& weights,
                              const WindowProblem& problem) {
  History& history = histories_[weights.get()];
  for (const Choice& choice : history.choices) {
    if (choice.conv == conv && choice.problem == problem) return choice.algorithm;
  }
  const auto search = options_.reproducible ? choose_reproducible_conv : choose_conv;
  Algorithm algorithm = search(conv, weights, problem, options_);
  if (const auto* fast = std::get_if<FastConv>(&algorithm); fast != nullptr && !find_room(*fast, history)) {
    ScheduleOptions plain = options_;
    plain.optimize_size = true;
    algorithm = search(conv, weights, problem, plain);
  }
  if (history.choices.size() == choices_remembered) history.choices.erase(history.choices.begin());
  history.choices.push_back({conv, problem, algorithm});
  return algorithm;
}

// Counts no lanes, so that reproducible math gets the same answer on every target.
bool ConvChoices::find_room(const FastConv& fast, History& history) {
  if (fast.is_integer()) return true;  // it transforms its weights as it runs
  Shape outputs;
  for (const ToomCook& transform : fast.transforms) outputs.push_back(transform.outputs);
  if (history.transforms.contains(outputs)) return true;

  // The untransformed weights stay, for the direct fallback.
  const int64_t growth = factor_count(fast);
  if (growth > spare_) return false;
  spare_ -= growth;
  history.transforms.insert(outputs);
  return true;
}

}  // namespace convc
