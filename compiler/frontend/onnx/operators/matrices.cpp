// Matrix products. One with constant weights on the right becomes a dense layer, whose weights are packed.
#include <fmt/core.h>

#include "frontend/onnx/operators/arithmetic.h"
#include "frontend/onnx/operators/common.h"
#include "graph/layers.h"

namespace convc::importer {
namespace {

ValueId swap_last_axes(GraphBuilder& b, ValueId x) {
  const int axes = rank(b.shape(x));
  return axes < 2 ? x : move_axis(b, x, axes - 1, axes - 2);
}

// Whether a dense layer can take the right operand as its weights.
bool is_packable(const GraphBuilder& b, ValueId right) {
  return b.is_constant(right) && b.type(right) == DType::Float32 && element_count(b.shape(right)) > 0;
}

// `units` is the other size of the right operand.
void check_depths(const Call& call, int64_t left, int64_t right, int64_t units) {
  if (left == right) return;
  call.fail(fmt::format("cannot multiply {} by {}: the sums run over {} elements in one and {} in the other",
                        format_shape(call.shape(0)), format_shape(call.shape(1)), left, right),
            left == units
                ? "the second looks transposed: PyTorch stores units x features, and Keras the reverse"
                : "");
}

// NumPy's matmul of anything by a matrix or a stack of them.
ValueId multiply(const Call& call, ValueId left, ValueId right) {
  GraphBuilder& b = call.builder();
  const Shape right_shape = b.shape(right);
  const int left_rank = rank(b.shape(left));
  const int axes = std::max(left_rank, rank(right_shape));
  const int64_t depth = right_shape[right_shape.size() - 2];
  const int64_t units = right_shape.back();
  check_depths(call, b.shape(left).back(), depth, units);

  left = with_rank(b, left, axes);
  const bool is_dense = is_packable(b, right) && element_count(right_shape) == depth * units;
  const ValueId product = is_dense ? dense(b, left, swap_last_axes(b, b.reshape(right, {depth, units})), {})
                                   : b.add(MatMul{}, {left, with_rank(b, right, axes)});
  Shape shape = b.shape(product);
  if (left_rank == 1) shape.erase(shape.end() - 2);
  return b.reshape(product, shape);
}

// Floats, or int32 or int64 if both factors have that type.
ValueId get_factor(const Call& call, int index) {
  const bool are_integers = is_wide_integer(call.type(0)) && call.type(0) == call.type(1);
  return are_integers ? call.input(index) : call.parameter(index, "weights");
}

ValueId matmul(const Call& call) {
  call.require_rank(0, 1);
  call.require_rank(1, 1);
  GraphBuilder& b = call.builder();
  const ValueId left = get_factor(call, 0);
  const ValueId right = get_factor(call, 1);
  if (call.rank(1) > 1) return multiply(call, left, right);

  const ValueId column = multiply(call, left, b.reshape(right, {call.shape(1)[0], 1}));
  Shape shape = b.shape(column);
  shape.pop_back();
  return b.reshape(column, shape);
}

ValueId scaled(GraphBuilder& b, ValueId x, double factor) {
  return factor == 1 ? x : b.elementwise(arg(0) * factor, {x});
}

// Whether the addend is a constant with one number for each unit.
bool is_bias(const Call& call, int64_t units) {
  return call.is_constant(2) && (call.shape(2) == Shape{units} || call.shape(2) == Shape{1, units});
}

ValueId gemm(const Call& call) {
  call.require_rank(0, 1);
  if (call.rank(1) != 2) call.fail(fmt::format("B is {}, but must be a matrix", format_shape(call.shape(1))));
  GraphBuilder& b = call.builder();
  ValueId left = call.parameter(0, "weights");
  if (call.integer("transA", 0) != 0) left = swap_last_axes(b, left);
  const ValueId right = call.parameter(1, "weights");
  const bool transposed = call.integer("transB", 0) != 0;
  const double alpha = call.real("alpha", 1);
  const double beta = call.real("beta", 1);
  const auto plus_addend = [&](ValueId product) {
    if (!call.has_input(2) || beta == 0) return product;
    return combine_into(call, arg(0) + arg(1), product, scaled(b, call.parameter(2, "bias"), beta));
  };

  if (!is_packable(b, right)) {
    return plus_addend(scaled(b, multiply(call, left, transposed ? swap_last_axes(b, right) : right), alpha));
  }
  const ValueId weights = scaled(b, transposed ? right : swap_last_axes(b, right), alpha);
  const int64_t units = b.shape(weights)[0];
  check_depths(call, b.shape(left).back(), b.shape(weights)[1], units);
  if (!call.has_input(2) || beta == 0 || !is_bias(call, units))
    return plus_addend(dense(b, left, weights, {}));
  return dense(b, left, weights, scaled(b, b.reshape(call.weights(2, "bias"), {units}), beta));
}

ValueId fused_gemm(const Call& call) {
  std::vector<double> parameters;
  for (const char* name : {"activation_alpha", "activation_beta"}) {
    if (call.has(name)) parameters.push_back(call.real(name));
  }
  return fused_activation(call, gemm(call), parameters);
}

}  // namespace

Operators matrix_operators() {
  return {
      // 'broadcast' only permits what later opsets always do.
      {"Gemm", 3, gemm, {"alpha", "beta", "broadcast", "transA", "transB"}},
      {"MatMul", 2,
       [](const Call& c) { return calculate(c.builder(), arg(0), {matmul(c)}, c.get_source_type(0)); }},
      {"com.microsoft.FusedGemm",
       3,
       fused_gemm,
       {"alpha", "beta", "transA", "transB", fused_activations.rule(), "activation_alpha",
        "activation_beta"}},
  };
}

}  // namespace convc::importer
