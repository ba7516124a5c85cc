// Layers and networks on which rounding errors grow large. To see how much of the tolerance each uses:
//   build/bin/test_middle -# "[#accuracy_test]" --success
#include <numeric>

#include "graph/layers.h"
#include "tests/middle/compiled.h"
#include "tests/middle/network.h"

namespace convc::test {
namespace {

void remove_mean(std::span<float> values) {
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
  for (float& value : values) value -= static_cast<float>(mean);
}

// A large mean must cancel, so that the results are small beside the sums that lead to them.
struct OffsetNetwork : Network {
  // The mean is 100 standard deviations.
  ValueId offset_image(int64_t channels, const Shape& pixels) {
    Shape shape{1, channels};
    shape.insert(shape.end(), pixels.begin(), pixels.end());
    return input(uniform(shape, 100 - std::sqrt(3), 100 + std::sqrt(3)));
  }

  // Every filter sums to zero, and every other one does so in each channel. The padding repeats the edge,
  // since zeros would make large results there, and with them a wide tolerance.
  ValueId zero_sum_conv(ValueId x, int64_t filters, int64_t kernel) {
    const Conv op{same_window(rank(b.shape(x)) - 2, kernel), {Fill::Kind::Replicate}};
    Tensor weights = weights_for(x, filters, op);
    const int64_t depth = weights.size() / filters;
    for (int64_t start = 0; start < weights.size();) {
      const int64_t count = start / depth % 2 == 0 ? depth : depth / b.shape(x)[1];
      remove_mean(weights.floats().subspan(start, count));
      start += count;
    }
    return b.add(op, {x, b.constant(weights)});
  }
};

TEST_CASE_METHOD(OffsetNetwork, "thick layers are accurate when the mean is large") {
  const int64_t channels = GENERATE(16, 64, 256);
  const Shape pixels = GENERATE(Shape{1024}, Shape{48, 48}, Shape{12, 12, 12});
  const bool direct = GENERATE(false, true);
  CAPTURE(channels, pixels, direct);
  output(zero_sum_conv(offset_image(channels, pixels), 32, 3));
  check_against_reference(example, direct);
}

TEST_CASE_METHOD(OffsetNetwork, "long windows are accurate when the mean is large") {
  const int64_t channels = GENERATE(16, 128);
  const int64_t kernel = GENERATE(7, 15, 39);
  CAPTURE(channels, kernel);
  output(zero_sum_conv(offset_image(channels, {600}), 32, kernel));
  check_against_reference(example);
}

TEST_CASE_METHOD(OffsetNetwork, "upsampled layers are accurate when the mean is large") {
  const int64_t channels = GENERATE(16, 64, 256);
  const Shape pixels = GENERATE(Shape{512}, Shape{23, 23}, Shape{5, 5, 5});
  CAPTURE(channels, pixels);
  output(zero_sum_conv(upsample(offset_image(channels, pixels)), 32, 3));
  check_against_reference(example);
}

TEST_CASE_METHOD(OffsetNetwork, "stems are accurate when the mean is large") {
  const Shape pixels = GENERATE(Shape{1536}, Shape{96, 96}, Shape{12, 12, 12});
  CAPTURE(pixels);
  output(zero_sum_conv(offset_image(3, pixels), 32, 9));
  check_against_reference(example);
}

TEST_CASE_METHOD(OffsetNetwork, "an instance norm over 512x512 is accurate when the mean is large") {
  ValueId x = offset_image(4, {512, 512});
  // The sums run along the vectors in one layout, and across them in the other.
  const bool channels_last = GENERATE(false, true);
  CAPTURE(channels_last);
  if (channels_last) x = b.transpose(b.reshape(x, {1, 512, 512, 4}), {0, 3, 1, 2});
  output(standardize(b, x, {2, 3}, 1e-5));
  check_against_reference(example);
}

TEST_CASE_METHOD(Network, "the mean of a large flat window is that value") {
  const ValueId x = input(uniform({1, 2, 256, 512}, 0.1, 0.1));
  output(b.add(Pool{Pool::Kind::Mean, Window(2, {.kernel = 256, .stride = 256})}, {x}));
  check_against_reference(example);
}

TEST_CASE_METHOD(Network, "a whole quotient stays whole when it is stored") {
  const std::vector<float> multiples{41, 82, 164, 123};
  const ValueId quotient = b.elementwise(Expr::input(0) / 41, {input(Tensor::of_floats({4}, multiples))});
  output(quotient);
  output(b.elementwise(floor(Expr::input(0)), {quotient}));
  const std::vector<float> want{1, 2, 4, 3};
  CHECK(run_compiled(example, {.target = native_with_lanes(8)}, Backend::Llvm)[1] ==
        Tensor::of_floats({4}, want));
}

// 3x3 layers, each with a ReLU. Filters that sum to zero act as a batch norm does: they take out the mean
// that a ReLU makes, and every layer then magnifies the errors before it. Filters that blur, as trained ones
// partly do, even the errors out.
struct DeepNetwork : Network {
  DeepNetwork(int layers, bool magnifies) {
    constexpr int64_t channels = 64;
    constexpr int64_t taps = 9;
    const Conv op{same_window(2, 3), {Fill::Kind::Circular}};
    ValueId x = image({1, channels, 24, 24});
    for (int layer = 0; layer < layers; ++layer) {
      Tensor weights = weights_for(x, channels, op);
      for (int64_t filter = 0; filter < channels; ++filter) {
        const std::span<float> own = weights.floats().subspan(filter * channels * taps, channels * taps);
        for (float& weight : own) weight *= magnifies ? 1.71F : 0.1F;  // the first keeps the values' size
        remove_mean(own);
        if (!magnifies) std::ranges::fill(own.subspan(filter * taps, taps), 1.0F / taps);
      }
      b.set_layer(std::make_shared<Layer>());
      x = b.add(op, {x, b.constant(weights)});
      b.set_layer(std::make_shared<Layer>());
      x = relu(x);
    }
    output(x);
  }
};

TEST_CASE("a network that magnifies rounding errors stays within the tolerance") {
  const DeepNetwork net(28, true);
  const bool reproducible = GENERATE(false, true);
  CAPTURE(reproducible);
  const Tensor got = run_compiled(net.example, {.target = native_with_lanes(8), .reproducible = reproducible},
                                  Backend::Llvm)[0];
  const Comparison comparison = compare(got, reference::run(net.example.graph, net.example.inputs)[0]);
  INFO(to_string(comparison));
  CHECK(comparison.passed());
}

TEST_CASE("reproducible sums that are taken in parts have the same bits for every algorithm") {
  // The first layer is a sweep for wide vectors, and direct for narrow ones.
  Network net;
  net.b.set_layer(std::make_shared<Layer>());
  ValueId x = net.conv(net.image({1, 2, 12, 12}), 16, Conv{.window = same_window(2, 9), .groups = 2});
  for (int layer = 0; layer < 40; ++layer) x = net.conv(x, 16, 1);
  net.output(x);
  const auto run = [&](int lanes) {
    return run_compiled(net.example, {.target = native_with_lanes(lanes), .reproducible = true},
                        Backend::Llvm);
  };
  CHECK(first_difference(run(4), run(8)).empty());
}

TEST_CASE("only weights that magnify errors cost a deep network its fast convolution") {
  const auto first_algorithm = [](bool magnifies, bool reproducible) {
    const DeepNetwork net(28, magnifies);
    const loop::Program program =
        compile(net.example.graph, {.target = native_with_lanes(8), .reproducible = reproducible});
    for (const loop::Statement& statement : program.functions.back().body) {
      const loop::Work& work = std::get<loop::Call>(statement.kind).work;
      if (work.multiply_adds > 0) return work.algorithm;
    }
    return std::string();
  };
  CHECK_THAT(first_algorithm(false, false), contains("winograd"));
  CHECK_THAT(first_algorithm(true, false), contains("direct"));
  // Reproducible math goes by the shapes alone.
  CHECK_THAT(first_algorithm(false, true), contains("direct"));
}

}  // namespace
}  // namespace convc::test
