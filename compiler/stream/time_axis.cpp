#include "stream/time_axis.h"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "graph/bands.h"

namespace convc::stream {
namespace {

struct ValueAxis {
  ValueId value = 0;
  int axis = 0;
};

// The operand's axis that becomes this axis of the node's result.
std::optional<ValueAxis> source_of(const Graph& graph, const Node& node, int axis) {
  const ValueId first = node.inputs[0];
  if (const auto* transpose = std::get_if<Transpose>(&node.op)) return {{first, transpose->order[axis]}};
  if (std::holds_alternative<Reshape>(node.op)) {
    const std::optional<TimeAxis> time = reshaped({axis}, graph.shape(node.output), graph.shape(first));
    return time ? std::optional(ValueAxis{first, time->axis}) : std::nullopt;
  }
  if (const auto* gather = std::get_if<Gather>(&node.op); gather != nullptr && graph.constant(first)) {
    axis -= gather->axis;
  }
  for (const ValueId input : node.inputs) {
    const Shape& shape = graph.shape(input);
    if (!graph.constant(input) && axis >= 0 && axis < rank(shape) && shape[axis] > 1) return {{input, axis}};
  }
  return std::nullopt;
}

// One over a single position, such as a convolution of a speaker's embedding, counts only if no other does.
std::vector<Node>::const_iterator first_window(const Graph& graph) {
  const auto has_window = [&](const Node& node) {
    const bool slides = std::holds_alternative<Conv>(node.op) ||
                        std::holds_alternative<ConvTranspose>(node.op) ||
                        std::holds_alternative<Pool>(node.op);
    return slides && rank(graph.shape(node.output)) > row_axis;
  };
  const auto wide = std::ranges::find_if(graph.nodes, [&](const Node& node) {
    return has_window(node) && frame_distance(graph.shape(node.inputs[0]), row_axis - 1) > 1;
  });
  return wide != graph.nodes.end() ? wide : std::ranges::find_if(graph.nodes, has_window);
}

// Exports from channels-last frameworks transpose their input first, so the axis is followed back to it.
std::optional<ValueAxis> first_spatial_axis(const Graph& graph) {
  const auto window = first_window(graph);
  if (window == graph.nodes.end()) return std::nullopt;

  const Shape& shape = graph.shape(window->inputs[0]);
  int axis = row_axis;
  while (axis + 1 < rank(shape) && shape[axis] == 1) ++axis;
  std::optional<ValueAxis> found = ValueAxis{window->inputs[0], axis};
  for (const Node& node : std::ranges::subrange(graph.nodes.begin(), window) | std::views::reverse) {
    if (found && node.output == found->value) found = source_of(graph, node, found->axis);
  }
  return found;
}

int default_axis(const Port& port) {
  return std::min(port.channels_last ? 1 : row_axis, rank(port.shape) - 1);
}

// An input that is part of the signal, and its time axis.
ValueAxis leading_input(const Graph& graph, std::optional<int> chosen) {
  if (graph.inputs.empty()) throw Error({}, "the network has no input to stream");
  const std::optional<ValueAxis> found = first_spatial_axis(graph);
  if (found && !chosen) return *found;

  const GraphPort& input = *std::ranges::max_element(graph.inputs, {}, [&](const GraphPort& other) {
    return std::pair(found && found->value == other.value, element_count(other.port.shape));
  });
  const int axes = rank(input.port.shape);
  const int axis = chosen.value_or(default_axis(input.port));
  if (axis < -axes || axis >= axes) {
    throw Error({},
                fmt::format("the input '{}' ({}) has no axis {} to stream along", input.port.name,
                            format_shape(input.port.shape), axis),
                "--stream-axis counts the input's own axes, from 0");
  }
  return {input.value, axis < 0 ? axis + axes : axis};
}

}  // namespace

int64_t frame_distance(const Shape& shape, int axis) {
  return element_count({shape.begin() + axis + 1, shape.end()});
}

std::optional<TimeAxis> reshaped(TimeAxis time, const Shape& from, const Shape& to) {
  const int64_t signals = elements_before(from, time.axis) * time.signals;
  const bool has_one_frame = from[time.axis] == time.signals;
  for (int axis = rank(to) - 1; has_one_frame && axis >= 0; --axis) {
    if (to[axis] == 1 && elements_before(to, axis) == signals) return TimeAxis{axis};
  }
  for (int axis = 0; axis < rank(to); ++axis) {
    const int64_t before = elements_before(to, axis);
    if (before * to[axis] <= signals) continue;
    if (signals % before != 0 || before * to[axis] % signals != 0) break;
    return TimeAxis{axis, signals / before};
  }
  return std::nullopt;
}

bool has_spatial_axis(const Graph& graph) {
  return first_spatial_axis(graph).has_value();
}

std::vector<std::optional<int>> find_time_axes(const Graph& graph, std::optional<int> chosen) {
  const auto [leader, axis] = leading_input(graph, chosen);
  std::vector<std::optional<int>> axes;
  for (const GraphPort& input : graph.inputs) {
    const Shape& shape = input.port.shape;
    const bool is_signal = axis < rank(shape) && shape[axis] == graph.shape(leader)[axis];
    axes.push_back(is_signal ? std::optional(axis) : std::nullopt);
  }
  return axes;
}

}  // namespace convc::stream
