#include "stream/timeline.h"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "graph/bands.h"
#include "stream/period.h"
#include "stream/prepare.h"
#include "support/arithmetic.h"
#include "support/limits.h"

namespace convc::stream {
namespace {

[[noreturn]] void refuse(const Node& node, std::string_view reason, std::string help = {}) {
  const Layer layer = node.layer ? *node.layer : Layer{.kind = std::string(op_name(node.op))};
  throw Error(layer.where,
              fmt::format("the layer '{}' ({}) cannot stream: {}", layer.name, layer.kind, reason),
              std::move(help));
}

bool has_equal_frames(const Tensor& tensor, int axis) {
  const int64_t distance = frame_distance(tensor.shape(), axis);
  for (int64_t i = 0; i < tensor.size(); ++i) {
    const bool is_first_frame = i / distance % tensor.shape()[axis] == 0;
    if (!is_first_frame && tensor.at(i) != tensor.at(i - distance)) return false;
  }
  return true;
}

// ---- What each kind of work does to a timing ----

void crop(Timing& timing, int64_t start) {
  timing.delay += start;
  timing.first_exact = std::max<int64_t>(timing.first_exact - start, 0);
  timing.end_exact -= start;
}

// Only frames before the stream's first can be padding, so a stream with a delay has others in its place.
void prepend(Timing& timing, int64_t frames) {
  if (frames == 0) return;
  if (timing.delay > 0 || timing.first_exact > 0) timing.first_exact += frames;
  timing.delay -= frames;
  timing.end_exact += frames;
}

// Each result is computed in the first block that has all its window.
Read slide(Timing& timing, int64_t reach, int64_t stride) {
  const int64_t delay = ceil_div(timing.delay + reach - stride, stride);
  const Read read{delay * stride - timing.delay, reach - stride};
  const int64_t common = std::gcd(timing.rate.frames, stride);
  timing.rate = {timing.rate.frames / common, saturating_multiply(timing.rate.per, stride / common)};
  timing.delay = delay;
  timing.first_exact = ceil_div(timing.first_exact, stride);
  timing.end_exact = floor_div(timing.end_exact - reach, stride) + 1;
  return read;
}

void cut_finer(Timing& timing, int64_t factor) {
  const int64_t common = std::gcd(timing.rate.per, factor);
  timing.rate = {timing.rate.frames * (factor / common), timing.rate.per / common};
  timing.delay *= factor;
  timing.first_exact *= factor;
  timing.end_exact *= factor;
}

// Works out one node's timing and reads from its operands' timings.
class NodeTracer {
 public:
  NodeTracer(const Timeline& timeline, const std::vector<const Node*>& makers, const Node& node)
      : graph_(timeline.graph), makers_(makers), node_(node), reads_(node.inputs.size()) {
    for (size_t i = 0; i < node.inputs.size(); ++i) {
      if (const auto& timing = timeline.timings[node.inputs[i]]) signals_.push_back({i, *timing});
    }
  }

  std::optional<Timing> run() {
    if (signals_.empty()) return std::nullopt;
    const auto follows_first_frame = [](const Signal& signal) { return signal.timing.repeats_first; };
    const bool start_was_unknown = std::ranges::any_of(signals_, follows_first_frame);
    const Rate rate = signals_.front().timing.rate;
    for (Signal& signal : signals_) std::visit([&](const auto& op) { trace(op, signal); }, node_.op);

    Timing result = align();
    result.repeats_first = result.repeats_first && result.rate == rate && result.delay < 0;
    // The frames before the stream's first are right only if they can be worked out at compile time.
    const bool is_unknown = start_was_unknown || reads_fixed_input() || result.end_exact < -result.delay;
    if (is_unknown && !result.repeats_first) result.first_exact = std::max(result.first_exact, -result.delay);
    check_other_operands(result.time.axis);
    check_limits(result);
    return result;
  }

  const std::vector<Read>& reads() const { return reads_; }

