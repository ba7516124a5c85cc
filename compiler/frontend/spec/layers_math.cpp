// Arithmetic between tensors, and the layers that turn floats into integers.
#include <algorithm>

#include <fmt/core.h>

#include "frontend/spec/layer.h"

namespace convc::spec {
namespace {

// The inputs, then the layer's `value`. They are aligned at the batch, so that [batch, channels] acts on each
// pixel.
std::vector<ValueId> operands(const LayerCall& call) {
  GraphBuilder& b = call.builder;
  if (const Field* value = call.options.find("value")) {
    if (const Field first = value->first_item(); value->is_list() && !first.is_number()) {
      first.fail_expected("a number",
                          fmt::format("name the inputs with `{}: {{from: [a, b]}}`", call.kind()));
    }
    return {call.input_as_is(), call.channel_constant(*value)};
  }
  call.require_several_inputs(", or give a 'value'");
  std::vector<ValueId> values = call.input_values();
  size_t axes = 0;
  for (const ValueId value : values) axes = std::max(axes, b.shape(value).size());
  for (ValueId& value : values) {
    Shape shape = b.shape(value);
    shape.resize(axes, 1);
    value = b.reshape(value, shape);
  }
  return values;
}

template <Function function>
ValueId combine(const LayerCall& call) {
  const Expr step = Expr::apply(function, {Expr::input(0), Expr::input(1)});
  const std::vector<ValueId> values = operands(call);
  ValueId result = values.front();
  for (size_t i = 1; i < values.size(); ++i) result = call.builder.elementwise(step, {result, values[i]});
  return result;
}

ValueId average(const LayerCall& call) {
  call.require_several_inputs();
  const auto input_count = static_cast<double>(call.inputs.size());
  return call.builder.elementwise(Expr::input(0) / input_count, {combine<Function::Add>(call)});
}

ValueId to_bytes(const LayerCall& call) {
  const Expr x = Expr::input(0);
  // A NaN fails the comparison, and so becomes 0.
  return call.builder.elementwise(select(less(0, x), round(clamp(x, 0, 255)), 0), {call.input_as_is()},
                                  DType::UInt8);
}

ValueId argmax(const LayerCall& call) {
  return call.builder.add(Reduce{Reduce::Kind::ArgMax, {call.axis()}}, {call.input()});
}

}  // namespace

LayerKinds math_layers() {
  return {
      {"add", {"value"}, combine<Function::Add>},
      {"subtract", {"value"}, combine<Function::Subtract>},
      {"multiply", {"value"}, combine<Function::Multiply>},
      {"divide", {"value"}, combine<Function::Divide>},
      {"power", {"value"}, combine<Function::Pow>},
      {"maximum", {"value"}, combine<Function::Max>},
      {"minimum", {"value"}, combine<Function::Min>},
      {"average", {}, average},
      {"argmax", {"axis"}, argmax},
      {"to_uint8", {}, to_bytes},
  };
}

}  // namespace convc::spec
