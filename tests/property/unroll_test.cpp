// What --unroll full leaves of a network. graphs_test.cpp holds its results on random graphs.
#include <algorithm>
#include <map>

#include "backend/emit.h"
#include "backend/target.h"
#include "graph/compare.h"
#include "graph/reference/reference.h"
#include "tests/property/harness.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

using loop::Opcode;

CompileOptions unrolled(const Target& target) {
  return {.target = target, .unroll_fully = true};
}

Example filter(const Shape& input, const Tensor& weights) {
  Draft draft(1);
  draft.example.graph.name = "filter";
  Conv conv;
  for (int axis = 2; axis < rank(input); ++axis) conv.window.push_back({.kernel = weights.shape()[axis]});
  draft.b.output("out",
                 draft.b.add(conv, {draft.input(draft.uniform(input, -1, 1)), draft.b.constant(weights)}));
  return std::move(draft.example);
}

std::map<Opcode, int> count_opcodes(const loop::Program& program) {
  std::map<Opcode, int> counts;
  for (const loop::Function& function : program.functions) {
    for (const loop::Statement& statement : function.body) {
      const auto* define = std::get_if<loop::Define>(&statement.kind);
      const auto* compute = define != nullptr ? std::get_if<loop::Compute>(&define->operation) : nullptr;
      if (compute != nullptr) ++counts[compute->opcode];
    }
  }
  return counts;
}

void check_against_reference(const Example& example, const CompileOptions& options, Backend backend) {
  const Comparison comparison =
      compare(run_compiled(example, options, backend)[0], reference::run(example.graph, example.inputs)[0]);
  INFO(to_string(comparison));
  CHECK(comparison.passed());
}

TEST_CASE("zero taps are dropped, and taps of one become sums", "[unroll]") {
  // Its output is two rows of one vector.
  const Example example = filter(
      {1, 1, 4, 10}, Tensor::of_floats({1, 1, 3, 3}, std::vector<float>{1, 0, -1, 2, 0, -0.0F, 1, 0, -1}));
  const loop::Program program = compile(example.graph, unrolled(native_with_lanes(8)));
  std::map<Opcode, int> counts = count_opcodes(program);
  CHECK(counts[Opcode::Multiply] + counts[Opcode::MultiplyAdd] == 2);
  CHECK(counts[Opcode::Add] + counts[Opcode::Subtract] + counts[Opcode::MultiplyAdd] == 8);
  CHECK(program.weights.empty());
  check_against_reference(example, unrolled(native_with_lanes(8)), Backend::Llvm);
}

TEST_CASE("a long sum is cut into functions of about a thousand statements", "[unroll]") {
  const Example example = filter({1, 40, 3, 6}, Draft(2).uniform({16, 40, 3, 3}, -1, 1));
  const CompileOptions options = unrolled(native_with_lanes(8));
  const loop::Program program = compile(example.graph, options);
  CHECK(program.functions.size() > 5);
  for (const loop::Function& function : program.functions) {
    const auto is_work = [](const loop::Statement& statement) {
      const auto* define = std::get_if<loop::Define>(&statement.kind);
      return define == nullptr || !std::holds_alternative<loop::Constant>(define->operation);
    };
    CHECK(std::ranges::count_if(function.body, is_work) < 1300);
  }
  CHECK_THAT(emit_cpp(program, options.target).back().bytes, !contains("for ("));
  CHECK_THAT(emit_llvm(program, options.target).back().bytes, !contains(" br "));
  check_against_reference(example, options, Backend::Llvm);
  check_against_reference(example, options, Backend::Cpp);
}

TEST_CASE("a table that the input indexes stays in the weights", "[unroll]") {
  Draft draft(3);
  draft.example.graph.name = "embedding";
  const ValueId table = draft.constant({50, 24}, -1, 1);
  const ValueId tokens = draft.input(draft.uniform({1, 150}, 0, 50, DType::Int32));
  draft.b.output("out", draft.b.add(Gather{0}, {table, tokens}));
  const CompileOptions options = unrolled(resolve_target("portable"));
  CHECK(compile(draft.example.graph, options).weights.size() == 1200);
  check_against_reference(draft.example, options, Backend::Llvm);
}

TEST_CASE("a network that is too large to unroll is refused", "[unroll]") {
  const CompileOptions options = unrolled(native_with_lanes(16));
  const Tensor ones = Tensor::of_floats({1, 1, 1}, std::vector{1.0F});
  CHECK_NOTHROW(compile(filter({1, 1, 200'000}, ones).graph, options));
  CHECK_THROWS_WITH(compile(filter({1, 1, 200'001}, ones).graph, options), contains("limit of 200000"));

  Graph graph{.name = "large"};
  GraphBuilder b(graph);
  b.output("out",
           b.elementwise(tanh(Expr::input(0)), {b.input({"in", DType::Float32, {1, 64, 1000, 1000}})}));
  CHECK_THROWS_WITH(compile(graph, options), contains("limit of 1000000"));
}

}  // namespace
}  // namespace convc::test
