#include "stream/block.h"

#include <algorithm>
#include <limits>
#include <map>

#include "graph/builder.h"
#include "stream/period.h"

namespace convc::stream {
namespace {

class BlockMaker {
 public:
  BlockMaker(const Timeline& timeline, const std::vector<History>& histories, int64_t frames, BlockKind kind)
      : timeline_(timeline),
        whole_(timeline.graph),
        histories_(histories),
        frames_(frames),
        kind_(kind),
        block_{.name = whole_.name},
        b_(block_, std::numeric_limits<int64_t>::max()),
        values_(whole_.values.size()) {}

  Graph run() && {
    for (const GraphPort& input : whole_.inputs) add_input(input);
    for (const History& history : histories_) add_history(history);
    for (size_t i = 0; i < whole_.nodes.size(); ++i) add_node(whole_.nodes[i], timeline_.reads[i]);
    for (size_t i = 0; i < whole_.outputs.size(); ++i) {
      const auto& [port, value] = whole_.outputs[i];
      add_output(port.name, read(value, timeline_.outputs[i].read), port_order(value));
    }
    for (const History& history : histories_) add_output("window", window_of(history.value), history.order);
    return std::move(block_);
  }

 private:
  struct Kept {
    const History* history = nullptr;
    ValueId past = 0;
    std::optional<ValueId> window;
  };

  const Timing& timing_of(ValueId value) const { return *timeline_.timings[value]; }
  int64_t frames_of(ValueId value) const { return timing_of(value).rate.of(frames_); }
  int64_t extent_of(ValueId value) const { return frames_of(value) * timing_of(value).time.signals; }

  // The state holds each value in its arithmetic type.
  DType get_staged_type(ValueId value) const { return get_arithmetic_type(whole_.values[value].type); }
  ValueId cast_to_staged_type(ValueId x) { return b_.cast(x, get_arithmetic_type(b_.type(x))); }

  // ---- Ports ----

  Axes port_order(ValueId value) const {
    return time_first(rank(whole_.shape(value)), timing_of(value).time.axis);
  }

  ValueId add_frames_input(const std::string& name, ValueId like, int64_t frames, const Axes& order) {
    Shape shape;
    for (const int axis : order) shape.push_back(whole_.shape(like)[axis]);
    shape[0] = frames;
    return b_.transpose(b_.input({.name = name, .type = get_staged_type(like), .shape = shape}),
                        inverse_order(order));
  }

  void add_input(const GraphPort& input) {
    const auto& [port, value] = input;
    const ValueId staged =
        timeline_.timings[value]
            ? add_frames_input(port.name, value, frames_, port_order(value))
            : b_.input({.name = port.name, .type = get_staged_type(value), .shape = port.shape});
    values_[value] = b_.cast(staged, port.type);
  }

  void add_history(const History& history) {
    kept_[history.value] = {&history, add_frames_input("past", history.value, history.frames, history.order)};
  }

  void add_output(const std::string& name, ValueId x, const Axes& order) {
    b_.output(name, b_.transpose(cast_to_staged_type(x), order));
  }

  // ---- Operands ----

  ValueId value_of(ValueId value) {
    if (!values_[value]) {
      values_[value] = static_cast<ValueId>(block_.values.size());
      block_.values.push_back(whole_.values[value]);  // a constant, which the two graphs share
    }
    return *values_[value];
  }

  // The value's history, followed by its frames of this block.
  ValueId window_of(ValueId value) {
    auto& [history, past, window] = kept_.at(value);
    if (window) return *window;
    const int axis = timing_of(value).time.axis;
    const ValueId fresh = cast_to_staged_type(value_of(value));
    if (kind_ == BlockKind::First && timing_of(value).repeats_first) {
      past = b_.slice(fresh, axis, {0, history->frames, 0});
    }
    return window.emplace(b_.concat({past, fresh}, axis));
  }

  ValueId read(ValueId value, Read wanted) {
    const int axis = timing_of(value).time.axis;
    const int64_t count = extent_of(value) + wanted.extra;
    if (wanted.history <= 0) return b_.slice(value_of(value), axis, {-wanted.history, count});
    const int64_t first = kept_.at(value).history->frames - wanted.history;
    return b_.cast(b_.slice(window_of(value), axis, {first, count}), whole_.values[value].type);
  }

  // An operand that has no time axis, or is the same at every time.
  ValueId read_steady(const Node& node, ValueId value) {
    const std::optional<Timing>& result = timeline_.timings[node.output];
    if (!result || !pairs_operands(whole_, node, result->time.axis)) return value_of(value);
    const int64_t count = std::holds_alternative<Concat>(node.op) ? extent_of(node.output) : 1;
    return b_.slice(value_of(value), result->time.axis, {0, count, 0});
  }

  // ---- Nodes ----

  // The op for the block's frames. Where it moved the signal in time, the timeline has accounted for that.
  Op resized_op(const Node& node) const {
    Op op = node.op;
    const int axis = timing_of(node.output).time.axis;
    const int64_t extent = extent_of(node.output);
    if (auto* reshape = std::get_if<Reshape>(&op)) reshape->shape[axis] = extent;
    if (auto* slice = std::get_if<Slice>(&op)) slice->ranges[axis] = {0, extent, slice->ranges[axis].step};
    if (auto* pad = std::get_if<Pad>(&op)) pad->amounts[axis] = {};
    if (auto* resize = std::get_if<Resize>(&op)) {
      for (Resize::Axis& along : resize->axes) {
        if (along.axis != axis) continue;
        const Period period = *find_period(along, whole_.shape(node.inputs[0])[axis]);
        along = period.repeated(extent / period.outputs);
      }
    }
    return op;
  }

  void add_node(const Node& node, const std::vector<Read>& reads) {
    b_.set_layer(node.layer);
    const std::optional<Timing>& timing = timeline_.timings[node.output];
    const auto* concat = std::get_if<Concat>(&node.op);
    const bool only_pads = timing && concat != nullptr && concat->axis == timing->time.axis;
    std::vector<ValueId> inputs;
    for (size_t i = 0; i < node.inputs.size(); ++i) {
      if (timeline_.timings[node.inputs[i]]) {
        inputs.push_back(read(node.inputs[i], reads[i]));
      } else if (!only_pads) {
        inputs.push_back(read_steady(node, node.inputs[i]));
      }
    }
    values_[node.output] = b_.add(timing ? resized_op(node) : node.op, inputs);
  }

  const Timeline& timeline_;
  const Graph& whole_;
  const std::vector<History>& histories_;
  int64_t frames_;
  BlockKind kind_;
  Graph block_;
  GraphBuilder b_;
  std::vector<std::optional<ValueId>> values_;  // the block's value for each of the whole graph's
  std::map<ValueId, Kept> kept_;                // by the whole graph's value
};

}  // namespace

Graph make_block(const Timeline& timeline, const std::vector<History>& histories, int64_t frames,
                 BlockKind kind) {
  return BlockMaker(timeline, histories, frames, kind).run();
}

}  // namespace convc::stream
