// Holds the generated code's own exp, log and the rest to the reference, element by element, over all of
// float32's range. A whole tensor's tolerance would hide a wrong small value beside a large one.
#include <cmath>
#include <limits>
#include <numbers>

#include <fmt/format.h>

#include "backend/target.h"
#include "graph/activations.h"
#include "graph/reference/reference.h"
#include "tests/property/harness.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

using Floats = std::vector<float>;
using Limits = std::numeric_limits<float>;

const Expr x = Expr::input(0);
const Expr y = Expr::input(1);

// Denormals may be flushed, so nothing is asked of a result below the smallest normal number.
constexpr double tiny = 2 * double{Limits::min()};

struct Formula {
  Expr expr;
  double relative = 0;
  double absolute = tiny;
};

Floats with_negatives(const Floats& magnitudes) {
  Floats values = magnitudes;
  for (const float magnitude : magnitudes) values.push_back(-magnitude);
  return values;
}

// Special values, the places where functions overflow or round, a fine grid, and samples of every magnitude.
Floats arguments_up_to(float largest) {
  Floats magnitudes{0, Limits::infinity(), Limits::quiet_NaN()};
  for (const float edge : {Limits::min(), 0.49999997F, 0.99999994F, 1.0000001F, 87.3F, 88.7F, 88.8F, 104.0F,
                           4194304.5F, 8388607.5F, 8388609.0F, 2147483648.0F, Limits::max()}) {
    if (edge <= largest) magnitudes.push_back(edge);
  }
  for (int i = 1; i < 64 * 100; ++i) magnitudes.push_back(static_cast<float>(i) / 64);
  Random random(1);
  for (int i = 0; i < 10'000; ++i) {
    magnitudes.push_back(static_cast<float>(std::exp2(random.real(-125, std::log2(largest) - 0.001))));
  }
  return with_negatives(magnitudes);
}

bool is_close(double got, double want, const Formula& formula) {
  if (std::isnan(want)) return std::isnan(got);
  if (std::isinf(want)) return got == want;
  return std::abs(got - want) <= formula.relative * std::abs(want) + formula.absolute;
}

Example example_of(const std::vector<Formula>& formulas, const std::vector<Floats>& arguments) {
  Example example{.graph = {.name = "math"}};
  GraphBuilder b(example.graph);
  std::vector<ValueId> inputs;
  for (const Floats& values : arguments) {
    const Shape shape{std::ssize(values)};
    example.inputs.push_back(Tensor::of_floats(shape, values));
    inputs.push_back(b.input({fmt::format("in{}", inputs.size()), DType::Float32, shape}));
  }
  for (const Formula& formula : formulas) {
    b.output(fmt::format("out{}", example.graph.outputs.size()), b.elementwise(formula.expr, inputs));
  }
  return example;
}

// The first few wrong elements, one on each line.
std::string list_faults(const Formula& formula, const Example& example, const Tensor& got,
                        const Tensor& want) {
  std::string lines;
  int faults = 0;
  for (int64_t i = 0; i < want.size() && faults < 8; ++i) {
    if (is_close(got.at(i), want.at(i), formula)) continue;
    ++faults;
    for (const Tensor& input : example.inputs) lines += fmt::format("{:.9g} ", input.at(i));
    lines += fmt::format("gives {:.9g}, not {:.9g}\n", got.at(i), want.at(i));
  }
  return lines;
}

void check_formulas(const std::vector<Formula>& formulas, const std::vector<Floats>& arguments) {
  const Example example = example_of(formulas, arguments);
  const std::vector<Tensor> want = reference::run(example.graph, example.inputs);
  // The generic target has no fused multiply-add, which the reductions of arguments must do without.
  for (const char* target : {"native", "generic"}) {
    const std::vector<Tensor> got = run_compiled(example, {.target = resolve_target(target)}, Backend::Llvm);
    for (size_t i = 0; i < formulas.size(); ++i) {
      const std::string faults = list_faults(formulas[i], example, got[i], want[i]);
      INFO(target << ": " << to_string(formulas[i].expr) << "\n" << faults);
      CHECK(faults.empty());
    }
  }
}

TEST_CASE("functions of one argument", "[math]") {
  // A model may scale a small result up, so the error is held relative to each result.
  check_formulas({{exp(x), 1e-5},
                  {log(x), 2e-7},
                  {tanh(x), 1e-5},
                  {sigmoid(x), 1e-5},
                  {erf(x), 1e-5},
                  {sqrt(x), 1e-7},
                  {abs(x)},
                  {floor(x)},
                  {ceil(x)},
                  {round(x)},
                  {trunc(x)}},
                 {arguments_up_to(Limits::max())});
}

TEST_CASE("sine and cosine", "[math]") {
  Floats arguments = arguments_up_to(Limits::max());
  // The floats nearest to multiples of pi / 2, where the reduction cancels the most bits.
  for (int i = 1; i < 2000; ++i) arguments.push_back(static_cast<float>(i * std::numbers::pi / 2));
  arguments.insert(arguments.end(), {0x1.f37c8ap+95F, 0x1.47d0fep+34F, 0x1.f9cbe2p+7F});
  check_formulas({{sin(x), 1e-6}, {cos(x), 1e-6}}, {arguments});
}

TEST_CASE("functions of two arguments", "[math]") {
  const Floats bases = with_negatives({0, 1e-20F, 0.003F, 0.5F, 0.999F, 1, 1.001F, 2, 7.25F, 255, 3e10F,
                                       Limits::infinity(), Limits::quiet_NaN()});
  const Floats exponents = with_negatives(
      {0, 0.1F, 0.5F, 0.75F, 1, 2, 2.5F, 3, 4, 11, 1001, 1e10F, Limits::infinity(), Limits::quiet_NaN()});
  std::vector<Floats> pairs(2);
  for (const float base : bases) {
    pairs[0].insert(pairs[0].end(), exponents.size(), base);
    pairs[1].insert(pairs[1].end(), exponents.begin(), exponents.end());
  }
  check_formulas({{pow(x, y), 5e-7},
                  {max(x, y)},
                  {min(x, y)},
                  {less(x, y)},
                  {less_equal(x, y)},
                  {equal(x, y)},
                  {select(x, y, 5)}},
                 pairs);
}

TEST_CASE("constant powers", "[math]") {
  std::vector<Formula> formulas;
  for (const double exponent : {0.0, 1.0, 2.0, 3.0, -1.0, -2.0, 1.5, -0.75})
    formulas.push_back({pow(x, exponent), 5e-7});
  check_formulas(formulas, {arguments_up_to(1e10F)});
}

TEST_CASE("activations neither overflow nor lose a NaN", "[math]") {
  std::vector<Formula> formulas;
  for (const Activation& activation : activations())
    formulas.push_back({activate(activation.name, x), 1e-5, 1e-6});
  check_formulas(formulas, {arguments_up_to(1e38F)});
}

}  // namespace
}  // namespace convc::test
