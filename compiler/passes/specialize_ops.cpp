#include <algorithm>
#include <ranges>
#include <utility>

#include "graph/resize.h"
#include "passes/passes.h"
#include "passes/rewrite.h"
#include "support/limits.h"

namespace convc {
namespace {

// A resize reads this many elements for each result at most; more are cheaper one axis at a time.
constexpr int64_t most_joint_taps = 4;

std::optional<ValueId> specialize_pool(Rewriter& r, const Pool& pool, ValueId x) {
  const Shape shape = r.shape(x);
  Reduce reduce{pool.kind == Pool::Kind::Max ? Reduce::Kind::Max : Reduce::Kind::Sum};
  if (pool.kind == Pool::Kind::Mean) reduce.kind = Reduce::Kind::Mean;
  for (int axis = 2; axis < rank(shape); ++axis) {
    const WindowAxis& window = pool.window[axis - 2];
    const bool spans_all =
        window.kernel == shape[axis] && window.padding == Padding{} && window.overhang == 0;
    if (!spans_all) return std::nullopt;
    reduce.axes.push_back(axis);
  }
  return r.add(reduce, {x});
}

// The slice that picks these elements, if they are evenly spaced.
std::optional<Slice::Range> as_range(const std::vector<int64_t>& sources) {
  const Slice::Range range{sources[0], std::ssize(sources), sources.size() > 1 ? sources[1] - sources[0] : 1};
  for (int64_t i = 0; i < range.count; ++i) {
    if (sources[i] != range.start + i * range.step) return std::nullopt;
  }
  return range;
}

// Picks elements along one axis as a view, if that can be done.
std::optional<ValueId> pick_as_view(Rewriter& r, ValueId x, const Resize::Axis& along) {
  if (along.taps > 1) return std::nullopt;
  const int axis = along.axis;
  const std::vector<int64_t>& sources = along.sources;
  if (const std::optional<Slice::Range> range = as_range(sources)) return r.slice(x, axis, *range);
  Shape shape = r.shape(x);
  if (rank(shape) == limits::rank || !repeats_each_element(along, shape[axis])) return std::nullopt;
  Shape split = shape;
  split.insert(split.begin() + axis + 1, 1);
  const ValueId repeated = r.slice(r.reshape(x, split), axis + 1, {0, std::ssize(sources) / shape[axis], 0});
  shape[axis] = std::ssize(sources);
  return r.reshape(repeated, shape);
}

ValueId specialize_resize(Rewriter& r, const Resize& resize, ValueId x) {
  Resize joint;
  int64_t joint_taps = 1;
  std::vector<Resize::Axis> enlarged;
  for (const Resize::Axis& along : resize.axes) {
    if (const std::optional<ValueId> view = pick_as_view(r, x, along)) {
      x = *view;
      continue;
    }
    if (std::ssize(along.sources) / along.taps > r.shape(x)[along.axis]) {
      enlarged.push_back(along);
      continue;
    }
    if (joint_taps * along.taps > most_joint_taps) {
      x = r.add(std::exchange(joint, {}), {x});
      joint_taps = 1;
    }
    joint.axes.push_back(along);
    joint_taps *= along.taps;
  }
  x = r.add(joint, {x});
  // One axis at a time, most of the work is on smaller tensors. The width, whose elements may have to be
  // picked lane by lane, goes first.
  for (const Resize::Axis& along : std::views::reverse(enlarged)) x = r.add(Resize{{along}}, {x});
  return x;
}

std::optional<ValueId> specialize_gather(Rewriter& r, const Gather& gather, const Node& node) {
  const int64_t size = r.shape(node.inputs[0])[gather.axis];
  const Tensor* indices = r.constant_of(node.inputs[1]);
  if (indices == nullptr) return std::nullopt;
  Resize::Axis picks{.axis = gather.axis, .sources = indices->integers()};
  for (int64_t& source : picks.sources) {
    source = std::clamp<int64_t>(source < 0 ? source + size : source, 0, size - 1);
  }
  return r.reshape(specialize_resize(r, Resize{{picks}}, node.inputs[0]), r.shape(node.output));
}

// A product with one column would leave all lanes but one idle, so it is a sum along the rows instead.
std::optional<ValueId> specialize_product(Rewriter& r, ValueId left, ValueId right, DType type) {
  Shape shape = r.shape(right);
  const int last = rank(shape) - 1;
  if (shape[last] != 1) return std::nullopt;
  std::swap(shape[last], shape[last - 1]);
  const ValueId products =
      r.elementwise(Expr::input(0, type) * Expr::input(1, type), {left, r.reshape(right, shape)}, type);
  return r.add(Reduce{Reduce::Kind::Sum, {last}}, {products});
}

std::optional<ValueId> specialize(Rewriter& r, const Node& node) {
  const ValueId x = node.inputs[0];
  if (const auto* pool = std::get_if<Pool>(&node.op)) return specialize_pool(r, *pool, x);
  if (const auto* resize = std::get_if<Resize>(&node.op)) return specialize_resize(r, *resize, x);
  if (const auto* gather = std::get_if<Gather>(&node.op)) return specialize_gather(r, *gather, node);
  if (std::holds_alternative<MatMul>(node.op))
    return specialize_product(r, x, node.inputs[1], r.type(node.output));
  return std::nullopt;
}

}  // namespace

void specialize_ops(Graph& graph) {
  Rewriter::run(graph, specialize);
}

}  // namespace convc
