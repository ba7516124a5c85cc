// A spec as a whole: its ports, its files, its random weights, and the ways that people save it.
#include <algorithm>
#include <limits>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "frontend/files/npy.h"
#include "tests/spec/fixtures.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

std::string safetensors_of(const std::vector<std::pair<std::string, Tensor>>& tensors) {
  std::vector<std::string> entries;
  std::string data;
  for (const auto& [name, tensor] : tensors) {
    entries.push_back(fmt::format(R"("{}":{{"dtype":"F32","shape":[{}],"data_offsets":[{},{}]}})", name,
                                  fmt::join(tensor.shape(), ","), data.size(),
                                  data.size() + tensor.bytes().size()));
    data.append(reinterpret_cast<const char*>(tensor.bytes().data()), tensor.bytes().size());
  }
  const std::string header = fmt::format("{{{}}}", fmt::join(entries, ","));
  const std::string length{
      static_cast<char>(header.size() % 256), static_cast<char>(header.size() / 256), 0, 0, 0, 0, 0, 0};
  return length + header + data;
}

Tensor floats(Shape shape, const Floats& values) {
  return Tensor::of_floats(std::move(shape), values);
}

Floats result_of(const Graph& graph, const Floats& input) {
  return values_of(run_on(graph, {input}).at(0));
}

std::vector<std::string> describe(const std::vector<GraphPort>& ports) {
  std::vector<std::string> lines;
  lines.reserve(ports.size());
  for (const auto& [port, value] : ports) {
    lines.push_back(fmt::format("{} {} {}", port.name, traits(port.type).name, format_shape(port.shape)));
  }
  return lines;
}

TEST_CASE("inputs and outputs keep their order", "[spec]") {
  const Graph graph = load_text(R"(
inputs: {z: [1, 2], a: [1, 2]}
layers:
  - subtract: {name: difference}
  - split: {name: halves, parts: 2}
outputs: [halves, difference, a])");
  CHECK(graph.name == "spec");
  CHECK(describe(graph.inputs) == std::vector<std::string>{"z float32 1x2", "a float32 1x2"});
  CHECK(describe(graph.outputs) == std::vector<std::string>{"halves.0 float32 1x1", "halves.1 float32 1x1",
                                                            "difference float32 1x2", "a float32 1x2"});
  CHECK(values_of(run_on(graph, {{5, 7}, {1, 2}})[2]) == Floats{4, 5});
}

TEST_CASE("the output is named after the last layer", "[spec]") {
  CHECK(load_text("inputs: {x: [1]}\nlayers: [relu: {name: y}]").outputs.at(0).port.name == "y");
  CHECK(load_text("inputs: {x: [1]}\nlayers: [relu: {name: y}, tanh]").outputs.at(0).port.name == "output");
}

TEST_CASE("a camera's bytes go straight in", "[spec]") {
  const Graph graph = load_text(R"(
inputs:
  frame: {shape: [1, 1, 2, 3], layout: channels_last, dtype: uint8}
layers:
  - normalize: {name: scaled, mean: [0, 10, 100], std: 2}
outputs:
  planes: scaled
  pixels: {from: scaled, layout: channels_last, pixel_range: "-1:1"})");
  CHECK(describe(graph.inputs) == std::vector<std::string>{"frame uint8 1x1x2x3"});
  CHECK(describe(graph.outputs) ==
        std::vector<std::string>{"planes float32 1x3x1x2", "pixels float32 1x1x2x3"});
  CHECK(graph.inputs[0].port.channels_last);
  CHECK(graph.outputs[1].port.channels_last);
  CHECK(graph.outputs[1].port.pixel_range.value().low == -1);
  const std::vector<Tensor> outputs = run_on(graph, {{2, 14, 106, 8, 0, 255}});
  CHECK(values_of(outputs[0]) == Floats{1, 4, 2, -5, 3, 77.5});
  CHECK(values_of(outputs[1]) == Floats{1, 2, 3, 4, -5, 77.5});
}

TEST_CASE("an embedding clamps its ids and gives channels first", "[spec]") {
  const Graph graph = load_text(R"(
inputs: {ids: {shape: [1, 3], dtype: int64}}
layers: [embedding: {weights: [[1, 10], [2, 20], [3, 30]]}])");
  CHECK(result_of(graph, {1, -1, 99}) == Floats{2, 1, 3, 20, 10, 30});
}

