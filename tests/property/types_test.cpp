// Integer and float64 kernels against the reference. Integers must be equal, and float64 nearly so.
#include <cmath>
#include <cstring>
#include <limits>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "backend/target.h"
#include "graph/integer_conv.h"
#include "graph/reference/reference.h"
#include "tests/property/harness.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

const Expr x = Expr::input(0);
const Expr y = Expr::input(1);

class TypedExample {
 public:
  Example example;
  GraphBuilder b{example.graph};
  Random random{1};

  // Of every magnitude, and often at the ends of the range or near zero.
  Tensor generate_integers(DType type, const Shape& shape) {
    Tensor tensor(type, shape);
    const int64_t bytes = traits(type).bytes;
    const auto lowest = static_cast<int64_t>(~uint64_t{0} << (8 * bytes - 1));
    for (int64_t i = 0; i < tensor.size(); ++i) {
      const int64_t bits = random.between(lowest / 4, -(lowest / 4)) * 3;
      int64_t value = bits >> random.between(0, 8 * bytes - 1);
      if (random.chance(0.3)) value = random.pick<int64_t>({0, 1, -1, 2, -3, lowest, ~lowest});
      std::memcpy(&tensor.bytes()[i * bytes], &value, bytes);
    }
    return tensor;
  }

  // Magnitudes from 2^min_exponent to 2^max_exponent, after the `special` values.
  Tensor generate_floats(DType type, const Shape& shape, double min_exponent, double max_exponent,
                         const std::vector<double>& special = {}) {
    Tensor tensor(type, shape);
    for (int64_t i = 0; i < tensor.size(); ++i) {
      const double magnitude = std::exp2(random.real(min_exponent, max_exponent));
      tensor.set(i, i < std::ssize(special) ? special[i] : magnitude * random.pick({1, -1}));
    }
    return tensor;
  }

  ValueId add_input(const Tensor& tensor) {
    example.inputs.push_back(tensor);
    return b.input({fmt::format("in{}", example.inputs.size()), tensor.type(), tensor.shape()});
  }

  // `tolerance` is relative, for each element of a float output.
  void add_output(ValueId value, double tolerance = 0) {
    b.output(fmt::format("out{}", tolerances_.size()), value);
    tolerances_.push_back(tolerance);
  }

  // With vectors, scalars, reproducible math and, if `unrolls`, straight-line code.
  void check_all_targets(bool unrolls = false) const {
    check_target({.target = native_with_lanes(8)}, Backend::Llvm);
    check_target({.target = native_with_lanes(4), .threads = 2, .reproducible = true}, Backend::Llvm);
    check_target({.target = resolve_target("native")}, Backend::Cpp);
    check_target({.target = resolve_target("generic"), .unroll_fully = unrolls}, Backend::Cpp);
  }

 private:
  static bool is_close(double actual, double expected, double tolerance) {
    if (std::isnan(expected)) return std::isnan(actual);
    return actual == expected ||
           (std::isfinite(expected) && std::abs(actual - expected) <= tolerance * std::abs(expected));
  }

  void check_target(const CompileOptions& options, Backend backend) const {
    const std::vector<Tensor> expected = reference::run(example.graph, example.inputs);
    const std::vector<Tensor> actual = run_compiled(example, options, backend);
    for (size_t output = 0; output < expected.size(); ++output) {
      INFO("output " << output << ", " << options.target.lanes << " lanes, "
                     << (backend == Backend::Cpp ? "C++" : "LLVM"));
      if (!is_float(expected[output].type())) {
        CHECK(actual[output].integers() == expected[output].integers());
        continue;
      }
      std::vector<std::string> mismatches;
      for (int64_t i = 0; i < expected[output].size() && mismatches.size() < 3; ++i) {
        if (is_close(actual[output].at(i), expected[output].at(i), tolerances_[output])) continue;
        mismatches.push_back(
            fmt::format("element {} is {}, not {}", i, actual[output].at(i), expected[output].at(i)));
      }
      CAPTURE(mismatches);
      CHECK(mismatches.empty());
    }
  }

  std::vector<double> tolerances_;
};

TEST_CASE("integer expressions are exact", "[types]") {
  TypedExample t;
  for (const DType type : {DType::Int32, DType::Int64}) {
    const ValueId left = t.add_input(t.generate_integers(type, {97}));
    const ValueId right = t.add_input(t.generate_integers(type, {97}));
    for (const Expr& formula : {x * y - abs(x), x / y, remainder(x, y), x / -7 + remainder(y, 10),
                                pow(x, y) + pow(y, 5), select(less(x, y), -x, max(x, y) + equal(x, y))}) {
      t.add_output(t.b.elementwise(formula.with_type(type), {left, right}, type));
    }
    for (const DType to : {DType::Int32, DType::Int64, DType::Float32, DType::Float64})
      t.add_output(t.b.cast(left, to));
  }
  t.check_all_targets();
}

