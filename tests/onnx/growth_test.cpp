// The work of a compile grows in line with the model. Bytes allocated stand in for time and memory.
#include <algorithm>
#include <random>

#include <fmt/core.h>

#include "backend/emit.h"
#include "backend/target.h"
#include "lower/compile.h"
#include "schedule/conv_choices.h"
#include "schedule/occupancy.h"
#include "tests/onnx/allocations.h"
#include "tests/onnx/model_file.h"
#include "tests/support/catch.h"
#include "tools/runner.h"

namespace convc::test {
namespace {

const Target avx2{.lanes = 8, .registers = 16, .l1_bytes = 32 << 10, .l2_bytes = 512 << 10};

int64_t bytes_to_compile(const ModelFile& model, int threads = 1) {
  const std::filesystem::path file = model.save();
  return bytes_allocated_by(
      [&] { compile(load_onnx(file, {}).graph, {.target = avx2, .threads = threads}); });
}

std::string name(int layer) {
  return fmt::format("t{}", layer);
}

// Every result lives until the second half of the network reads it, and no two layers are alike.
ModelFile& add_nested_skips(ModelFile& model, int layers, int64_t size) {
  model.input(name(0), {size});
  for (int i = 0; i < layers; ++i)
    model.node("LeakyRelu", {name(i)}, {name(i + 1)}, {{"alpha", 1.0 / (i + 2)}});
  for (int i = 0; i < layers; ++i)
    model.node("Add", {name(layers + i), name(layers - i)}, {name(layers + i + 1)});
  return model.node("Identity", {name(2 * layers)}, {"y"});
}

TEST_CASE("ten times the layers take ten times the work", "[growth]") {
  const auto work = [](int layers) {
    ModelFile model;
    return bytes_to_compile(add_nested_skips(model, layers, 1 << 17), 2);
  };
  CHECK(work(3000) < work(300) * 12);
}

TEST_CASE("compilers get a long list of calls in parts, which all run", "[growth]") {
  // The softmax of one element is 1, and no pass joins the steps of two.
  constexpr int layers = 150;
  constexpr int64_t size = 1 << 17;
  ModelFile model;
  model.input(name(0), {size, 1});
  for (int i = 0; i < layers; ++i) {
    model.node("Softmax", {name(i)}, {"one" + name(i)})
        .node("Add", {name(i), "one" + name(i)}, {name(i + 1)});
  }
  const Graph graph = model.node("Identity", {name(layers)}, {"y"}).load().graph;
  const CompileOptions options{.target = resolve_target("native"), .threads = 2};

  CHECK_THAT(emit_llvm(compile(graph, options), options.target).back().bytes,
             contains("@net.forward_part_2("));
  CHECK_THAT(emit_cpp(compile(graph, options), options.target)[1].bytes, contains("forward_part_2("));
  const std::vector<Tensor> zeros{Tensor(DType::Float32, {size, 1})};
  for (const Backend backend : {Backend::Llvm, Backend::Cpp}) {
    const std::vector<Tensor> sums = make_runner(graph, backend, options)(zeros);
    CHECK(std::ranges::count(sums[0].floats(), 150.0F) == size);
  }
}

TEST_CASE("a layer's weights are packed once, however many bands it has", "[growth]") {
  const Shape weights{768, 768, 3, 3};
  const auto work = [&](int64_t rows) {
    ModelFile model;
    model.input("x", {1, 768, rows, 256}).floats("w", weights, Floats(element_count(weights), 1));
    return bytes_to_compile(model.node("Conv", {"x", "w"}, {"a"}).node("Conv", {"a", "w"}, {"y"}));
  };
  // A band has at most 12 rows, so this adds at least 8 to each of the two layers.
  const int64_t for_each_band = (work(196) - work(100)) / 16;
  CHECK(for_each_band < element_count(weights) * 4 / 8);
}

TEST_CASE("no pass lists the taps or the outputs of a huge window", "[growth]") {
  ModelFile model;
  model.floats("w", {1, 1, 2}, {1, 1});
  SECTION("a mean's taps are counted by arithmetic") {
    model.input("x", {1, 1, 10'000});
    model.node("AveragePool", {"x"}, {"y"}, {{"kernel_shape", Ints{1 << 30}}, {"auto_pad", "SAME_UPPER"}});
    CHECK(bytes_to_compile(model) < 10'000'000);
  }
  SECTION("a mean's divisors have a limit") {
    model.input("x", {1, 1, 2'000'000'000});
    model.node("AveragePool", {"x"}, {"y"}, {{"kernel_shape", Ints{3}}, {"pads", Ints{1, 1}}});
    CHECK_THROWS_WITH(bytes_to_compile(model), contains("a table of 2000000000 entries, past the limit"));
  }
  SECTION("a dilation is not written out as zero taps") {
    model.input("x", {1, 1, 2});
    model.node("ConvTranspose", {"x", "w"}, {"y"},
               {{"strides", Ints{2}}, {"dilations", Ints{1'000'000'000}}});
    CHECK(bytes_to_compile(model) < 10'000'000);
  }
}

TEST_CASE("weights that layers share are not copied for each layer's scale", "[growth]") {
  ModelFile model;
  model.input(name(0), {1, 64}).floats("w", {64, 64}, Floats(4096, 1));
  for (int i = 0; i < 10; ++i) {
    const std::string scale = "scale" + name(i);
    model.floats(scale, {64}, Floats(64, static_cast<float>(i + 2)));
    model.node("Gemm", {name(2 * i), "w"}, {name(2 * i + 1)}, {{"transB", 1}});
    model.node("Mul", {name(2 * i + 1), scale}, {name(2 * i + 2)});
  }
  model.node("Identity", {name(20)}, {"y"});
  CHECK(compile(model.load().graph, {.target = avx2}).weights.size() == 4096 + 10 * 64);
}

TEST_CASE("fast convolution is used while its weights have room", "[growth]") {
  const ScheduleOptions options{.target = avx2};
  const WindowProblem problem{
      .input = {1, 64, 58, 58}, .output = {1, 64, 56, 56}, .dense_taps = Box(2, {0, 3})};
  const auto layer = [] { return std::make_shared<const Tensor>(DType::Float32, Shape{64, 64, 3, 3}); };
  const auto first = layer();
  const auto second = layer();
  const auto is_fast = [&](ConvChoices& choices, const auto& weights) {
    return std::holds_alternative<FastConv>(choices.choose({Window(2, {.kernel = 3})}, weights, problem));
  };
  ConvChoices roomy(options, 1'000'000);
  const Algorithm fast = roomy.choose({Window(2, {.kernel = 3})}, first, problem);
  CHECK(is_fast(roomy, second));

  ConvChoices tight(options, products_per_patch(std::get<FastConv>(fast)) * 64 * 64);
  CHECK(is_fast(tight, first));
  CHECK(is_fast(tight, first));
  CHECK_FALSE(is_fast(tight, second));
}

TEST_CASE("an occupancy gives the offsets that a search of every cell does", "[growth]") {
  constexpr int steps = 37;
  std::mt19937 random(1);
  Occupancy occupancy(steps);
  std::vector<uint64_t> busy(4000);  // for each offset, a bit for each step
  for (int lease = 0; lease < 400; ++lease) {
    const auto first = static_cast<int>(random() % steps);
    const auto count = static_cast<int>(1 + random() % (1 + random() % (steps - first)));
    const auto size = static_cast<int>(1 + random() % 9);
    const uint64_t mask = ((uint64_t{1} << count) - 1) << first;
    const auto is_free = [](uint64_t cell, uint64_t wanted) { return (cell & wanted) == 0; };
    const auto cells = std::ranges::search_n(busy, size, mask, is_free);
    REQUIRE(occupancy.take(first, first + count - 1, size) == cells.begin() - busy.begin());
    for (uint64_t& cell : cells) cell |= mask;
  }
}

}  // namespace
}  // namespace convc::test
