// Each kind of layer: its delay and warm-up, what it costs, or why it is refused.
#include "graph/layers.h"

#include <fmt/format.h>

#include "backend/emit.h"
#include "frontend/model.h"
#include "graph/quantization.h"
#include "graph/seeded_inputs.h"
#include "lower/stream.h"
#include "tests/middle/network.h"
#include "tests/stream/player.h"
#include "tests/support/catch.h"
#include "tests/support/test_files.h"
#include "tools/profile.h"

namespace convc::test {
namespace {

constexpr const char* stereo = "x: [1, 2, 48]";

Example from_spec(const std::string& inputs, const std::string& layers) {
  const Scratch folder;
  const auto file = folder.write("net.yaml", fmt::format("inputs: {{{}}}\nlayers: [{}]\n", inputs, layers));
  Example example{load_model(file, {.random_weights = true}).graph};
  example.inputs = seeded_inputs(example.graph, 7);
  return example;
}

// Scalar kernels for one size of block compile fastest, and the timing does not depend on the target.
CompileOptions quick_options(int64_t frames) {
  return stream_options(frames, "generic");
}

TEST_CASE("each layer has its delay and its warm-up") {
  struct Row {
    const char* layers;
    std::array<int64_t, 4> timing;  // delay, warm-up, total stride, latency
    const char* inputs = stereo;
  };
  const Row row = GENERATE(values<Row>({
      {"relu", {0, 0, 1, 0}},
      {"conv: {filters: 2, kernel: 3, dilation: 2, padding: causal}", {0, 0, 1, 0}},
      {"conv: {filters: 2, kernel: 3, padding: full}", {0, 0, 1, 0}},
      {"conv: {filters: 2, kernel: 2, padding: [[5, 0]], bias: true}", {0, 0, 1, 0}},
      {"conv: {filters: 2, kernel: 3, padding: causal, pad_mode: constant, pad_value: 9}", {0, 0, 1, 0}},
      {"conv: {filters: 2, kernel: 9, padding: causal, pad_mode: replicate}", {0, 0, 1, 0}},
      {"conv: {filters: 2, kernel: 3, padding: [[0, 2]], pad_mode: reflect}", {2, 2, 1, 0}},
      {"conv: {filters: 2, kernel: 3, dilation: 2}", {4, 4, 1, 0}},
      {"conv: {filters: 2, kernel: 5, padding: same}", {2, 2, 1, 0}},
      {"conv: {filters: 2, kernel: 3, padding: same}, conv: {filters: 2, kernel: 3, padding: same}",
       {2, 3, 1, 0}},
      {"conv: {name: c, filters: 2, kernel: 7, padding: same}, add: {from: [x, c]}", {3, 3, 1, 0}},
      {"conv: {filters: 2, kernel: 4, stride: 2, padding: causal}", {0, 0, 2, 0}},
      {"conv: {filters: 2, kernel: 1, stride: 3}", {0, 0, 3, 0}},
      {"conv: {filters: 2, kernel: 5, stride: 2}", {2, 2, 2, 0}},
      {"max_pool: {kernel: 3, stride: 1, padding: causal}", {0, 0, 1, 0}},
      {"avg_pool: {kernel: 5, stride: 1, padding: causal, pad_mode: ignore}", {0, 0, 1, 0}},
      {"max_pool: {kernel: 4}, upsample: {scale: 4}", {0, 0, 4, 3}},
      {"max_pool: {kernel: 3}, upsample: {scale: 2}", {0, 0, 3, 1}},
      {"conv_transpose: {filters: 2, kernel: 6, stride: 3}", {0, 0, 1, 0}},
      {"conv_transpose: {filters: 2, kernel: 4, stride: 2, padding: 1}", {1, 1, 1, 0}},
      {"upsample: {scale: 2, mode: linear}", {2, 4, 1, 0}},
      {"softmax", {0, 0, 1, 0}},
      {"conv: {filters: 2, kernel: 3, padding: [causal, same]}", {0, 0, 1, 0}, "x: [1, 2, 48, 5]"},
      {"conv: {filters: 2, kernel: 3, padding: causal}, dense: {units: 3, axis: 1}",
       {0, 0, 1, 0},
       "x: [2, 2, 48, 5]"},
      {"conv: {filters: 2, kernel: 2}", {1, 1, 1, 0}, "x: {shape: [1, 48, 3], layout: channels_last}"},
      {"conv: {filters: 2, kernel: 2, padding: causal}, multiply: {value: 0.1}, to_uint8",
       {0, 0, 1, 0},
       "x: {shape: [1, 2, 48], dtype: uint8}"},
      {"add: {from: [x, voice]}, conv: {filters: 2, kernel: 3, padding: causal}",
       {0, 0, 1, 0},
       "x: [1, 2, 48], voice: [1, 2, 1]"},
      {"conv: {name: v, from: voice, filters: 2, kernel: 1}, add: {from: [x, v]}, conv: {filters: 2, kernel: "
       "2}",
       {1, 1, 1, 0},
       "x: [1, 2, 48], voice: [1, 3, 1]"},
      {"concat: {from: [x, y]}, conv: {filters: 2, kernel: 3, padding: causal}",
       {0, 0, 1, 0},
       "x: [1, 2, 48], y: [1, 3, 48]"},
  }));
  INFO(row.layers);
  const Example example = from_spec(row.inputs, row.layers);
  Player player(example.graph, quick_options(12));
  const loop::StreamOutput& output = player.stream().outputs[0];
  CHECK(std::array{output.delay, output.warmup, player.stream().stride, output.latency} == row.timing);
  player.check(example);
}

TEST_CASE("a stream gives literal values from the first frame on") {
  const Example example = from_spec("x: [1, 1, 6]", "conv: {weights: [[[100, 10, 1]]], padding: same}");
  Player player(example.graph, quick_options(2));
  const auto signal = [](const std::vector<float>& values) {
    return std::vector{Tensor::of_floats({1, 1, 6}, values)};
  };
  CHECK(player.step_through(signal({1, 2, 3, 4, 5, 6})) == signal({1, 12, 123, 234, 345, 456}));
  CHECK(player.process(signal({6, 5, 4, 3, 2, 1}), [] { return 5; }) == signal({6, 65, 654, 543, 432, 321}));
}

TEST_CASE("what cannot stream is refused with the layer and the reason") {
  struct Row {
    const char* layers;
    const char* reason;
  };
  const Row row = GENERATE(values<Row>({
      {"global_avg_pool: {name: culprit}", "reduces over time"},
      {"instance_norm: {name: culprit}", "reduces over time"},
      {"flatten, dense: {name: culprit, units: 2}", "a sum over the whole time axis"},
      {"flatten: {name: culprit}", "mixes time with other axes"},
      {"conv: {name: culprit, filters: 2, kernel: 3, padding: causal, pad_mode: reflect}", "reflects"},
      {"conv: {name: culprit, filters: 2, kernel: 3, padding: same, pad_mode: symmetric}", "reflects"},
      {"pad: {name: culprit, padding: 1, pad_mode: circular}", "circular"},
      {"max_pool: {kernel: 2}, max_pool: {name: culprit, kernel: 3}, max_pool: {kernel: 2}",
       "the stride up to here is 6, which does not divide --stream 8"},
      {"concat: {name: culprit, from: [x, x], axis: 2}", "joins several signals along time"},
  }));
  INFO(row.layers);
  CHECK_THROWS_WITH(outline_stream(from_spec(stereo, row.layers).graph, quick_options(8)),
                    contains("'culprit'") && contains(row.reason));
}

TEST_CASE("graphs that depend on the position in the signal are refused") {
  Network n;
  const ValueId x = n.conv(n.image({1, 2, 32}), 2, 1);
  const auto refuses = [&](ValueId y, const char* reason) {
    n.output(y);
    CHECK_THROWS_WITH(outline_stream(n.graph(), quick_options(8)), contains(reason));
    n.graph().outputs.clear();
  };
  refuses(n.sum(x, n.constant({1, 2, 32}, -1, 1)), "changes with time");
  refuses(n.sum(x, n.b.slice(x, 2, {0, 1})), "not a fixed time apart");
  refuses(n.sum(n.b.slice(x, 2, {0, 1}), broadcast_to(n.b, n.image({1, 2, 1}), {1, 2, 32})),
          "not a fixed time apart");
  refuses(n.b.slice(x, 2, {31, 32, -1}), "reverses time");
  refuses(n.b.add(MatMul{}, {n.b.transpose(x, {0, 2, 1}), x}), "not a fixed time apart");
  refuses(n.b.add(MatMul{}, {x, n.b.transpose(x, {0, 2, 1})}), "a sum over the whole time axis");
  const Interpolation corners{Interpolation::Mode::Linear, Interpolation::Coordinates::AlignCorners};
  refuses(n.b.add(Resize{{resize_axis(2, 32, 64, 2, corners)}}, {x}), "does not repeat");
  refuses(n.constant({3}, 0, 1), "does not depend on the signal");
}

TEST_CASE("the ways in which exporters write causal padding stream with no delay") {
  Network n;
  const ValueId x = n.image({1, 3, 48});
  const Conv valid{{{.kernel = 3, .dilation = 2}}};
  // Padding both ends and cutting the last, joining constants, and shifting by a frame.
  n.output(n.b.slice(n.conv(x, 2, Conv{{{.kernel = 3, .padding = {2, 2}}}}), 2, {0, 48}));
  n.output(n.conv(n.b.concat({n.constant({1, 3, 4}, -1, 1), x}, 2), 2, valid));
  n.output(n.b.slice(n.b.add(Pad{{{}, {}, {1, 0}}}, {x}), 2, {0, 48}));
  Player player(n.graph(), quick_options(4));
  for (const loop::StreamOutput& output : player.stream().outputs) CHECK(output.warmup == 0);
  player.check(n.example);
}

TEST_CASE("tokens stream through an embedding, beside an input that has no time axis") {
  Network n;
  const ValueId tokens = n.input(n.uniform({1, 48}, 0, 9, DType::Int64));
  const ValueId voice = broadcast_to(n.b, n.image({1, 2, 1}), {1, 2, 48});
  const ValueId embedded = n.b.transpose(n.b.add(Gather{0}, {n.constant({10, 4}, -1, 1), tokens}), {0, 2, 1});
  n.output(n.conv(n.b.concat({embedded, voice}, 1), 3, Conv{{{.kernel = 2, .padding = {1, 0}}}}));
  Player player(n.graph(), quick_options(3), GENERATE(Backend::Llvm, Backend::Cpp));
  CHECK(player.program().inputs[0].shape == Shape{1, 3});
  CHECK(player.program().inputs[1].shape == Shape{1, 2, 1});
  player.check(n.example);
}

TEST_CASE("frames that a reshape gathers wait for the rest of their group") {
  Network n;
  const ValueId late = n.conv(n.image({1, 2, 48}), 2, 3);
  n.output(n.conv(space_to_depth(n.b, late, {4}, BlockOrder::BlockLast), 2, 1));
  Player player(n.graph(), quick_options(8));
  CHECK(player.stream().outputs[0].delay == 1);
  player.check(n.example);
}

TEST_CASE("a stream may be unrolled, or reproducible") {
  const Example example =
      from_spec(stereo, "conv: {filters: 3, kernel: 3, dilation: 5, padding: causal}, tanh");
  CompileOptions unrolled = stream_options(4);
  unrolled.unroll_fully = true;
  Player(example.graph, unrolled).check(example);
  unrolled.stream_frames = 96;  // enough to be copied in a loop
  CHECK_THAT(emit_cpp(compile(example.graph, unrolled), unrolled.target)[1].bytes,
             contains("ROLLED for") && contains("no-tree-ter"));

  const auto bits_for = [&](const char* target) {
    CompileOptions options = stream_options(24, target);
    options.reproducible = true;
    return Player(example.graph, options).step_through(example.inputs);
  };
  CHECK(bits_for("generic") == bits_for("native"));
}

TEST_CASE("a quantised network streams") {
  Network n;
  // Small whole numbers and scales that are powers of two, so that nothing rounds differently.
  const auto weights = [&](const Shape& shape) {
    return dequantize(n.b, n.b.constant(n.uniform(shape, -3, 3, DType::Int8)), {DType::Int8, 0.125, 0});
  };
  const Quantization bytes{DType::UInt8, 0.0625, 128};
  ValueId x = n.input(n.uniform({1, 8, 48}, 100, 156, DType::UInt8));
  for (const int64_t kernel : {3, 1, 2}) {
    const Conv causal{{{.kernel = kernel, .padding = {kernel - 1, 0}}}};
    x = quantize(n.b, n.b.add(causal, {dequantize(n.b, x, bytes), weights({8, 8, kernel})}), bytes);
  }
  n.output(x);
  Player(n.graph(), stream_options(16)).check(n.example);
}

TEST_CASE("a long network streams in parts, and a profile sees inside them") {
  Network n;
  const ValueId x = n.image({1, 2, 48});
  const ValueId voice = n.image({1, 2, 1});
  ValueId y = x;
  for (int64_t layer = 0; layer < 40; ++layer) {
    const int64_t dilation = 1 + layer % 3;
    const Conv causal{{{.kernel = 2, .dilation = dilation, .padding = {dilation, 0}}}};
    y = n.sum(n.conv(y, 2, causal), layer % 2 == 0 ? x : voice);
  }
  n.output(y);
  const CompileOptions options = quick_options(3);
  Player player(n.graph(), options);
  player.check(n.example);

  int64_t multiply_adds = 0;
  const std::vector<Tensor> step = {frames_of(n.example.inputs[0], 2, 0, 3), n.example.inputs[1]};
  for (const CallProfile& call : profile(player.program(), options.target, step).calls) {
    multiply_adds += call.work.multiply_adds;
  }
  CHECK(multiply_adds == 960);  // 3 frames through 40 layers of 8 weights
}

TEST_CASE("time may be another axis") {
  const Example example =
      from_spec("x: [1, 2, 5, 48]", "conv: {filters: 4, kernel: 3, padding: [same, causal]}");
  CompileOptions options = quick_options(6);
  options.stream_axis = GENERATE(3, -1);
  Player player(example.graph, options);
  CHECK(player.program().outputs[0].shape == Shape{1, 4, 5, 6});
  CHECK(player.stream().outputs[0].delay == 0);
  player.check(example);
  options.stream_axis = 4;
  CHECK_THROWS_WITH(outline_stream(example.graph, options), contains("has no axis 4"));
}

TEST_CASE("a step's work does not grow with the history") {
  const auto [channels, groups] = GENERATE(table<int64_t, int64_t>({{1, 1}, {2, 1}, {16, 1}, {16, 16}}));
  const int64_t frames = GENERATE(1, 64);
  Network n;
  const Conv causal{{{.kernel = 3, .dilation = 50'000, .padding = {100'000, 0}}}, {}, groups};
  n.output(n.conv(n.conv(n.image({1, channels, 256}), channels, causal), channels, causal));
  const loop::Program program = compile(n.graph(), stream_options(frames, "x86-64-v3"));

  int64_t written = 0;
  for (const loop::Statement& statement : program.functions.back().body) {
    const auto* call = std::get_if<loop::Call>(&statement.kind);
    if (call == nullptr) continue;
    for (const loop::Buffer& buffer : program.functions[call->function].buffers) {
      written += buffer.writable ? buffer.size : 0;
    }
  }
  INFO(channels << " channels, " << groups << " groups, " << frames << " frames");
  CHECK(written <= 8 * channels * frames);
}

}  // namespace
}  // namespace convc::test
