// Each element of a golden has a limit of its own.
#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include "backend/target.h"
#include "graph/activations.h"
#include "graph/layers.h"
#include "graph/resize.h"
#include "graph/seeded_inputs.h"
#include "tests/graph/net.h"
#include "tools/golden_check.h"
#include "tools/golden_origin.h"
#include "tools/runner.h"

namespace convc::test {
namespace {

const Expr x = Expr::input(0);

// A graph with one output, whose golden is the reference's result.
struct CheckedNet : Net {
  void record(ValueId result) { golden = {.inputs = inputs, .outputs = {run(result)}}; }

  GoldenResult check(const Tensor& actual) const {
    return check_golden_case(golden, std::vector{actual}, graph, {})[0];
  }

  bool passes(const Values& actual) const {
    return check(tensor(golden.outputs[0].shape(), actual, golden.outputs[0].type())).passed;
  }

  ValueId convolve_row(ValueId signal, const Values& taps) {
    return b.add(Conv{.window = {{.kernel = std::ssize(taps)}}}, {signal, b.constant(row(taps))});
  }

  GoldenCase golden;
};

TEST_CASE("a large element does not loosen the limit of another") {
  CheckedNet net;
  net.record(net.b.elementwise(x * 3, {net.input(row({-1e9, 0.5, 1e-20}))}));
  CHECK(net.passes({-3.0001e9, 1.50001, 3.0001e-20}));
  CHECK_FALSE(net.passes({-3e9, 1.501, 3e-20}));
  CHECK_FALSE(net.passes({-3e9, 1.5, 3.01e-20}));
}

TEST_CASE("a failure names the element that exceeds its limit the most") {
  CheckedNet net;
  net.record(net.b.elementwise(x * 2, {net.input(row({5000, 0.5}))}));
  const GoldenResult result = net.check(row({10010, 1.5}));
  CHECK(result.detail ==
        "2 elements exceed their limits; the largest ratio of error to limit is at [0, 0, 1]: expected 1, "
        "actual 1.5, error 0.5, "
        "limit 0.0001");
  CHECK(result.cause == "the kernels changed: the reference still matches the golden");
}

TEST_CASE("a sum that cancels is allowed the error of its own terms only") {
  CheckedNet net;
  net.record(net.convolve_row(net.input(row({1000, 1000, 0, 0, 1, 1})), {0.3, -0.3}));
  CHECK(net.passes({1e-4, 300, 0, -0.3, 1e-7}));
  CHECK_FALSE(net.passes({1, 300, 0, -0.3, 0}));
  CHECK_FALSE(net.passes({0, 300, 1e-12, -0.3, 0}));
  CHECK_FALSE(net.passes({0, 300, 0, -0.3, 1e-3}));
}

TEST_CASE("kernels may use the whole error bound of a convolution, but a changed model may not") {
  // The terms are 400 of 0.1 and -0.1, so the bound is 4e-3 and their root sum of squares is 2.
  CheckedNet net;
  Values taps(400, 0.1);
  std::fill_n(taps.begin(), 200, -0.1);
  net.record(net.convolve_row(net.input(row(Values(400, 1))), taps));
  CHECK(net.passes({1e-3}));
  CHECK_FALSE(net.passes({1e-2}));
  net.golden.outputs = {row({1e-3})};
  CHECK_THAT(net.check(row({0})).cause, contains("the model changed"));
}

TEST_CASE("a non-finite element must match, and loosens no other limit") {
  CheckedNet net;
  net.record(net.convolve_row(net.input(row({nan, 1, 2, inf})), {0.5, 0.25}));
  CHECK(net.passes({nan, 1, inf}));
  CHECK_FALSE(net.passes({nan, 1.01, inf}));
  CHECK_FALSE(net.passes({0, 1, inf}));
  CHECK_FALSE(net.passes({nan, nan, inf}));
  CHECK_FALSE(net.passes({nan, 1, -inf}));
}

TEST_CASE("an int64 output is compared exactly") {
  constexpr int64_t large = (int64_t{1} << 60) + 1;
  const auto make_tensor = [](int64_t value) { return Tensor::of_integers({1}, std::vector{value}); };
  CheckedNet net;
  net.record(net.input(make_tensor(large)));
  CHECK(net.check(make_tensor(large)).passed);
  CHECK_THAT(net.check(make_tensor(large + 1)).detail,
             contains("expected 1152921504606846977, actual 1152921504606846978, error 1, limit 0"));
  CHECK_FALSE(net.check(make_tensor(std::numeric_limits<int64_t>::min())).passed);
}

TEST_CASE("a discontinuous operation may differ only at a near tie") {
  // The sums are 3.00000012, 3.3 and 0.
  CheckedNet net;
  const ValueId sums = net.convolve_row(net.input(row({5, 5, 6, -6})), {0.3, 0.3});
  SECTION("floor") {
    net.record(net.b.elementwise(floor(x), {sums}));
    CHECK(net.passes({2, 3, -1}));
    CHECK_FALSE(net.passes({3, 2, 0}));
  }
  SECTION("a comparison") {
    net.record(net.b.elementwise(less(x, 3), {sums}, DType::Bool));
    CHECK(net.passes({1, 0, 1}));
    CHECK_FALSE(net.passes({0, 1, 1}));
  }
  SECTION("a selection, which passes the jump on") {
    net.record(net.convolve_row(net.b.elementwise(select(less(x, 3), 100, 7), {sums}), {1, 1}));
    CHECK(net.passes({107, 107}));
    CHECK_FALSE(net.passes({14, 14}));
  }
}

TEST_CASE("an arg max may differ only at a near tie, and so may what it selects") {
  CheckedNet net;
  const ValueId scores =
      net.b.elementwise(x * 0.3, {net.input(tensor({3, 2}, {1, 1.0000001, 1, 1.001, 1, 1}))});
  const ValueId index = net.b.add(Reduce{Reduce::Kind::ArgMax, {1}}, {scores});
  SECTION("the index") {
    net.record(index);
    CHECK(net.passes({0, 1, 0}));
    CHECK_FALSE(net.passes({1, 0, 0}));
    CHECK_FALSE(net.passes({1, 1, 1}));  // equal inputs round alike
  }
  SECTION("a table entry") {
    net.record(net.b.add(Gather{}, {net.b.constant(tensor({2}, {50, 0.5})), index}));
    CHECK(net.passes({50, 0.5, 50}));
    CHECK_FALSE(net.passes({0.5, 50, 50}));
  }
}

TEST_CASE("an exact sum that lies on a threshold is no near tie") {
  CheckedNet net;
  const ValueId sums = net.convolve_row(net.input(row({1, 1, 1, 0})), {1, 1, 1});
  net.record(net.b.elementwise(equal(x, 3), {sums}, DType::Bool));
  CHECK(net.passes({1, 0}));
  CHECK_FALSE(net.passes({0, 0}));
}

TEST_CASE("a maximum and the element that it copies are no near tie") {
  // The scores are 0.31, 0.93, 0.62 and -0.31.
  CheckedNet net;
  const ValueId scores = net.convolve_row(net.input(row({1, 3, 2, -1})), {0.31});
  const Expr activation = GENERATE(Expr(x), x * 1.0000001);
  const ValueId maxima = GENERATE(true, false) ? net.b.add(Reduce{Reduce::Kind::Max, {2}}, {scores})
                                               : net.b.elementwise(max(x, 0.7), {scores});
  net.record(
      net.b.elementwise(select(equal(x, Expr::input(1)), x, 0),
                        {net.b.elementwise(activation, {scores}), net.b.elementwise(activation, {maxima})}));
  CHECK(net.passes({0, 0.93, 0, 0}));
  CHECK_FALSE(net.passes({0, 0.931, 0, 0}));
}

TEST_CASE("a maximum with a runner-up within rounding distance is a near tie") {
  CheckedNet net;
  const ValueId scores = net.b.elementwise(x * 0.3, {net.input(row({1, 1.0000004, 0.5}))});
  const ValueId maximum = net.b.add(Reduce{Reduce::Kind::Max, {2}}, {scores});
  net.record(net.b.elementwise(equal(x, Expr::input(1)), {scores, maximum}, DType::Bool));
  CHECK(net.passes({1, 0, 0}));
  CHECK_FALSE(net.passes({0, 1, 1}));
}

TEST_CASE("a golden from another engine may have float32 Resize coordinates") {
  CheckedNet net;
  Values signal(300, 0);
  signal[250] = 1;
  const int64_t output_size = GENERATE(900, 100);
  const Interpolation linear{.mode = Interpolation::Mode::Linear};
  const Resize::Axis axis =
      resize_axis(2, 300, output_size, static_cast<double>(output_size) / 300, linear, {});
  // The coordinate at `index` is exactly 251 or 253. One ulp less gives the element before it a weight
  // of 1.5e-5.
  const int64_t index = output_size == 900 ? 754 : 84;
  if (output_size == 100) signal[252] = 1;
  net.record(net.b.add(Resize{{axis}}, {net.input(row(signal))}));
  const Tensor actual = net.golden.outputs[0];
  REQUIRE(actual.at(index) == 0);

  net.golden.outputs[0].set(index, 1.5e-5);
  CHECK(net.check(actual).passed);
  net.golden.outputs[0].set(index, 1e-3);
  CHECK_FALSE(net.check(actual).passed);
}

TEST_CASE("a golden from another engine may use log1p and expm1") {
  CheckedNet net;
  net.record(net.b.elementwise(activate("softplus", x) + activate("elu", Expr::input(1)),
                               {net.input(row({-40, -1000})), net.input(row({0, -1e-20}))}));
  const Tensor actual = net.golden.outputs[0];
  net.golden.outputs = {row({4.248e-18, -1e-20})};
  CHECK(net.check(actual).passed);
  net.golden.outputs = {row({1e-5, 0})};
  CHECK_FALSE(net.check(actual).passed);
}

TEST_CASE("a softmax may be uniform over a row whose mask absorbs every score") {
  constexpr int row_size = 200;
  CheckedNet net;
  Values scores(row_size);
  for (int i = 0; i < row_size; ++i) scores[i] = -0.1 * i;
  const double mask = GENERATE(-1e9, -1e12, 0.0);
  net.record(softmax(net.b, net.b.elementwise(x + mask, {net.input(row(scores))}), {2}));
  CHECK(net.passes(Values(row_size, 1.0 / row_size)) == (mask != 0));
}

TEST_CASE("a large element does not disable the digest check for another") {
  // The changed model adds and subtracts 1e8, so its allowance covers any small value.
  CheckedNet net;
  net.record(net.b.elementwise((x + 1e8) - 1e8, {net.input(row({1e6, 0.5}))}));
  net.golden.origins = {make_golden_origin(row({1e6, 0.5}))};
  CHECK(net.passes({1e6, 0}));

  net.golden.outputs = {row({1e6, 0.75})};
  net.golden.origins = {make_golden_origin(net.golden.outputs[0])};
  CHECK_THAT(net.check(row({1e6, 0})).cause, contains("differs from the one that was recorded"));
}

TEST_CASE("correct kernels pass on a large output, and one wrong element fails") {
  CheckedNet net;
  Net weights;
  weights.declare({16, 16, 3, 3});
  const ValueId image = net.declare({1, 16, 66, 66});
  net.inputs = seeded_inputs(net.graph, 1);
  const ValueId sums = net.b.add(Conv{.window = Window(2, {.kernel = 3})},
                                 {image, net.b.constant(seeded_inputs(weights.graph, 2)[0])});
  const Expr activation = GENERATE(Expr(x), max(x, 0), floor(x * 10), sigmoid(x * 20));
  net.record(net.b.elementwise(activation, {sums}));

  Tensor actual = make_runner(net.graph, Backend::Llvm, {resolve_target("native")})(net.inputs)[0];
  const GoldenResult result = net.check(actual);
  INFO(result.detail);
  CHECK(result.passed);
  actual.set(0, actual.at(0) + 0.01);
  CHECK_THAT(net.check(actual).detail,
             contains("1 element exceeds its limit; the largest ratio of error to limit is at [0, 0, 0, 0]"));
}

}  // namespace
}  // namespace convc::test
