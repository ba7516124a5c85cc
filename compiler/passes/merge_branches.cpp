#include "graph/quantization.h"
#include "passes/passes.h"
#include "passes/rewrite.h"

namespace convc {
namespace {

// Without a limit, a long chain of sums would be walked for each of its nodes.
constexpr int most_sums_passed = 4;
// Each makes a copy of the largest weights.
constexpr int most_merges = 6;

const Expr sum_of_two = Expr::input(0) + Expr::input(1);

bool is_sum(Rewriter& r, const Node& node) {
  const auto* op = std::get_if<Elementwise>(&node.op);
  return op != nullptr && *op == Elementwise{sum_of_two} && node.inputs.size() == 2 &&
         r.shape(node.inputs[0]) == r.shape(node.inputs[1]);
}

// A convolution that only the sum reads, by weights that only it reads.
std::optional<Node> as_branch(Rewriter& r, ValueId value) {
  const std::optional<Node> node = r.made_by<Conv>(value);
  const bool is_free = node && r.has_one_use(value) && r.has_one_use(node->inputs[1]);
  return is_free && !is_integer_conv(r.graph(), *node) ? node : std::nullopt;
}

// The zero taps that turn the inner window into the outer one, if any do.
std::optional<Pad> zeros_around(const Conv& inner, const Conv& outer) {
  if (inner.groups != outer.groups || inner.fill != outer.fill) return std::nullopt;
  Pad zeros{{{}, {}}};
  for (size_t i = 0; i < outer.window.size(); ++i) {
    const WindowAxis& small = inner.window[i];
    const WindowAxis& large = outer.window[i];
    const int64_t distance = large.padding.before - small.padding.before;
    const int64_t before = distance / large.dilation;
    const int64_t after = large.kernel - small.kernel - before;
    const bool taps_meet =
        distance % large.dilation == 0 && (small.kernel == 1 || small.dilation == large.dilation);
    if (small.stride != large.stride || !taps_meet || before < 0 || after < 0) return std::nullopt;
    zeros.amounts.push_back({before, after});
  }
  return zeros;
}

std::optional<ValueId> merge_into(Rewriter& r, const Node& inner, Node outer) {
  if (inner.inputs[0] != outer.inputs[0]) return std::nullopt;
  const std::optional<Pad> zeros = zeros_around(std::get<Conv>(inner.op), std::get<Conv>(outer.op));
  if (!zeros) return std::nullopt;
  outer.inputs[1] = r.elementwise(sum_of_two, {outer.inputs[1], r.add(*zeros, {inner.inputs[1]})});
  if (inner.inputs.size() > 2) {
    outer.inputs.resize(3, r.constant(Tensor(DType::Float32, r.shape(inner.inputs[2]))));
    outer.inputs[2] = r.elementwise(sum_of_two, {outer.inputs[2], inner.inputs[2]});
  }
  r.set_layer(outer.layer);
  return r.add(outer.op, outer.inputs);
}

// The total plus the branch, if one of the total's terms can take the branch in.
std::optional<ValueId> absorb(Rewriter& r, ValueId total, const Node& branch, int passed = 0) {
  if (const std::optional<Node> term = as_branch(r, total)) {
    const std::optional<ValueId> merged = merge_into(r, *term, branch);
    return merged ? merged : merge_into(r, branch, *term);
  }
  const std::optional<Node> sum = r.made_by<Elementwise>(total);
  if (!sum || !is_sum(r, *sum) || !r.has_one_use(total) || passed == most_sums_passed) return std::nullopt;
  for (const int side : {0, 1}) {
    if (const std::optional<ValueId> merged = absorb(r, sum->inputs[side], branch, passed + 1))
      return r.add(sum->op, {*merged, sum->inputs[1 - side]});
  }
  return std::nullopt;
}

// Counts the merges by the input that the branches read.
std::optional<ValueId> merge(Rewriter& r, const Node& node, std::map<ValueId, int>& merges) {
  if (!is_sum(r, node)) return std::nullopt;
  for (const int side : {0, 1}) {
    const std::optional<Node> branch = as_branch(r, node.inputs[side]);
    if (!branch || merges[branch->inputs[0]] == most_merges) continue;
    if (const std::optional<ValueId> merged = absorb(r, node.inputs[1 - side], *branch)) {
      ++merges[branch->inputs[0]];
      return merged;
    }
  }
  return std::nullopt;
}

}  // namespace

void merge_branches(Graph& graph) {
  std::map<ValueId, int> merges;
  Rewriter::run(graph, [&](Rewriter& r, const Node& node) { return merge(r, node, merges); });
}

}  // namespace convc