TEST_CASE("--shape sizes an input", "[spec]") {
  const std::string spec = "inputs: {x: [null, 1, 8]}\nlayers: [max_pool: 2]";
  CHECK(load_text(spec).outputs[0].port.shape == Shape{1, 1, 4});
  CHECK(load_text("inputs: {x: [-1, 3]}\nlayers: [relu]").outputs[0].port.shape == Shape{1, 3});
  CHECK(load_text(spec, {{{"x", {5, 2, 6}}}}).outputs[0].port.shape == Shape{5, 2, 3});
  CHECK_THROWS_WITH(load_text(spec, {{{"x", {5, 2}}}}), contains("2 axes"));
  CHECK_THROWS_WITH(load_text(spec, {{{"y", {5, 2, 6}}}}), contains("--shape names 'y'"));
}

TEST_CASE("weights come from the files beside the spec", "[spec]") {
  const Scratch folder;
  const auto weights =
      folder.write("mes poids/été.safetensors", safetensors_of({{"stack.0.fc.weight", floats({1, 1}, {2})},
                                                                {"stack.1.fc.weight", floats({1, 1}, {3})},
                                                                {"stack.1.fc.bias", floats({1}, {1})},
                                                                {"bn.num_batches_tracked", floats({}, {9})},
                                                                {"aux.weight", floats({1}, {9})},
                                                                {"stack.0.mask", floats({1}, {9})}}));
  const auto array = folder.write("mes poids/last.npy", encode_npy(floats({1, 1}, {10})));
  const auto spec = folder.write("mes poids/NET.YML", R"(
weights: été.safetensors
ignore_weights: [aux, "*.mask"]
inputs: {x: [1, 1]}
blocks: {unit: [dense: {name: fc}]}
layers: [unit: {name: stack, repeat: 2}, dense: {weights: last.npy, repeat: 2}])");
  const Model model = load_model(spec, {});
  CHECK(result_of(model.graph, {1}) == Floats{700});
  CHECK(model.files == std::vector{spec, weights, array});
  CHECK(model.graph.name == "NET");
  CHECK(model.graph.nodes.at(1).layer->name == "stack.1.fc");
}

TEST_CASE("layers stand around an ONNX model", "[spec]") {
  const Scratch folder;
  const auto onnx =
      folder.write("pair.onnx", read_file(source_dir() / "tests/files/samples/sum_and_difference.onnx"));
  const auto spec = folder.write("spec.yaml", R"(
inputs: {x: [2, 2]}
layers:
  - square: {name: squared}
  - onnx: {name: pair, file: pair.onnx, from: [x, squared], activation: negate}
  - multiply: {name: y, from: pair.difference, value: 10}
outputs: [y, pair.sum])");
  const Model model = load_model(spec, {});
  const std::vector<Tensor> outputs = run_on(model.graph, {{1, 2, 3, 4}});
  CHECK(values_of(outputs.at(0)) == Floats{0, 20, 60, 120});
  CHECK(values_of(outputs.at(1)) == Floats{-2, -6, -12, -20});
  CHECK(model.files == std::vector{spec, onnx});
  CHECK_THROWS_WITH(load_text(folder, "inputs: {x: [2, 2]}\nlayers: [onnx: pair.onnx]"),
                    contains("2 inputs"));
}

TEST_CASE("an ONNX model may give a scalar or an empty tensor", "[spec]") {
  const Scratch folder;
  folder.write("net.onnx", read_file(source_dir() / "tests/files/samples/scalar_and_empty.onnx"));
  const auto after = [&](std::string_view output, std::string_view layer) {
    return load_text(folder,
                     fmt::format("inputs: {{x: [1, 2]}}\n"
                                 "layers: [onnx: {{name: m, file: net.onnx}}, dropout: {{from: m.{}}}, {}]",
                                 output, layer));
  };
  CHECK(after("scalar", "flatten").outputs.at(0).port.shape == Shape{1, 1});
  CHECK(result_of(after("scalar", "reshape: [1, 1], dense: {weights: [[10]]}"), {1, 2}) == Floats{30});
  for (const char* layer : {"slice", "split: 1", "dense: 2", "softmax", "layer_norm"}) {
    CHECK_THROWS_WITH(after("scalar", layer), contains("acts along an axis, but its input is a scalar"));
  }
  for (const char* layer : {"flatten", "reshape: [0, -1]"}) {
    CHECK_THROWS_WITH(after("empty", layer), contains("needs elements, but its input is 0x2"));
  }
}

