#include "tests/property/random_graph.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "tests/property/steps.h"

namespace convc::test {
namespace {

// Bytes with their channels last, which are then scaled.
ValueId add_camera_input(Draft& draft, Shape shape) {
  std::rotate(shape.begin() + 1, shape.begin() + 2, shape.end());
  Axes order = all_axes(rank(shape));
  std::rotate(order.begin() + 1, order.end() - 1, order.end());
  const ValueId bytes = draft.b.transpose(draft.input(draft.uniform(shape, 0, 256, DType::UInt8)), order);
  return draft.b.elementwise(Expr::input(0) * (1 / 64.0) - 2, {bytes});
}

ValueId add_first_input(Draft& draft, bool large) {
  Random& random = draft.random;
  const Shape shape = draw_input_shape(random, large);
  if (random.chance(0.1)) return add_camera_input(draft, shape);
  if (random.chance(0.1)) {
    return draft.input(
        draft.uniform(shape, -8, 20, random.pick({DType::UInt8, DType::UInt8, DType::Int8, DType::Int32})));
  }
  const double mean = random.chance(0.05) ? 100 : 0;
  Tensor values = draft.uniform(shape, mean - 2, mean + 2);
  if (random.chance(0.3)) {  // makes exact ties, for comparisons and rounding
    for (float& value : values.floats()) value = std::round(value * 4) / 4;
  }
  return draft.input(values);
}

Step draw_step(Random& random, const std::vector<Step>& steps) {
  int total = 0;
  for (const Step& step : steps) total += step.weight;
  int ticket = random.between<int>(0, total - 1);
  return *std::ranges::find_if(steps, [&](const Step& step) { return (ticket -= step.weight) < 0; });
}

// Mostly lengthens the graph, and sometimes branches off an earlier result.
bool grow(Draft& draft, double window_share) {
  Random& random = draft.random;
  const ValueId x = random.chance(0.75) ? draft.results().back() : random.pick(draft.results());
  if (draft.b.shape(x).empty()) return false;
  const Step step = draw_step(random, random.chance(window_share) ? window_steps() : tensor_steps());
  return draft.attempt([&] { return step.add(draft, x); });
}

void add_outputs(Draft& draft) {
  Random& random = draft.random;
  const Graph& graph = draft.example.graph;
  std::set<ValueId> read;
  for (const Node& node : graph.nodes) read.insert(node.inputs.begin(), node.inputs.end());

  std::vector<ValueId> outputs{draft.results().back()};
  for (const Node& node : graph.nodes) {
    // A few loose ends are left dead, and a few values that others read are outputs too.
    if (node.output != outputs[0] && random.chance(read.contains(node.output) ? 0.05 : 0.95)) {
      outputs.push_back(node.output);
    }
  }
  if (random.chance(0.08)) outputs.push_back(random.pick(outputs));
  if (random.chance(0.08)) outputs.push_back(graph.inputs[0].value);
  if (random.chance(0.08)) outputs.push_back(draft.constant({2, draw_channels(random)}, -2, 2));
  random.shuffle(outputs);
  for (const ValueId value : outputs) draft.b.output("out" + std::to_string(graph.outputs.size()), value);
}

}  // namespace

Shape draw_input_shape(Random& random, bool large) {
  const int spatial_axes = large ? random.pick({1, 2, 2, 2, 2, 3}) : random.pick({0, 1, 1, 2, 2, 2, 2, 3});
  Shape shape{random.pick({1, 1, 1, 1, 2, 3}), large ? random.between(16, 96) : draw_channels(random)};
  if (spatial_axes == 0 && random.chance(0.5)) shape[0] = random.between(1, 40);

  // By the number of spatial axes.
  constexpr int64_t widest_small[]{0, 60, 14, 6};
  constexpr int64_t widest_large[]{0, 600, 30, 10};
  const int64_t widest = (large ? widest_large : widest_small)[spatial_axes];
  for (int i = 0; i < spatial_axes; ++i)
    shape.push_back(random.between(large ? (widest + 2) / 4 : 1, widest));

  if (large && spatial_axes == 2 && random.chance(0.25)) {  // a picture, as a first layer sees it
    shape = {1, random.pick({1, 3}), random.between(30, 100), random.between(30, 100)};
  }
  return shape;
}

Example random_graph(uint64_t seed) {
  Draft draft(seed);
  draft.example.graph.name = "random";
  const bool large = draft.random.chance(0.3);
  while (draft.results().empty()) draft.attempt([&] { return add_first_input(draft, large); });

  int64_t steps_left = draft.random.between(1, large ? 4 : 8);
  for (int tries = 0; steps_left > 0 && tries < 100; ++tries) {
    if (grow(draft, large ? 0.8 : 0.4)) --steps_left;
  }
  add_outputs(draft);
  return std::move(draft.example);
}

}  // namespace convc::test
