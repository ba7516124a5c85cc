#include "tools/summary.h"

#include <map>
#include <set>

#include <fmt/format.h>

#include "graph/quantization.h"
#include "graph/window.h"

namespace convc {
namespace {

std::vector<Padding> padding_of(const Op& op) {
  if (const auto* pad = std::get_if<Pad>(&op)) return pad->amounts;
  std::vector<Padding> padding;
  if (const Window* window = window_of(op)) {
    for (const WindowAxis& axis : *window) padding.push_back(axis.padding);
  }
  return padding;
}

}  // namespace

std::vector<LayerSummary> summarize_layers(const Graph& graph) {
  std::vector<LayerSummary> layers;
  std::map<const Layer*, size_t> positions;
  std::set<ValueId> counted;
  for (size_t i = 0; i < graph.nodes.size(); ++i) {
    const Node& node = graph.nodes[i];
    const auto [position, is_new] = positions.emplace(node.layer.get(), layers.size());
    if (is_new) layers.push_back({.name = node.layer->name, .kind = node.layer->kind});

    LayerSummary& layer = layers[position->second];
    layer.nodes.push_back(i);
    layer.output_shape = graph.shape(node.output);
    layer.multiply_adds += multiply_adds(graph, node);
    if (layer.padding.empty()) layer.padding = padding_of(node.op);
    for (const ValueId input : node.inputs) {
      const Tensor* constant = graph.constant(input);
      if (constant != nullptr && (is_float(constant->type()) || is_integer_conv(graph, node)) &&
          counted.insert(input).second) {
        layer.parameters += constant->size();
      }
    }
  }
  return layers;
}

LayerTotals totals_of(const std::vector<LayerSummary>& layers) {
  LayerTotals totals;
  for (const LayerSummary& layer : layers) {
    totals.parameters += layer.parameters;
    totals.multiply_adds += layer.multiply_adds;
  }
  return totals;
}

void mark_integer_layers(std::vector<LayerSummary>& layers, const Schedule& schedule) {
  std::set<std::string> names;
  for (const Step& step : schedule.steps) {
    if (are_integers(weights_of(step.algorithm))) names.insert(step.layer->name);
  }
  for (LayerSummary& layer : layers) layer.in_integers = names.contains(layer.name);
}

std::string format_padding(const std::vector<Padding>& padding) {
  std::string text;
  for (const Padding& axis : padding) text += fmt::format("[{},{}]", axis.before, axis.after);
  return text;
}

}  // namespace convc
