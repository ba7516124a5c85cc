// Holds both back ends to the reference on random graphs, and reproducible math to its own bits. A seed fixes
// the graph, the target and the options.
//
// To run other seeds, or one again:
//   CONVC_FIRST_SEED=5000 CONVC_SEEDS=200 build/bin/test_property "[llvm]~[slow]"     (or "[cpp]~[slow]")
#include <cstdlib>
#include <set>

#include <fmt/format.h>

#include "backend/target.h"
#include "graph/compare.h"
#include "graph/reference/reference.h"
#include "tests/property/harness.h"
#include "tests/property/random_graph.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

constexpr uint64_t quick_seeds = 300;

uint64_t from_environment(const char* name, uint64_t otherwise) {
  const char* text = std::getenv(name);
  return text == nullptr ? otherwise : std::stoull(text);
}

Target draw_target(Random& random, Backend backend) {
  Target target = native_with_lanes(random.pick({4, 8, 16}));
  if (random.chance(0.4)) {
    const Target named =
        resolve_target(random.pick({"generic", "x86-64", "x86-64-v3", "x86-64-v4", "portable"}));
    if (runs_on_host(named) && (backend == Backend::Llvm || !named.portable)) target = named;
  }
  // With so small a cache, even these tensors are computed in bands.
  if (random.chance(0.35)) {
    target.l2_bytes = 256;
    for (Target& level : target.upgrades) level.l2_bytes = 256;
  }
  return target;
}

// Far below the limits, since straight-line code is slow to compile.
bool is_quick_to_unroll(const Graph& graph) {
  int64_t work = 0;
  for (const Node& node : graph.nodes)
    work += multiply_adds(graph, node) + 4 * element_count(graph.shape(node.inputs[0])) +
            4 * element_count(graph.shape(node.output));
  return work < 20'000;
}

CompileOptions options_for(uint64_t seed, const Graph& graph, Backend backend) {
  Random random(~seed);
  CompileOptions options{.target = draw_target(random, backend),
                         .threads = random.pick({1, 1, 2, 3, 4, 7}),
                         .optimize_size = random.chance(0.2),
                         .reproducible = random.chance(0.3),
                         .unroll_fully = random.chance(0.4) && is_quick_to_unroll(graph)};
  if (options.target.generic) options.threads = 1;
  // The arrangements of x86, VNNI, and NEON with and without its dot product. Each runs on any CPU.
  constexpr IntegerDot dots[]{{2, DType::Int16}, {4, DType::UInt8}, {4, DType::Int8}, {1, DType::Int16}};
  if (!options.target.generic && random.chance(0.7)) options.target.dot = random.pick(dots);
  return options;
}

std::string describe(const CompileOptions& options) {
  return fmt::format("{}, {} lanes, dot of {} {}, {} threads, --optimize {} --math {} --unroll {}",
                     options.target.name, options.target.lanes, options.target.dot.terms,
                     traits(options.target.dot.input).name, options.threads,
                     options.optimize_size ? "size" : "speed", options.reproducible ? "reproducible" : "fast",
                     options.unroll_fully ? "full" : "auto");
}

// What reproducible math is compared with.
CompileOptions plainest(const CompileOptions& options) {
  return {.target = resolve_target("native"), .optimize_size = options.optimize_size, .reproducible = true};
}

// Empty if all is well.
std::string find_fault(const Example& example, const CompileOptions& options, Backend backend) {
  const std::vector<Tensor> want = reference::run(example.graph, example.inputs);
  try {
    const std::vector<Tensor> got = run_compiled(example, options, backend);
    for (size_t i = 0; i < want.size(); ++i) {
      const Comparison comparison = compare(got[i], want[i]);
      if (!comparison.passed()) return example.graph.outputs[i].port.name + ": " + to_string(comparison);
    }
    if (options.reproducible)
      return first_difference(got, run_compiled(example, plainest(options), Backend::Llvm));
  } catch (const std::exception& problem) {
    return problem.what();
  }
  return {};
}

// Points at the node to look at first.
std::string first_faulty_node(const Example& example, const CompileOptions& options, Backend backend) {
  Example prefix = example;
  prefix.graph.nodes.clear();
  for (const Node& node : example.graph.nodes) {
    prefix.graph.nodes.push_back(node);
    prefix.graph.outputs.clear();
    GraphBuilder(prefix.graph).output("out", node.output);
    const std::string fault = find_fault(prefix, options, backend);
    if (!fault.empty()) return fmt::format("it first fails when it ends at %{}: {}", node.output, fault);
  }
  return "it passes with any one node as its only output";
}