 private:
  // An operand that has a time axis. Its timing becomes that of the result.
  struct Signal {
    size_t operand = 0;
    Timing timing;
  };

  const Shape& shape_of(const Signal& signal) const { return graph_.shape(node_.inputs[signal.operand]); }

  void need_one_signal(const Timing& timing) const {
    if (timing.time.signals == 1) return;
    refuse(node_, "it works along an axis in which a reshape has joined time with other axes");
  }

  void slide_window(Signal& signal, int64_t reach, int64_t stride) {
    if (reach > 1 || stride > 1) need_one_signal(signal.timing);
    reads_[signal.operand] = slide(signal.timing, reach, stride);
  }

  void trace_window(const Window& window, Signal& signal) {
    if (signal.timing.time.axis < row_axis) return;
    const WindowAxis& axis = window[signal.timing.time.axis - row_axis];
    slide_window(signal, axis.reach(), axis.stride);
  }

  [[noreturn]] void refuse_sum() const {
    refuse(node_, "each of its results is a sum over the whole time axis",
           "use a convolution or a pool with a window; if time is another axis, pass --stream-axis");
  }

  void trace(const Conv& conv, Signal& signal) {
    if (signal.timing.time.axis == 1) refuse_sum();
    trace_window(conv.window, signal);
  }

  void trace(const Pool& pool, Signal& signal) { trace_window(pool.window, signal); }

  static void trace(const ConvTranspose& /*transposed*/, Signal& /*signal*/) {
    throw InternalError("a transposed convolution was not lowered");
  }

  void trace(const Reduce& reduce, const Signal& signal) const {
    if (std::ranges::count(reduce.axes, signal.timing.time.axis) == 0) return;
    refuse(node_, "it reduces over time, so it needs the whole signal",
           "use a pool with a window; if time is another axis, pass --stream-axis");
  }

  static void trace(const Elementwise& /*elementwise*/, Signal& /*signal*/) {}

  static void trace(const Transpose& transpose, Signal& signal) {
    signal.timing.time.axis = inverse_order(transpose.order)[signal.timing.time.axis];
  }

  void trace(const Reshape& reshape, Signal& signal) {
    const std::optional<TimeAxis> time = reshaped(signal.timing.time, shape_of(signal), reshape.shape);
    if (!time) refuse(node_, "it mixes time with other axes");
    const int64_t from = frame_distance(shape_of(signal), signal.timing.time.axis);
    const int64_t to = frame_distance(reshape.shape, time->axis);
    const int64_t common = std::gcd(from, to);
    reads_[0] = slide(signal.timing, to / common, to / common);
    cut_finer(signal.timing, from / common);
    if (reads_[0].history > 0) need_one_signal(signal.timing);
    signal.timing.time = *time;
  }

  void trace(const Slice& slice, Signal& signal) {
    const int axis = signal.timing.time.axis;
    const Slice::Range range = slice.ranges[axis];
    if (range == Slice::Range{0, shape_of(signal)[axis]}) return;
    need_one_signal(signal.timing);
    if (range.step < 1) refuse(node_, range.step < 0 ? "it reverses time" : "it repeats one frame");
    crop(signal.timing, range.start);
    slide_window(signal, 1, range.step);
    signal.timing.end_exact = std::min(signal.timing.end_exact, range.count);
  }

  // A stream has no end, so padding there plays no part.
  void trace(const Pad& pad, Signal& signal) const {
    Timing& timing = signal.timing;
    const Padding amount = pad.amounts[timing.time.axis];
    if (amount != Padding{}) need_one_signal(timing);
    if (amount.before == 0) return;
    const bool replicates = pad.fill.kind == Fill::Kind::Replicate;
    if (!replicates && pad.fill.kind != Fill::Kind::Constant) {
      refuse(node_,
             pad.fill.kind == Fill::Kind::Circular
                 ? "its circular padding puts the end of the signal before the start"
                 : "its padding reflects the signal at the start, which needs frames that have not arrived",
             "pad the time axis with zeros, with a constant, or by replicating");
    }
    timing.repeats_first = replicates && (timing.repeats_first || timing.delay == 0);
    prepend(timing, amount.before);
  }

