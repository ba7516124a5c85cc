// What compile() makes of whole layers: few steps, few multiplies and little memory.
//
// The checks are of properties, so that they outlast changes to the cost model.
#include "schedule/schedule.h"

#include <algorithm>

#include <fmt/format.h>

#include "backend/target.h"
#include "frontend/model.h"
#include "graph/layers.h"
#include "tests/middle/compiled.h"
#include "tests/middle/network.h"
#include "tests/property/harness.h"
#include "tests/support/catch.h"
#include "tests/support/test_files.h"

namespace convc::test {
namespace {

// ---- Steps ----

// A copy, or arithmetic that was not fused, would be one kernel more.
void check_kernel_count(const Example& example, size_t expected) {
  for (const int lanes : all_lanes) {
    const Compiled compiled(example.graph, lanes);
    INFO(lanes << " lanes\n" << compiled.stages.at("schedule"));
    CHECK(compiled.kernels.size() == expected);
  }
  check_against_reference(example);
}

TEST_CASE_METHOD(Network, "a bias, a residual and an activation run in the convolution's step", "[steps]") {
  const ValueId x = image({1, 32, 8, 8});
  output(relu(sum(conv(x, 32, 1), x)));
  check_kernel_count(example, 1);
}

TEST_CASE_METHOD(Network, "ops that only place elements take no step", "[steps]") {
  const ValueId x = image({1, 32, 8, 8});
  const ValueId y = relu(conv(x, 64, 1));
  size_t convolutions = 2;
  SECTION("concat") {
    output(conv(b.concat({y, conv(x, 32, 1)}, 1), 32, 3));
    convolutions = 3;
  }
  SECTION("an activation after a concat") {
    output(conv(relu(b.concat({y, conv(x, 32, 1)}, 1)), 32, 1));
    convolutions = 3;
  }
  SECTION("concats that each extend the last") {
    const ValueId second = conv(y, 32, 1);
    const ValueId third = conv(b.concat({y, second}, 1), 32, 1);
    output(conv(b.concat({y, second, third}, 1), 32, 1));
    convolutions = 4;
  }
  SECTION("split") {
    output(conv(b.slice(y, 1, {0, 32}), 32, 1));
    output(conv(b.slice(y, 1, {32, 32}), 32, 1));
    convolutions = 3;
  }
  SECTION("padding") {
    const Fill::Kind fill = GENERATE(Fill::Kind::Constant, Fill::Kind::Reflect);
    output(conv(y, 32, Conv{same_window(2, 3), {fill}}));
  }
  SECTION("flatten") {
    output(conv(b.reshape(y, {1, 4096}), 10, Conv{}));
  }
  SECTION("pixel shuffle") {
    const BlockOrder order = GENERATE(BlockOrder::BlockFirst, BlockOrder::BlockLast);
    output(conv(depth_to_space(b, conv(y, 128, 1), {2, 2}, order), 32, 3));
    convolutions = 3;
  }
  SECTION("pixel shuffle into the output") {
    output(depth_to_space(b, conv(y, 128, 1), {2, 2}, BlockOrder::BlockLast));
  }
  check_kernel_count(example, convolutions);
}

TEST_CASE_METHOD(Network, "layers that differ only in their weights share a function", "[steps]") {
  ValueId x = conv(image({1, 32, 12, 12}), 32, 1);
  for (int layer = 0; layer < 3; ++layer) x = relu(conv(x, 32, 3));
  output(conv(x, 64, 3));
  for (const int lanes : all_lanes) {
    const std::vector<loop::Call> kernels = Compiled(graph(), lanes).kernels;
    REQUIRE(kernels.size() == 5);
    CHECK(kernels[2].function == kernels[1].function);
    CHECK(kernels[3].function == kernels[1].function);
    CHECK(kernels[4].function != kernels[1].function);
  }
  check_against_reference(example);
}

// ---- Memory ----

Graph load_spec(const std::string& name) {
  return load_model(source_dir() / "specs" / (name + ".yaml"), {.random_weights = true}).graph;
}

TEST_CASE("ResNet-50 needs at most 10 MB of workspace", "[memory]") {
  const Graph graph = load_spec("resnet50");
  for (const char* target : {"x86-64-v3", "x86-64-v4"}) {
    INFO(target);
    CHECK(compile(graph, {.target = resolve_target(target)}).workspace_bytes() <= 10'000'000);
  }
}

TEST_CASE("optimising for size keeps the weights within 2% of the model's", "[memory]") {
  // The numbers of parameters are those that torchvision publishes.
  const auto [name, parameters] =
      GENERATE(table<std::string, int64_t>({{"resnet18", 11'689'512}, {"efficientnet_b0", 5'288'548}}));
  INFO(name);
  const CompileOptions options{.target = resolve_target("x86-64-v4"), .optimize_size = true};
  const int64_t weights = std::ssize(compile(load_spec(name), options).weights);
  CHECK(std::abs(weights - parameters) <= parameters / 50);
}

TEST_CASE_METHOD(Network, "a large image passes through a chain in bands", "[memory]") {
  const ValueId narrow = relu(conv(image({1, 3, 400, 200}), 16, 3));
  const ValueId wide = relu(conv(narrow, 96, 1));
  const ValueId filtered = relu(conv(wide, 96, Conv{.window = same_window(2, 3), .groups = 96}));
  output(conv(sum(conv(filtered, 16, 1), narrow), 2, Conv{same_window(2, 3, 2)}));
  const int64_t one_wide_tensor = int64_t{96} * 400 * 200 * 4;
  CHECK(Compiled(graph(), 8).program.workspace_bytes() < one_wide_tensor / 2);
  check_against_reference(example);
}

TEST_CASE_METHOD(Network, "a large upsampling does not multiply the weights after it", "[memory]") {
  ValueId x = image({1, 4, 3, 3});
  x = b.add(Resize{{resize_axis(2, 3, 96, 32, {}), resize_axis(3, 3, 96, 32, {})}}, {x});
  output(conv(x, 4, 3));
  CHECK_THAT(Compiled(graph(), 8).stages.at("fold-upsampling"), contains("resize"));
}

TEST_CASE_METHOD(Network, "a long chain of views takes a number of steps in line with its length",
                 "[steps]") {
  constexpr size_t links = 400;
  ValueId x = image({1, 6, 4});
  for (size_t link = 0; link < links; ++link) {
    x = relu(b.reshape(b.transpose(b.reshape(x, {1, 2, 3, 4}), {0, 2, 1, 3}), {1, 6, 4}));
  }
  output(x);
  CHECK(Compiled(graph(), 8).kernels.size() <= 3 * links);
}

// ---- Threads ----

// Two threads that wrote one output would race, and fast convolution rounds each patch in its own way.
void check_one_writer_for_each_pixel(const FastConv& fast, int64_t size, int shares) {
  const Shape grid = patch_grid(fast, {1, 1, size, size});
  const int64_t rows = fast.transforms[0].outputs;
  const int64_t columns = fast.transforms[1].outputs;
  const int64_t blocks = (element_count(grid) + fast.patch_block - 1) / fast.patch_block;
  std::map<std::pair<int64_t, int64_t>, int> writers;
  int conflicts = 0;
  for (int64_t patch = 0; patch < element_count(grid); ++patch) {
    int share = 0;
    while (patch / fast.patch_block >= blocks * (share + 1) / shares) ++share;
    const int64_t top = std::min(patch / grid[1] * rows, size - rows);
    const int64_t left = std::min(patch % grid[1] * columns, size - columns);
    for (int64_t i = 0; i < rows * columns; ++i) {
      const auto writer = writers.try_emplace({top + i / columns, left + i % columns}, share).first;
      if (writer->second != share) ++conflicts;
    }
  }
  CHECK(conflicts == 0);
  CHECK(std::ssize(writers) == size * size);
}

TEST_CASE("patches that overlap fall to one thread", "[threads]") {
  int checked = 0;
  for (const int threads : {2, 3, 4}) {
    for (const int64_t size : {23, 29, 37, 50}) {
      CAPTURE(threads, size);
      Network net;
      const ValueId x = net.image({1, 32, size + 2, size + 2});
      const Conv op{Window(2, {.kernel = 3})};
      net.output(net.b.add(op, {x, net.b.constant(net.weights_for(x, 16, op))}));
      const Step step = choose_schedule(net.graph(), {native_with_lanes(8), threads}).steps.back();
      const auto* fast = std::get_if<FastConv>(&step.algorithm);
      if (fast == nullptr || step.shares == 1 || fast->filter_block < 16) continue;
      check_one_writer_for_each_pixel(*fast, size, step.shares);
      ++checked;
    }
  }
  CHECK(checked >= 6);
}

// ---- Multiplies ----

int64_t defined_multiply_adds(const Graph& graph) {
  return multiply_adds(graph, graph.nodes.back());
}

TEST_CASE_METHOD(Network, "a thick 3x3 layer takes fast convolution", "[multiplies]") {
  output(conv(image({1, 64, 28, 28}), 64, 3));
  for (const int lanes : all_lanes) {
    CAPTURE(lanes);
    const Compiled compiled(graph(), lanes);
    CHECK_THAT(compiled.main_work().algorithm, contains("winograd"));
    CHECK(compiled.main_work().multiply_adds < defined_multiply_adds(graph()) / 2);
  }
  check_against_reference(example);
}

// Over all its kernels.
void check_saves_multiplies(const Example& example, double most_share) {
  for (const int lanes : all_lanes) {
    CAPTURE(lanes);
    int64_t total = 0;
    for (const loop::Call& call : Compiled(example.graph, lanes).kernels) total += call.work.multiply_adds;
    CHECK(static_cast<double>(total) <
          static_cast<double>(defined_multiply_adds(example.graph)) * most_share);
  }
  check_against_reference(example);
}

TEST_CASE_METHOD(Network, "a grouped 3x3 layer takes fast convolution", "[multiplies]") {
  const int64_t filters = GENERATE(96, 120);
  output(conv(image({1, 96, 20, 20}), filters, Conv{.window = same_window(2, 3), .groups = 4}));
  check_saves_multiplies(example, 0.5);
}

TEST_CASE_METHOD(Network, "a long window over a signal is wrapped into two axes", "[multiplies]") {
  const int64_t kernel = GENERATE(11, 15, 31);
  output(conv(image({1, 48, 1001}), 48, kernel));
  check_saves_multiplies(example, 0.4);
}

TEST_CASE_METHOD(Network, "a wide dilation multiplies none of its padding", "[multiplies]") {
  output(
      conv(image({1, 64, 21, 21}), 64, Conv{Window(2, {.kernel = 3, .dilation = 12, .padding = {12, 12}})}));
  check_saves_multiplies(example, 0.4);
}

TEST_CASE_METHOD(Network, "a 9x9 stem is split into phases", "[multiplies]") {
  output(conv(image({1, 3, 96, 96}), 32, 9));
  for (const int lanes : all_lanes) {
    CAPTURE(lanes);
    const Compiled compiled(graph(), lanes);
    CHECK_THAT(compiled.stages.at("split-phases"), contains("transpose"));
    CHECK(compiled.main_work().multiply_adds < defined_multiply_adds(graph()) / 2);
  }
  check_against_reference(example);
}

TEST_CASE_METHOD(Network, "a convolution after upsampling reads the small tensor", "[multiplies]") {
  output(conv(upsample(image({1, 32, 23, 23})), 32, 3));
  for (const int lanes : all_lanes) {
    CAPTURE(lanes);
    const Compiled compiled(graph(), lanes);
    CHECK_THAT(compiled.stages.at("fold-upsampling"), !contains("resize"));
    CHECK(compiled.main_work().multiply_adds < defined_multiply_adds(graph()) / 2);
  }
  check_against_reference(example);
}

}  // namespace
}  // namespace convc::test