void check_seeds(Backend backend, uint64_t usual_first, uint64_t usual_count,
                 Example (*draw)(uint64_t) = random_graph) {
  const uint64_t first = from_environment("CONVC_FIRST_SEED", usual_first);
  const uint64_t count = from_environment("CONVC_SEEDS", usual_count);
  for (uint64_t seed = first; seed < first + count; ++seed) {
    const Example example = draw(seed);
    const CompileOptions options = options_for(seed, example.graph, backend);
    INFO(fmt::format("seed {}: {}", seed, describe(options)));
    INFO(to_string(example.graph));
    const std::string fault = find_fault(example, options, backend);
    INFO(fault);
    INFO((fault.empty() ? "" : first_faulty_node(example, options, backend)));
    CHECK(fault.empty());
  }
}

TEST_CASE("random graphs through LLVM", "[llvm]") {
  check_seeds(Backend::Llvm, 0, quick_seeds);
}

TEST_CASE("random graphs through C++", "[cpp]") {
  check_seeds(Backend::Cpp, quick_seeds, 14);
}

TEST_CASE("many random graphs through LLVM", "[llvm][slow]") {
  check_seeds(Backend::Llvm, 1000, 2000);
}

TEST_CASE("many random graphs through C++", "[cpp][slow]") {
  check_seeds(Backend::Cpp, 3000, 200);
}

TEST_CASE("quantised graphs through LLVM", "[llvm][quantized]") {
  check_seeds(Backend::Llvm, 0, quick_quantized_seeds, random_quantized_graph);
}

TEST_CASE("quantised graphs through C++", "[cpp][quantized]") {
  check_seeds(Backend::Cpp, quick_quantized_seeds, 6, random_quantized_graph);
}

TEST_CASE("many quantised graphs through LLVM", "[llvm][quantized][slow]") {
  check_seeds(Backend::Llvm, 1000, 1000, random_quantized_graph);
}

TEST_CASE("many quantised graphs through C++", "[cpp][quantized][slow]") {
  check_seeds(Backend::Cpp, 3000, 100, random_quantized_graph);
}

// Rare draws, written out so that they outlast changes to the generator.
TEST_CASE("graphs that are hard on the passes") {
  Draft draft(1);
  GraphBuilder& b = draft.b;
  draft.example.graph.name = "hard";
  SECTION("a sum of a transposed and a plain value") {
    const ValueId transposed = b.transpose(draft.input(draft.uniform({3, 5}, -2, 2)), {1, 0});
    const ValueId plain = draft.input(draft.uniform({5, 3}, -2, 2));
    b.output("out", b.elementwise(Expr::input(0) + Expr::input(1), {plain, transposed}));
  }
  SECTION("a padded max pool of integers") {
    const Pool pool{Pool::Kind::Max, {{.kernel = 3, .padding = {1, 1}}}, {Fill::Kind::Ignore}};
    b.output("out", b.add(pool, {draft.input(draft.uniform({1, 3, 5}, -128, 128, DType::Int8))}));
  }
  const std::string fault = find_fault(draft.example, {.target = native_with_lanes(16)}, Backend::Llvm);
  INFO(fault);
  CHECK(fault.empty());
}

// What the quick seeds have reached.
struct Coverage {
  std::set<size_t> ops, conv_ranks, pool_ranks;
  std::set<Fill::Kind> conv_fills, pool_fills;
  std::set<Reduce::Kind> reductions;
  int large_convs = 0;
  std::set<std::pair<bool, bool>> modes;  // reproducible, and unrolled

  void add(const Graph& graph, const Node& node) {
    ops.insert(node.op.index());
    if (const auto* conv = std::get_if<Conv>(&node.op)) {
      conv_ranks.insert(conv->window.size());
      conv_fills.insert(conv->fill.kind);
      if (multiply_adds(graph, node) > 5'000'000) ++large_convs;
    } else if (const auto* pool = std::get_if<Pool>(&node.op)) {
      pool_ranks.insert(pool->window.size());
      pool_fills.insert(pool->fill.kind);
    } else if (const auto* reduce = std::get_if<Reduce>(&node.op)) {
      reductions.insert(reduce->kind);
    }
  }
};

// A step that was always taken back would otherwise go untested in silence.
TEST_CASE("the quick seeds draw every op, rank, fill and mode") {
  Coverage coverage;
  for (uint64_t seed = 0; seed < quick_seeds; ++seed) {
    const Graph graph = random_graph(seed).graph;
    verify(graph, "drawing");
    for (const Node& node : graph.nodes) coverage.add(graph, node);
    const CompileOptions options = options_for(seed, graph, Backend::Llvm);
    coverage.modes.emplace(options.reproducible, options.unroll_fully);
  }
  CHECK(coverage.ops.size() == std::variant_size_v<Op>);
  CHECK(coverage.conv_ranks == std::set<size_t>{0, 1, 2, 3});
  CHECK(coverage.pool_ranks == std::set<size_t>{1, 2, 3});
  CHECK(coverage.conv_fills.size() == 5);
  CHECK(coverage.pool_fills.size() == 6);
  CHECK(coverage.reductions.size() == 7);
  CHECK(coverage.large_convs >= 10);
  CHECK(coverage.modes.size() == 4);
}

}  // namespace
}  // namespace convc::test