  // Constants before the signal are padding by another name.
  void trace(const Concat& concat, Signal& signal) const {
    if (concat.axis != signal.timing.time.axis) return;
    need_one_signal(signal.timing);
    if (signals_.size() > 1) refuse(node_, "it joins several signals along time");
    for (size_t operand = 0; operand < signal.operand; ++operand) {
      prepend(signal.timing, graph_.shape(node_.inputs[operand])[concat.axis]);
      signal.timing.repeats_first = false;
    }
  }

  void trace(const Resize& resize, Signal& signal) {
    Timing& timing = signal.timing;
    const auto along = std::ranges::find(resize.axes, timing.time.axis, &Resize::Axis::axis);
    if (along == resize.axes.end()) return;
    need_one_signal(timing);
    const std::optional<Period> period = find_period(*along, shape_of(signal)[along->axis]);
    if (!period) {
      refuse(node_, "its interpolation does not repeat along time",
             "resize by a whole factor, without aligning the corners");
    }
    crop(timing, period->start);
    slide_window(signal, period->reach, period->stride);
    cut_finer(timing, period->outputs);
  }

  void trace(const MatMul& /*product*/, const Signal& signal) const {
    const int summed = rank(shape_of(signal)) - 1 - static_cast<int>(signal.operand);
    if (signal.timing.time.axis == summed) refuse_sum();
  }

  void trace(const Gather& gather, Signal& signal) const {
    int& axis = signal.timing.time.axis;
    if (signal.operand == 1) {
      axis += gather.axis;
    } else if (axis == gather.axis) {
      refuse(node_, "it picks frames by their position in the whole signal");
    } else if (axis > gather.axis) {
      axis += rank(graph_.shape(node_.inputs[1])) - 1;
    }
  }

  bool spreads_one_frame(const Signal& signal) const {
    const int axis = signal.timing.time.axis;
    return pairs_operands(graph_, node_, axis) && shape_of(signal)[axis] != graph_.shape(node_.output)[axis];
  }

  // Branches wait for the one that is latest.
  Timing align() {
    Timing result = signals_.front().timing;
    for (const Signal& signal : signals_) {
      const Timing& timing = signal.timing;
      const bool keeps_step = timing.time == result.time && timing.rate == result.rate;
      if (!keeps_step || spreads_one_frame(signal)) {
        refuse(node_, "it combines frames that are not a fixed time apart");
      }
      result.delay = std::max(result.delay, timing.delay);
      result.first_exact = std::max(result.first_exact, timing.first_exact);
      result.end_exact = std::min(result.end_exact, timing.end_exact);
      result.repeats_first = result.repeats_first && timing.repeats_first;
    }
    for (const Signal& signal : signals_) {
      if (signal.timing.delay < result.delay) need_one_signal(result);
      reads_[signal.operand].history += result.delay - signal.timing.delay;
    }
    return result;
  }

  bool is_signal(size_t operand) const { return std::ranges::count(signals_, operand, &Signal::operand) > 0; }

  bool reads_fixed_input() const {
    for (size_t operand = 0; operand < node_.inputs.size(); ++operand) {
      if (!is_signal(operand) && !graph_.constant(node_.inputs[operand])) return true;
    }
    return false;
  }

  bool is_steady(ValueId value, int axis) const {
    if (graph_.shape(value)[axis] == 1) return true;
    if (const Tensor* constant = graph_.constant(value)) return has_equal_frames(*constant, axis);
    const Node* maker = makers_[value];
    const auto* slice = maker != nullptr ? std::get_if<Slice>(&maker->op) : nullptr;
    return slice != nullptr && slice->ranges[axis].step == 0;
  }

