// The commands under --stream, and WAV files, end to end.
#include <cstring>

#include "tests/cli/workbench.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

using Floats = std::vector<float>;

// 16-bit stereo at 8 kHz: the left channel is 1/2, 1/4, -1, 0, 1/8, and the right -1/2, 0, 0, 1/4, 0.
const std::string stereo_wav(
    "RIFF\x38\0\0\0WAVEfmt \x10\0\0\0\1\0\2\0\x40\x1f\0\0\0\x7d\0\0\4\0\x10\0data\x14\0\0\0"
    "\0\x40\0\xc0\0\x20\0\0\0\x80\0\0\0\0\0\x20\0\x10\0\0",
    64);

// Both networks leave the time axis open. `echo` adds four times the frame before, and `blur` looks ahead.
struct StreamBench : Workbench {
  StreamBench() {
    write("echo.yaml",
          "inputs: {x: [1, 2, time]}\n"
          "layers: [conv: {weights: [[[4, 1]], [[4, 1]]], groups: 2, padding: causal}]\n");
    write("blur.yaml",
          "inputs: {x: [1, 1, time]}\n"
          "layers: [conv: {weights: [[[1, 1, 1]]], padding: same}, conv: {weights: [[[1, 2, 1]]], padding: "
          "same}]\n");
    write("in.wav", stereo_wav);
  }
};

template <class Number>
Number number_at(const std::string& bytes, size_t offset) {
  Number number{};
  std::memcpy(&number, &bytes.at(offset), sizeof number);
  return number;
}

TEST_CASE("run streams a WAV file of any length") {
  const StreamBench bench;
  const std::string backend = GENERATE("llvm", "reference");
  bench.convc_ok(
      {"run", "echo.yaml", "--stream", "2", "--backend", backend, "-i", "in.wav", "-o", "y.npy", "y.wav"});
  CHECK(bench.read_floats("y.npy") == Floats{0.5, 2.25, 0, -4, 0.125, -0.5, -2, 0, 0.25, 1});

  const std::string wav = bench.read("y.wav");
  CHECK(number_at<uint16_t>(wav, 22) == 2);
  CHECK(number_at<uint32_t>(wav, 24) == 8000);
  CHECK(number_at<std::array<float, 10>>(wav, wav.find("data") + 8) ==
        std::array<float, 10>{0.5, -0.5, 2.25, -2, 0, 0, -4, 0.25, 0.125, 1});
}

TEST_CASE("a WAV output's sample rate follows the stride") {
  const StreamBench bench;
  bench.write("half.yaml", "inputs: {x: [1, 2, 64]}\nlayers: [max_pool: {kernel: 2}]\n");
  bench.convc_ok(
      {"run", "half.yaml", "--stream", "2", "--optimize", "size", "-i", "in.wav", "-o", "y.wav", "y.npy"});
  CHECK(number_at<uint32_t>(bench.read("y.wav"), 24) == 4000);
  CHECK(bench.read_floats("y.npy") == Floats{0.5, 0, 0, 0.25});
}

TEST_CASE("a whole signal's sample rate follows the strides, and not the lengths") {
  const auto [shape, layers, rate] = GENERATE(table<std::string, std::string, uint32_t>({
      {"[1, 2, 5]", "max_pool: {kernel: 2}", 4000},
      {"[1, 2, 5]", "conv: {filters: 1, kernel: 2}, pad: {padding: 3}", 8000},
      {"[1, 2, 5]", "conv_transpose: {filters: 1, kernel: 4, stride: 3}", 24000},
      {"{shape: [1, 5, 2], layout: channels_last}", "upsample: {scale: 2}, max_pool: {kernel: 3, stride: 1}",
       16000},
  }));
  INFO(layers);
  const StreamBench bench;
  bench.write("net.yaml", "inputs: {x: " + shape + "}\nlayers: [" + layers + "]\n");
  bench.convc_ok(
      {"run", "net.yaml", "--random-weights", "--backend", "reference", "-i", "in.wav", "-o", "y.wav"});
  CHECK(number_at<uint32_t>(bench.read("y.wav"), 24) == rate);
}

TEST_CASE("a fixed input is no signal, whatever length an open time axis is given") {
  const StreamBench bench;
  bench.write("voiced.yaml", R"(inputs: {x: {shape: [1, time, 1], layout: channels_last}, voice: [1, 256, 1]}
layers:
  - conv: {name: echo, from: x, filters: 1, kernel: 2, padding: causal}
  - conv: {name: bias, from: voice, filters: 1, kernel: 1}
  - add: {from: [echo, bias]}
)");
  bench.convc_ok({"compile", "voiced.yaml", "--random-weights", "--stream", "4", "-o", "."});
  CHECK_THAT(bench.read("voiced.h"),
             contains("VOICED_X_SHAPE {1, 4, 1}") && contains("VOICED_VOICE_SHAPE {1, 256, 1}"));
}

