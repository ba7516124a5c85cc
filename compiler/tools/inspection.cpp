#include "tools/inspection.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "graph/window.h"
#include "schedule/schedule.h"
#include "support/arithmetic.h"
#include "tools/classes.h"
#include "tools/receptive_field.h"

namespace convc {
namespace {

constexpr int64_t page_pixels = 3'000'000;
constexpr int64_t most_picture_pixels = 160'000;
constexpr int64_t most_pictured_layers = 300;
constexpr size_t most_pictured_ports = 8;  // on each side
constexpr size_t classes_listed = 5;

// ---- What the graph says ----

// Where the values that flow through a transposition keep their channels. Most models put them first, but one
// that came from Keras moves them to the end between its convolutions.
std::vector<bool> find_channels_last(const Graph& graph) {
  std::vector<bool> last(graph.values.size());
  for (const GraphPort& input : graph.inputs) last[input.value] = input.port.channels_last;
  for (const Node& node : graph.nodes) {
    const auto* transpose = std::get_if<Transpose>(&node.op);
    if (transpose == nullptr || transpose->order.size() < 3) continue;
    Axes to_last = all_axes(static_cast<int>(transpose->order.size()));
    std::rotate(to_last.begin() + 1, to_last.begin() + 2, to_last.end());
    // With three axes the two directions look alike, and a window tells them apart.
    if (transpose->order == to_last) last[node.output] = true;
    if (transpose->order == inverse_order(to_last)) last[node.inputs[0]] = true;
  }
  const auto keeps_axes = [](const Op& op) {
    return std::holds_alternative<Elementwise>(op) || std::holds_alternative<Concat>(op) ||
           std::holds_alternative<Pad>(op) || std::holds_alternative<Slice>(op);
  };
  for (const Node& node : graph.nodes) {
    if (window_of(node.op) != nullptr) last[node.inputs[0]] = last[node.output] = false;
  }
  for (const Node& node : graph.nodes) {
    const bool reads_last = std::ranges::any_of(node.inputs, [&](ValueId input) { return last[input]; });
    if (keeps_axes(node.op)) last[node.output] = reads_last;
  }
  for (size_t i = graph.nodes.size(); i-- > 0;) {
    const Node& node = graph.nodes[i];
    if (keeps_axes(node.op) && last[node.output]) last[node.inputs[0]] = true;
  }
  return last;
}

std::string describe_window(const Graph& graph, const LayerSummary& layer) {
  for (const size_t position : layer.nodes) {
    const Window* window = window_of(graph.nodes[position].op);
    if (window == nullptr || window->empty()) continue;
    const auto sizes = [&](int64_t WindowAxis::* member) {
      Shape shape;
      for (const WindowAxis& axis : *window) shape.push_back(axis.*member);
      return shape;
    };
    const auto unless_one = [](std::string_view name, const Shape& shape) {
      return element_count(shape) == 1 ? "" : fmt::format(", {} {}", name, format_shape(shape));
    };
    return format_shape(sizes(&WindowAxis::kernel)) + unless_one("stride", sizes(&WindowAxis::stride)) +
           unless_one("dilation", sizes(&WindowAxis::dilation));
  }
  return {};
}

std::string describe_field(const ReceptiveField& field, bool channels_last) {
  if (field.whole) return "whole input";
  if (rank(field.sizes) < 3) return {};
  const Shape spatial(field.sizes.begin() + (channels_last ? 1 : 2),
                      field.sizes.end() - (channels_last ? 1 : 0));
  return std::ranges::count(spatial, 0) > 0 ? "" : format_shape(spatial);
}

const Tensor* weights_of(const Graph& graph, const LayerSummary& layer) {
  for (const size_t position : layer.nodes) {
    const Node& node = graph.nodes[position];
    const bool has_weights = std::holds_alternative<Conv>(node.op) ||
                             std::holds_alternative<ConvTranspose>(node.op) ||
                             std::holds_alternative<MatMul>(node.op);
    if (has_weights) return graph.constant(node.inputs[1]);
    if (std::holds_alternative<Gather>(node.op)) return graph.constant(node.inputs[0]);
  }
  return nullptr;
}

// ---- What the schedule says ----

std::vector<WorkspaceBlock> find_blocks(const Schedule& schedule) {
  constexpr int64_t float_bytes = sizeof(float);
  std::vector<WorkspaceBlock> blocks;
  std::map<StorageId, size_t> positions;
  for (int64_t number = 0; number < std::ssize(schedule.steps); ++number) {
    const Step& step = schedule.steps[number];
    for (const StorageId id : step.storages()) {
      const Storage& storage = schedule.storages[id];
      if (storage.kind != Storage::Kind::Workspace) continue;
      const auto [position, is_new] = positions.emplace(id, blocks.size());
      if (is_new) {
        blocks.push_back({step.layer ? step.layer->name : "", id == step.scratch,
                          storage.offset * float_bytes, storage.floats() * float_bytes, number});
      }
      blocks[position->second].last_step = number;
    }
  }
  return blocks;
}

// Each layer's distinct algorithms, in order. Its copies and borders are left out, unless it has nothing
// else.
std::map<const Layer*, std::vector<std::string>> find_algorithms(const Schedule& schedule) {
  std::map<const Layer*, std::vector<std::string>> algorithms;
  std::map<const Layer*, std::vector<std::string>> chores;
  for (const Step& step : schedule.steps) {
    const bool is_chore = step.is_copy() || std::holds_alternative<Border>(step.algorithm);
    std::vector<std::string>& known = (is_chore ? chores : algorithms)[step.layer.get()];
    const std::string text = step.is_copy() ? "copy" : describe(step.algorithm);
    if (std::ranges::count(known, text) == 0) known.push_back(text);
  }
  algorithms.merge(chores);
  return algorithms;
}

std::vector<bool> find_needed_values(const Graph& graph) {
  std::vector<bool> needed(graph.values.size());
  for (const GraphPort& output : graph.outputs) needed[output.value] = true;
  for (size_t i = graph.nodes.size(); i-- > 0;) {
    if (!needed[graph.nodes[i].output]) continue;
    for (const ValueId input : graph.nodes[i].inputs) needed[input] = true;
  }
  return needed;
}

std::string why_no_kernel(const Node& last_node, bool is_needed) {
  if (!is_needed) return "unused";
  const Op& op = last_node.op;
  const bool only_moves = std::holds_alternative<Reshape>(op) || std::holds_alternative<Transpose>(op) ||
                          std::holds_alternative<Slice>(op) || std::holds_alternative<Concat>(op);
  return only_moves ? "in place" : "fused";
}

// ---- What the tensors hold ----

Drawable drawable(const Tensor& tensor) {
  return {tensor.shape(), [&tensor](int64_t i) { return tensor.at(i); }};
}

TensorView view_of(const Drawable& tensor, Picture picture) {
  TensorView view{
      .shape = tensor.shape, .picture = std::move(picture), .least = INFINITY, .greatest = -INFINITY};
  const int64_t size = element_count(tensor.shape);
  double sum = 0;
  for (int64_t i = 0; i < size; ++i) {
    const double value = tensor.at(i);
    if (!std::isfinite(value)) {
      ++view.not_finite;
      continue;
    }
    view.zeros += value == 0 ? 1 : 0;
    view.least = std::min(view.least, value);
    view.greatest = std::max(view.greatest, value);
    sum += value;
  }
  view.mean = sum / static_cast<double>(std::max<int64_t>(size - view.not_finite, 1));
  return view;
}

void add_top_classes(PortView& view, const Tensor& tensor, const std::vector<std::string>& labels) {
  if (!has_classes(view.port, labels)) return;
  for (const size_t index : top_classes(tensor, classes_listed)) {
    view.top_classes.emplace_back(
        std::ssize(labels) == tensor.size() ? labels[index] : fmt::format("class {}", index),
        tensor.at(static_cast<int64_t>(index)));
  }
}

}  // namespace

Inspector::Inspector(const Graph& graph, CompileOptions options)
    : graph_(graph),
      channels_last_(find_channels_last(graph)),
      inspection_{.name = graph.name, .target = options.target.name, .threads = options.threads} {
  std::optional<Schedule> schedule;
  options.on_schedule = [&](const Schedule& chosen) { schedule = chosen; };
  const loop::Program program = compile(graph, options);
  inspection_.weight_bytes = packed_weight_bytes(program);
  inspection_.workspace_bytes = program.workspace_bytes();
  inspection_.steps = std::ssize(schedule.value().steps);
  inspection_.blocks = find_blocks(*schedule);
  if (program.stream) {
    inspection_.state_bytes = program.workspace_bytes();
    inspection_.workspace_bytes = schedule->workspace_floats * int64_t{sizeof(float)};
  }

  auto algorithms = find_algorithms(*schedule);
  const std::vector<ReceptiveField> fields = find_receptive_fields(graph);
  const std::vector<bool> needed = find_needed_values(graph);
  const std::vector<LayerSummary> summaries = summarize_layers(graph);
  inspection_.totals = totals_of(summaries);
  for (const LayerSummary& summary : summaries) {
    const Node& last = graph.nodes[summary.nodes.back()];
    LayerView layer{.summary = summary,
                    .window = describe_window(graph, summary),
                    .receptive_field = describe_field(fields[last.output], channels_last_[last.output]),
                    .algorithms = algorithms[last.layer.get()]};
    if (layer.algorithms.empty()) layer.algorithms = {why_no_kernel(last, needed[last.output])};
    inspection_.layers.push_back(std::move(layer));
  }
  choose_pictures();
}

void Inspector::choose_pictures() {
  const int64_t layers = std::ssize(inspection_.layers);
  const int64_t pictured = std::min(layers, most_pictured_layers);
  for (int64_t i = 0; i < pictured; ++i) {
    const size_t position = i * (layers - 1) / std::max<int64_t>(pictured - 1, 1);
    pictured_layers_[graph_.nodes[inspection_.layers[position].summary.nodes.back()].output] = position;
  }
  picture_pixels_ = std::min(most_picture_pixels, page_pixels / std::max<int64_t>(pictured, 1));
}

void Inspector::observe(const Node& node, std::span<const double> result) {
  const auto position = pictured_layers_.find(node.output);
  if (position == pictured_layers_.end()) return;
  LayerView& layer = inspection_.layers[position->second];
  const Drawable maps{graph_.shape(node.output), [result](int64_t i) { return result[i]; }};
  layer.maps = view_of(maps, draw_feature_maps(maps, {channels_last_[node.output]}, picture_pixels_));
  if (const Tensor* weights = weights_of(graph_, layer.summary); weights != nullptr && weights->size() > 0) {
    Drawable filters = drawable(*weights);
    const int64_t columns = filters.shape.back();
    if (layer.window.empty()) filters.shape = {weights->size() / columns, columns};
    layer.filters = view_of(drawable(*weights), draw_filters(filters, picture_pixels_ / 4));
  }
}

std::vector<PortView> Inspector::view_ports(const std::vector<GraphPort>& ports,
                                            std::span<const Tensor> tensors) const {
  const int64_t pixels = 2 * most_picture_pixels / std::max<int64_t>(std::ssize(ports), 1);
  std::vector<PortView> views;
  for (size_t i = 0; i < ports.size(); ++i) {
    PortView& view = views.emplace_back(PortView{ports[i].port});
    if (i >= most_pictured_ports || tensors[i].size() == 0) continue;
    const MapStyle style{view.port.channels_last || channels_last_[ports[i].value], /*may_be_image=*/true};
    view.tensor = view_of(drawable(tensors[i]), draw_feature_maps(drawable(tensors[i]), style, pixels));
  }
  return views;
}

Inspection Inspector::finish(std::span<const Tensor> inputs, std::span<const Tensor> outputs,
                             const std::vector<std::string>& labels) && {
  inspection_.inputs = view_ports(graph_.inputs, inputs);
  inspection_.outputs = view_ports(graph_.outputs, outputs);
  for (size_t i = 0; i < outputs.size(); ++i) add_top_classes(inspection_.outputs[i], outputs[i], labels);
  return std::move(inspection_);
}

}  // namespace convc