TEST_CASE("Keras's names are taken under its convention only", "[spec]") {
  const Scratch folder;
  const std::string name = GENERATE("fc/kernel", "fc.kernel", "fc/kernel:0");
  folder.write("w.safetensors", safetensors_of({{name, floats({2, 2}, {1, 2, 10, 20})}}));
  const std::string spec =
      "weights: w.safetensors\ninputs: {x: [1, 2]}\nlayers: [dense: {name: fc, units: 2}]\n";
  CHECK(result_of(load_text(folder, spec + "convention: keras"), {1, 2}) == Floats{21, 42});
  CHECK_THROWS_WITH(load_text(folder, spec), contains("has no tensor 'fc.weight'"));
}

TEST_CASE("a stored weight that is not finite is refused", "[spec]") {
  const Scratch folder;
  folder.write("w.safetensors",
               safetensors_of({{"fc.weight", floats({1, 2}, {1, std::numeric_limits<float>::infinity()})}}));
  CHECK_THROWS_WITH(
      load_text(folder, "weights: w.safetensors\ninputs: {x: [1, 2]}\nlayers: [dense: {name: fc}]"),
      "tensor 'fc.weight' in w.safetensors is not finite: element 1 is inf");
}

TEST_CASE("random weights depend on the tensor's name alone", "[spec]") {
  const auto weights_of = [](const std::string& layers) {
    return result_of(load_text("inputs: {x: [1, 6]}\nlayers: " + layers, {.random_weights = true}),
                     {1, 0, 0, 0, 0, 0});
  };
  // From FNV-1a and SplitMix64 as published, evaluated apart from convc. With 6 inputs the range is -1 to 1.
  const Floats expected{-0.0307084322F, -0.304233313F};
  CHECK(weights_of("[dense: {name: fc, units: 2}]") == expected);
  CHECK(weights_of("[dense: {name: other, units: 3}, dense: {name: fc, from: x, units: 2}]") == expected);
  CHECK(weights_of("[dense: {name: other, units: 2}]") != expected);
}

TEST_CASE("weights past what a draft holds are whole in the graph", "[spec]") {
  const Graph graph = load_text(R"(
convention: keras
inputs: {x: [1, 2000]}
layers: [dense: {units: 2000, repeat: 2}, batch_norm, reshape: [1, 1, -1], upsample: 2])",
                                {.random_weights = true});
  CHECK(describe(graph.inputs) == std::vector<std::string>{"x float32 1x2000"});
  for (const Value& value : graph.values) {
    if (value.constant) CHECK(value.constant->shape() == value.shape);
  }
}

TEST_CASE("a condition may be any number", "[spec]") {
  CHECK(result_of(load_text("inputs: {x: [1]}\nlayers: [add: {repeat: 4, if: $index, value: 1}]"), {0}) ==
        Floats{3});
}

TEST_CASE("a spec reads the same however it was saved", "[spec]") {
  const std::string clean =
      "inputs:\n  x: [1, 1, 2]\nlayers:\n  - conv: {weights: [[[1, 0.001]]], padding: same}\n  - relu\n";
  const auto replaced = [&](const std::string& old_text, const std::string& new_text) {
    std::string text = clean;
    for (size_t at = 0; (at = text.find(old_text, at)) != std::string::npos; at += new_text.size()) {
      text.replace(at, old_text.size(), new_text);
    }
    REQUIRE(text != clean);
    return text;
  };
  std::string utf16 = "\xff\xfe";
  for (const char letter : clean) utf16 += {letter, 0};

  for (const std::string& text :
       {clean, "\xef\xbb\xbf" + clean, utf16, "---\n" + clean + "...\n", clean + "---\n",
        replaced("\n", "\r\n"), replaced("\n", " # old Mac\r"), replaced("\n", "  # café\n"),
        replaced("same", "SAME"), replaced("relu", "ReLU"), replaced("relu", "relu:"),
        replaced("relu", "relu: {}"), replaced("0.001", "1e-3"), replaced("0.001", "+1.0E-03"),
        replaced("0.001", "'.001'"), replaced("2]", "2.0,]"),
        replaced("padding: same", "<<: {padding: same, weights: box}")}) {
    INFO(text);
    CHECK(result_of(load_text(text), {1000, -1000}) == Floats{999, 0});
  }
}

}  // namespace
}  // namespace convc::test
