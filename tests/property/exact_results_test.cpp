// Results that a direct float32 implementation computes exactly, and that a floor or a comparison would show
// to be off by one ulp.
#include <cmath>
#include <limits>
#include <vector>

#include <fmt/format.h>

#include "backend/target.h"
#include "graph/quantization.h"
#include "graph/reference/reference.h"
#include "graph/resize.h"
#include "tests/property/harness.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

using Floats = std::vector<float>;

const Expr x = Expr::input(0);
const Expr y = Expr::input(1);

struct ExactExample {
  ValueId add_input(const Shape& shape, const Floats& values) {
    example.inputs.push_back(Tensor::of_floats(shape, values));
    return b.input({fmt::format("in{}", example.inputs.size()), DType::Float32, shape});
  }
  ValueId add_input(const Floats& values) { return add_input({std::ssize(values)}, values); }

  void expect(ValueId result, const Floats& values) {
    b.output(fmt::format("out{}", expected.size()), result);
    expected.push_back(Tensor::of_floats(b.shape(result), values));
  }

  // The generic target has no fused multiply-add.
  void check_bits() const {
    CHECK(first_difference(reference::run(example.graph, example.inputs), expected).empty());
    for (const char* target : {"native", "generic"}) {
      for (const Backend backend : {Backend::Llvm, Backend::Cpp}) {
        INFO(target << (backend == Backend::Llvm ? ", LLVM" : ", C++"));
        const std::vector<Tensor> actual = run_compiled(example, {.target = resolve_target(target)}, backend);
        CHECK_THAT(first_difference(actual, expected), Catch::Matchers::Equals(""));
      }
    }
  }

  Example example{.graph = {.name = "exact"}};
  GraphBuilder b{example.graph};
  std::vector<Tensor> expected;
};

TEST_CASE_METHOD(ExactExample, "pow is exact on integer powers and their roots", "[math]") {
  Floats bases;
  Floats exponents;
  Floats powers;
  const auto add_row = [&](double base, double exponent, double power) {
    bases.push_back(static_cast<float>(base));
    exponents.push_back(static_cast<float>(exponent));
    powers.push_back(static_cast<float>(power));
  };
  for (int n = -126; n <= 127; ++n) add_row(2, n, std::ldexp(1, n));
  for (int base = 2; base <= 4096; ++base) {
    double power = 1;
    for (int n = 1; power * base <= 0x1p24; ++n) {
      power *= base;
      add_row(base, n, power);
      add_row(-base, n, n % 2 == 0 ? power : -power);
      add_row(std::ldexp(base, -5), n, std::ldexp(power, -5 * n));
      add_row(base * base, n / 2.0, power);
    }
  }
  add_row(10, 10, 1e10);
  add_row(81, 0.75, 27);
  add_row(0.25, -1.5, 8);
  expect(b.elementwise(pow(x, y), {add_input(bases), add_input(exponents)}), powers);
  check_bits();
}

TEST_CASE_METHOD(ExactExample, "pow is exact with a constant base or exponent", "[math]") {
  const auto expect_values = [&](const Expr& formula, const Floats& arguments, const Floats& values) {
    expect(b.elementwise(formula, {add_input(arguments)}), values);
  };
  expect_values(pow(10, x), {0, 1, 2, 3, 7, 10, -1}, {1, 10, 100, 1000, 1e7F, 1e10F, 0.1F});
  expect_values(pow(-3, x), {0, 1, 2, 5, 15}, {1, -3, 9, -243, -14348907});
  expect_values(pow(x, 5), {3, -3, 27}, {243, -243, 14348907});
  expect_values(pow(x, 15), {3, -2, 0.5}, {14348907, -32768, 0x1p-15F});
  expect_values(pow(x, 0.5), {4, 9, 16769025}, {2, 3, 4095});
  expect_values(pow(x, 1.5), {4, 9, 100}, {8, 27, 1000});
  expect_values(pow(x, -2), {2, 10, -4}, {0.25, 0.01F, 0.0625});
  expect_values(pow(x, -3), {2, 10, -4}, {0.125, 0.001F, -0.015625});
  check_bits();
}

TEST_CASE_METHOD(ExactExample, "constant exponents of 0.5 and -0.5 follow C's pow", "[math]") {
  constexpr float infinity = std::numeric_limits<float>::infinity();
  const ValueId bases = add_input({-infinity, -0.0F, 4, infinity});
  expect(b.elementwise(pow(x, 0.5), {bases}), {infinity, 0, 2, infinity});
  expect(b.elementwise(pow(x, -0.5), {bases}), {0, infinity, 0.5, 0});
  check_bits();
}

TEST_CASE_METHOD(ExactExample, "a C++ compiler does not fuse a model's multiply and add", "[math]") {
  constexpr int count = 21;  // whole vectors and a remainder
  const auto add_filled_input = [&](float value) { return add_input(Floats(count, value)); };
  expect(b.elementwise(x * x - y * y, {add_filled_input(0.1F), add_filled_input(0.1F)}), Floats(count, 0));
  expect(b.elementwise(floor(x * 0.7F - 7), {add_filled_input(10)}), Floats(count, 0));
  const ValueId huge = add_filled_input(3e38F);
  const Floats infinities(count, std::numeric_limits<float>::infinity());
  expect(b.elementwise(x + x - y, {huge, add_filled_input(3e38F)}), infinities);
  expect(b.elementwise(x / 0.5 - y, {huge, add_filled_input(3e38F)}), infinities);

  const Target native = resolve_target("native");
  for (const char* compiler : {"g++", "clang++-19"}) {
    for (const char* name : {"native", "generic"}) {
      INFO(compiler << " for " << name);
      Target target = resolve_target(name);
      target.cpu = native.cpu;  // so that generic code can be fused too
      target.features = native.features;
      const std::vector<Tensor> actual = run_compiled(example, {.target = target}, Backend::Cpp, {compiler});
      CHECK_THAT(first_difference(actual, expected), Catch::Matchers::Equals(""));
    }
  }
}

