#include "schedule/conv_forms.h"

#include <algorithm>

#include "graph/quantization.h"
#include "schedule/conv_choices.h"
#include "schedule/cost_model.h"
#include "schedule/machine_model.h"
#include "support/arithmetic.h"

namespace convc {
namespace {

// The estimates are rough, and every other form costs memory.
constexpr double needed_gain = 1.1;

// Asks `choose` about each convolution of floats.
template <class Form, class Chooser>
std::map<ValueId, Form> plan(const Graph& graph, const ScheduleOptions& options, const Chooser& choose) {
  std::map<ValueId, Form> forms;
  const std::vector<Surroundings> surroundings = surroundings_of(graph, options);
  for (const Node& node : graph.nodes) {
    const auto* conv = std::get_if<Conv>(&node.op);
    if (conv == nullptr || conv->window.empty() || is_integer_conv(graph, node)) continue;
    WindowProblem problem{.input = graph.shape(node.inputs[0]),
                          .output = graph.shape(node.output),
                          .surroundings = surroundings[node.output],
                          .dense_taps = find_dense_taps(graph, node, surroundings[node.output], options)};
    for (size_t i = 0; i < conv->window.size(); ++i)
      problem.input[2 + i] += conv->window[i].padding.before + conv->window[i].padding.after;
    if (std::optional<Form> form = choose(node, problem)) forms.emplace(node.output, std::move(*form));
  }
  return forms;
}

template <class Form>
struct Choice {
  std::optional<Form> form;  // empty to leave the convolution as it is
  double cycles = 0;
};

// Of the forms, the one that gains most over `plain_cycles`, if it gains enough.
template <class Form, class Price>
Choice<Form> cheapest(const std::vector<Form>& forms, double plain_cycles, const Price& cycles_of) {
  Choice<Form> best{.cycles = plain_cycles};
  for (const Form& form : forms) {
    const double cycles = cycles_of(form);
    if (cycles < std::min(best.cycles, plain_cycles / needed_gain)) best = {form, cycles};
  }
  return best;
}

// The blocks of `block_size` taps that lie wholly inside the interval.
Interval find_whole_blocks(const Interval& taps, int64_t block_size) {
  return {ceil_div(taps.first, block_size), floor_div(taps.end, block_size)};
}

// ---- Stretches ----

// Each has weights of its own.
constexpr size_t most_parts = 9;

double stretches_cycles(const Stretches& stretches, Conv conv, WindowProblem problem,
                        const ScheduleOptions& options, size_t axis = 0) {
  if (axis == stretches.size()) return conv_cycles(conv, problem, options);
  double cycles = 0;
  for (const Stretch& stretch : stretches[axis]) {
    conv.window[axis] = stretch.window;
    if (problem.dense_taps) (*problem.dense_taps)[axis] = {0, stretch.window.kernel};
    problem.output[2 + axis] = stretch.outputs;
    problem.input[2 + axis] = (stretch.outputs - 1) * stretch.window.stride + stretch.window.reach();
    cycles += stretches_cycles(stretches, conv, problem, options, axis + 1);
  }
  return cycles;
}

std::optional<Stretches> choose_stretches(const Conv& conv, const Shape& unpadded,
                                          const WindowProblem& problem, const ScheduleOptions& options,
                                          bool may_cut) {
  if (conv.fill != Fill{}) return std::nullopt;
  Stretches whole;
  std::vector<std::vector<Stretch>> cut(conv.window.size());
  bool has_idle_taps = false;
  for (size_t i = 0; i < conv.window.size(); ++i) {
    const WindowAxis& axis = conv.window[i];
    const int64_t input = unpadded[2 + i];
    const int64_t outputs = problem.output[2 + i];
    if (whole.emplace_back(stretches_of(axis, input, outputs)).empty()) return std::nullopt;
    has_idle_taps |= whole[i][0].window.kernel < axis.kernel;
    // Only a dilated window has much of its padding to itself.
    if (!may_cut || axis.dilation == 1) continue;
    const std::vector<int64_t> edges = padding_edges(axis, input, outputs);
    if (edges.size() < most_parts) cut[i] = stretches_of(axis, input, outputs, edges);
  }

  std::vector<Stretches> choices{whole};
  for (size_t i = 0; i < cut.size(); ++i) {
    for (Stretches choice : std::vector(choices)) {
      choice[i] = cut[i];
      size_t parts = 1;
      for (const std::vector<Stretch>& along : choice) parts *= along.size();
      if (cut[i].size() > 1 && parts <= most_parts) choices.push_back(choice);
    }
  }
  const auto cycles_of = [&](const Stretches& choice) {
    return stretches_cycles(choice, conv, problem, options);
  };
  if (choices.size() > 1) {
    if (std::optional<Stretches> best = cheapest(choices, cycles_of(whole), cycles_of).form) return best;
  }
  return has_idle_taps ? std::optional(whole) : std::nullopt;
}

// ---- Wraps ----

double wrap_cycles(const Conv& conv, const WindowProblem& signal, int64_t taps_in_row,
                   const ScheduleOptions& options) {
  const WrappedSignal wrapped(conv.window[0], signal.output[2], taps_in_row);
  WindowProblem image = signal;
  image.input = {signal.input[0], signal.input[1], wrapped.input[0], wrapped.input[1]};
  image.output = {signal.output[0], signal.output[1], wrapped.output[0], wrapped.output[1]};
  image.dense_taps = std::nullopt;
  if (signal.dense_taps) {
    const Interval rows = find_whole_blocks(signal.dense_taps->front(), taps_in_row);
    if (rows.size() > 0) image.dense_taps = {rows, {0, taps_in_row}};
  }
  double cycles = conv_cycles(wrap_conv(conv, wrapped), image, options);
  cycles += copy_cycles(image.input, options.target);
  // A result that runs past the signal's end cannot be stored where the next layer wants it.
  return image.output[2] * image.output[3] == signal.output[2]
             ? cycles
             : cycles + copy_cycles(signal.output, options.target);
}

bool can_wrap(const Conv& conv) {
  constexpr int64_t fewest_taps = 6;
  return conv.window.size() == 1 && conv.window[0].stride == 1 && conv.window[0].kernel >= fewest_taps;
}

Choice<int64_t> choose_wrap(const Conv& conv, const WindowProblem& problem, const ScheduleOptions& options) {
  return cheapest<int64_t>({2, 3, 4, 5}, conv_cycles(conv, problem, options), [&](int64_t taps_in_row) {
    return wrap_cycles(conv, problem, taps_in_row, options);
  });
}

// Wrapped, if that is faster.
double best_cycles(const Conv& conv, const WindowProblem& problem, const ScheduleOptions& options) {
  return can_wrap(conv) ? choose_wrap(conv, problem, options).cycles : conv_cycles(conv, problem, options);
}

// ---- Phases ----

// Only a thin convolution gains from several phases of its output; any may gain from those of its stride.
std::vector<Shape> phase_choices(const Window& window, const Shape& output, bool is_thin) {
  constexpr int64_t most_phases = 16;
  std::vector<Shape> choices(1);
  for (size_t i = 0; i < window.size(); ++i) {
    std::vector<Shape> longer;
    for (const int64_t phases : {1, 2, 3, 4}) {
      if (phases * window[i].stride > 1 && window[i].dilation > 1) continue;
      if (phases > 1 && (!is_thin || phases >= window[i].kernel || output[2 + i] % phases != 0)) continue;
      for (const Shape& choice : choices) {
        if (element_count(choice) * phases <= most_phases) longer.emplace_back(choice).push_back(phases);
      }
    }
    choices = std::move(longer);
  }
  if (std::ranges::all_of(window, [](const WindowAxis& axis) { return axis.stride == 1; }))
    std::erase(choices, Shape(window.size(), 1));
  return choices;
}

// The taps over blocks of the input that are dense for every phase.
std::optional<Box> split_dense_taps(const Window& window, const WindowProblem& whole, const Shape& phases) {
  if (!whole.dense_taps) return std::nullopt;
  // With one or two channels, a single small weight makes a tap sparse, which it will not do in a block.
  const bool is_dense_in_blocks = whole.input[1] <= 2;
  Box taps = *whole.dense_taps;
  for (size_t i = 0; i < phases.size(); ++i) {
    if (is_dense_in_blocks) taps[i] = {0, window[i].kernel};
    const Interval common{taps[i].first + (phases[i] - 1) * window[i].stride, taps[i].end};
    taps[i] = find_whole_blocks(common, phases[i] * window[i].stride);
    if (taps[i].size() <= 0) return std::nullopt;
  }
  return taps;
}

double phases_cycles(const Conv& conv, const WindowProblem& whole, const Shape& phases,
                     const ScheduleOptions& options) {
  const Conv split = split_conv(conv, phases);
  WindowProblem problem{.input = whole.input, .output = whole.output, .surroundings = whole.surroundings};
  for (size_t i = 0; i < phases.size(); ++i) {
    problem.output[1] *= phases[i];
    problem.output[2 + i] /= phases[i];
    problem.input[1] *= phases[i] * conv.window[i].stride;
    problem.input[2 + i] = problem.output[2 + i] + split.window[i].reach() - 1;
  }
  problem.dense_taps = split_dense_taps(conv.window, whole, phases);
  double cycles = best_cycles(split, problem, options);
  // Whole vectors of channels move between depth and space for nothing.
  const Target& target = options.target;
  if (whole.input[1] % target.lanes != 0) cycles += rearrange_cycles(problem.input, target) * 2;
  if (whole.output[1] % target.lanes != 0) cycles += rearrange_cycles(problem.output, target) * 2;
  return cycles;
}

std::optional<Shape> choose_phases(const Conv& conv, WindowProblem problem, const ScheduleOptions& options) {
  const int lanes = options.target.lanes;
  // Thin tensors are taken to arrive with the width contiguous, as a network's input does.
  if (problem.input[1] < lanes) problem.inner_axis = rank(problem.input) - 1;
  const bool is_thin = std::min(problem.input[1], problem.output[1]) < int64_t{2} * lanes;
  const std::vector<Shape> choices = phase_choices(conv.window, problem.output, is_thin);
  if (conv.groups > 1 || choices.empty()) return std::nullopt;
  const auto cycles_of = [&](const Shape& phases) { return phases_cycles(conv, problem, phases, options); };
  return cheapest(choices, best_cycles(conv, problem, options), cycles_of).form;
}

}  // namespace

std::map<ValueId, Stretches> plan_stretches(const Graph& graph, const ScheduleOptions& options) {
  const bool may_cut = !options.optimize_size && has_room_to_grow(graph, most_parts);
  return plan<Stretches>(graph, options, [&](const Node& node, const WindowProblem& problem) {
    return choose_stretches(std::get<Conv>(node.op), graph.shape(node.inputs[0]), problem, options, may_cut);
  });
}

std::map<ValueId, Shape> plan_phases(const Graph& graph, const ScheduleOptions& options) {
  return plan<Shape>(graph, options, [&](const Node& node, const WindowProblem& problem) {
    return choose_phases(std::get<Conv>(node.op), problem, options);
  });
}

std::map<ValueId, int64_t> plan_wraps(const Graph& graph, const ScheduleOptions& options) {
  return plan<int64_t>(graph, options, [&](const Node& node, const WindowProblem& problem) {
    const Conv& conv = std::get<Conv>(node.op);
    return can_wrap(conv) ? choose_wrap(conv, problem, options).form : std::nullopt;
  });
}

}  // namespace convc
