// Random quantised layers, as the ONNX front end writes them: dequantise, a float layer, and quantise.
#include <algorithm>
#include <cmath>
#include <set>

#include "graph/activations.h"
#include "graph/layers.h"
#include "graph/resize.h"
#include "tests/property/quantized_draft.h"
#include "tests/property/random_graph.h"
#include "tests/property/steps.h"

namespace convc::test {
namespace {

const Expr first = Expr::input(0);
const Expr second = Expr::input(1);

Shape image_shape(const QuantizedDraft& q, ValueId x) {
  Shape shape = q.b.shape(x);
  if (rank(shape) < 3) throw Error({}, "no spatial axes");
  return shape;
}

// The weights less their zero point. Mostly they lie around it, as trained ones do.
void draw_filter(QuantizedDraft& q, std::span<float> filter, DType type, double zero_point, int reach) {
  const Tensor bytes = q.draw_bytes({std::ssize(filter)}, type);
  const double lowest = lowest_byte(type);
  for (int64_t i = 0; i < bytes.size(); ++i) {
    const double around = zero_point + std::round((bytes.at(i) - lowest - 128) * reach / 128);
    const double weight = reach == 0 ? bytes.at(i) : std::clamp(around, lowest, lowest + byte_steps);
    filter[i] = static_cast<float>(weight - zero_point);
  }
}

struct Weights {
  Tensor floats;
  std::vector<double> scales;  // of each filter, and whole multiples of `unit` unless that is 0
  double unit = 0;
  double largest_sum = 0;  // of one filter
};

Weights draw_quantized_weights(QuantizedDraft& q, const Shape& shape) {
  if (element_count(shape) > 300'000) throw Error({}, "too many weights for a quick test");
  Random& random = q.random;
  const int64_t depth = element_count(shape) / shape[0];
  const DType type = q.draw_type();
  const int reach = random.pick({0, 8, 40, 128, 128, 128});  // 0 for anywhere in the type
  const bool is_symmetric = random.chance(0.5);
  const bool per_channel = !q.prefers_powers_of_two && random.chance(0.5);
  const double scale = q.draw_scale(1.5 / (reach == 0 ? 255 : reach) / std::sqrt(static_cast<double>(depth)));

  Weights weights{Tensor(DType::Float32, shape), {}, per_channel && random.chance(0.5) ? 0 : scale};
  double zero_point = 0;
  for (int64_t f = 0; f < shape[0]; ++f) {
    if (f == 0 || per_channel) zero_point = is_symmetric ? lowest_byte(type) + 128 : q.draw_zero_point(type);
    const double times = weights.unit == 0 ? random.real(0.3, 2) : random.pick({1, per_channel ? 2 : 1});
    weights.scales.push_back(static_cast<float>(scale * times));
    const std::span<float> filter = weights.floats.floats().subspan(f * depth, depth);
    draw_filter(q, filter, type, zero_point, reach);
    // With a weight of one step, no larger scale fits them too, so the scale found from the floats is this
    // one.
    if (f == 0) filter[0] = zero_point == lowest_byte(type) ? 1 : -1;
    double sum = 0;
    for (float& weight : filter) sum += (weight *= static_cast<float>(weights.scales[f]));
    weights.largest_sum = std::max(weights.largest_sum, std::abs(sum));
  }
  return weights;
}

// x holds dequantised bytes, whose scale is its unit.
Reals add_conv(QuantizedDraft& q, const Reals& x, const Window& window, Grouping grouping, Fill fill = {}) {
  Shape shape{grouping.filters, q.b.shape(x.value)[1] / grouping.groups};
  for (const WindowAxis& axis : window) shape.push_back(axis.kernel);
  const Weights weights = draw_quantized_weights(q, shape);
  std::vector<ValueId> inputs{x.value, q.b.constant(weights.floats)};
  if (q.random.chance(0.7)) {
    Tensor bias(DType::Float32, {grouping.filters});
    for (int64_t f = 0; f < grouping.filters; ++f) {
      const double step = x.unit * weights.scales[f];
      bias.set(f, std::round(q.random.real(-40, 40) * x.unit / step) * step);
    }
    inputs.push_back(q.b.constant(std::move(bias)));
  }
  // An integer kernel may sum the bytes as they are, and take the zero point's share off afterwards.
  const double cancelled = byte_steps * x.unit * weights.largest_sum + 40 * x.unit;
  return {q.b.add(Conv{window, fill, grouping.groups}, inputs), x.unit * weights.unit, cancelled};
}

Bytes activated(QuantizedDraft& q, Reals y) {
  const std::string_view name = q.random.pick({"identity", "identity", "identity", "identity", "relu", "relu",
                                               "relu", "relu6", "leaky_relu", "hard_swish", "sigmoid"});
  y.value = q.b.elementwise(activate(name, first), {y.value});
  if (name != "identity" && name != "relu") y.unit = 0;
  return q.rounded(y);
}

Fill draw_quantized_fill(Random& random) {
  const Fill fill = draw_fill(random);
  return {fill.kind};  // a constant one is the zero point
}

Reals any_conv(QuantizedDraft& q, const Reals& x) {
  const Shape input = q.b.shape(x.value);
  const Window window = draw_window(q.random, input);
  const Grouping grouping = draw_grouping(q.random, input[1]);
  return add_conv(q, x, window, grouping, draw_quantized_fill(q.random));
}

Reals same_conv(QuantizedDraft& q, const Bytes& x, const WindowAxis& axis, Grouping grouping) {
  return add_conv(q, q.reals(x), square_window(q.b.shape(x.value), axis), grouping);
}

// Two powers of two share the smaller as a unit.
Reals sum_of(QuantizedDraft& q, const Reals& a, const Reals& b) {
  const double unit = is_power_of_two(a.unit) && is_power_of_two(b.unit) ? std::min(a.unit, b.unit) : 0;
  const auto size = [](const Reals& x) {
    return x.cancelled > 0 ? 2 * x.cancelled : 2 * byte_steps * x.unit;
  };
  return {q.b.elementwise(first + second, {a.value, b.value}), unit, size(a) + size(b)};
}

// The steps.

Bytes conv(QuantizedDraft& q, const Bytes& x) {
  return activated(q, any_conv(q, q.reals(x)));
}

Bytes dense_layer(QuantizedDraft& q, const Bytes& x) {
  const Shape input = q.b.shape(x.value);
  const Shape flat{input[0], element_count(input) / input[0]};
  const Bytes features{q.b.reshape(x.value, flat), x.quantization};
  return activated(q, add_conv(q, q.reals(features), {}, {1, draw_channels(q.random)}));
}

// Some quantisers round the branch before the sum, and some do not.
Bytes residual_block(QuantizedDraft& q, const Bytes& x) {
  Reals branch = same_conv(q, x, {.kernel = q.random.pick({1, 3, 3})}, {1, q.b.shape(x.value)[1]});
  if (q.random.chance(0.7)) branch = q.reals(q.rounded(branch));
  return activated(q, sum_of(q, branch, q.reals(x)));
}

Bytes separable_block(QuantizedDraft& q, const Bytes& x) {
  Random& random = q.random;
  const Bytes wide = random.chance(0.6) ? activated(q, same_conv(q, x, {}, {1, random.between(8, 96)})) : x;
  const int64_t channels = image_shape(q, wide.value)[1];
  const WindowAxis axis{.kernel = random.pick({3, 3, 5}), .stride = random.pick({1, 1, 2})};
  const Bytes filtered = activated(q, same_conv(q, wide, axis, {channels, channels}));
  return activated(q, same_conv(q, filtered, {}, {1, draw_channels(random)}));
}

// An earlier result of x's shape, a new input, or a constant for each channel.
Bytes draw_operand(QuantizedDraft& q, const Bytes& x) {
  const Shape shape = q.b.shape(x.value);
  const Bytes earlier = q.random.pick(q.results());
  if (q.b.shape(earlier.value) == shape) return earlier;
  if (q.random.chance(0.6)) return q.byte_input(shape);
  const ValueId vector = q.b.constant(q.draw_bytes({shape[1]}, x.quantization.type));
  return {per_channel(q.b, vector, rank(shape)), x.quantization};
}

Bytes add_or_multiply(QuantizedDraft& q, const Bytes& x) {
  const Reals a = q.reals(x);
  const Reals b = q.reals(draw_operand(q, x));
  if (q.random.chance(0.7)) return activated(q, sum_of(q, a, b));
  return q.rounded({q.b.elementwise(first * second, {a.value, b.value}), a.unit * b.unit});
}

// An op that only picks elements: on the bytes, or between roundings with the same or another scale.
Bytes picked(QuantizedDraft& q, const Op& op, const Bytes& x) {
  if (q.random.chance(0.4)) {
    const ValueId moved = q.b.add(op, {x.value});
    if (q.b.type(moved) != x.quantization.type) throw Error({}, "a window holds only padding");
    return {moved, x.quantization};
  }
  const ValueId moved = q.b.add(op, {q.reals(x).value});
  if (q.random.chance(0.3)) return q.rounded({moved, x.quantization.scale});
  return {quantize(q.b, moved, x.quantization), x.quantization};
}

Bytes pool(QuantizedDraft& q, const Bytes& x) {
  const Window window = draw_window(q.random, image_shape(q, x.value));
  if (q.random.chance(0.6)) return picked(q, Pool{Pool::Kind::Max, window, {Fill::Kind::Ignore}}, x);
  const Fill fill{q.random.pick({Fill::Kind::Ignore, Fill::Kind::Constant})};
  const ValueId means = q.b.add(Pool{Pool::Kind::Mean, window, fill}, {q.reals(x).value});
  return q.rounded({means, 0, byte_steps * x.quantization.scale});
}

Bytes global_mean(QuantizedDraft& q, const Bytes& x) {
  Axes spatial = all_axes(rank(image_shape(q, x.value)));
  spatial.erase(spatial.begin(), spatial.begin() + 2);
  const ValueId means = q.b.add(Reduce{Reduce::Kind::Mean, spatial}, {q.reals(x).value});
  return q.rounded({means, 0, 8 * byte_steps * x.quantization.scale});
}

Bytes pad_then_conv(QuantizedDraft& q, const Bytes& x) {
  Pad pad{{{}, {}}, draw_quantized_fill(q.random)};
  while (pad.amounts.size() < image_shape(q, x.value).size()) {
    pad.amounts.push_back({q.random.between(0, 3), q.random.between(0, 3)});
  }
  if (q.random.chance(0.5)) return conv(q, picked(q, pad, x));
  return activated(q, any_conv(q, {q.b.add(pad, {q.reals(x).value}), x.quantization.scale}));
}

Bytes upsample(QuantizedDraft& q, const Bytes& x) {
  const Shape input = image_shape(q, x.value);
  Resize repeat;
  for (int axis = 2; axis < rank(input); ++axis) {
    repeat.axes.push_back(resize_axis(axis, input[axis], 2 * input[axis], 2, {}));
  }
  return picked(q, repeat, x);
}

Bytes rearrange(QuantizedDraft& q, const Bytes& x) {
  const Shape input = q.b.shape(x.value);
  Axes order = all_axes(rank(input));
  q.random.shuffle(order);
  if (q.random.chance(0.5)) return picked(q, Transpose{order}, x);
  Slice slice;
  for (const int64_t size : input) slice.ranges.push_back({.count = size});
  Slice::Range& cut = slice.ranges[order[0]];
  cut.start = q.random.between(0, cut.count - 1);
  cut.count = q.random.between(1, cut.count - cut.start);
  return picked(q, slice, x);
}

Bytes concatenated_branches(QuantizedDraft& q, const Bytes& x) {
  std::vector<ValueId> parts;
  if (q.random.chance(0.5)) parts.push_back(q.reals(x).value);
  for (int64_t branches = q.random.between(2, 3); std::ssize(parts) < branches;) {
    const WindowAxis axis{.kernel = q.random.pick({1, 3})};
    parts.push_back(q.reals(activated(q, same_conv(q, x, axis, {1, draw_channels(q.random)}))).value);
  }
  return q.rounded({q.b.concat(parts, 1)});
}

using QuantizedStep = Bytes (*)(QuantizedDraft&, const Bytes&);

QuantizedStep draw_step(Random& random) {
  if (random.chance(0.35)) return conv;
  return random.pick<QuantizedStep>({dense_layer, residual_block, residual_block, separable_block,
                                     separable_block, add_or_multiply, pool, pool, global_mean, pad_then_conv,
                                     upsample, rearrange, concatenated_branches});
}

// Bytes, perhaps with their channels last, or floats that the graph quantises.
Bytes first_input(QuantizedDraft& q, bool large) {
  Shape shape = draw_input_shape(q.random, large);
  if (q.random.chance(0.3)) return q.rounded({q.input(q.draft.uniform(shape, q.random.pick({-2, 0}), 2))});
  if (q.random.chance(0.8)) return q.byte_input(shape);
  std::rotate(shape.begin() + 1, shape.begin() + 2, shape.end());
  Axes order = all_axes(rank(shape));
  std::rotate(order.begin() + 1, order.end() - 1, order.end());
  const Bytes pixels = q.byte_input(shape);
  return {q.b.transpose(pixels.value, order), pixels.quantization};
}

// The loose ends and a few others, as bytes or dequantised. At times a last layer is not rounded.
void add_outputs(QuantizedDraft& q) {
  const auto output = [&](ValueId value) {
    q.b.output("out" + std::to_string(q.b.graph().outputs.size()), value);
  };
  std::set<ValueId> read;
  for (const Node& node : q.b.graph().nodes) read.insert(node.inputs.begin(), node.inputs.end());
  for (const Bytes& result : q.results()) {
    const bool is_last = &result == &q.results().back();
    if (!is_last && read.contains(result.value) && q.random.chance(0.9)) continue;
    output(q.random.chance(0.5) ? result.value : q.reals(result).value);
  }
  const Bytes last = q.results().back();
  if (q.random.chance(0.2) && element_count(q.b.shape(last.value)) < 5000) {
    output(same_conv(q, last, {}, {1, q.random.between(4, 40)}).value);
  }
}

}  // namespace

Example random_quantized_graph(uint64_t seed) {
  QuantizedDraft q(seed);
  q.draft.example.graph.name = "quantized";
  const bool large = q.random.chance(0.3);
  while (q.results().empty()) q.attempt([&] { return first_input(q, large); });

  int64_t steps_left = q.random.between(1, large ? 3 : 6);
  for (int tries = 0; steps_left > 0 && tries < 30; ++tries) {
    const Bytes x = q.random.chance(0.8) ? q.results().back() : q.random.pick(q.results());
    if (q.attempt([&] { return draw_step(q.random)(q, x); })) --steps_left;
  }
  add_outputs(q);
  return std::move(q.draft.example);
}

}  // namespace convc::test
