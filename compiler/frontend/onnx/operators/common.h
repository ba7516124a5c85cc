// What operators of several kinds share.
#pragma once

#include <string_view>
#include <vector>

#include "frontend/onnx/operator.h"
#include "frontend/onnx/operators/choice.h"
#include "graph/axes.h"

namespace convc::importer {

// An elementwise formula's first, second and third input.
inline Expr arg(int index) {
  return Expr::input(index);
}

// Broadcasts `other` to x, which keeps its shape: an ONNX "unidirectional" operand.
ValueId combine_into(const Call& call, const Expr& formula, ValueId x, ValueId other);

// The window and the groups of a convolution of input 0 by input 1.
Conv read_conv_attributes(const Call& call);

// In opset 6 a node trains unless 'is_test' is set.
bool lacks_test_mode(const Call& call);
[[noreturn]] void refuse_training(const Call& call);

// The activation that ONNX Runtime's optimiser folds into its FusedConv and FusedGemm.
inline const Choice<std::string_view> fused_activations{"activation",
                                                        {{"Relu", "relu"},
                                                         {"LeakyRelu", "leaky_relu"},
                                                         {"Sigmoid", "sigmoid"},
                                                         {"HardSigmoid", "hard_sigmoid"},
                                                         {"Tanh", "tanh"},
                                                         {"Clip", "clip"}}};
ValueId fused_activation(const Call& call, ValueId x, const std::vector<double>& parameters);

}  // namespace convc::importer
