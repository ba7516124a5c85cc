// Random arithmetic, reductions, index maps and the layers made of them.
#include <algorithm>

#include "graph/activations.h"
#include "graph/layers.h"
#include "graph/resize.h"
#include "support/arithmetic.h"
#include "tests/property/steps.h"

namespace convc::test {
namespace {

const Expr first = Expr::input(0);
const Expr second = Expr::input(1);

// Every step here is given an x with at least one axis.
int draw_axis(Random& random, const Shape& shape) {
  return rank(shape) > 1 && random.chance(0.3) ? 1 : random.between<int>(0, rank(shape) - 1);
}

Axes draw_axes(Random& random, const Shape& shape) {
  Axes axes = all_axes(rank(shape));
  if (rank(shape) > 2 && random.chance(0.3)) return {axes.begin() + 2, axes.end()};
  const int kept = draw_axis(random, shape);
  std::erase_if(axes, [&](int axis) { return axis != kept && random.chance(0.7); });
  return axes;
}

// An earlier result of this shape, a new input or a constant.
ValueId draw_operand(Draft& draft, const Shape& shape) {
  std::vector<ValueId> fitting = draft.results();
  std::erase_if(fitting, [&](ValueId result) { return draft.b.shape(result) != shape; });
  if (!fitting.empty() && draft.random.chance(0.7)) return draft.random.pick(fitting);
  return draft.random.chance(0.5) ? draft.input(draft.uniform(shape, -2, 2)) : draft.constant(shape, -2, 2);
}

// Something that broadcasts with x, either way.
ValueId draw_partner(Draft& draft, ValueId x) {
  Shape shape = draft.b.shape(x);
  if (draft.random.chance(0.5)) {
    for (int64_t& size : shape) {
      if (draft.random.chance(0.5)) size = size == 1 ? draft.random.pick({1, 1, 3}) : 1;
    }
  }
  return draw_operand(draft, shape);
}

Result activation(Draft& draft, ValueId x) {
  return add_activation(draft, x);
}

Result unary(Draft& draft, ValueId x) {
  const Expr positive = abs(first) + 0.5;
  const Expr expr = draft.random.pick({-first, abs(first), sqrt(positive), log(positive), exp(first * 0.5),
                                       erf(first), sin(first), cos(first), 1 / positive, pow(first, 2),
                                       pow(first, 3), pow(positive, -0.75), first * 0.25 + 1});
  return draft.b.elementwise(expr, {x});
}

Result binary(Draft& draft, ValueId x) {
  const Expr expr = draft.random.pick(
      {first + second, first + second, first - second, second - first, first * second,
       first / (abs(second) + 1), max(first, second), min(first, second), pow(abs(first) + 0.5, tanh(second)),
       tanh(first) * sigmoid(second), select(less(first, 0), first * second, first)});
  return draft.b.elementwise(expr, {x, draw_partner(draft, x)});
}

Result discontinuous(Draft& draft, ValueId x) {
  const ValueId y = draw_partner(draft, x);
  if (!draft.is_exact(x) || !draft.is_exact(y)) return {};
  const auto op = draft.random.pick<Elementwise>({
      {floor(first)},
      {ceil(first)},
      {round(first), DType::Int32},
      {trunc(first), DType::Int64},
      {floor(clamp(first, -128, 127)), DType::Int8},
      {round(clamp(first, 0, 255)), DType::UInt8},
      {less(first, second), DType::Bool},
      {less_equal(first, second)},
      {equal(round(first), round(second)), DType::Bool},
      {select(floor(first), second, -second)},
  });
  return draft.b.elementwise(op.expr, {x, y}, op.type);
}

Result reduce(Draft& draft, ValueId x) {
  using enum Reduce::Kind;
  return draft.b.add(
      Reduce{draft.random.pick({Sum, Mean, Max, Min}), draw_axes(draft.random, draft.b.shape(x))}, {x});
}

// Of a few elements, since a long product may leave float32's range on its way.
Result product(Draft& draft, ValueId x) {
  const int axis = draw_axis(draft.random, draft.b.shape(x));
  const int64_t count = std::min(draft.b.shape(x)[axis], draft.random.between(2, 9));
  return draft.b.add(Reduce{Reduce::Kind::Product, {axis}}, {draft.b.slice(x, axis, {0, count})});
}

Result arg_max(Draft& draft, ValueId x) {
  if (!draft.is_exact(x)) return {};
  const Reduce op{draft.random.pick({Reduce::Kind::ArgMax, Reduce::Kind::ArgMaxLast}),
                  {draw_axis(draft.random, draft.b.shape(x))}};
  return draft.b.add(op, {x});
}

Result normalization(Draft& draft, ValueId x) {
  const Shape shape = draft.b.shape(x);
  const Axes axes = draw_axes(draft.random, shape);
  switch (draft.random.between(0, rank(shape) > 1 ? 4 : 2)) {
    case 0: return softmax(draft.b, x, axes);
    case 1: return log_softmax(draft.b, x, axes);
    case 2: return standardize(draft.b, x, axes, 1e-5);
    case 3: return standardize_groups(draft.b, x, draft.random.divisor_of(shape[1]), 1e-5);
    default: return add_batch_norm(draft, x);
  }
}

Result reshape(Draft& draft, ValueId x) {
  Shape shape = draft.b.shape(x);
  const int axis = draw_axis(draft.random, shape);
  if (draft.random.chance(0.3)) return draft.b.reshape(x, {shape[0], element_count(shape) / shape[0]});
  if (draft.random.chance(0.6)) {  // splits an axis
    const int64_t factor = draft.random.divisor_of(shape[axis]);
    shape[axis] /= factor;
    shape.insert(shape.begin() + axis, factor);
  }
  if (rank(shape) > 5 || draft.random.chance(0.6)) {  // merges two, or makes a scalar
    const int outer = draw_axis(draft.random, shape);
    const int64_t size = shape[outer];
    shape.erase(shape.begin() + outer);
    if (!shape.empty()) shape[std::min(outer, rank(shape) - 1)] *= size;
  }
  return draft.b.reshape(x, shape);
}

Result transpose(Draft& draft, ValueId x) {
  Axes order = all_axes(rank(draft.b.shape(x)));
  if (order.size() > 2 && draft.random.chance(0.5)) {  // to or from channels last
    std::rotate(order.begin() + 1, draft.random.chance(0.5) ? order.begin() + 2 : order.end() - 1,
                order.end());
  } else {
    draft.random.shuffle(order);
  }
  return draft.b.transpose(x, order);
}

Result channel_shuffle(Draft& draft, ValueId x) {
  const Shape shape = draft.b.shape(x);
  if (rank(shape) < 2) return {};
  Shape grouped = shape;
  grouped.insert(grouped.begin() + 1, draft.random.divisor_of(shape[1]));
  grouped[2] /= grouped[1];
  Axes order = all_axes(rank(grouped));
  std::swap(order[1], order[2]);
  return draft.b.reshape(draft.b.transpose(draft.b.reshape(x, grouped), order), shape);
}

Slice::Range draw_range(Random& random, int64_t size) {
  const int64_t step = random.pick({1, 1, 1, 1, 2, 3, -1, -2, 0});
  const int64_t skipped = random.between(0, size / 2);
  if (step == 0) return {skipped, random.between(1, 5), 0};
  const int64_t most = ceil_div(size - skipped, std::abs(step));
  return {step > 0 ? skipped : size - 1 - skipped, random.between(ceil_div(most, 2), most), step};
}

Result slice(Draft& draft, ValueId x) {
  const Shape shape = draft.b.shape(x);
  Slice op;
  for (const int64_t size : shape) op.ranges.push_back({.count = size});
  for (const int axis : draw_axes(draft.random, shape))
    op.ranges[axis] = draw_range(draft.random, shape[axis]);
  return draft.b.add(op, {x});
}

// Cuts x in two, and gates one half by the other, or changes one part and joins them again.
Result split(Draft& draft, ValueId x) {
  const int axis = draw_axis(draft.random, draft.b.shape(x));
  const int64_t size = draft.b.shape(x)[axis];
  if (size < 2) return {};
  const int64_t cut = draft.random.chance(0.6) ? size / 2 : draft.random.between(1, size - 1);
  const ValueId front = draft.b.slice(x, axis, {0, cut});
  const ValueId back = draft.b.slice(x, axis, {cut, size - cut});
  if (2 * cut == size && draft.random.chance(0.5))
    return draft.b.elementwise(first * sigmoid(second), {front, back});
  return draft.b.concat({add_activation(draft, back), front}, axis);
}

Result pad(Draft& draft, ValueId x) {
  const Shape shape = draft.b.shape(x);
  std::vector<Padding> amounts(shape.size());
  for (const int axis : draw_axes(draft.random, shape)) {
    const int64_t most = shape[axis] <= 4 ? 2 * shape[axis] + 1 : 4;
    amounts[axis] = {draft.random.between(-1, most), draft.random.between(-1, most)};
  }
  return pad_or_crop(draft.b, x, amounts, draw_fill(draft.random));
}

Result concat(Draft& draft, ValueId x) {
  const int axis = draw_axis(draft.random, draft.b.shape(x));
  std::vector<ValueId> parts{x};
  for (int64_t count = draft.random.between(2, 4); std::ssize(parts) < count;) {
    Shape shape = draft.b.shape(x);
    if (draft.random.chance(0.5)) shape[axis] = draft.random.between(1, 20);
    parts.push_back(draw_operand(draft, shape));
  }
  draft.random.shuffle(parts);
  return draft.b.concat(parts, axis);
}

Result blocks(Draft& draft, ValueId x) {
  const Shape shape = draft.b.shape(x);
  if (rank(shape) < 3) return {};
  const BlockOrder order = draft.random.pick({BlockOrder::BlockFirst, BlockOrder::BlockLast});
  Shape block(shape.size() - 2);
  for (int64_t& factor : block) factor = draft.random.pick({1, 2, 2, 2, 3});
  if (shape[1] % element_count(block) == 0) return depth_to_space(draft.b, x, block, order);
  return space_to_depth(draft.b, x, block, order);
}

Result resize(Draft& draft, ValueId x) {
  using enum Interpolation::Mode;
  using enum Interpolation::Coordinates;
  using enum Interpolation::Rounding;
  Random& random = draft.random;
  const Interpolation how{.mode = random.pick({Nearest, Nearest, Linear, Linear, Cubic}),
                          .coordinates = random.pick({HalfPixel, AlignCorners, Asymmetric}),
                          .rounding = random.pick({PreferFloor, Floor, Ceil}),
                          .antialias = random.chance(0.2)};
  const Shape shape = draft.b.shape(x);
  const bool doubles = random.chance(0.4);
  Resize op;
  for (const int axis : draw_axes(random, shape)) {
    const int64_t output = doubles ? 2 * shape[axis] : random.between(1, 2 * shape[axis] + 2);
    const double scale = static_cast<double>(output) / static_cast<double>(shape[axis]);
    op.axes.push_back(resize_axis(axis, shape[axis], output, scale, how));
  }
  return draft.b.add(op, {x});
}

Result dense_layer(Draft& draft, ValueId x) {
  const int64_t features = draft.b.shape(x).back();
  const int64_t units = draw_channels(draft.random);
  if (features * units > 500'000) return {};
  const ValueId weights = draw_weights(draft, x, {units, features}, features);
  return dense(draft.b, x, weights, draft.constant({units}, -1, 1));
}

Result classifier(Draft& draft, ValueId x) {
  const Shape shape = draft.b.shape(x);
  const Result scores = dense_layer(draft, draft.b.reshape(x, {shape[0], element_count(shape) / shape[0]}));
  return scores && draft.random.chance(0.5) ? softmax(draft.b, *scores, {1}) : scores;
}

Result matmul(Draft& draft, ValueId x) {
  Shape shape = draft.b.shape(x);
  if (rank(shape) < 2) return {};
  const int rows = rank(shape) - 2;
  if (draft.random.chance(0.25)) {  // as attention does
    Axes order = all_axes(rank(shape));
    std::swap(order[rows], order.back());
    return draft.b.add(MatMul{}, {x, draft.b.transpose(x, order)});
  }
  for (int axis = 0; axis < rows; ++axis) {
    if (draft.random.chance(0.4)) shape[axis] = shape[axis] == 1 ? 2 : 1;
  }
  const bool on_left = draft.random.chance(0.7);
  std::swap(shape[rows], shape.back());
  shape[on_left ? rows + 1 : rows] = draw_channels(draft.random);
  if (element_count(shape) > 500'000) return {};
  const ValueId other = draw_operand(draft, shape);
  return draft.b.add(MatMul{}, on_left ? std::vector{x, other} : std::vector{other, x});
}

// Some are negative, and some outside the table.
Tensor draw_indices(Draft& draft, const Shape& shape, int64_t size) {
  const DType type = draft.random.pick({DType::Int64, DType::Int64, DType::Int32, DType::UInt8});
  const auto bound = static_cast<double>(size + 2);
  Tensor indices = draft.uniform(shape, -bound, bound, type);
  if (draft.random.chance(0.3)) indices.set(0, draft.random.pick({-1e30, 1e30, 0x1p32}));
  return indices;
}

Result gather(Draft& draft, ValueId x) {
  const int axis = draw_axis(draft.random, draft.b.shape(x));
  Shape shape(draft.random.pick({0, 1, 1, 1, 2}));
  for (int64_t& size : shape) size = draft.random.between(1, 9);
  const Tensor indices = draw_indices(draft, shape, draft.b.shape(x)[axis]);
  return draft.b.add(Gather{axis},
                     {x, draft.random.chance(0.5) ? draft.input(indices) : draft.b.constant(indices)});
}

// Looks up x if it holds integers, or else a new input.
Result embedding(Draft& draft, ValueId x) {
  const Shape table{draft.random.between(1, 50), draw_channels(draft.random)};
  if (draft.b.type(x) == DType::Float32 || !draft.is_exact(x)) {
    x = draft.input(draw_indices(draft, {draft.random.between(1, 2), draft.random.between(1, 30)}, table[0]));
  }
  const ValueId rows = draft.b.add(Gather{0}, {draft.constant(table, -2, 2), x});
  return rank(draft.b.shape(rows)) == 3 ? draft.b.transpose(rows, {0, 2, 1}) : rows;
}

}  // namespace

ValueId add_activation(Draft& draft, ValueId x) {
  std::string_view name = draft.random.chance(0.4) ? "relu" : draft.random.pick(activations()).name;
  const bool jumps = name == "thresholded_relu" || name == "hard_shrink";
  if (jumps && !draft.is_exact(x)) name = "relu6";
  return draft.b.elementwise(activate(name, first), {x});
}

ValueId add_batch_norm(Draft& draft, ValueId x) {
  const Shape channels{draft.b.shape(x)[1]};
  const BatchNormParameters parameters{.scale = draft.constant(channels, -1.5, 1.5),
                                       .shift = draft.constant(channels, -1, 1),
                                       .mean = draft.constant(channels, -1, 1),
                                       .variance = draft.constant(channels, 0.5, 2)};
  return batch_norm(draft.b, x, parameters, 1e-5);
}

std::vector<Step> tensor_steps() {
  return {{3, activation},      {3, unary},    {7, binary},        {8, discontinuous}, {5, reduce},
          {2, product},         {3, arg_max},  {7, normalization}, {3, reshape},       {4, transpose},
          {1, channel_shuffle}, {4, slice},    {3, split},         {3, pad},           {4, concat},
          {3, blocks},          {4, resize},   {2, dense_layer},   {2, classifier},    {4, matmul},
          {3, gather},          {1, embedding}};
}

}  // namespace convc::test
