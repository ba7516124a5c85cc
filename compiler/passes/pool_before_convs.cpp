#include <algorithm>

#include "graph/filter_kinds.h"
#include "graph/quantization.h"
#include "passes/passes.h"
#include "passes/rewrite.h"

namespace convc {
namespace {

// Whether each result is a mean of pixels alone. Padding would not get the bias, and windows that overlap can
// cost more on the input's channels than they save.
bool averages_pixels(const Op& op) {
  if (const auto* reduce = std::get_if<Reduce>(&op))
    return reduce->kind == Reduce::Kind::Mean && std::ranges::count(reduce->axes, 1) == 0;
  const auto* pool = std::get_if<Pool>(&op);
  const auto is_plain = [](const WindowAxis& axis) {
    return axis.padding == Padding{} && axis.overhang == 0 && axis.reach() <= axis.stride;
  };
  return pool != nullptr && pool->kind == Pool::Kind::Mean && std::ranges::all_of(pool->window, is_plain);
}

std::optional<ValueId> reorder(Rewriter& r, const Node& node) {
  const ValueId x = node.inputs[0];
  if (!averages_pixels(node.op) || !r.has_one_use(x)) return std::nullopt;
  std::optional<Node> conv = r.made_by<Conv>(x);
  if (!conv || is_integer_conv(r.graph(), *conv)) return std::nullopt;
  const Window& window = std::get<Conv>(conv->op).window;
  if (window != Window(window.size())) return std::nullopt;
  // A mean rounds, where the sums of integers before it are exact.
  if (has_integer_filter(*r.constant_of(conv->inputs[1]))) return std::nullopt;

  conv->inputs[0] = r.add(node.op, {conv->inputs[0]});
  r.set_layer(conv->layer);
  return r.add(conv->op, conv->inputs);
}

}  // namespace

void pool_before_convs(Graph& graph) {
  Rewriter::run(graph, reorder);
}

}  // namespace convc
