// Streams give the reference's whole-signal result: on a WaveNet, on random networks, and for a long time.
#include <cstdlib>

#include "frontend/model.h"
#include "graph/compare.h"
#include "graph/reference/reference.h"
#include "graph/seeded_inputs.h"
#include "tests/middle/network.h"
#include "tests/stream/player.h"
#include "tests/stream/random_stream.h"
#include "tests/support/catch.h"
#include "tests/support/test_files.h"

namespace convc::test {
namespace {

// The zoo's: eight gated layers with three taps each, and dilations from 1 to 128.
Example wavenet(int64_t frames) {
  Network n;
  ValueId x = n.conv(n.image({1, 1, frames}), 16, 1);
  for (int64_t dilation = 1; dilation <= 128; dilation *= 2) {
    const ValueId padded = n.b.add(Pad{{{}, {}, {2 * dilation, 0}}}, {x});
    const ValueId both = n.conv(padded, 32, Conv{{{.kernel = 3, .dilation = dilation}}});
    const ValueId gated = n.b.elementwise(tanh(Expr::input(0)) * sigmoid(Expr::input(1)),
                                          {n.b.slice(both, 1, {0, 16}), n.b.slice(both, 1, {16, 16})});
    x = n.sum(x, n.conv(gated, 16, 1));
  }
  n.output(n.conv(x, 1, 1));
  return std::move(n.example);
}

// No frame of any output is late, or left out of the comparison.
void check_is_causal(const Player& player) {
  for (const loop::StreamOutput& output : player.stream().outputs) {
    CHECK(output.delay == 0);
    CHECK(output.warmup == 0);
    CHECK(output.end_exact == output.whole_frames);
    if (player.stream().stride == 1) CHECK(output.latency == 0);
  }
}

void check_wavenet(int64_t frames, Backend backend, const char* target = "native") {
  const Example example = wavenet(1024);
  Player player(example.graph, stream_options(frames, target), backend);
  check_is_causal(player);
  player.check(example);
}

void check_random(uint64_t seed, bool looks_ahead, Backend backend, const char* target = "native") {
  const int64_t frames = std::array{1, 16, 128}[seed % 3];
  INFO("seed " << seed << (looks_ahead ? ", looking ahead" : "") << ", target " << target);
  const Example example = random_stream(seed, {frames, looks_ahead});
  INFO(to_string(example.graph));
  Player player(example.graph, stream_options(frames, target), backend);
  if (!looks_ahead) check_is_causal(player);
  player.check(example, seed);
}

TEST_CASE("a WaveNet streams through LLVM") {
  check_wavenet(GENERATE(1, 16, 128), Backend::Llvm);
}

TEST_CASE("a WaveNet streams through C++") {
  check_wavenet(16, Backend::Cpp);
}

TEST_CASE("a WaveNet streams through C++ in other steps, and for other targets", "[slow]") {
  const int64_t frames = GENERATE(1, 128);
  check_wavenet(frames, Backend::Cpp);
  check_wavenet(frames, Backend::Cpp, "generic");
  check_wavenet(frames, Backend::Llvm, "portable");
}

TEST_CASE("the WaveNet spec streams") {
  Example example{load_model(source_dir() / "specs/wavenet.yaml", {.random_weights = true}).graph};
  example.inputs = seeded_inputs(example.graph, 1);
  Player player(example.graph, stream_options(4, "generic"));
  check_is_causal(player);
  player.check(example);
}

TEST_CASE("random networks stream") {
  const uint64_t seed = GENERATE(range(0, 9));
  check_random(seed, false, Backend::Llvm);
  check_random(seed + 100, true, Backend::Llvm, seed % 2 == 0 ? "generic" : "x86-64");
}

TEST_CASE("random networks stream through C++ and for every kind of target") {
  check_random(20, false, Backend::Cpp);
  check_random(22, true, Backend::Cpp, "generic");
  check_random(23, false, Backend::Llvm, "portable");
}

// CONVC_STREAM_SEED picks another hundred.
TEST_CASE("many random networks stream", "[slow]") {
  const char* first = std::getenv("CONVC_STREAM_SEED");
  const uint64_t seed =
      (first != nullptr ? std::strtoull(first, nullptr, 10) : 1000) + GENERATE(range(0, 100));
  const char* target = std::array{"native", "generic", "native", "generic", "portable"}[seed % 5];
  check_random(seed, seed % 4 == 0, seed % 10 < 2 ? Backend::Cpp : Backend::Llvm, target);
}

// The last frames depend only on those within the receptive field, so the reference needs only these.
TEST_CASE("a stream is as right after a million steps as after ten", "[slow]") {
  constexpr int64_t steps = 1'000'000;
  constexpr int64_t tail = 1024;
  constexpr int64_t checked = tail - 510;
  const auto [frames, backend] = GENERATE(table<int64_t, Backend>(
      {{1, Backend::Llvm}, {1, Backend::Cpp}, {16, Backend::Llvm}, {128, Backend::Cpp}}));
  const Example example = wavenet(tail);
  const CompileOptions options = stream_options(frames);
  const loop::Program program = compile(example.graph, options);
  const auto executable = load_executable(program, options.target, backend);
  std::vector<std::byte> state(program.workspace_bytes());
  StreamCalls(program, *executable).reset(state.data());

  Random random(3);
  Tensor input(DType::Float32, {1, 1, tail});
  Tensor output(DType::Float32, {1, 1, tail});
  for (int64_t step = 0; step < steps + tail / frames; ++step) {
    const int64_t first = std::max<int64_t>(step - steps, 0) * frames;
    const std::span<float> block = input.floats().subspan(first, frames);
    for (float& sample : block) sample = static_cast<float>(random.real(-1, 1));
    executable->run(std::array<const void*, 1>{block.data()}, std::array<void*, 1>{&output.floats()[first]},
                    state.data());
  }
  const Tensor whole = reference::run(example.graph, {&input, 1}).front();
  const Comparison comparison =
      compare(frames_of(output, 2, tail - checked, checked), frames_of(whole, 2, tail - checked, checked));
  INFO(to_string(comparison));
  CHECK(comparison.passed());
}

}  // namespace
}  // namespace convc::test
