#include <algorithm>
#include <limits>
#include <utility>

#include "passes/passes.h"
#include "passes/rewrite.h"
#include "support/arithmetic.h"

namespace convc {
namespace {

// Pads x as the window says, and leaves the window without padding.
ValueId take_padding(Rewriter& r, ValueId x, Window& window, Fill fill) {
  Pad pad{{{}, {}}, fill};
  for (WindowAxis& axis : window) pad.amounts.push_back(std::exchange(axis.padding, {}));
  return r.add(pad, {x});
}

ValueId take_overhang(Rewriter& r, ValueId x, Window& window, Fill fill) {
  for (WindowAxis& axis : window) axis.padding = {0, std::exchange(axis.overhang, 0)};
  return take_padding(r, x, window, fill);
}

// For each output position along an axis, the number of taps that count in the mean, and at least 1.
std::vector<float> count_included_taps(const WindowAxis& axis, Fill fill, int64_t input, int64_t output) {
  const bool counts_padding = fill.kind != Fill::Kind::Ignore;
  const int64_t first = counts_padding ? 0 : axis.padding.before;
  const int64_t end = axis.padding.before + input + (counts_padding ? axis.padding.after : 0);
  std::vector<float> counts(output);
  for (int64_t position = 0; position < output; ++position) {
    const auto taps_before = [&](int64_t source) {
      return std::clamp<int64_t>(ceil_div(source - position * axis.stride, axis.dilation), 0, axis.kernel);
    };
    const int64_t count = taps_before(end) - taps_before(first);
    counts[position] = static_cast<float>(std::max<int64_t>(count, 1));
  }
  return counts;
}

// Divides once, by the exact tap count: a rounded reciprocal would not give 1 for a window of ones.
ValueId divide_by_tap_count(Rewriter& r, ValueId sums, const Pool& pool, const Shape& input) {
  std::vector<ValueId> operands{sums};
  double uniform_count = 1;  // the product over the axes on which all windows have the same count
  for (int axis = 2; axis < rank(input); ++axis) {
    const WindowAxis& along = pool.window[axis - 2];
    const bool ignores_padding = pool.fill.kind == Fill::Kind::Ignore && along.padding != Padding{};
    if (!ignores_padding && along.overhang == 0) {
      uniform_count *= static_cast<double>(along.kernel);
      continue;
    }
    Shape shape(input.size(), 1);
    shape[axis] = r.shape(sums)[axis];
    r.check_table(shape[axis], "the divisors of a padded mean");
    const std::vector<float> counts = count_included_taps(along, pool.fill, input[axis], shape[axis]);
    operands.push_back(r.constant(Tensor::of_floats(shape, counts)));
  }
  Expr divisor = uniform_count;
  for (int i = 1; i < std::ssize(operands); ++i)
    divisor = divisor == Expr(1) ? Expr::input(i) : divisor * Expr::input(i);
  return r.elementwise(Expr::input(0) / divisor, operands);
}

// What no element of the type is below.
float least_of(DType type) {
  Tensor element(type == DType::Bool ? DType::Float32 : type, {});
  element.set(0, -std::numeric_limits<double>::infinity());  // saturates
  return static_cast<float>(element.at(0));
}

ValueId unpad_pool(Rewriter& r, const Pool& original, ValueId x, DType type) {
  const Shape input = r.shape(x);
  const bool is_max = original.kind == Pool::Kind::Max;
  const Fill neutral{.value = is_max ? least_of(type) : 0};
  Pool pool{is_max ? Pool::Kind::Max : Pool::Kind::Sum, original.window};
  x = take_padding(r, x, pool.window, original.fill.kind == Fill::Kind::Ignore ? neutral : original.fill);
  x = take_overhang(r, x, pool.window, neutral);
  const ValueId pooled = r.add(pool, {x});
  return original.kind == Pool::Kind::Mean ? divide_by_tap_count(r, pooled, original, input) : pooled;
}

std::optional<ValueId> separate(Rewriter& r, const Node& node) {
  if (const auto* pool = std::get_if<Pool>(&node.op))
    return unpad_pool(r, *pool, node.inputs[0], r.type(node.output));
  if (const auto* padded = std::get_if<Conv>(&node.op)) {
    Conv conv = *padded;
    std::vector<ValueId> inputs = node.inputs;
    inputs[0] = take_padding(r, inputs[0], conv.window, std::exchange(conv.fill, {}));
    return r.add(conv, inputs);
  }
  return std::nullopt;
}

}  // namespace

void separate_pads(Graph& graph) {
  Rewriter::run(graph, separate);
}

}  // namespace convc
