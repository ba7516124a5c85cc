// Each layer on a few numbers, against results worked out from its definition.
#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "graph/compare.h"
#include "tests/spec/fixtures.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

struct Values {
  Shape shape;
  Floats values;
};

struct Row {
  std::string layers;  // the items of a flow list; the input is x
  Values input;
  Values expected;
};

void check_rows(const std::vector<Row>& rows, const std::string& preamble = {}) {
  for (const Row& row : rows) {
    INFO(row.layers);
    const Graph graph = load_text(fmt::format("{}\ninputs: {{x: [{}]}}\nlayers: [{}]\n", preamble,
                                              fmt::join(row.input.shape, ", "), row.layers));
    const Tensor got = run_on(graph, {row.input.values}).at(0);
    const Comparison comparison =
        compare(Tensor::of_floats(got.shape(), values_of(got)),
                Tensor::of_floats(row.expected.shape, row.expected.values), {1e-6, 1e-6});
    INFO(to_string(comparison));
    CHECK(comparison.passed());
  }
}

Values row_of(Floats values) {
  return {{1, 1, std::ssize(values)}, std::move(values)};
}

Values features(Floats values) {
  return {{1, std::ssize(values)}, std::move(values)};
}

Values square() {
  return {{1, 1, 3, 3}, {1, 2, 3, 4, 5, 6, 7, 8, 9}};
}

Values two_channels() {
  return {{1, 2, 2}, {1, 2, 3, 4}};
}

TEST_CASE("convolutions", "[spec]") {
  const Values five = row_of({1, 2, 3, 4, 5});
  check_rows({
      {"conv: {weights: [[[1, 10]]], bias: [0.5]}", five, row_of({21.5, 32.5, 43.5, 54.5})},
      {"conv: {weights: [[[1, 10]]], stride: 2, padding: same}", five, row_of({21, 43, 5})},
      {"conv: {weights: [[[1, 10]]], stride: 2, padding: same_lower}", five, row_of({10, 32, 54})},
      {"conv: {weights: [[[1, 10]]], dilation: 2, padding: causal}", five, row_of({10, 20, 31, 42, 53})},
      {"conv: {weights: [[[1, 10]]], padding: [[1, 0]], pad_mode: wrap}", five, row_of({15, 21, 32, 43, 54})},
      {"conv: {weights: [[[1, 10]]], stride: 4, padding: 1, pad_value: 9}", five, row_of({19, 54})},
      {"conv: {weights: [[[[1, 0], [0, 10]]]], padding: [causal, valid], stride: [2, 1]}",
       square(),
       {{1, 1, 2, 2}, {20, 30, 84, 95}}},
      {"conv: {weights: [[[[[1]], [[10]]]]], padding: [full, 0, 0]}",
       {{1, 1, 2, 1, 1}, {1, 2}},
       {{1, 1, 3, 1, 1}, {10, 21, 2}}},
      {"conv: {weights: [[[1], [10]]]}", two_channels(), row_of({31, 42})},
      {"conv: {weights: [[[2]], [[-1]]], groups: 2, activation: ReLU}",
       two_channels(),
       {{1, 2, 2}, {2, 4, 0, 0}}},
      {"conv: {weights: [[[2]]]}", {{2, 1, 1}, {1, 2}}, {{2, 1, 1}, {2, 4}}},
      {"depthwise_conv: {weights: [[[1, 0]], [[0, 1]], [[1, 1]], [[1, -1]]]}",
       two_channels(),
       {{1, 4, 1}, {1, 2, 7, -1}}},
  });
}

TEST_CASE("transposed convolutions", "[spec]") {
  const Values two = row_of({1, 10});
  check_rows({
      {"conv_transpose: {weights: [[[1, 2, 3]]], stride: 2}", two, row_of({1, 2, 13, 20, 30})},
      {"conv_transpose: {weights: [[[1, 2, 3]]], stride: 2, padding: same}", two, row_of({1, 2, 13, 20})},
      {"conv_transpose: {weights: [[[1, 2, 3]]], stride: 2, padding: same_lower}", two,
       row_of({2, 13, 20, 30})},
      {"conv_transpose: {weights: [[[1, 2, 3]]], padding: causal}", two, row_of({1, 12})},
      {"conv_transpose: {weights: [[[1, 2, 3]]], stride: 2, padding: 1, output_padding: 1}", two,
       row_of({2, 13, 20, 30})},
      {"conv_transpose: {weights: [[[2]]], stride: 2, padding: same, bias: [1]}", two, row_of({3, 1, 21, 1})},
      {"conv_transpose: {weights: [[[2]], [[3]]], groups: 2}", two_channels(), {{1, 2, 2}, {2, 4, 9, 12}}},
  });
}

