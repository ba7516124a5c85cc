// Which layers and tiles are computed directly. tests/property/locality_test.cpp checks the error bound
// itself.
#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

#include "schedule/filter_support.h"
#include "tests/middle/compiled.h"
#include "tests/middle/network.h"

namespace convc::test {
namespace {

const Conv conv_3x3{.window = same_window(2, 3)};

// Multiplies each weight of an 8x8x3x3 tensor by the factor for its filter, channel and tap.
Tensor scale_weights(Tensor weights,
                     const std::function<float(int filter, int channel, int tap)>& get_factor) {
  for (int i = 0; i < weights.size(); ++i) weights.floats()[i] *= get_factor(i / 72, i / 9 % 8, i % 9);
  return weights;
}

// The fraction of the elements that are bitwise identical in the two tensors.
double measure_agreement(const Tensor& first, const Tensor& second) {
  int64_t equal_count = 0;
  for (int64_t i = 0; i < first.size(); ++i) equal_count += first.at(i) == second.at(i) ? 1 : 0;
  return static_cast<double>(equal_count) / static_cast<double>(first.size());
}

TEST_CASE_METHOD(Network, "the dense taps leave out those that some filter does not read", "[guard]") {
  const Tensor weights = uniform({8, 8, 3, 3}, -1, 1);
  const auto find_taps = [&](const std::function<float(int, int, int)>& get_factor) {
    return find_dense_taps(conv_3x3, scale_weights(weights, get_factor));
  };
  const Box all_taps{{0, 3}, {0, 3}};
  CHECK(find_taps([](int, int, int) { return 1; }) == all_taps);
  CHECK(find_taps([](int filter, int channel, int) { return filter != 2 && channel != 5; }) == all_taps);
  CHECK(find_taps([](int, int channel, int) { return channel == 0 ? 1e4F : 1e-4F; }) == all_taps);
  CHECK(find_taps([](int filter, int, int tap) { return filter > 0 || tap < 6; }) == Box{{0, 2}, {0, 3}});
  CHECK(find_taps([](int, int, int tap) { return tap == 4; }) == Box{{1, 2}, {1, 2}});
  CHECK_FALSE(find_taps([](int filter, int channel, int) { return filter / 4 == channel / 4; }));
  CHECK_FALSE(
      find_taps([](int, int, int tap) { return tap == 0 ? std::numeric_limits<float>::infinity() : 1; }));
}

TEST_CASE_METHOD(Network, "a channel that one filter ignores does not count in the probes", "[guard]") {
  const auto ignore_one_kernel = [](int filter, int channel, int) { return filter != 3 || channel != 6; };
  const std::vector<ChannelWeight> weights =
      compute_channel_weights(scale_weights(uniform({8, 8, 3, 3}, -1, 1), ignore_one_kernel), 1);
  CHECK(weights[5].reliability == 1);
  CHECK(weights[6].reliability == 0);
  CHECK(weights[6].mean > 0.5);
}

TEST_CASE_METHOD(Network, "one single-signed filter makes a layer direct before a square root", "[guard]") {
  const ValueId x = image({1, 32, 24, 24});
  Tensor weights = weights_for(x, 32, conv_3x3);
  for (float& weight : weights.floats().first(32 * 9)) weight = std::abs(weight);
  const ValueId sums = b.add(conv_3x3, {x, b.constant(weights)});
  SECTION("with the root") {
    output(b.elementwise(sqrt(Expr::input(0)), {b.slice(sums, 1, {0, 1})}));
    CHECK_THAT(Compiled(graph(), 8).main_work().algorithm, contains("direct"));
  }
  SECTION("with a ReLU") {
    output(relu(sums));
    CHECK_THAT(Compiled(graph(), 8).main_work().algorithm, contains("winograd"));
  }
}

TEST_CASE_METHOD(Network, "integer and single-signed filters have no dense taps", "[guard]") {
  Tensor weights = uniform({8, 8, 3, 3}, -1, 1);
  for (float& weight : weights.floats().first(72)) weight = weight < 0 ? -0.75F : 2.0F;
  CHECK_FALSE(find_dense_taps(conv_3x3, weights));
  CHECK_FALSE(find_dense_taps(conv_3x3, uniform({8, 8, 3, 3}, 0.1, 1)));
}

TEST_CASE_METHOD(Network, "a box sum of ones is exact through a division", "[guard]") {
  Tensor ones(DType::Float32, {1, 16, 24, 24});
  std::ranges::fill(ones.floats(), 1.0F);
  Tensor weights(DType::Float32, {16, 16, 7, 7});
  std::ranges::fill(weights.floats(), 1.0F);
  const ValueId sums = b.add(Conv{.window = Window(2, {.kernel = 7})}, {input(ones), b.constant(weights)});
  output(b.elementwise(Expr::input(0) / 784, {sums}));
  for (const int lanes : all_lanes) {
    const Tensor actual = run_compiled(example, {.target = native_with_lanes(lanes)}, Backend::Llvm).front();
    CHECK(std::ranges::count(actual.floats(), 1.0F) == 16 * 18 * 18);
  }
}

// Under reproducible math a rejected tile has the bits of direct convolution, and an accepted one mostly has
// not.
TEST_CASE_METHOD(Network, "the guard accepts ordinary tiles, and rejects those with an outlier", "[guard]") {
  output(conv(image({1, 32, 24, 24}), 32, 3));
  const auto measure_direct_fraction = [&] {
    CompileOptions options{.target = native_with_lanes(8), .reproducible = true};
    const Tensor guarded = run_compiled(example, options, Backend::Llvm).front();
    options.constant_time = true;
    return measure_agreement(guarded, run_compiled(example, options, Backend::Llvm).front());
  };
  CHECK(measure_direct_fraction() < 0.1);

  // Every tile holds one of these, and also windows without.
  for (int row = 0; row < 24; row += 6) {
    for (int column = 0; column < 24; column += 6) example.inputs[0].set(row * 24 + column, 1e6);
  }
  CHECK(measure_direct_fraction() == 1);
}

TEST_CASE_METHOD(Network, "unrolled code rejects the same tiles", "[guard]") {
  output(conv(image({1, 16, 16}), 16, 5));
  example.inputs[0].set(3, std::numeric_limits<double>::quiet_NaN());
  bool has_branch = false;
  const auto trace = [&](std::string_view stage, const std::string& text) {
    has_branch |= stage == "lower" && text.find("if ") != std::string::npos;
  };
  CompileOptions options{.target = native_with_lanes(8), .reproducible = true, .trace = trace};
  const std::vector<Tensor> expected = run_compiled(example, options, Backend::Llvm);
  REQUIRE(has_branch);
  options.unroll_fully = true;
  const std::vector<Tensor> actual = run_compiled(example, options, Backend::Llvm);
  CHECK(first_difference(actual, expected).empty());
  // Input 3 lies in the windows of outputs 1 to 5.
  CHECK(std::ranges::count_if(actual[0].floats(), [](float value) { return std::isnan(value); }) == 16 * 5);
}

}  // namespace
}  // namespace convc::test
