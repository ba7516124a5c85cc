#include "graph/views.h"
#include "passes/join.h"
#include "passes/passes.h"
#include "passes/rewrite.h"

namespace convc {
namespace {

// Each part may become a kernel of its own.
constexpr size_t most_parts = 9;
// One for each spatial axis. Without a limit, a long chain would be walked for each of its nodes.
constexpr int most_nested = 3;
// Of an expression that is to take in another.
constexpr size_t most_steps = 24;

// Whether the value is made by a kernel that can do more elementwise work on it, or of parts that mostly are.
bool takes_more_work(Rewriter& r, ValueId value, int nested) {
  const Node* maker = r.maker(value);
  if (maker == nullptr || !r.has_one_use(value)) return false;
  if (r.type(value) != get_arithmetic_type(r.type(value))) return false;
  if (const auto* earlier = std::get_if<Elementwise>(&maker->op))
    return earlier->expr.steps().size() <= most_steps;
  if (!std::holds_alternative<Concat>(maker->op)) return !only_places_elements(maker->op);
  if (maker->inputs.size() > most_parts || nested == most_nested) return false;
  int64_t elements = 0;
  for (const ValueId part : maker->inputs)
    elements += takes_more_work(r, part, nested + 1) ? element_count(r.shape(part)) : 0;
  return elements * 2 > element_count(r.shape(value));
}

// Adds the op as near as it can go to the kernels that make its input at `position`.
ValueId distribute(Rewriter& r, const Elementwise& op, const std::vector<ValueId>& inputs, size_t position,
                   int nested) {
  const ValueId x = inputs[position];
  if (!takes_more_work(r, x, nested)) return r.add(op, inputs);
  if (r.made_by<Elementwise>(x))
    return join_elementwise(r, {op, inputs}, [&](ValueId value) { return value == x; });
  const std::optional<Node> concat = r.made_by<Concat>(x);
  if (!concat) return r.add(op, inputs);

  const int axis = std::get<Concat>(concat->op).axis;
  std::vector<ValueId> results;
  int64_t start = 0;
  for (const ValueId part : concat->inputs) {
    const Slice::Range range{start, r.shape(part)[axis]};
    std::vector<ValueId> operands = inputs;
    for (ValueId& operand : operands) {
      if (r.shape(operand)[axis] > 1) operand = r.slice(operand, axis, range);
    }
    operands[position] = part;
    results.push_back(distribute(r, op, operands, position, nested + 1));
    start += range.count;
  }
  return r.concat(results, axis);
}

}  // namespace

void distribute_over_concats(Graph& graph) {
  Rewriter::run(graph, [](Rewriter& r, const Node& node) -> std::optional<ValueId> {
    const auto* op = std::get_if<Elementwise>(&node.op);
    for (size_t position = 0; op != nullptr && position < node.inputs.size(); ++position) {
      const ValueId x = node.inputs[position];
      if (r.made_by<Concat>(x) && r.shape(x) == r.shape(node.output) && takes_more_work(r, x, 0))
        return distribute(r, *op, node.inputs, position, 0);
    }
    return std::nullopt;
  });
}

}  // namespace convc
