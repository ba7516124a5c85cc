// What the random quantised graphs cover, and the same graphs on AArch64. graphs_test.cpp runs them on this
// CPU.
#include <set>

#include "backend/target.h"
#include "graph/compare.h"
#include "graph/quantization.h"
#include "graph/reference/reference.h"
#include "tests/property/random_graph.h"
#include "tests/support/catch.h"
#include "tools/harness.h"

namespace convc::test {
namespace {

struct Coverage {
  std::set<size_t> conv_ranks;
  std::set<std::string_view> ops;
  std::set<std::pair<DType, double>> zero_points;
  int depthwise = 0;
  int grouped = 0;
  int large = 0;

  void add(const Graph& graph, const Node& node) {
    ops.insert(op_name(node.op));
    if (const auto from = dequantization_of(graph, node)) zero_points.emplace(from->type, from->zero_point);
    const auto* conv = std::get_if<Conv>(&node.op);
    if (conv == nullptr) return;
    conv_ranks.insert(conv->window.size());
    if (conv->groups > 1) ++(graph.shape(node.inputs[1])[1] == 1 ? depthwise : grouped);
    if (multiply_adds(graph, node) > 2'000'000) ++large;
  }
};

// A step that was always taken back would otherwise go untested in silence.
TEST_CASE("the quick quantised seeds draw every kind of layer", "[quantized]") {
  Coverage coverage;
  for (uint64_t seed = 0; seed < quick_quantized_seeds; ++seed) {
    const Graph graph = random_quantized_graph(seed).graph;
    verify(graph, "drawing");
    for (const Node& node : graph.nodes) coverage.add(graph, node);
  }
  CHECK(coverage.ops.size() == std::variant_size_v<Op> - 3);  // not ConvTranspose, MatMul or Gather
  CHECK(coverage.conv_ranks == std::set<size_t>{0, 1, 2, 3});
  CHECK(coverage.zero_points.size() >= 100);
  CHECK(coverage.depthwise >= 20);
  CHECK(coverage.grouped >= 3);
  CHECK(coverage.large >= 10);
}

TEST_CASE("quantised graphs on AArch64, with and without its dot product", "[quantized][slow]") {
  const bool has_dot_product = GENERATE(false, true);
  const Target target = resolve_target(has_dot_product ? "cortex-a76" : "aarch64");
  REQUIRE(target.dot.terms == (has_dot_product ? 4 : 1));
  for (int seed = 0; seed < 16; ++seed) {
    INFO(target.name << ", seed " << seed);
    const Example example = random_quantized_graph(seed);
    const Backend backend = seed % 2 == 0 ? Backend::Llvm : Backend::Cpp;
    const std::vector<std::string> emulator{"qemu-aarch64", "-cpu",
                                            has_dot_product ? "cortex-a76" : "cortex-a53"};
    const Runner run = make_emulated_runner(example.graph, backend, {target, 1 + seed % 3}, emulator);
    const std::vector<Tensor> got = run(example.inputs);
    const std::vector<Tensor> want = reference::run(example.graph, example.inputs);
    for (size_t i = 0; i < want.size(); ++i) {
      const Comparison comparison = compare(got[i], want[i]);
      INFO(to_string(comparison));
      CHECK(comparison.passed());
    }
  }
}

}  // namespace
}  // namespace convc::test
