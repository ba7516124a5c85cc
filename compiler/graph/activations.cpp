// Every formula keeps a NaN, and none overflows in float32 where its result is finite. A select therefore
// gives x, or a function of it, when its comparison is false.
#include "graph/activations.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "support/error.h"

namespace convc {
namespace {

using Parameters = std::span<const double>;
using enum Activation::Parameter::Rule;

constexpr double infinity = std::numeric_limits<double>::infinity();

// Most factors are left at 1, and should then cost nothing.
Expr scaled(const Expr& x, double factor) {
  return factor == 1 ? x : x * factor;
}

Expr hard_sigmoid(const Expr& x, double alpha, double beta) {
  return clamp(x * alpha + beta, 0, 1);
}

// x where it is not negative, else alpha * (exp(rate * x) - 1).
Expr exponential_linear(const Expr& x, double alpha, double rate) {
  return select(less(x, 0), scaled(exp(scaled(x, rate)) - 1, alpha), x);
}

Expr softplus(const Expr& x) {
  return max(x, 0) + log(exp(-abs(x)) + 1);
}

Expr gelu(const Expr& x, Parameters /*none*/) {
  return x * (erf(x * (1 / std::numbers::sqrt2)) * 0.5 + 0.5);
}

// x * (1 + tanh(u)) / 2, which is x * sigmoid(2 * u).
Expr gelu_tanh(const Expr& x, Parameters /*none*/) {
  const double factor = 2 * std::sqrt(2 / std::numbers::pi);
  return x * sigmoid(x * (x * x * (0.044715 * factor) + factor));
}

// x * tanh(softplus(x)) with one exponential. From 20 on the tanh is 1, even in float64.
Expr mish(const Expr& x, Parameters /*none*/) {
  const Expr e = exp(min(x, 20));
  const Expr n = e * (e + 2);
  return x * (n / (n + 2));
}

std::vector<Activation> make_table() {
  // clang-format off
  return {
      {"identity", {}, [](const Expr& x, Parameters) { return x; }},
      {"relu", {}, [](const Expr& x, Parameters) { return max(x, 0); }},
      {"relu6", {}, [](const Expr& x, Parameters) { return clamp(x, 0, 6); }},
      {"clip", {{"min", -infinity}, {"max", infinity, NotBelowPrevious}},
       [](const Expr& x, Parameters p) { return clamp(x, p[0], p[1]); }},
      {"hard_tanh", {{"min", -1}, {"max", 1, NotBelowPrevious}},
       [](const Expr& x, Parameters p) { return clamp(x, p[0], p[1]); }},
      {"leaky_relu", {{.name = "slope", .default_value = 0.01, .keras_default = 0.3}},
       [](const Expr& x, Parameters p) { return leaky(x, p[0]); }},
      {"thresholded_relu", {{"threshold", 1}},
       [](const Expr& x, Parameters p) { return select(less_equal(x, p[0]), 0, x); }},
      {"elu", {{"alpha", 1}}, [](const Expr& x, Parameters p) { return exponential_linear(x, p[0], 1); }},
      {"celu", {{"alpha", 1, NotZero}},
       [](const Expr& x, Parameters p) { return exponential_linear(x, p[0], 1 / p[0]); }},
      {"selu", {{"alpha", 1.6732632423543772}, {"gamma", 1.0507009873554805}},
       [](const Expr& x, Parameters p) { return exponential_linear(x, p[0], 1) * p[1]; }},
      {"gelu", {}, gelu},
      {"gelu_tanh", {}, gelu_tanh},
      {"silu", {}, [](const Expr& x, Parameters) { return x * sigmoid(x); }},
      {"swish", {{"alpha", 1}}, [](const Expr& x, Parameters p) { return x * sigmoid(scaled(x, p[0])); }},
      {"mish", {}, mish},
      {"sigmoid", {}, [](const Expr& x, Parameters) { return sigmoid(x); }},
      {"log_sigmoid", {}, [](const Expr& x, Parameters) { return -softplus(-x); }},
      {"hard_sigmoid", {{"alpha", 1.0 / 6}, {"beta", 0.5}},
       [](const Expr& x, Parameters p) { return hard_sigmoid(x, p[0], p[1]); }},
      {"hard_swish", {}, [](const Expr& x, Parameters) { return x * hard_sigmoid(x, 1.0 / 6, 0.5); }},
      {"tanh", {}, [](const Expr& x, Parameters) { return tanh(x); }},
      {"softplus", {{"beta", 1, NotZero}},
       [](const Expr& x, Parameters p) { return scaled(softplus(scaled(x, p[0])), 1 / p[0]); }},
      {"softsign", {}, [](const Expr& x, Parameters) { return x / (abs(x) + 1); }},
      {"hard_shrink", {{"lambda", 0.5}},
       [](const Expr& x, Parameters p) { return select(less_equal(abs(x), p[0]), 0, x); }},
      {"soft_shrink", {{"lambda", 0.5, NotNegative}},
       [](const Expr& x, Parameters p) { return x - clamp(x, -p[0], p[0]); }},
      {"tanh_shrink", {}, [](const Expr& x, Parameters) { return x - tanh(x); }},
  };
  // clang-format on
}

}  // namespace

Expr leaky(const Expr& x, const Expr& slope) {
  return select(less(x, 0), x * slope, x);
}

std::span<const Activation> activations() {
  static const std::vector<Activation> table = make_table();
  return table;
}

const Activation* find_activation(std::string_view name) {
  const std::span<const Activation> table = activations();
  const auto found = std::ranges::find(table, name, &Activation::name);
  return found == table.end() ? nullptr : &*found;
}

Expr activate(std::string_view name, const Expr& x, std::vector<double> parameters) {
  const Activation* activation = find_activation(name);
  if (activation == nullptr) throw InternalError("there is no activation named " + std::string(name));
  ensure(parameters.size() <= activation->parameters.size(), "an activation gets no parameter that it lacks");
  for (size_t i = parameters.size(); i < activation->parameters.size(); ++i) {
    parameters.push_back(activation->parameters[i].default_value);
  }
  return activation->formula(x, parameters);
}

}  // namespace convc