TEST_CASE("bad uses of a stream are refused") {
  const auto [arguments, message] = GENERATE(table<Words, std::string>({
      {{"summary", "echo.yaml"}, "--shape"},
      {{"summary", "echo.yaml", "--stream", "0"}, "--stream"},
      {{"summary", "echo.yaml", "--stream-axis", "2"}, "--stream"},
      {{"summary", "echo.yaml", "--stream", "4", "--threads", "2"}, "no threads"},
      {{"summary", "echo.yaml", "--stream", "4", "--stream-axis", "1"}, "not its time axis"},
      {{"run", "blur.yaml", "--stream", "4", "-i", "in.wav"}, "the audio is 2x5"},
      {{"run", "echo.yaml", "--stream", "4", "-i", "text.wav"}, "cannot read this WAV file"},
      {{"run", "blur.yaml", "--stream", "4", "-i", "x.npy", "-o", "y.wav"}, "--sample-rate"},
  }));
  const StreamBench bench;
  bench.write("text.wav", "not audio at all");
  bench.write_floats("x.npy", {1, 1, 3}, {1, 2, 3});
  CHECK_THAT(bench.convc_refuses(arguments), contains(message));
}

TEST_CASE("the header, summary and bench describe the stream") {
  const StreamBench bench;
  bench.convc_ok({"compile", "blur.yaml", "--stream", "8", "-o", "out"});
  CHECK_THAT(bench.read("out/blur.h"),
             contains("#define BLUR_DELAY_FRAMES 2\n#define BLUR_WARMUP_FRAMES 3\n") &&
                 contains("#define BLUR_STATE_BYTES ") && contains("#define BLUR_X_SHAPE {1, 1, 8}") &&
                 contains("void blur_reset(void* state);") && contains(", size_t frames, void* state);"));
  CHECK_THAT(bench.convc_ok({"summary", "blur.yaml", "--stream", "8"}), contains("delay 2, warm-up 3"));
  CHECK_THAT(bench.convc_ok({"summary", "blur.yaml", "--stream", "8", "--json"}),
             contains("\"delay_frames\": 2") && contains("\"warmup_frames\": 3") &&
                 contains("\"state_bytes\"") && contains("\"signal_frames\": 256"));
  CHECK_THAT(bench.convc_ok({"bench", "blur.yaml", "--stream", "8", "--rounds", "1"}),
             contains("99.9th percentile"));
}

TEST_CASE("inspect draws a signal of any length, beside the kernels of a step") {
  const StreamBench bench;
  bench.convc_ok({"inspect", "echo.yaml", "--stream", "2", "-i", "in.wav", "-o", "."});
  CHECK_THAT(bench.read("index.html"), contains("float32 1x2x5") && contains("<dt>State"));

  // A block of one frame, which NAME_process has too, would have a tile of one row.
  bench.write("mix.yaml", "inputs: {x: [1, 16, time]}\nlayers: [conv: {filters: 16, kernel: 1}]\n");
  bench.convc_ok(
      {"inspect", "mix.yaml", "--random-weights", "--stream", "4", "--target", "x86-64-v3", "-o", "."});
  CHECK_THAT(bench.read("index.html"), contains("direct, tile 4x2"));
}

TEST_CASE("a recording leaves no cases of two lengths, which could not be checked together") {
  const StreamBench bench;
  bench.write_floats("short.npy", {1, 2, 2}, {1, 2, 3, 4});
  const Words record = {"golden", "record", "echo.yaml", "goldens", "--stream", "2"};
  bench.convc_ok(record + Words{"-i", "in.wav", "in.wav"});
  for (const char* option : {"--append", "--force"}) {
    CHECK_THAT(bench.convc_refuses(record + Words{option, "-i", "short.npy"}),
               contains("is 1x2x5, but 'x' is 1x2x2") && contains("record into another folder"));
  }
  bench.convc_ok(record + Words{"--force", "-i", "short.npy", "short.npy"});
}

TEST_CASE("golden check holds a stream, and a program that links one, to the whole signal") {
  const StreamBench bench;
  const Build build = this_build();
  bench.convc_ok({"golden", "record", "blur.yaml", "goldens", "--shape", "x=1x1x21"});
  const Words check = {"golden", "check", "blur.yaml", "goldens", "--stream", "4"};
  CHECK_THAT(bench.convc_ok(check), contains("checking frames 1 to 18 of 21") && contains("1 passed"));

  bench.convc_ok({"compile", "blur.yaml", "--stream", "4", "--harness", "--emit", "obj", "-o", "."});
  bench.succeed({build.c_compiler, "-std=c99", "-Wall", "-Werror", "blur_harness.c", "blur.o", build.runtime,
                 "-o", "harness"});
  CHECK_THAT(bench.convc_ok(check + Words{"--", "./harness"}), contains("1 passed"));

  std::string changed = bench.read("blur.yaml");
  bench.write("blur.yaml", changed.replace(changed.find("1, 2, 1"), 7, "1, 3, 1"));
  CHECK(bench.convc(check).status == 1);
}

}  // namespace
}  // namespace convc::test