TEST_CASE("dense layers", "[spec]") {
  check_rows({
      {"dense: {weights: [[1, 10], [2, 0], [0, 0]], bias: [0, 0, 7]}", features({1, 2}),
       features({21, 2, 7})},
      {"dense: {weights: [[1, 10]], axis: 1}", two_channels(), row_of({31, 42})},
      {"dense: {weights: [[1, 10]], axis: -1}", two_channels(), {{1, 2, 1}, {21, 43}}},
      {"global_max_pool, dense: {weights: [[1, 10]]}", two_channels(), features({42})},
  });
}

TEST_CASE("named filters", "[spec]") {
  // A convolution with an impulse gives the filter back to front.
  const Values impulse{{1, 1, 1, 1}, {1}};
  const auto shows = [&](const std::string& name, Floats filter) {
    std::ranges::reverse(filter);
    return Row{fmt::format("conv: {{weights: {}, padding: full}}", name), impulse, {{1, 1, 3, 3}, filter}};
  };
  check_rows({
      shows("sobel_x", {-1, 0, 1, -2, 0, 2, -1, 0, 1}),
      shows("sobel_y", {-1, -2, -1, 0, 0, 0, 1, 2, 1}),
      shows("prewitt_x", {-1, 0, 1, -1, 0, 1, -1, 0, 1}),
      shows("prewitt_y", {-1, -1, -1, 0, 0, 0, 1, 1, 1}),
      shows("scharr_x", {-3, 0, 3, -10, 0, 10, -3, 0, 3}),
      shows("scharr_y", {-3, -10, -3, 0, 0, 0, 3, 10, 3}),
      shows("laplacian", {0, 1, 0, 1, -4, 1, 0, 1, 0}),
      shows("Sharpen", {0, -1, 0, -1, 5, -1, 0, -1, 0}),
      shows("gaussian", {0.0625, 0.125, 0.0625, 0.125, 0.25, 0.125, 0.0625, 0.125, 0.0625}),
      {"conv: {weights: box}", square(), {{1, 1, 1, 1}, {5}}},
      {"conv: {weights: gaussian, kernel: 5, padding: full}", row_of({16}), row_of({1, 4, 6, 4, 1})},
      {"conv: {weights: gaussian, kernel: 3, sigma: 1, padding: full}", row_of({1}),
       row_of({0.274069, 0.451863, 0.274069})},
      {"conv: {weights: sobel_z, padding: [0, 1, 1]}", {{1, 1, 3, 1, 1}, {1, 5, 3}}, {{1, 1, 1, 1, 1}, {8}}},
      {"depthwise_conv: {weights: [sobel_x, laplacian]}",
       {{1, 2, 3}, {1, 2, 4, 0, 5, 1}},
       {{1, 4, 1}, {3, 1, 1, -9}}},
  });
}

TEST_CASE("pools", "[spec]") {
  const Values five = row_of({-1, -5, -3, -2, -4});
  check_rows({
      {"max_pool: 2", five, row_of({-1, -2})},
      {"max_pool: {kernel: 2, ceil_mode: true}", five, row_of({-1, -2, -4})},
      {"max_pool: {kernel: 2, stride: 1, dilation: 2}", five, row_of({-1, -2, -3})},
      {"max_pool: {kernel: 2, padding: same}", five, row_of({-1, -2, -4})},
      {"max_pool: {kernel: 2, padding: same, pad_mode: zero}", five, row_of({-1, -2, 0})},
      {"max_pool: {kernel: 2, padding: same, pad_mode: circular}", five, row_of({-1, -2, -1})},
      {"avg_pool: {kernel: 2, padding: same, pad_mode: zeros}", five, row_of({-3, -2.5, -2})},
      {"avg_pool: {kernel: 2, padding: same, pad_mode: ignore}", five, row_of({-3, -2.5, -4})},
      {"avg_pool: {kernel: 2, padding: same, pad_mode: reflection}", five, row_of({-3, -2.5, -3})},
      {"avg_pool: {kernel: 2, ceil_mode: yes}", five, row_of({-3, -2.5, -4})},
      {"avg_pool: {kernel: [1, 3]}", square(), {{1, 1, 3, 1}, {2, 5, 8}}},
      {"global_avg_pool", two_channels(), {{1, 2, 1}, {1.5, 3.5}}},
      {"global_max_pool: {keep_dims: false}", two_channels(), features({2, 4})},
  });
}

