#include "stream/prepare.h"

#include <algorithm>
#include <utility>

#include "passes/passes.h"
#include "passes/rewrite.h"

namespace convc::stream {
namespace {

bool leaves_taps_out(const Pool& pool) {
  return std::ranges::any_of(pool.window, [&](const WindowAxis& axis) {
    return axis.overhang > 0 || (pool.fill.kind == Fill::Kind::Ignore && axis.padding != Padding{});
  });
}

// The sum over all the taps, with the fill in the padding and zeros in the overhang.
ValueId sum_windows(Rewriter& r, Pool pool, ValueId x, Fill fill) {
  Pad padding{{{}, {}}, fill};
  Pad overhang{{{}, {}}};
  for (WindowAxis& axis : pool.window) {
    padding.amounts.push_back(std::exchange(axis.padding, {}));
    overhang.amounts.push_back({0, std::exchange(axis.overhang, 0)});
  }
  return r.add(Pool{Pool::Kind::Sum, pool.window}, {r.add(overhang, {r.add(padding, {x})})});
}

// separate_pads would divide such a mean by a table with an entry for each frame. Pooling a signal of ones
// counts the taps as the stream goes.
std::optional<ValueId> count_taps(Rewriter& r, const Node& node) {
  const auto* pool = std::get_if<Pool>(&node.op);
  if (pool == nullptr || pool->kind != Pool::Kind::Mean || !leaves_taps_out(*pool)) return std::nullopt;
  const bool ignores = pool->fill.kind == Fill::Kind::Ignore;
  const ValueId x = node.inputs[0];
  const ValueId ones = r.elementwise(1, {r.slice(x, 1, {0, 1})});
  const ValueId sums = sum_windows(r, *pool, x, ignores ? Fill{} : pool->fill);
  const ValueId counts = sum_windows(r, *pool, ones, {.value = ignores ? 0.0F : 1.0F});
  return r.elementwise(Expr::input(0) / max(Expr::input(1), 1), {sums, counts});
}

}  // namespace

void prepare(Graph& graph) {
  remove_dead_nodes(graph);
  lower_transposed_convs(graph);
  Rewriter::run(graph, count_taps);
  separate_pads(graph);
  merge_duplicates(graph);  // so that convolutions of one input share its history
  verify(graph, "prepare-stream");
}

}  // namespace convc::stream
