#include <utility>

#include "graph/layers.h"
#include "passes/passes.h"
#include "passes/rewrite.h"

namespace convc {
namespace {

// A convolution whose padding may be negative.
ValueId add_part(Rewriter& r, Node part) {
  std::vector<Padding> amounts(2);
  for (WindowAxis& axis : std::get<Conv>(part.op).window) amounts.push_back(std::exchange(axis.padding, {}));
  part.inputs[0] = pad_or_crop(r, part.inputs[0], amounts, {});
  return r.add(part.op, part.inputs);
}

// Narrows the convolution to each stretch of the axes from `spatial_axis` on, and joins the results.
ValueId in_stretches(Rewriter& r, const Node& whole, const Stretches& stretches, int spatial_axis = 0) {
  if (spatial_axis == std::ssize(stretches)) return add_part(r, whole);
  const int axis = 2 + spatial_axis;
  std::vector<ValueId> parts;
  for (const Stretch& stretch : stretches[spatial_axis]) {
    Node part = whole;
    std::get<Conv>(part.op).window[spatial_axis] = stretch.window;
    part.inputs[1] = r.slice(whole.inputs[1], axis, {stretch.first_tap, stretch.window.kernel});
    parts.push_back(in_stretches(r, part, stretches, spatial_axis + 1));
  }
  return r.concat(parts, axis);
}

}  // namespace

void skip_padding(Graph& graph, const std::map<ValueId, Stretches>& plan) {
  Rewriter::run(graph, plan, [](Rewriter& r, const Node& node, const Stretches& stretches) {
    return in_stretches(r, node, stretches);
  });
}

}  // namespace convc
