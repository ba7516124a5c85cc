// Functions of one float tensor, element by element. The defaults here are ONNX's, not the spec's.
#include "graph/activations.h"

#include <limits>

#include "frontend/onnx/operators/arithmetic.h"
#include "frontend/onnx/operators/common.h"
#include "graph/layers.h"

namespace convc::importer {
namespace {

ValueId map_floats(const Call& call, const Expr& formula) {
  return call.builder().elementwise(formula, {call.float_input(0)});
}

template <Expr (*function)(const Expr&)>
ValueId primitive(const Call& call) {
  return map_floats(call, function(arg(0)));
}

ValueId named(const Call& call, std::string_view activation, std::vector<double> parameters = {}) {
  return map_floats(call, activate(activation, arg(0), std::move(parameters)));
}

ValueId evaluate_comparison(const Call& call, const Expr& formula, const Values& inputs, DType result_type) {
  return call.builder().elementwise(specialize_comparison(formula, call.get_source_type(0)), inputs,
                                    result_type);
}

ValueId relu(const Call& call) {
  return evaluate_comparison(call, activate("relu", arg(0)), {call.input(0)}, call.type(0));
}

// Up to opset 10 the bounds are attributes. One that is left out is the type's own, so no infinity passes.
ValueId clip(const Call& call) {
  Values inputs{call.input(0)};
  const auto bound = [&](std::string_view name, int index, double of_floats) -> std::optional<Expr> {
    if (!call.has_input(index)) {
      if (call.has(name)) call.float_input(0);
      if (!is_float(call.type(0))) return std::nullopt;
      return call.any_real(name, of_floats);
    }
    if (call.has(name)) call.fail("a bound is given both as an attribute and as an input");
    if (call.size(index) != 1) call.fail("each bound must be one number");
    inputs.push_back(call.builder().reshape(call.input(index), {}));
    return arg(static_cast<int>(inputs.size()) - 1);
  };
  const double largest =
      call.type(0) == DType::Float64 ? std::numeric_limits<double>::max() : std::numeric_limits<float>::max();
  Expr formula = arg(0);
  if (const auto low = bound("min", 1, -largest)) formula = max(formula, *low);
  if (const auto high = bound("max", 2, largest)) formula = min(formula, *high);
  return evaluate_comparison(call, formula, inputs, call.common_type(inputs));
}

ValueId prelu(const Call& call) {
  ValueId slope = call.parameter(1, "slope");
  // From opset 7 a vector broadcasts over the last axis instead.
  if (call.opset() < 7 && call.rank(1) == 1 && call.rank(0) >= 2) {
    slope = per_channel(call.builder(), slope, call.rank(0));
  }
  return combine_into(call, leaky(arg(0), arg(1)), call.float_input(0), slope);
}

ValueId selu(const Call& call) {
  return named(call, "selu",
               {call.real("alpha", 1.6732632423543772), call.real("gamma", 1.0507009873554805)});
}

ValueId gelu(const Call& call) {
  return named(call, call.text("approximate", "none") == "tanh" ? "gelu_tanh" : "gelu");
}

ValueId hard_sigmoid(const Call& call) {
  return named(call, "hard_sigmoid", {call.real("alpha", 0.2), call.real("beta", 0.5)});
}

ValueId shrink(const Call& call) {
  const Expr x = arg(0);
  const double threshold = call.real("lambd", 0.5);
  const double bias = call.real("bias", 0);
  return map_floats(call,
                    select(less(x, -threshold), x + bias, select(less_equal(x, threshold), 0, x - bias)));
}

ValueId is_nan(const Call& call) {
  return evaluate_comparison(call, equal(equal(arg(0), arg(0)), 0), {call.float_input(0)}, DType::Bool);
}

ValueId is_infinite(const Call& call) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  const Expr positive = call.flag("detect_positive", true) ? equal(arg(0), infinity) : 0;
  const Expr negative = call.flag("detect_negative", true) ? equal(arg(0), -infinity) : 0;
  return evaluate_comparison(call, max(positive, negative), {call.float_input(0)}, DType::Bool);
}

ValueId dropout(const Call& call) {
  const bool trains =
      lacks_test_mode(call) || (call.has_input(2) && call.constant_scalar(2, "training mode") != 0);
  if (trains && (call.has_input(1) ? call.constant_scalar(1, "ratio") : call.real("ratio", 0.5)) != 0) {
    refuse_training(call);
  }
  return call.input(0);
}

}  // namespace

Operators activation_operators() {
  using C = const Call&;
  return {
      {"Ceil", 1, primitive<ceil>},
      {"Celu", 1, [](C c) { return named(c, "celu", {c.real("alpha", 1)}); }, {"alpha"}},
      {"Clip", 3, clip, {"min", "max"}},
      {"Cos", 1, primitive<cos>},
      {"Dropout", 3, dropout, {"is_test", "ratio", "seed"}},
      {"Elu", 1, [](C c) { return named(c, "elu", {c.real("alpha", 1)}); }, {"alpha"}},
      {"Erf", 1, primitive<erf>},
      {"Erfc", 1, [](C c) { return map_floats(c, 1 - erf(arg(0))); }},  // not ONNX's, but Keras writes it
      {"Exp", 1, primitive<exp>},
      {"Floor", 1, primitive<floor>},
      {"Gelu", 1, gelu, {"approximate=none|tanh"}},
      {"HardSigmoid", 1, hard_sigmoid, {"alpha", "beta"}},
      {"HardSwish", 1, [](C c) { return named(c, "hard_swish"); }},
      {"IsInf", 1, is_infinite, {"detect_negative", "detect_positive"}},
      {"IsNaN", 1, is_nan},
      {"LeakyRelu", 1, [](C c) { return named(c, "leaky_relu", {c.real("alpha", 0.01)}); }, {"alpha"}},
      {"Log", 1, primitive<log>},
      {"Mish", 1, [](C c) { return named(c, "mish"); }},
      {"PRelu", 2, prelu},
      {"Reciprocal", 1, [](C c) { return map_floats(c, 1 / arg(0)); }},
      {"Relu", 1, relu},
      {"Round", 1, primitive<round>},
      {"Selu", 1, selu, {"alpha", "gamma"}},
      {"Shrink", 1, shrink, {"bias", "lambd"}},
      {"Sigmoid", 1, primitive<sigmoid>},
      {"Sin", 1, primitive<sin>},
      {"Softplus", 1, [](C c) { return named(c, "softplus"); }},
      {"Softsign", 1, [](C c) { return named(c, "softsign"); }},
      {"Sqrt", 1, primitive<sqrt>},
      {"Swish", 1, [](C c) { return named(c, "swish", {c.real("alpha", 1)}); }, {"alpha"}},
      {"Tanh", 1, primitive<tanh>},
      {"ThresholdedRelu",
       1,
       [](C c) { return named(c, "thresholded_relu", {c.real("alpha", 1)}); },
       {"alpha"}},
  };
}

}  // namespace convc::importer