TEST_CASE_METHOD(ExactExample, "functions are exact at their exact points", "[math]") {
  const ValueId zero = add_input({0});
  expect(b.elementwise(exp(x), {zero}), {1});
  expect(b.elementwise(log(x + 1), {zero}), {0});
  expect(b.elementwise(sigmoid(x), {zero}), {0.5});
  expect(b.elementwise(cos(x), {zero}), {1});
  expect(b.elementwise(sin(x), {add_input({0, -0.0F, 1.5707964F})}), {0, -0.0F, 1});
  expect(b.elementwise(x / 41, {add_input({41, 82, -287})}), {1, 2, -7});
  check_bits();
}

// The expected values are ONNX Runtime's. Float32 gives 14.999999 for 2^15.
TEST_CASE_METHOD(ExactExample, "the quotient of two logarithms rounds as in float32", "[math]") {
  const Floats arguments{2, 8, 128, 1024, 8192, 32768, 0x1p26F, 10, 100, 1000, 1e4F, 1e6F};
  const Floats bases{2, 2, 2, 2, 2, 2, 2, 10, 10, 10, 10, 10};
  expect(b.elementwise(floor(log(x) / log(y)), {add_input(arguments), add_input(bases)}),
         {1, 3, 7, 10, 13, 14, 26, 1, 2, 3, 4, 6});
  for (const char* target : {"native", "generic"}) {
    const std::vector<Tensor> actual =
        run_compiled(example, {.target = resolve_target(target)}, Backend::Llvm);
    CHECK_THAT(first_difference(actual, expected), Catch::Matchers::Equals(""));
  }
}

TEST_CASE_METHOD(ExactExample, "a mean or an interpolation of equal values is that value", "[math]") {
  constexpr int64_t size = 47;
  const Floats channel_values{1, 3, 41, -255};
  const auto fill_channels = [&](int64_t pixel_count) {
    Floats values;
    for (const float value : channel_values) values.insert(values.end(), pixel_count, value);
    return values;
  };
  const ValueId image = add_input({1, 4, size, size}, fill_channels(size * size));
  const auto expect_unchanged = [&](const Op& op) {
    const ValueId result = b.add(op, {image});
    expect(result, fill_channels(element_count(b.shape(result)) / 4));
  };
  const Fill ignore{Fill::Kind::Ignore};
  expect_unchanged(Pool{Pool::Kind::Mean, {{.kernel = 1}, {.kernel = 41}}});
  expect_unchanged(Pool{Pool::Kind::Mean, Window(2, {.kernel = 11, .padding = {5, 5}}), ignore});
  expect_unchanged(Pool{Pool::Kind::Mean, Window(2, {.kernel = 7, .stride = 3, .overhang = 2})});
  expect_unchanged(Pool{Pool::Kind::Mean, {{.kernel = 7}, {.kernel = 7, .padding = {6, 0}}}, ignore});
  expect_unchanged(Reduce{Reduce::Kind::Mean, {2, 3}});
  expect_unchanged(Reduce{Reduce::Kind::Mean, {3}});
  for (const auto mode : {Interpolation::Mode::Linear, Interpolation::Mode::Cubic}) {
    const Interpolation how{.mode = mode, .antialias = true};
    expect_unchanged(
        Resize{{resize_axis(2, size, 77, 77.0 / size, how), resize_axis(3, size, 20, 20.0 / size, how)}});
  }
  check_bits();
}

TEST_CASE_METHOD(ExactExample, "a quantised division keeps its exact quotients and ties", "[math]") {
  Tensor bytes(DType::UInt8, {256});
  for (int i = 0; i < bytes.size(); ++i) bytes.set(i, i);
  example.inputs.push_back(bytes);
  const ValueId input = b.input({"bytes", DType::UInt8, bytes.shape()});
  const Quantization unit{DType::UInt8, 1, 0};
  b.output("ties", quantize(b, dequantize(b, input, unit), {DType::UInt8, 14, 0}));
  b.output("quotients",
           quantize(b, b.elementwise(floor(x / 41), {dequantize(b, input, {DType::UInt8, 2, 0})}), unit));
  expected.assign(2, bytes);
  for (int i = 0; i < bytes.size(); ++i) {
    expected[0].set(i, std::nearbyint(i / 14.0));
    expected[1].set(i, std::floor(2 * i / 41.0));
  }
  check_bits();
}

TEST_CASE_METHOD(ExactExample, "an interpolation keeps an infinity", "[math]") {
  constexpr float infinity = std::numeric_limits<float>::infinity();
  const Resize doubling{{resize_axis(0, 3, 6, 2, {.mode = Interpolation::Mode::Linear})}};
  expect(b.add(doubling, {add_input({infinity, 4, 8})}), {infinity, infinity, infinity, 5, 7, 8});
  check_bits();
}

}  // namespace
}  // namespace convc::test
