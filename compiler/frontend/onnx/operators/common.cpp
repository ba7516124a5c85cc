#include "frontend/onnx/operators/common.h"

#include <fmt/core.h>

#include "graph/activations.h"

namespace convc::importer {

ValueId combine_into(const Call& call, const Expr& formula, ValueId x, ValueId other) {
  GraphBuilder& b = call.builder();
  const ValueId result = b.elementwise(formula, {x, other});
  if (b.shape(result) != b.shape(x)) {
    call.fail(fmt::format("a parameter of {} does not broadcast to {}", format_shape(b.shape(other)),
                          format_shape(b.shape(x))));
  }
  return result;
}

bool lacks_test_mode(const Call& call) {
  return call.integer("is_test", call.opset() < 7 ? 0 : 1) == 0;
}

void refuse_training(const Call& call) {
  call.fail("training mode is not supported", "export the model in evaluation mode");
}

ValueId fused_activation(const Call& call, ValueId x, const std::vector<double>& parameters) {
  const Activation& activation = *find_activation(fused_activations.read(call, "identity"));
  if (parameters.size() != activation.parameters.size()) {
    call.fail(fmt::format("activation '{}' takes {} parameters, but is given {}", call.text("activation", ""),
                          activation.parameters.size(), parameters.size()));
  }
  return call.builder().elementwise(activation.formula(arg(0), parameters), {x});
}

}  // namespace convc::importer
