#include "stream/history.h"

#include <algorithm>
#include <limits>

#include "graph/builder.h"
#include "graph/reference/reference.h"
#include "passes/passes.h"

namespace convc::stream {
namespace {

// Kernels want the channels together, unless they are too few to fill a vector.
Axes memory_order(const Shape& shape, int time) {
  constexpr int64_t few_channels = 3;
  Axes order = time_first(rank(shape), time);
  if (rank(shape) > 2 && time != 1 && shape[1] > few_channels) {
    std::erase(order, 1);
    order.push_back(1);
  }
  return order;
}

std::vector<int64_t> frames_needed(const Timeline& timeline) {
  const Graph& graph = timeline.graph;
  std::vector<int64_t> needed(graph.values.size());
  const auto need = [&](ValueId value, const Read& read) {
    needed[value] = std::max(needed[value], read.history);
  };
  for (size_t node = 0; node < graph.nodes.size(); ++node) {
    const std::vector<ValueId>& inputs = graph.nodes[node].inputs;
    for (size_t i = 0; i < inputs.size(); ++i) need(inputs[i], timeline.reads[node][i]);
  }
  for (size_t i = 0; i < graph.outputs.size(); ++i) need(graph.outputs[i].value, timeline.outputs[i].read);
  return needed;
}

// By value, what all the frames before its stream hold, where that is plain without computing them.
std::vector<std::optional<float>> plain_fills(const Timeline& timeline) {
  std::vector<std::optional<float>> fills(timeline.graph.values.size(), 0);
  for (const Node& node : timeline.graph.nodes) {
    const std::optional<Timing>& timing = timeline.timings[node.output];
    if (!timing || timing->delay >= 0 || timing->repeats_first) continue;
    const auto* pad = std::get_if<Pad>(&node.op);
    const bool is_padding = pad != nullptr && timeline.timings[node.inputs[0]]->delay >= 0;
    fills[node.output] = is_padding ? std::optional(pad->fill.value) : std::nullopt;
  }
  return fills;
}

// Frames from before the whole signal are never used, so they repeat the first, which keeps the result small.
ValueId frames_before_stream(GraphBuilder& b, const History& history, const Timing& timing) {
  const int64_t end = std::min(-timing.delay, b.shape(history.value)[timing.time.axis]);
  const int64_t count = std::min(end, history.frames);
  const ValueId frames = b.slice(history.value, timing.time.axis, {end - count, count});
  Pad pad{std::vector<Padding>(history.order.size()), {Fill::Kind::Replicate}};
  pad.amounts[0].before = history.frames - count;
  return b.cast(b.add(pad, {b.transpose(frames, history.order)}), get_arithmetic_type(b.type(frames)));
}

Tensor shortest_cycle(const Tensor& frames) {
  const std::span<const std::byte> all = frames.bytes();
  for (const int64_t length : {int64_t{1}, frame_distance(frames.shape(), 0)}) {
    Tensor cycle(frames.type(), {length});
    const size_t bytes = cycle.bytes().size();
    if (!std::ranges::equal(all.subspan(bytes), all.first(all.size() - bytes))) continue;
    std::ranges::copy(all.first(bytes), cycle.bytes().begin());
    return cycle;
  }
  return frames.reshaped({frames.size()});
}

// Padding may pass through layers before it reaches a history, as when a network pads once for all its
// convolutions. What it becomes does not depend on the signal, so any signal shows it.
void compute_initial_frames(const Timeline& timeline, const std::vector<History*>& histories) {
  Graph graph = timeline.graph;
  graph.outputs.clear();
  GraphBuilder b(graph, std::numeric_limits<int64_t>::max());
  for (const History* history : histories) {
    b.output("history", frames_before_stream(b, *history, *timeline.timings[history->value]));
  }
  remove_dead_nodes(graph);

  std::vector<Tensor> silence;
  silence.reserve(graph.inputs.size());
  for (const GraphPort& input : graph.inputs) silence.emplace_back(input.port.type, input.port.shape);
  const std::vector<Tensor> results = reference::run(graph, silence);
  for (size_t i = 0; i < histories.size(); ++i) histories[i]->initial = shortest_cycle(results[i]);
}

}  // namespace

std::vector<History> find_histories(const Timeline& timeline) {
  const std::vector<int64_t> needed = frames_needed(timeline);
  std::vector<History> histories;
  for (ValueId value = 0; value < std::ssize(needed); ++value) {
    if (needed[value] == 0) continue;
    const int time = timeline.timings[value]->time.axis;
    histories.push_back({value, needed[value], memory_order(timeline.graph.shape(value), time)});
  }

  const std::vector<std::optional<float>> fills = plain_fills(timeline);
  std::vector<History*> computed;
  for (History& history : histories) {
    if (const std::optional<float> fill = fills[history.value]) {
      history.initial = Tensor(get_arithmetic_type(timeline.graph.values[history.value].type), {1});
      history.initial.set(0, *fill);
    } else {
      computed.push_back(&history);
    }
  }
  if (!computed.empty()) compute_initial_frames(timeline, computed);
  return histories;
}

Axes time_first(int rank, int axis) {
  Axes order = all_axes(rank);
  std::rotate(order.begin(), order.begin() + axis, order.begin() + axis + 1);
  return order;
}

}  // namespace convc::stream