TEST_CASE("padding, cropping and upsampling", "[spec]") {
  const Values three = row_of({3, 5, 1});
  check_rows({
      {"pad: {padding: [[5, 0]], pad_mode: reflect}", three, row_of({5, 3, 5, 1, 5, 3, 5, 1})},
      {"pad: {padding: [[0, 4]], pad_mode: circular}", three, row_of({3, 5, 1, 3, 5, 1, 3})},
      {"pad: {padding: causal, kernel: 2, dilation: 2, pad_mode: edge}", three, row_of({3, 3, 3, 5, 1})},
      {"pad: [[1, 0], [0, 1]]", {{1, 1, 1, 1}, {7}}, {{1, 1, 2, 2}, {0, 0, 7, 0}}},
      {"crop: [[1, 0], 1]", square(), {{1, 1, 2, 1}, {5, 8}}},
      {"crop: {size: [2, 1]}", square(), {{1, 1, 2, 1}, {2, 5}}},
      {"upsample: 2", three, row_of({3, 3, 5, 5, 1, 1})},
      {"upsample: {scale: 1.2}", three, three},
      {"upsample: {size: 4}", three, row_of({3, 3, 5, 1})},
      {"upsample: {scale: 2, mode: linear}", three, row_of({3, 3.5, 4.5, 4, 2, 1})},
      {"upsample: {size: 5, mode: linear, align_corners: true}", three, row_of({3, 4, 5, 3, 1})},
      {"pixel_shuffle: 2", {{1, 4, 1}, {1, 2, 3, 4}}, two_channels()},
      {"pixel_unshuffle: 2", row_of({1, 2, 3, 4}), {{1, 2, 2}, {1, 3, 2, 4}}},
  });
}

TEST_CASE("normalisations", "[spec]") {
  check_rows({
      {"batch_norm: {weights: [2, 1], bias: [0, 5], mean: [1, 0], variance: [3, 0], epsilon: 1}",
       two_channels(),
       {{1, 2, 2}, {0, 1, 8, 9}}},
      {"batch_norm: {weights: false, bias: false, mean: [0], variance: [9e-5]}", row_of({1}), row_of({100})},
      {"instance_norm: {epsilon: 0, weights: [1, 2], bias: [0, 1]}",
       two_channels(),
       {{1, 2, 2}, {-1, 1, -1, 3}}},
      {"group_norm: {groups: 1, epsilon: 2.75}", two_channels(), {{1, 2, 2}, {-0.75, -0.25, 0.25, 0.75}}},
      {"layer_norm: {epsilon: 0, weights: [1, 2]}", two_channels(), {{1, 2, 2}, {-1, -1, 2, 2}}},
      {"layer_norm: {axes: [1, 2], epsilon: 2.75, bias: [[0, 1], [2, 3]]}",
       two_channels(),
       {{1, 2, 2}, {-0.75, 0.75, 2.25, 3.75}}},
      {"normalize: {scale: 1/2, mean: [0.5, 1], std: [1, 0.25]}",
       two_channels(),
       {{1, 2, 2}, {0, 0.5, 2, 4}}},
  });
}

TEST_CASE("layers that move elements", "[spec]") {
  const Values six = features({1, 2, 3, 4, 5, 6});
  check_rows({
      {"flatten", two_channels(), features({1, 2, 3, 4})},
      {"reshape: [0, -1, 2]", six, {{1, 3, 2}, {1, 2, 3, 4, 5, 6}}},
      {"transpose: [0, 2, 1]", two_channels(), {{1, 2, 2}, {1, 3, 2, 4}}},
      {"channel_shuffle: 2", six, features({1, 4, 2, 5, 3, 6})},
      {"split: {name: s, parts: 3}, concat: {from: [s.2, s.0]}", six, features({5, 6, 1, 2})},
      {"split: {name: s, sizes: [5, 1]}, dropout: {from: s.1, rate: 0.5}", six, features({6})},
      {"split: 2, multiply", six, features({4, 10, 18})},
      {"concat: {from: [x, x], axis: -1}", two_channels(), {{1, 2, 4}, {1, 2, 1, 2, 3, 4, 3, 4}}},
      {"slice: {start: 1, end: -1, step: 2}", six, features({2, 4})},
  });
}

