// Which axis of a tensor holds the frames of a WAV file, whatever the two sizes are.
#include "frontend/files/audio.h"
#include "tests/cli/workbench.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

using Floats = std::vector<float>;

// Three channels of two frames, channel by channel.
const Floats planar = {1, 2, 3, 4, 5, 6};
const Floats interleaved = {1, 3, 5, 2, 4, 6};

// Checks the header's channel count and the samples, which end the file in interleaved order.
void check_wav(const std::string& wav, int channel_count, const Floats& samples) {
  CHECK(wav.at(22) == channel_count);
  CHECK(wav.ends_with(std::string(reinterpret_cast<const char*>(samples.data()), 4 * samples.size())));
}

TEST_CASE("a WAV output with more channels than frames is not transposed") {
  const std::string layer = GENERATE("relu", "max_pool: {kernel: 1}", "upsample: {scale: 1}");
  const Words stream = GENERATE(Words{}, Words{"--stream", "1"});
  INFO(layer << (stream.empty() ? "" : ", streamed"));
  const Workbench bench;
  const Words run = Words{"run", "net.yaml", "--backend", "reference"} + stream;
  const Words write_wav = run + Words{"-i", "x.npy", "-o", "y.wav", "--sample-rate", "8000"};

  bench.write("net.yaml", "inputs: {x: [1, 3, 2]}\nlayers: [" + layer + "]\n");
  bench.write_floats("x.npy", {1, 3, 2}, planar);
  bench.convc_ok(write_wav);
  check_wav(bench.read("y.wav"), 3, interleaved);
  bench.convc_ok(run + Words{"-i", "y.wav", "-o", "z.npy"});
  CHECK(bench.read_floats("z.npy") == planar);
}

TEST_CASE("a WAV output of one frame keeps its channels") {
  const Workbench bench;
  bench.write("net.yaml", "inputs: {x: [1, 3, 2]}\nlayers: [max_pool: {kernel: 2}]\n");
  bench.write_floats("x.npy", {1, 3, 2}, planar);
  bench.convc_ok({"run", "net.yaml", "-i", "x.npy", "-o", "y.wav", "--sample-rate", "8000"});
  check_wav(bench.read("y.wav"), 3, {2, 4, 6});
}

TEST_CASE("a WAV input with its channels and frames swapped is rejected") {
  const Workbench bench;
  bench.write("in.wav", encode_wav(Tensor::of_floats({3, 2}, planar), {"x"}, 8000, {}, 1));
  const std::string input = GENERATE("[1, 2, 3]", "{shape: [1, 3, 2], layout: channels_last}");
  bench.write("net.yaml", "inputs: {x: " + input + "}\nlayers: [relu]\n");
  CHECK_THAT(bench.convc_refuses({"run", "net.yaml", "-i", "in.wav"}),
             contains("the audio is 3x2 (channels x frames)") && contains("time on axis"));
}

TEST_CASE("an ONNX model's time axis follows from its transposes") {
  // The model pools 1x2x2 along axis 1, with a stride of 1 and padding at the end.
  const Workbench bench;
  bench.write("in.wav", encode_wav(Tensor::of_floats({2, 2}, Floats{1, 2, 4, 3}), {"x"}, 8000, {}, 1));
  bench.convc_ok({"run", source_dir() / "tests/files/samples/channels_last_pool.onnx", "--backend",
                  "reference", "-i", "in.wav", "-o", "y.wav", "y.npy"});
  CHECK(bench.read_floats("y.npy") == Floats{2, 4, 2, 3});
  check_wav(bench.read("y.wav"), 2, {2, 4, 2, 3});
}

TEST_CASE("the time axis is followed through a transpose and a dense layer") {
  const Workbench bench;
  bench.write("in.wav", encode_wav(Tensor::of_floats({3, 2}, planar), {"x"}, 8000, {}, 1));
  bench.convc_ok({"run", source_dir() / "tests/files/samples/dense_after_transpose.onnx", "--backend",
                  "reference", "-i", "in.wav", "-o", "y.wav"});
  check_wav(bench.read("y.wav"), 3, {2, 6, 10, 4, 8, 12});
}

TEST_CASE("without a time axis, the longer axis is time unless the shape is ambiguous") {
  const auto encode_shape = [](const Shape& shape, int64_t input_frame_count) {
    return encode_wav(Tensor(DType::Float32, shape), {"y"}, 8000, {}, {}, input_frame_count);
  };
  check_wav(encode_shape({1, 64, 2}, 0), 2, {});
  check_wav(encode_shape({1, 2, 64}, 0), 2, {});
  check_wav(encode_shape({1, 8, 6}, 8), 6, {});
  CHECK_THROWS_WITH(encode_shape({1, 8, 6}, 0), contains("the time axis of 'y' is ambiguous"));
  CHECK_THROWS_WITH(encode_shape({1, 6, 8}, 6), contains("the time axis of 'y' is ambiguous"));
}

}  // namespace
}  // namespace convc::test