TEST_CASE("integers and float64 keep their bits in reductions, products and data movement", "[types]") {
  using enum Reduce::Kind;
  const DType type = GENERATE(DType::Int32, DType::Int64, DType::Float64);
  TypedExample t;
  GraphBuilder& b = t.b;
  // Positive floats, whose sums do not cancel.
  const auto generate = [&](const Shape& shape) {
    if (!is_float(type)) return t.generate_integers(type, shape);
    Tensor tensor(type, shape);
    for (int64_t i = 0; i < tensor.size(); ++i) tensor.set(i, t.random.real(0.5, 2));
    return tensor;
  };
  // An odd count of floats comes first, so that a later 8-byte tensor has to be aligned.
  const ValueId floats = t.add_input(t.generate_floats(DType::Float32, {3}, 0, 1));
  t.add_output(b.add(
      Gather{0}, {b.constant(t.generate_floats(DType::Float32, {5}, 0, 1)), b.cast(floats, DType::Int32)}));

  const ValueId input = t.add_input(generate({1, 3, 11}));
  const ValueId sums = b.elementwise((x + y).with_type(type), {input, b.constant(generate({11}))}, type);
  for (const Reduce::Kind kind : {Sum, Product, Max, Min, ArgMax, ArgMaxLast}) {
    for (const int axis : {1, 2}) t.add_output(b.add(Reduce{kind, {axis}}, {sums}), 1e-14);
  }
  t.add_output(b.add(MatMul{}, {sums, b.constant(generate({1, 11, 5}))}), 1e-14);
  t.add_output(
      b.add(Pool{Pool::Kind::Max, {{.kernel = 3, .padding = {1, 1}}}, {Fill::Kind::Ignore}}, {sums}));
  t.add_output(b.add(Pad{{{}, {1, 0}, {2, 1}}, {.value = -5}}, {b.concat({sums, input}, 2)}));
  t.add_output(b.transpose(sums, {2, 1, 0}));
  t.add_output(
      b.add(Gather{0}, {b.constant(generate({6})), t.add_input(t.generate_integers(DType::Int64, {9}))}));
  t.add_output(input);
  t.check_all_targets(/*unrolls=*/true);
}

TEST_CASE("float64 functions are within a few units in the last place", "[types]") {
  constexpr DType type = DType::Float64;
  const std::vector<double> special{0,   -0.0, 1,     -1,  infinity,         -infinity, not_a_number,
                                    0.5, -2.5, 709.7, 5.9, 3.141592653589793};
  TypedExample t;
  const ValueId moderate = t.add_input(t.generate_floats(type, {2000}, -8, 9, special));
  const ValueId extreme = t.add_input(t.generate_floats(type, {2000}, -1000, 1023, special));
  const ValueId values = t.b.concat({moderate, extreme}, 0);
  for (const Expr& formula : {sqrt(x), floor(x), round(x)}) t.add_output(t.b.elementwise(formula, {values}));
  for (const Expr& formula : {exp(x), log(x), tanh(x), sigmoid(max(x, -700)), sin(x), cos(x)})
    t.add_output(t.b.elementwise(formula, {values}), 2e-15);
  t.add_output(t.b.elementwise(erf(x), {values}), 4e-15);
  const ValueId exponents = t.add_input(
      t.generate_floats(type, {64, 1}, -4, 6, {0, 1, -1, 3, -2, infinity, -infinity, not_a_number}));
  t.add_output(t.b.elementwise(pow(x, y), {t.b.slice(moderate, 0, {0, 64}), exponents}), 5e-16);
  t.check_all_targets();
}

TEST_CASE("float64 pow is exact on exact powers", "[types]") {
  TypedExample t;
  Tensor bases(DType::Float64, {40, 1});
  Tensor exponents(DType::Float64, {10});
  for (int64_t i = 0; i < bases.size(); ++i) bases.set(i, static_cast<double>(i - 5));
  for (int64_t i = 0; i < exponents.size(); ++i) exponents.set(i, static_cast<double>(i + 1));
  t.add_output(t.b.elementwise(pow(x, y), {t.add_input(bases), t.add_input(exponents)}));
  t.check_all_targets();
}

TEST_CASE("float remainders and rounding to 16 bits are exact", "[types]") {
  const std::vector<double> special{0,     7,    -1e9, infinity, not_a_number, 65519,
                                    65520, 2049, 2051, 257,      259,          0x3p-25};
  TypedExample t;
  for (const DType type : {DType::Float32, DType::Float64}) {
    const double max_exponent = type == DType::Float32 ? 127.9 : 1023.9;
    const double min_exponent = type == DType::Float32 ? -100 : -960;  // so that no result is denormal
    const ValueId dividends = t.add_input(t.generate_floats(type, {64}, min_exponent, max_exponent, special));
    const ValueId divisors =
        t.add_input(t.generate_floats(type, {64, 1}, min_exponent, max_exponent, special));
    t.add_output(t.b.elementwise(remainder(x, y), {dividends, divisors}));
    t.add_output(t.b.elementwise(remainder(x, 7), {dividends}));
  }
  const ValueId values = t.add_input(t.generate_floats(DType::Float32, {512}, -27, 17, special));
  for (const Function function : {Function::RoundToFloat16, Function::RoundToBFloat16})
    t.add_output(t.b.elementwise(Expr::apply(function, {x}), {values}));
  t.check_all_targets();
}

TEST_CASE("integer convolutions are exact above 2^24", "[types]") {
  TypedExample t;
  const auto generate = [&](DType type, const Shape& shape) {
    Tensor tensor(type, shape);
    for (int64_t i = 0; i < tensor.size(); ++i)
      tensor.set(i, static_cast<double>(t.random.between(200, 255)));
    return tensor;
  };
  const ValueId zero_point = t.add_input(Tensor(DType::UInt8, {}));
  t.example.inputs[0].set(0, 3);
  const auto add_conv = [&](const Shape& input, const Shape& weights) {
    Conv conv{.groups = input[1] / weights[1]};
    for (int axis = 2; axis < rank(input); ++axis)
      conv.window.push_back({.kernel = weights[axis], .padding = {1, 1}});
    const ValueId bytes = t.add_input(generate(DType::UInt8, input));
    t.add_output(
        convolve_integers(t.b, conv, bytes, zero_point, t.b.constant(generate(DType::Int32, weights))));
  };
  add_conv({1, 128, 8, 8}, {16, 128, 3, 3});
  add_conv({1, 512, 5}, {6, 256, 3});
  add_conv({1, 4, 703}, {4, 1, 701});
  t.check_all_targets();
}

}  // namespace
}  // namespace convc::test
