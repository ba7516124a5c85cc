#include <algorithm>
#include <cmath>
#include <limits>

#include "graph/filter_kinds.h"
#include "passes/passes.h"
#include "passes/rewrite.h"

namespace convc {
namespace {

// The factor by which the expression grows with one input, if it is of the form factor * input + rest.
std::optional<Expr> slope_of(const Expr& expr, int input) {
  std::vector<Expr> values;
  std::vector<std::optional<Expr>> slopes;  // empty for a step that does not depend on the input
  for (const Expr::Step& step : expr.steps()) {
    std::vector<Expr> operands;
    std::vector<Expr> operand_slopes;
    std::vector<bool> varies;
    for (const int operand : step.operands) {
      operands.push_back(values[operand]);
      operand_slopes.push_back(slopes[operand].value_or(0));
      varies.push_back(slopes[operand].has_value());
    }
    const Function function = step.function;
    values.push_back(Expr::copy_step(step, operands));
    if (function == Function::Input) {
      slopes.push_back(step.input == input ? std::optional<Expr>(1) : std::nullopt);
      continue;
    }
    if (std::ranges::count(varies, true) == 0) {
      slopes.emplace_back();
    } else if (function == Function::Add || function == Function::Subtract || function == Function::Negate) {
      slopes.emplace_back(Expr::apply(function, operand_slopes));
    } else if ((function == Function::Multiply || function == Function::Divide) && !varies[1]) {
      slopes.emplace_back(Expr::apply(function, {operand_slopes[0], operands[1]}));
    } else if (function == Function::Multiply && !varies[0]) {
      slopes.emplace_back(operands[0] * operand_slopes[1]);
    } else {
      return std::nullopt;
    }
  }
  return slopes.back();
}

bool is_per_channel_constant(const Rewriter& r, ValueId value) {
  return r.constant_of(value) != nullptr && element_count(r.shape(value)) == r.shape(value)[1];
}

bool is_finite(const Tensor& tensor) {
  return std::ranges::all_of(tensor.floats(), [](float value) { return std::isfinite(value); });
}

// Whether multiplying by these rounds nothing.
bool are_powers_of_two(const Tensor& scales) {
  return std::ranges::all_of(scales.floats(), [](float scale) {
    int exponent = 0;
    return scale == 0 || std::abs(std::frexp(scale, &exponent)) == 0.5F;
  });
}

// Whether every scaled weight would be denormal, and so lose bits that the unfolded products keep.
bool underflows(const Tensor& weights, const Tensor& scales) {
  const auto find_max_magnitude = [](const Tensor& tensor) {
    const auto [low, high] = std::ranges::minmax(tensor.floats());
    return double{std::max(-low, high)};
  };
  const double max_product = find_max_magnitude(weights) * find_max_magnitude(scales);
  return max_product > 0 && max_product < std::numeric_limits<float>::min();
}

Tensor scale_filters(Tensor weights, const Tensor& scales) {
  const int64_t filter_size = weights.size() / scales.size();
  for (int64_t filter = 0; filter < scales.size(); ++filter) {
    const float scale = scales.floats()[filter];
    for (float& weight : weights.floats().subspan(filter * filter_size, filter_size)) weight *= scale;
  }
  return weights;
}

std::optional<ValueId> fold(Rewriter& r, const Node& node) {
  const auto* elementwise = std::get_if<Elementwise>(&node.op);
  if (elementwise == nullptr || elementwise->type != DType::Float32) return std::nullopt;
  const auto is_variable = [&](ValueId value) { return r.constant_of(value) == nullptr; };
  const int position = static_cast<int>(std::ranges::find_if(node.inputs, is_variable) - node.inputs.begin());
  if (position == std::ssize(node.inputs)) return std::nullopt;

  const ValueId x = node.inputs[position];
  std::optional<Node> conv = r.made_by<Conv>(x);
  if (!conv || !r.has_one_use(x) || r.shape(x) != r.shape(node.output)) return std::nullopt;
  if (!r.has_one_use(conv->inputs[1])) return std::nullopt;  // each layer would get a copy of its own
  const auto is_parameter = [&](ValueId value) { return is_per_channel_constant(r, value); };
  if (std::ranges::count_if(node.inputs, is_parameter) + 1 != std::ssize(node.inputs)) return std::nullopt;
  const std::optional<Expr> slope = slope_of(elementwise->expr, position);
  if (!slope) return std::nullopt;

  // The new bias is the expression of the old one.
  const Shape filters{r.shape(x)[1]};
  Shape per_channel(r.shape(x).size(), 1);
  per_channel[1] = filters[0];
  conv->inputs.resize(3, r.constant(Tensor(DType::Float32, filters)));
  std::vector<ValueId> operands = node.inputs;
  operands[position] = r.reshape(conv->inputs[2], per_channel);
  const ValueId bias = r.reshape(r.elementwise(elementwise->expr, operands, DType::Float32), filters);
  const ValueId scales = r.elementwise(*slope, operands, DType::Float32);
  if (!is_finite(*r.constant_of(scales)) || !is_finite(*r.constant_of(bias))) return std::nullopt;

  if (underflows(*r.constant_of(conv->inputs[1]), *r.constant_of(scales))) return std::nullopt;
  // Scaled weights would round each term of a sum that is exact now.
  if (!are_powers_of_two(*r.constant_of(scales)) && has_integer_filter(*r.constant_of(conv->inputs[1])))
    return std::nullopt;

  const ValueId weights = r.constant(scale_filters(*r.constant_of(conv->inputs[1]), *r.constant_of(scales)));
  r.set_layer(conv->layer);
  return r.add(conv->op, {conv->inputs[0], weights, bias});
}

}  // namespace

void fold_batch_norm(Graph& graph) {
  Rewriter::run(graph, fold);
}

}  // namespace convc
