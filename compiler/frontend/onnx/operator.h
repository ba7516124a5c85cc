// The table of ONNX operators. To add one, add a row in the file of operators/ that has its kind.
#pragma once

#include <limits>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "frontend/onnx/call.h"

namespace convc::importer {

constexpr int any_count = std::numeric_limits<int>::max();

// Each is an attribute's name, or "name=this|that" where only some values are implemented.
using AttributeRules = std::vector<std::string>;

struct Operator {
  using FirstOutput = ValueId (*)(const Call&);  // a model that uses a further output is refused
  using AllOutputs = Values (*)(const Call&);
  // For outputs whose ONNX types do not follow from the inputs', as Call::infer_source_type has it.
  using TypedOutput = TypedValue (*)(const Call&);
  using TypedOutputs = TypedValues (*)(const Call&);

  std::string_view name;
  int most_inputs = 1;
  std::variant<FirstOutput, AllOutputs, TypedOutput, TypedOutputs> translate;
  AttributeRules attributes;  // any other is refused
};

using Operators = std::vector<Operator>;

Operators activation_operators();
Operators arithmetic_operators();
Operators constant_operators();
Operators convolution_operators();
Operators indexing_operators();
Operators matrix_operators();
Operators normalization_operators();
Operators quantized_operators();
Operators reduction_operators();
Operators reshaping_operators();
Operators resizing_operators();

const Operator* find_operator(std::string_view name);  // null if there is none

}  // namespace convc::importer