TEST_CASE("arithmetic and activations", "[spec]") {
  const Values pair = features({-2, 4});
  check_rows({
      {"add: {from: [x, x, x]}", pair, features({-6, 12})},
      {"square: {name: s}, subtract: {from: [x, s]}", pair, features({-6, -12})},
      {"abs: {name: s}, average: {from: [x, s]}", pair, features({0, 4})},
      {"multiply: [10, 100]", two_channels(), {{1, 2, 2}, {10, 20, 300, 400}}},
      {"global_max_pool: {name: m, keep_dims: no}, divide: {from: [x, m]}",
       two_channels(),
       {{1, 2, 2}, {0.5, 1, 0.75, 1}}},
      {"maximum: 1, power: 2, minimum: 9, sqrt, negate", pair, features({-1, -3})},
      {"exp, log", pair, pair},
      {"sin", features({0.5}), features({0.479426})},
      {"cos", features({0.5}), features({0.877583})},
      {"argmax", {{1, 2, 2}, {1, 5, 3, 5}}, row_of({1, 0})},
      {"to_uint8", features({-3, 1.6, 300}), features({0, 2, 255})},
      {"prelu: [0.5, 2]", features({-2, -4}), features({-1, -8})},
      {"LeakyReLU", pair, features({-0.02, 4})},
      {"identity: {activation: {leaky_relu: 0.25}}", pair, features({-0.5, 4})},
      {"identity: {activation: none}", pair, pair},
      {"activation: relu6, clip: {max: 3}", pair, features({0, 3})},
      {"log, softmax", {{1, 2, 2}, {1, 1, 3, 1}}, {{1, 2, 2}, {0.25, 0.5, 0.75, 0.5}}},
      {"log: {activation: {log_softmax: -1}}, exp", row_of({1, 3}), row_of({0.25, 0.75})},
  });
}

TEST_CASE("the Keras convention", "[spec]") {
  check_rows(
      {
          {"conv: {weights: [[[1], [10]], [[100], [1000]]]}", two_channels(), row_of({4231})},
          {"depthwise_conv: {weights: [[[1, 10], [100, 1000]]]}",
           {{1, 2, 1}, {1, 2}},
           {{1, 4, 1}, {1, 10, 200, 2000}}},
          {"conv_transpose: {weights: [[[1], [10]]], stride: 2}", row_of({3}), {{1, 2, 2}, {3, 0, 30, 0}}},
          {"dense: {weights: [[1, 2, 3], [10, 20, 30]]}", features({1, 2}), features({21, 42, 63})},
          {"flatten", two_channels(), features({1, 3, 2, 4})},
          {"reshape: [1, 2, 3]", features({1, 2, 3, 4, 5, 6}), {{1, 2, 3}, {1, 3, 5, 2, 4, 6}}},
          {"pixel_shuffle: 2", {{1, 4, 1}, {1, 2, 3, 4}}, {{1, 2, 2}, {1, 3, 2, 4}}},
          {"batch_norm: {weights: [1], bias: [0], mean: [0], variance: [0.009]}", row_of({1}), row_of({10})},
          {"negate, prelu: [[1, 10], [100, 1000]]", two_channels(), {{1, 2, 2}, {-1, -200, -30, -4000}}},
          {"leaky_relu", features({-10}), features({-3})},
          {"conv: {weights: sobel_x}", square(), {{1, 1, 1, 1}, {8}}},
      },
      "convention: Keras");
}

TEST_CASE("repeats and formulas", "[spec]") {
  const Values one = features({1});
  const auto gives = [&](const std::string& formula, float value) {
    return Row{fmt::format("times: {{by: 6}}, multiply: {{repeat: 1, value: {}}}", formula), one,
               features({6 * value})};
  };
  check_rows(
      {
          {"multiply: {repeat: 3, value: 2, first: {value: 5}}", one, features({20})},
          {"multiply: {repeat: 3, value: 10 ** $index}", one, features({1000})},
          {"multiply: {repeat: 4, value: 3, if: $index % 2 == 1}", one, features({9})},
          {"times: 7", one, features({7})},
          {"times: {by: 2, then: {clip: {max: 1.5}}}", one, features({1.5})},
          {"times: {by: -2, activation: abs}", one, features({2})},
          {"times: {name: t, by: 2, repeat: 3}, add: {from: [t, t.0, t.1.product]}", one, features({14})},
          {"nested: {n: 3}", features({1, 2}), features({216, 432})},
          {"swap: {name: s, from: [x, x], repeat: 3}, subtract: {from: [s.sum, s.old]}", one, features({2})},
          gives("$index + 1 + 2 * 3", 7),
          gives("($index + 1 + 2) * 3", 9),
          gives("8 - 2 - 1 - $index", 5),
          gives("$index - 2 ** 3 ** 2 / 512", -1),
          gives("$index + -2 ** 2 + 2 ** -1", -3.5),
          gives("$index + -7 // 2 + -7 % 3", -2),
          gives("$index < 1 or $index > 1 and 0", 1),
          gives("$index or 64", 64),
          gives("$index + 2 and 3 or 4", 3),
          gives("$index <= 0 and $index >= 0 and $index != 1", 1),
      },
      R"(blocks:
  times:
    parameters: {by: null, then: identity}
    layers: [multiply: {name: product, value: $by, activation: $then}]
  nested:
    parameters: {n: 1, factor: $n * $channels}
    layers: [times: {repeat: $n, by: $factor}]
  swap:
    inputs: [a, b]
    layers: [add: {name: sum}, identity: {name: old, from: a}]
    outputs: [sum, old])");
}

}  // namespace
}  // namespace convc::test
