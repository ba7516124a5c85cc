// A denormal constant that an output depends on turns flushing off. Any other network keeps flushing.
#include <cmath>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "backend/target.h"
#include "graph/reference/reference.h"
#include "tests/middle/network.h"
#include "tests/support/catch.h"
#include "tools/runner.h"

namespace convc::test {
namespace {

constexpr float denormal = 1e-40F;
constexpr int64_t channel_count = 4;

const Expr x = Expr::input(0);
const Expr y = Expr::input(1);

struct DenormalNetwork : Network {
  ValueId add_signal(float value, int64_t length = 16) {
    const std::vector<float> values(channel_count * length, value);
    return input(Tensor::of_floats({1, channel_count, length}, values));
  }

  ValueId add_channel_constant(const std::vector<float>& values) {
    return b.constant(Tensor::of_floats({1, channel_count, 1}, values));
  }

  // A causal convolution in which every weight of filter i is filter_weights[i].
  ValueId add_uniform_conv(ValueId signal, const std::vector<float>& filter_weights) {
    std::vector<float> weights;
    for (const float weight : filter_weights) weights.insert(weights.end(), channel_count * 2, weight);
    return b.add(Conv{{{.kernel = 2, .padding = {1, 0}}}},
                 {signal, b.constant(Tensor::of_floats({channel_count, channel_count, 2}, weights))});
  }

  void check_against_reference(const CompileOptions& options, Backend backend = Backend::Llvm) {
    const Tensor expected = reference::run(graph(), example.inputs)[0];
    const Tensor actual = make_runner(graph(), backend, options)(example.inputs)[0];
    int64_t mismatch_count = 0;
    for (int64_t i = 0; i < expected.size(); ++i)
      mismatch_count += std::abs(actual.at(i) - expected.at(i)) <= 1e-4 * std::abs(expected.at(i)) ? 0 : 1;
    INFO(fmt::format("element 0 is {}, expected {}", actual.at(0), expected.at(0)));
    CHECK(mismatch_count == 0);
  }
};

TEST_CASE_METHOD(DenormalNetwork, "a denormal scalar is not flushed", "[denormals]") {
  const Expr formula = GENERATE(x / (x + denormal), max(x, 1e-45F), log(x + denormal), less(x, denormal));
  INFO(to_string(formula));
  output(b.elementwise(formula, {add_signal(0)}));
  check_against_reference({.target = resolve_target("native")});
}

TEST_CASE_METHOD(DenormalNetwork, "a denormal tensor that an output depends on is not flushed",
                 "[denormals]") {
  SECTION("an epsilon for one channel") {
    const ValueId epsilons = add_channel_constant({1, denormal, 1, 1});
    output(conv(b.elementwise(log(x + y), {add_signal(0), epsilons}), 1, 1));
  }
  SECTION("a scale that a later factor undoes") {
    const ValueId scales = add_channel_constant({0, denormal, 0, 1e-30F});
    output(add_uniform_conv(b.elementwise(x * y * 1e30, {add_signal(1e10F), scales}), {1, 1, 1, 1}));
  }
  SECTION("one filter of the last layer") {
    output(add_uniform_conv(add_signal(1e30F), {1, denormal, 1, 1}));
  }
  SECTION("all filters of an inner layer") {
    const ValueId inner = add_uniform_conv(add_signal(1e30F), std::vector(channel_count, denormal));
    output(add_uniform_conv(relu(inner), {1, 2, 3, 4}));
  }
  SECTION("weights that folding would make denormal or zero") {
    const float factor = GENERATE(1e-20F, 1e-22F, 1e-25F);
    const ValueId sums = add_uniform_conv(add_signal(1e30F), std::vector(channel_count, factor));
    output(b.elementwise(x * factor, {sums}));
  }
  SECTION("a float64 denormal") {
    const ValueId wide = b.cast(add_signal(0), DType::Float64);
    output(b.elementwise(log(x + 1e-310), {wide}));
  }
  SECTION("a fill") {
    const ValueId padded = b.add(Pad{{{}, {}, {1, 0}}, {.value = denormal}}, {add_signal(1)});
    output(b.elementwise(log(x), {padded}));
  }
  check_against_reference({.target = resolve_target("native")});
}

TEST_CASE_METHOD(DenormalNetwork, "a denormal weight on an unbounded input is not flushed", "[denormals]") {
  const ValueId weights = b.constant(Tensor::of_floats({1, 2, 1}, std::vector{denormal, 1.0F}));
  const auto add_pair = [&](float first) {
    return input(Tensor::of_floats({1, 2, 1}, std::vector{first, 0.0F}));
  };
  ValueId signal = 0;
  SECTION("a graph input") {
    signal = relu(add_pair(1e30F));
  }
  SECTION("a huge factor after another layer") {
    const ValueId diagonal = b.constant(Tensor::of_floats({2, 2, 1}, std::vector{2.0F, 0.0F, 0.0F, 2.0F}));
    signal = b.elementwise(max(x, 0) * 1e30, {b.add(Conv{Window(1)}, {add_pair(1), diagonal})});
  }
  output(b.add(Conv{Window(1)}, {signal, weights}));
  check_against_reference({.target = resolve_target("native")});
}

TEST_CASE_METHOD(DenormalNetwork, "denormals are kept by threads, streams and every target", "[denormals]") {
  output(b.elementwise(log(x + denormal), {add_uniform_conv(add_signal(0, 1 << 15), {1, 2, 3, 4})}));
  const Target native = resolve_target("native");
  for (const Backend backend : {Backend::Llvm, Backend::Cpp}) {
    check_against_reference({.target = native, .threads = 2}, backend);
    check_against_reference({.target = native, .stream_frames = 8}, backend);
  }
  check_against_reference({.target = resolve_target("portable")});
}

TEST_CASE_METHOD(DenormalNetwork, "dead channels and stray denormal weights keep flushing", "[denormals]") {
  ValueId hidden = add_uniform_conv(add_signal(1), {1, denormal, 1, 1});
  const ValueId statistics = add_channel_constant({1, 1, denormal, 1});
  hidden = b.elementwise(activate("leaky_relu", x * y + y), {hidden, statistics});
  hidden = b.elementwise(activate("silu", x), {sum(hidden, add_uniform_conv(hidden, {denormal, 1, 1, 1}))});
  const Tensor last_weights =
      Tensor::of_floats({1, channel_count, 1}, std::vector{1.0F, denormal, 1.0F, 1.0F});
  output(b.add(Conv{Window(1)}, {hidden, b.constant(last_weights)}));

  const Target native = resolve_target("native");
  CHECK(compile(graph(), {.target = native}).flushes_denormals());
  CHECK(compile(graph(), {.target = native, .stream_frames = 4}).flushes_denormals());
}

}  // namespace
}  // namespace convc::test
