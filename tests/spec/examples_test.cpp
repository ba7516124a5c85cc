// The specs in specs/: what each computes, and that both back ends agree with the reference on it.
#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "backend/target.h"
#include "frontend/files/tensor_file.h"
#include "graph/compare.h"
#include "graph/seeded_inputs.h"
#include "tests/spec/fixtures.h"
#include "tests/support/catch.h"
#include "tools/runner.h"

namespace convc::test {
namespace {

Graph load_example(const std::string& name, std::map<std::string, Shape> shapes = {}) {
  return load_model(source_dir() / "specs" / (name + ".yaml"), {std::move(shapes), true}).graph;
}

std::vector<std::string> example_names() {
  std::vector<std::string> names;
  for (const auto& file : std::filesystem::directory_iterator(source_dir() / "specs")) {
    if (file.path().extension() == ".yaml") names.push_back(file.path().stem().string());
  }
  std::ranges::sort(names);
  return names;
}

// Small inputs keep the reference quick on the large networks.
std::map<std::string, Shape> quick_shapes(const std::string& name) {
  if (name.starts_with("resnet")) return {{"image", {1, 3, 36, 36}}};
  if (name == "efficientnet_b0") return {{"image", {1, 3, 64, 64}}};
  if (name == "unet") return {{"image", {1, 3, 24, 40}}};
  if (name == "volume") return {{"scan", {1, 1, 25, 25, 33}}};
  if (name == "all_convolutional") return {{"frame", {1, 12, 16, 3}}};
  return {};
}

TEST_CASE("each example gives the reference's result through both back ends", "[spec][examples]") {
  const std::string name = GENERATE(from_range(example_names()));
  INFO(name);
  Graph graph = load_example(name, quick_shapes(name));
  // Each of its gates halves the signal, and random weights do not make up for that as trained ones do.
  if (name == "efficientnet_b0") graph.inputs[0].port.pixel_range = {-1000, 1000};
  const std::vector<Tensor> inputs = seeded_inputs(graph, 1);
  const std::vector<Tensor> want = reference::run(graph, inputs);

  // Random weights that drowned the input would make the comparison say little.
  const Tolerance wide{.relative = 1e-2, .absolute = 1e-4};
  CHECK_FALSE(compare(reference::run(graph, seeded_inputs(graph, 2)).back(), want.back(), wide).passed());

  for (const Backend backend : {Backend::Llvm, Backend::Cpp}) {
    const std::vector<Tensor> got = make_runner(graph, backend, {.target = resolve_target("native")})(inputs);
    REQUIRE(got.size() == want.size());
    for (size_t i = 0; i < got.size(); ++i) {
      const Comparison comparison = compare(got[i], want[i]);
      INFO((backend == Backend::Llvm ? "LLVM: " : "C++: ") << to_string(comparison));
      CHECK(comparison.passed());
    }
  }
}

TEST_CASE("each example has the outputs that it should", "[spec]") {
  const std::map<std::string, Shape> last_outputs{
      {"all_convolutional", {1, 10}},    {"autoencoder", {1, 1, 28, 28}},
      {"efficientnet_b0", {1, 1000}},    {"lenet", {1, 10}},
      {"mixnet_block", {1, 40, 28, 28}}, {"paddings", {1, 1, 3}},
      {"resnet18", {1, 1000}},           {"resnet50", {1, 1000}},
      {"sobel", {1, 1, 240, 320}},       {"text_cnn", {1, 2}},
      {"unet", {1, 1, 128, 128}},        {"volume", {1, 10}},
      {"wavenet", {1, 1, 1024}},         {"tiny", {1, 8}}};
  const std::string readme = read_file(source_dir() / "specs/README.md");
  for (const std::string& name : example_names()) {
    INFO(name);
    CHECK(load_example(name).outputs.back().port.shape == last_outputs.at(name));
    CHECK_THAT(readme, contains("(" + name + ".yaml)"));
  }
}

TEST_CASE("LeNet reads the digits that it was not trained on", "[spec]") {
  const Graph graph = load_model(source_dir() / "specs/lenet.yaml", {}).graph;
  for (int digit = 0; digit < 10; ++digit) {
    const Tensor image =
        read_tensor_file(source_dir() / fmt::format("specs/digits/{}.png", digit), graph.inputs[0].port);
    const Floats scores = values_of(reference::run(graph, {&image, 1}).at(0));
    CHECK(std::ranges::max_element(scores) - scores.begin() == digit);
  }
}

TEST_CASE("Sobel finds a step, and no edge at the frame", "[spec]") {
  const Graph graph = load_example("sobel", {{"image", {1, 1, 2, 4}}});
  CHECK(values_of(run_on(graph, {{3, 3, 1, 1, 3, 3, 1, 1}}).at(0)) == Floats{0, 8, 8, 0, 0, 8, 8, 0});
}

TEST_CASE("the tour of the paddings gives what its comments say", "[spec]") {
  const std::string text = read_file(source_dir() / "specs/paddings.yaml");
  const Graph graph = load_example("paddings");
  const std::vector<Tensor> outputs = run_on(graph, {{3, 5, 1}});
  REQUIRE(outputs.size() == 14);
  for (size_t i = 0; i < outputs.size(); ++i) {
    const size_t comment = text.find('#', text.find("name: " + graph.outputs[i].port.name + ","));
    std::string got = "#";
    for (const float value : values_of(outputs[i])) got += fmt::format(" {}", value);
    CHECK(got == text.substr(comment, text.find('\n', comment) - comment));
  }
}

TEST_CASE("WaveNet never looks ahead", "[spec]") {
  const Graph graph = load_example("wavenet", {{"audio", {1, 1, 64}}});
  Floats audio(64, 0.5);
  const Floats before = values_of(run_on(graph, {audio}).at(0));
  audio[40] = -1;
  const Floats after = values_of(run_on(graph, {audio}).at(0));
  CHECK(std::ranges::mismatch(before, after).in1 - before.begin() == 40);
}

}  // namespace
}  // namespace convc::test