  void check_other_operands(int axis) const {
    if (!pairs_operands(graph_, node_, axis)) return;
    for (size_t operand = 0; operand < node_.inputs.size(); ++operand) {
      if (is_signal(operand) || is_steady(node_.inputs[operand], axis)) continue;
      refuse(node_, fmt::format("its operand of {} changes with time, but is not part of the signal",
                                format_shape(graph_.shape(node_.inputs[operand]))));
    }
  }

  // These keep the next node's arithmetic from overflowing.
  void check_limits(const Timing& timing) const {
    const int64_t largest = std::max({timing.rate.frames, timing.rate.per, std::abs(timing.delay),
                                      timing.first_exact, std::abs(timing.end_exact)});
    if (largest <= limits::tensor_elements) return;
    refuse(node_, fmt::format("its rate or its delay is past the limit of {}", limits::tensor_elements));
  }

  const Graph& graph_;
  const std::vector<const Node*>& makers_;
  const Node& node_;
  std::vector<Signal> signals_;
  std::vector<Read> reads_;
};

void trace_outputs(Timeline& timeline, const std::vector<const Node*>& makers) {
  for (const GraphPort& output : timeline.graph.outputs) {
    const std::optional<Timing>& timing = timeline.timings[output.value];
    if (!timing)
      throw Error({}, fmt::format("the output '{}' does not depend on the signal", output.port.name));
    if (timing->time.signals > 1) refuse(*makers[output.value], "its result mixes time with other axes");
    timeline.outputs.push_back({.timing = *timing});
  }
  for (Timeline::Output& output : timeline.outputs) {
    int64_t delay = 0;
    for (const Timeline::Output& other : timeline.outputs) {
      if (other.timing.rate == output.timing.rate) delay = std::max(delay, other.timing.delay);
    }
    output.read.history = delay - output.timing.delay;
    output.timing.delay = delay;
  }
}

void find_stride(Timeline& timeline, int64_t frames) {
  const Node* misfit = nullptr;
  for (const Node& node : timeline.graph.nodes) {
    const std::optional<Timing>& timing = timeline.timings[node.output];
    if (!timing || timeline.stride > limits::tensor_elements) continue;
    timeline.stride = std::lcm(timeline.stride, timing->rate.per);
    if (misfit == nullptr && frames % timing->rate.per != 0) misfit = &node;
  }
  if (misfit == nullptr) return;
  refuse(*misfit,
         fmt::format("the stride up to here is {}, which does not divide --stream {}",
                     timeline.timings[misfit->output]->rate.per, frames),
         fmt::format("use a multiple of the total stride, {}, such as --stream {}", timeline.stride,
                     round_up(frames, timeline.stride)));
}

}  // namespace

Timeline trace_time(Graph graph, int64_t frames, std::optional<int> axis) {
  const std::vector<std::optional<int>> axes = find_time_axes(graph, axis);
  prepare(graph);
  Timeline timeline{.graph = std::move(graph)};
  timeline.timings.resize(timeline.graph.values.size());
  for (size_t i = 0; i < axes.size(); ++i) {
    const GraphPort& input = timeline.graph.inputs[i];
    if (axes[i])
      timeline.timings[input.value] = {.time = {*axes[i]}, .end_exact = input.port.shape[*axes[i]]};
  }

  std::vector<const Node*> makers(timeline.graph.values.size());
  for (const Node& node : timeline.graph.nodes) {
    NodeTracer tracer(timeline, makers, node);
    timeline.timings[node.output] = tracer.run();
    timeline.reads.push_back(tracer.reads());
    makers[node.output] = &node;
  }
  trace_outputs(timeline, makers);
  find_stride(timeline, frames);
  return timeline;
}

bool pairs_operands(const Graph& graph, const Node& node, int axis) {
  if (const auto* concat = std::get_if<Concat>(&node.op)) return concat->axis != axis;
  if (std::holds_alternative<MatMul>(node.op)) return axis < rank(graph.shape(node.output)) - 2;
  return std::holds_alternative<Elementwise>(node.op);
}

}  // namespace convc::stream
