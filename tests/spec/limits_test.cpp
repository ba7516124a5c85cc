// Small files that ask for vast work, given to the real command with little memory and CPU time.
#include <fmt/core.h>

#include "lower/weight_pool.h"
#include "support/process.h"
#include "tests/spec/fixtures.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

// Running out of memory or time gives another message, or a signal.
std::string refusal(const Scratch& folder, const std::string& text,
                    std::vector<std::string> arguments = {"summary"}) {
  folder.write("spec.yaml", text);
  arguments.insert(arguments.begin(), {"prlimit", "--data=268435456", "--cpu=10", CONVC_PROGRAM});
  arguments.insert(arguments.end(), {"spec.yaml", "--random-weights"});
  const ProcessResult result = run_process(arguments, folder.path());
  INFO(result.errors);
  CHECK(result.status == 2);
  return result.errors;
}

std::string repeated(std::string_view text, int count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

std::string nested(int depth, char open, const std::string& core, char close) {
  return std::string(depth, open) + core + std::string(depth, close);
}

std::string on(std::string_view shape, const std::string& layers) {
  return fmt::format("inputs: {{x: [{}]}}\nlayers: [{}]\n", shape, layers);
}

std::string nested_blocks(int depth) {
  std::string blocks = "blocks:\n  b1: [relu]\n";
  for (int i = 2; i <= depth; ++i) blocks += fmt::format("  b{}: [b{}]\n", i, i - 1);
  return on("1", fmt::format("b{}", depth)) + blocks;
}

TEST_CASE("a spec past a limit is refused before the work is done", "[spec]") {
  constexpr int megabyte = 1 << 20;
  const std::pair<std::string, std::string> rows[] = {
      {std::string(16 * megabyte + 1, '#'), "limit of 16 MB"},
      {"name: " + std::string(4097, 'n'), "limit of 4096"},
      {on("1", nested(63, '[', "", ']')), "limit of 64 deep"},
      {std::string(16 * megabyte, '['), "limit of 64 deep"},
      {"layers: [" + repeated("1,", 7 * megabyte), "1:9: error: this bracket is never closed"},
      {repeated("- ", 8 * megabyte), "limit of 64 deep"},
      {"a: &a " + nested(40, '[', "", ']') + "\nb: " + nested(40, '[', "*a", ']'), "limit of 64 deep"},
      {on("1", "add: {repeat: 1, value: " + nested(99, '(', "$index", ')') + "}"), "limit of 64 deep"},
      {nested_blocks(65), "limit of 64 deep"},
      {on("1", "relu: {repeat: 60000}, tanh: {repeat: 60000}"), "limit of 100000 nodes"},
      {on("1, 2", "softmax: {repeat: 30000}"), "limit of 100000 nodes"},
      {on("1", "relu: {repeat: 99999, name: " + std::string(4000, 'n') + "}"), "limit of 32 MB"},
      {on("1", "add: {repeat: 99999, value: $index" + repeated(" + 1", 1000) + "}"), "limit of 32 MB"},
      {on("1, 1, 1, 1, 1, 1, 1, 1, 1", "relu"), "limit of 8"},
      {on("1, 2, 1073741824", "relu"), "limit of 2147483647 elements"},
      {on("1, 1, 1, 1", "upsample: 90000000"), "limit of 2147483647 elements"},
      {on("1, 1000", "dense: {units: 1000, repeat: 376}"), "limit of 1500000000 bytes"},
      {on("1, 1000", "dense: {units: 1000, repeat: 376}") + "convention: keras", "limit of 1500000000 bytes"},
      {on("1, 2000000000", "batch_norm: {weights: false}"), "limit of 1500000000 bytes"},
      {on("1, 1, 8", "upsample: {size: 50000000 + $index, repeat: 9}"), "limit of 1500000000 bytes"},
      {on("1, 1, 9999, 9999", "conv: {weights: gaussian, kernel: 19000}"), "window spans 19000"},
      {on("1, 16000", "dense: 16000, sofmax"), "unknown layer 'sofmax'"},
      {on("1, 4", "dense: {weights: [[" + repeated("1,", 4 * megabyte) + "]]}"), "shape 1x4194304"},
      {on("1, 2", "dense: {weights: [" + repeated("[0.25, -0.75], ", megabyte) + "[1]]}"), "ragged"},
      {on("1", repeated("x,", 4 * megabyte)), "limit of 100000"},
      {on("1, 1", "add: {repeat: 99999, value: [1" + std::string(megabyte, ' ') + "]}"), "limit of 32 MB"},
  };
  const Scratch folder;
  for (const auto& [text, cause] : rows) {
    INFO(text.substr(0, 200));
    CHECK_THAT(refusal(folder, text), contains("spec.yaml:") && contains(cause));
  }
}

TEST_CASE("packing cannot take the weights past their limit", "[spec]") {
  lower::WeightPool pool(/*alignment=*/375'000'000);
  pool.add(Floats{1});
  CHECK_THROWS_WITH(pool.add(Floats{2}), contains("limit of 1500000000 bytes"));
}

TEST_CASE("a spec at a limit is read", "[spec]") {
  CHECK(load_text(nested_blocks(64)).nodes.size() == 1);
  CHECK(load_text(on("1", "relu: {repeat: 100000}")).nodes.size() == 100000);
  CHECK(load_text(on("1, 1, 1, 1, 1, 1, 1, 2147483647", "relu")).nodes.size() == 1);
}

TEST_CASE("a large file that does not fit is refused from its header", "[spec]") {
  const Scratch folder;
  const auto write_sparse = [&](const std::string& name, const std::string& start) {
    std::filesystem::resize_file(folder.write(name, start), start.size() + 4'000'000'000);
  };
  const std::string dict = "{'descr': '<f4', 'fortran_order': False, 'shape': (1000000000,)}";
  write_sparse("x.npy", std::string("\x93NUMPY\1\0", 8) + static_cast<char>(dict.size()) + '\0' + dict);
  const std::string json =
      R"({"fc.weight":{"dtype":"F32","shape":[1,1000000000],"data_offsets":[0,4000000000]}})";
  write_sparse("w.safetensors", static_cast<char>(json.size()) + std::string(7, '\0') + json);

  const std::string weights = "weights: w.safetensors";
  CHECK_THAT(refusal(folder, on("1, 2", "dense: {name: fc}") + weights), contains("shape 1x1000000000"));
  CHECK_THAT(refusal(folder, on("1, 1000000000", "dense: {name: fc}") + weights),
             contains("limit of 1500000000"));
  CHECK_THAT(refusal(folder, on("1, 2", "dense: {weights: x.npy}")), contains("shape 1000000000"));
  CHECK_THAT(refusal(folder, on("2", "relu"), {"run", "--input=x.npy", "--backend=reference"}),
             contains("shape is 1000000000"));
}

}  // namespace
}  // namespace convc::test
