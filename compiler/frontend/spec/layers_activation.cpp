// The activations: a layer for each row of graph/activations.cpp, and the few others.
#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "frontend/spec/layer.h"
#include "graph/activations.h"
#include "graph/axes.h"
#include "graph/layers.h"

namespace convc::spec {
namespace {

template <Function function>
ValueId unary(const LayerCall& call) {
  return call.builder.elementwise(Expr::apply(function, {Expr::input(0)}), {call.input_as_is()});
}

ValueId square(const LayerCall& call) {
  return call.builder.elementwise(Expr::input(0) * Expr::input(0), {call.input_as_is()});
}

template <auto function>
ValueId along_axis(const LayerCall& call) {
  return function(call.builder, call.input(), {call.axis()});
}

// PyTorch has one slope, or one for each channel. Keras has one for each element, or for each along some
// axes.
ValueId prelu(const LayerCall& call) {
  GraphBuilder& b = call.builder;
  const Role role{"weights", "weight", "alpha"};
  const bool given = call.has_weight(role);
  const int64_t channels = call.channels();
  const int axes = rank(call.shape());
  Shape keras_shape(axes - 1, given ? any_size : 1);
  keras_shape.back() = given ? any_size : channels;
  ValueId slopes = call.weight({role, {keras_shape.back()}, keras_shape, 0.1, 0.3});
  if (call.keras()) {
    Shape batched = b.shape(slopes);
    batched.insert(batched.begin(), 1);
    slopes = to_channels_first(b, b.reshape(slopes, batched));
  } else {
    slopes = per_channel(b, slopes, axes);
  }
  if (!std::ranges::equal(b.shape(slopes), call.shape(),
                          [](int64_t own, int64_t size) { return own == 1 || own == size; })) {
    call.fail(fmt::format("slopes of {} do not fit the input {}", format_shape(b.shape(slopes)),
                          format_shape(call.shape())),
              "give one slope, or one for each channel");
  }
  return b.elementwise(leaky(Expr::input(0), Expr::input(1)), {call.input_as_is(), slopes});
}

double read_parameter(const LayerCall& call, const Activation::Parameter& parameter) {
  using Rule = Activation::Parameter::Rule;
  const Field* given = call.options.find(std::string(parameter.name));
  if (given == nullptr)
    return call.keras() && parameter.keras_default ? *parameter.keras_default : parameter.default_value;
  const double value = given->number();
  if (parameter.rule == Rule::NotZero && !std::isnormal(static_cast<float>(value)))
    given->fail_expected("other than 0", call.kind() + " divides by it");
  if (parameter.rule == Rule::NotNegative && value < 0) given->fail_expected("at least 0");
  return value;
}

ValueId activation_layer(const LayerCall& call) {
  const Activation& activation = *find_activation(call.kind());
  const std::vector<Activation::Parameter>& parameters = activation.parameters;
  std::vector<double> values(parameters.size());
  for (size_t i = 0; i < values.size(); ++i) {
    values[i] = read_parameter(call, parameters[i]);
    if (parameters[i].rule == Activation::Parameter::Rule::NotBelowPrevious && values[i] < values[i - 1]) {
      const std::string_view lower = parameters[i - 1].name;
      call.fail(fmt::format("'{}' is {}, which is above the '{}' of {}", lower, values[i - 1],
                            parameters[i].name, values[i]),
                fmt::format("give both, the lower as '{}'", lower));
    }
  }
  return call.builder.elementwise(activation.formula(Expr::input(0), values), {call.input_as_is()});
}

// All the work is in the key that every layer has.
ValueId only_activation(const LayerCall& call) {
  call.options.at("activation");
  return call.input_as_is();
}

}  // namespace

LayerKinds activation_layers() {
  constexpr bool activation = true;
  LayerKinds kinds{
      {"prelu", {"weights"}, prelu},
      {"activation", {"activation"}, only_activation},
      {"abs", {}, unary<Function::Abs>, activation},
      {"negate", {}, unary<Function::Negate>, activation},
      {"sqrt", {}, unary<Function::Sqrt>, activation},
      {"exp", {}, unary<Function::Exp>, activation},
      {"log", {}, unary<Function::Log>, activation},
      {"sin", {}, unary<Function::Sin>, activation},
      {"cos", {}, unary<Function::Cos>, activation},
      {"square", {}, square, activation},
      {"softmax", {"axis"}, along_axis<softmax>, activation},
      {"log_softmax", {"axis"}, along_axis<log_softmax>, activation},
  };
  for (const Activation& row : activations()) {
    Words keys;
    for (const Activation::Parameter& parameter : row.parameters) keys.emplace_back(parameter.name);
    kinds.push_back({std::string(row.name), keys, activation_layer, activation});
  }
  return kinds;
}

}  // namespace convc::spec
