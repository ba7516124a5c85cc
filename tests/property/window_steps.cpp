// Random convolutions and pools, and the blocks that invite fusion and fast algorithms.
#include <cmath>

#include "graph/resize.h"
#include "graph/window.h"
#include "support/arithmetic.h"
#include "tests/property/steps.h"

namespace convc::test {
namespace {

const Expr first = Expr::input(0);
const Expr second = Expr::input(1);

// Batch, channels, and up to three more.
bool is_image(const Draft& draft, ValueId x, int fewest_spatial_axes = 0) {
  const int spatial_axes = rank(draft.b.shape(x)) - 2;
  return fewest_spatial_axes <= spatial_axes && spatial_axes <= 3;
}

int64_t channels(const Draft& draft, ValueId x) {
  return draft.b.shape(x)[1];
}

Window draw_usual_window(Random& random, const Shape& input) {
  using enum PaddingRule;
  const WindowAxis axis{.kernel = random.pick({1, 1, 2, 3, 3, 3, 3, 4, 5, 5, 7}),
                        .stride = random.pick({1, 1, 1, 2}),
                        .dilation = random.pick({1, 1, 1, 1, 1, 2})};
  return square_window(input, axis,
                       random.pick({Valid, Same, Same, Same, SameLower, SameSymmetric, Full, Causal}));
}

// Different on each axis and side, and now and then padded by more than the input.
Window draw_odd_window(Random& random, const Shape& input) {
  Window window;
  for (int i = 2; i < rank(input); ++i) {
    WindowAxis axis{.kernel = random.between(1, rank(input) == 3 ? 11 : 5),
                    .stride = random.pick({1, 1, 2, 2, 3, 4}),
                    .dilation = random.pick({1, 1, 1, 2, 3})};
    const int64_t most = input[i] <= 8 && random.chance(0.3) ? 2 * input[i] + 2 : axis.reach();
    axis.padding = {random.between(0, most), random.between(0, most)};
    window.push_back(axis);
  }
  return window;
}

// `shape` holds the weights' first two axes.
std::vector<ValueId> with_parameters(Draft& draft, ValueId x, Shape shape, const Window& window,
                                     Grouping grouping) {
  for (const WindowAxis& axis : window) shape.push_back(axis.kernel);
  if (element_count(shape) > 500'000) throw Error({}, "too many weights for a quick test");
  std::vector<ValueId> inputs{x, draw_weights(draft, x, shape, element_count(shape) / grouping.filters)};
  if (draft.random.chance(0.7)) inputs.push_back(draft.constant({grouping.filters}, -1, 1));
  return inputs;
}

ValueId add_conv(Draft& draft, ValueId x, const Window& window, Grouping grouping, Fill fill = {}) {
  const Shape shape{grouping.filters, channels(draft, x) / grouping.groups};
  return draft.b.add(Conv{window, fill, grouping.groups}, with_parameters(draft, x, shape, window, grouping));
}

ValueId add_pointwise(Draft& draft, ValueId x, int64_t filters) {
  return add_conv(draft, x, square_window(draft.b.shape(x), {}), {1, filters});
}

ValueId add_epilogue(Draft& draft, ValueId x) {
  if (draft.random.chance(0.25)) x = add_batch_norm(draft, x);
  return draft.random.chance(0.6) ? add_activation(draft, x) : x;
}

Result conv(Draft& draft, ValueId x) {
  if (!is_image(draft, x)) return {};
  const Window window = draw_window(draft.random, draft.b.shape(x));
  const Grouping grouping = draw_grouping(draft.random, channels(draft, x));
  return add_epilogue(draft, add_conv(draft, x, window, grouping, draw_fill(draft.random)));
}

// Stride 1 and many channels: where fast convolution pays, or else skipping the padding of a wide dilation.
Result wide_conv(Draft& draft, ValueId x) {
  if (!is_image(draft, x, 1) || channels(draft, x) < 16) return {};
  Random& random = draft.random;
  WindowAxis axis{.kernel = random.pick({3, 3, 3, 5}), .dilation = random.pick({1, 1, 1, 1, 1, 2, 4, 7})};
  if (rank(draft.b.shape(x)) == 3 && random.chance(0.6)) axis.kernel = random.between(6, 33);
  const PaddingRule rule =
      random.pick({PaddingRule::Same, PaddingRule::Same, PaddingRule::Valid, PaddingRule::Causal});
  const int64_t groups = random.chance(0.3) ? random.divisor_of(channels(draft, x)) : 1;
  const Grouping grouping{groups, round_up(random.between(16, 96), groups)};
  return add_epilogue(
      draft, add_conv(draft, x, square_window(draft.b.shape(x), axis, rule), grouping, draw_fill(random)));
}

// An earlier convolution's weights again, under another fill.
Result shared_conv(Draft& draft, ValueId x) {
  std::vector<Node> earlier = draft.example.graph.nodes;
  std::erase_if(earlier, [](const Node& node) { return !std::holds_alternative<Conv>(node.op); });
  if (earlier.empty()) return {};
  Node node = draft.random.pick(earlier);
  if (draft.random.chance(0.5)) std::get<Conv>(node.op).fill = draw_fill(draft.random);
  if (draft.b.shape(x) == draft.b.shape(node.inputs[0])) node.inputs[0] = x;
  return add_epilogue(draft, draft.b.add(node.op, node.inputs));
}

Result transposed_conv(Draft& draft, ValueId x) {
  if (!is_image(draft, x, 1)) return {};
  Random& random = draft.random;
  const Shape input = draft.b.shape(x);
  Window window = square_window(input, {.kernel = random.between(2, 4), .stride = 2});
  if (random.chance(0.6)) {
    window = draw_odd_window(random, input);
    for (WindowAxis& axis : window)
      axis.padding = {random.between(-1, axis.reach()), random.between(-3, axis.reach())};
  }
  const Grouping grouping = draw_grouping(random, input[1]);
  const Shape shape{input[1], grouping.filters / grouping.groups};
  return add_epilogue(draft, draft.b.add(ConvTranspose{window, grouping.groups},
                                         with_parameters(draft, x, shape, window, grouping)));
}

Result pool(Draft& draft, ValueId x) {
  if (!is_image(draft, x, 1)) return {};
  Random& random = draft.random;
  const Shape input = draft.b.shape(x);
  Pool op{random.pick({Pool::Kind::Max, Pool::Kind::Mean}), draw_window(random, input),
          random.chance(0.4) ? Fill{Fill::Kind::Ignore} : draw_fill(random)};
  if (random.chance(0.3)) {
    for (int i = 2; i < rank(input); ++i)
      op.window[i - 2].overhang = ceil_mode_overhang(op.window[i - 2], input[i]);
  }
  return draft.b.add(op, {x});
}

Result conv_then_pool(Draft& draft, ValueId x) {
  if (!is_image(draft, x, 1)) return {};
  const ValueId features = *conv(draft, x);
  const WindowAxis axis{.kernel = draft.random.between(2, 3), .stride = 2};
  const PaddingRule rule = draft.random.pick({PaddingRule::Valid, PaddingRule::SameSymmetric});
  const Pool::Kind kind = draft.random.pick({Pool::Kind::Max, Pool::Kind::Max, Pool::Kind::Mean});
  return draft.b.add(Pool{kind, square_window(draft.b.shape(features), axis, rule), {Fill::Kind::Ignore}},
                     {features});
}

// A pad may merge into the window after it only if their fills agree.
Result pad_then_window(Draft& draft, ValueId x) {
  if (!is_image(draft, x, 1)) return {};
  Pad pad{{{}, {}}, draw_fill(draft.random)};
  while (pad.amounts.size() < draft.b.shape(x).size()) {
    pad.amounts.push_back({draft.random.between(0, 3), draft.random.between(0, 3)});
  }
  const ValueId padded = draft.b.add(pad, {x});
  return draft.random.chance(0.5) ? conv(draft, padded) : pool(draft, padded);
}

// A decoder's.
Result upsample_then_conv(Draft& draft, ValueId x) {
  if (!is_image(draft, x, 1)) return {};
  const Shape input = draft.b.shape(x);
  Resize repeat;
  for (int axis = 2; axis < rank(input); ++axis) {
    const int64_t times = draft.random.pick({1, 2, 2, 2, 3});
    repeat.axes.push_back(
        resize_axis(axis, input[axis], input[axis] * times, static_cast<double>(times), {}));
  }
  return conv(draft, draft.b.add(repeat, {x}));
}

Result residual_block(Draft& draft, ValueId x) {
  if (!is_image(draft, x)) return {};
  const Window window = square_window(draft.b.shape(x), {.kernel = draft.random.pick({1, 3, 3, 3, 5})});
  const Grouping same{1, channels(draft, x)};
  ValueId branch = x;
  if (draft.random.chance(0.5)) branch = add_epilogue(draft, add_conv(draft, branch, window, same));
  branch = add_conv(draft, branch, window, same, draw_fill(draft.random));
  return add_epilogue(draft, draft.b.elementwise(first + second, {branch, x}));
}

// MobileNet's.
Result separable_block(Draft& draft, ValueId x) {
  if (!is_image(draft, x, 1)) return {};
  Random& random = draft.random;
  ValueId y = x;
  if (random.chance(0.7)) y = add_epilogue(draft, add_pointwise(draft, y, random.between(8, 144)));
  const WindowAxis axis{.kernel = random.pick({3, 3, 5, 7}), .stride = random.pick({1, 1, 2})};
  const Grouping depthwise{channels(draft, y), channels(draft, y)};
  y = add_epilogue(draft,
                   add_conv(draft, y, square_window(draft.b.shape(y), axis), depthwise, draw_fill(random)));
  y = add_pointwise(draft, y, channels(draft, x));
  return axis.stride == 1 && random.chance(0.6) ? draft.b.elementwise(first + second, {x, y}) : y;
}

Result squeeze_and_excite(Draft& draft, ValueId x) {
  if (!is_image(draft, x, 1)) return {};
  Axes spatial = all_axes(rank(draft.b.shape(x)));
  spatial.erase(spatial.begin(), spatial.begin() + 2);
  ValueId gate = draft.b.add(Reduce{Reduce::Kind::Mean, spatial}, {x});
  gate = add_activation(draft, add_pointwise(draft, gate, draw_channels(draft.random)));
  gate = add_pointwise(draft, gate, channels(draft, x));
  return draft.b.elementwise(first * sigmoid(second), {x, gate});
}

// Inception's, and with x among the parts DenseNet's.
Result summed_branches(Draft& draft, ValueId x) {
  if (!is_image(draft, x, 1)) return {};
  Random& random = draft.random;
  const Grouping grouping = draw_grouping(random, channels(draft, x));
  const int64_t stride = random.pick({1, 1, 2});
  const auto branch = [&] {
    const WindowAxis axis{
        .kernel = random.pick({1, 2, 3, 5}), .stride = stride, .dilation = random.pick({1, 1, 2})};
    return add_conv(draft, x, square_window(draft.b.shape(x), axis), grouping);
  };
  ValueId total = branch();
  for (int64_t more = random.between(1, 2); more > 0; --more)
    total = draft.b.elementwise(first + second, {total, branch()});
  return add_epilogue(draft, total);
}

Result concatenated_branches(Draft& draft, ValueId x) {
  if (!is_image(draft, x)) return {};
  std::vector<ValueId> parts;
  if (draft.random.chance(0.5)) parts.push_back(x);
  for (int64_t branches = draft.random.between(2, 3); std::ssize(parts) < branches;) {
    const Window window = square_window(draft.b.shape(x), {.kernel = draft.random.pick({1, 3})});
    parts.push_back(add_epilogue(draft, add_conv(draft, x, window, {1, draw_channels(draft.random)})));
  }
  const ValueId joined = draft.b.concat(parts, 1);
  if (draft.random.chance(0.7)) return add_epilogue(draft, joined);
  // As in a dense block, a layer reads all that came before, and joins it.
  parts.push_back(add_pointwise(draft, joined, draw_channels(draft.random)));
  return draft.b.concat(parts, 1);
}

}  // namespace

Window square_window(const Shape& input, WindowAxis axis, PaddingRule rule) {
  Window window;
  for (int i = 2; i < rank(input); ++i) {
    axis.padding = resolve_padding(rule, axis, input[i]);
    window.push_back(axis);
  }
  return window;
}

Window draw_window(Random& random, const Shape& input) {
  return random.chance(0.5) ? draw_usual_window(random, input) : draw_odd_window(random, input);
}

Grouping draw_grouping(Random& random, int64_t channels) {
  if (random.chance(0.2)) return {channels, channels * random.pick({1, 1, 1, 2, 3})};
  if (random.chance(0.2)) {
    const int64_t groups = random.divisor_of(channels);
    return {groups, groups * random.between(1, 1 + 70 / groups)};
  }
  return {1, random.chance(0.3) ? channels : draw_channels(random)};
}

int64_t draw_channels(Random& random) {
  if (random.chance(0.4)) return random.between(1, 9);
  return random.chance(0.5) ? random.pick({8, 15, 16, 16, 17, 24, 32, 32, 33, 48, 64})
                            : random.between(1, 70);
}

Fill draw_fill(Random& random) {
  using enum Fill::Kind;
  if (random.chance(0.4)) return {};
  const Fill::Kind kind = random.pick({Constant, Replicate, Reflect, Symmetric, Circular});
  return {kind, kind == Constant ? random.pick({-1.5F, 0.75F, 2.0F}) : 0};
}

ValueId draw_weights(Draft& draft, ValueId x, const Shape& shape, int64_t terms) {
  const double bound = draft.damping(x) * std::sqrt(3 / static_cast<double>(terms));
  return draft.constant(shape, -bound, bound);
}

std::vector<Step> window_steps() {
  return {{16, conv},          {6, wide_conv},       {3, shared_conv},        {6, transposed_conv},
          {8, pool},           {3, conv_then_pool},  {3, pad_then_window},    {4, upsample_then_conv},
          {4, residual_block}, {4, separable_block}, {2, squeeze_and_excite}, {3, concatenated_branches},
          {2, summed_branches}};
}

}  // namespace convc::test
