// The activation functions, as formulas over the primitive expressions.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "graph/expr.h"

namespace convc {

struct Activation {
  struct Parameter {
    enum class Rule : uint8_t { Any, NotZero, NotNegative, NotBelowPrevious };
    std::string_view name;
    double default_value;  // PyTorch's
    Rule rule = Rule::Any;
    std::optional<double> keras_default;  // where it differs
  };
  std::string_view name;  // as a spec spells it
  std::vector<Parameter> parameters;
  Expr (*formula)(const Expr& x, std::span<const double> parameters);
};

std::span<const Activation> activations();
const Activation* find_activation(std::string_view name);  // null if there is none

// x where it is not negative, else x * slope.
Expr leaky(const Expr& x, const Expr& slope);

// The formula of an activation that exists. Parameters left out take their defaults.
Expr activate(std::string_view name, const Expr& x, std::vector<double> parameters = {});

}  // namespace convc
