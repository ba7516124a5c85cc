// --math reproducible where it is hardest to keep: at denormals, zeros and infinities, under compilers that
// are told to fuse, and on another architecture. graphs_test.cpp holds it on random graphs.
#include <cmath>
#include <limits>

#include <convc/abi.h>
#include <fmt/format.h>

#include "backend/target.h"
#include "graph/activations.h"
#include "graph/compare.h"
#include "graph/reference/reference.h"
#include "tests/property/harness.h"
#include "tests/property/random_graph.h"
#include "tests/support/catch.h"
#include "tools/harness.h"

namespace convc::test {
namespace {

constexpr std::string_view none;  // of the differences, which are text

using Limits = std::numeric_limits<float>;
using Words = std::vector<std::string>;

const Expr x = Expr::input(0);
const Expr y = Expr::input(1);

CompileOptions reproducibly(const Target& target, int threads = 1) {
  return {.target = target, .threads = threads, .reproducible = true};
}

std::vector<Tensor> native_bits(const Example& example) {
  return run_compiled(example, reproducibly(resolve_target("native")), Backend::Llvm);
}

void add_output(GraphBuilder& b, ValueId value) {
  b.output(fmt::format("out{}", b.graph().outputs.size()), value);
}

// Outputs 0 and 1 are x * y - 1 and x * y, whose elements 0 and 1 the tests know.
Example special_values() {
  std::vector<float> first{1 + 0x1p-12F, 0x1p-100F};
  std::vector<float> second{1 + 0x1p-12F, 0x1p-40F};
  // The smallest normal number times the float just under 1 is what x86 and Arm would flush differently.
  const std::vector<float> magnitudes{0,
                                      Limits::denorm_min(),
                                      1e-39F,
                                      Limits::min(),
                                      0.3F,
                                      0.99999994F,
                                      1,
                                      88.0F,
                                      Limits::max(),
                                      Limits::infinity(),
                                      Limits::quiet_NaN()};
  for (const float a : magnitudes) {
    for (const float b : magnitudes) {
      first.insert(first.end(), {a, -a, a, -a});
      second.insert(second.end(), {b, b, -b, -b});
    }
  }
  const Shape shape{std::ssize(first)};
  Example example{{.name = "special"}, {Tensor::of_floats(shape, first), Tensor::of_floats(shape, second)}};
  GraphBuilder b(example.graph);
  const std::vector<ValueId> inputs{b.input({"x", DType::Float32, shape}),
                                    b.input({"y", DType::Float32, shape})};

  std::vector<Expr> formulas{x * y - 1, x * y,     x * y + x, x / 2 + y, x + x + y, x * 1 + 0,
                             x / y,     pow(x, y), max(x, y), min(x, y), sqrt(x),   log(x),
                             sin(x),    floor(x),  erf(x),    less(x, y)};
  for (const Activation& activation : activations()) formulas.push_back(activate(activation.name, x));
  for (const Expr& formula : formulas) add_output(b, b.elementwise(formula, inputs));

  const ValueId rows = b.reshape(inputs[0], {shape[0] / 6, 6});
  for (const Reduce::Kind kind :
       {Reduce::Kind::Sum, Reduce::Kind::Max, Reduce::Kind::Min, Reduce::Kind::ArgMax})
    add_output(b, b.add(Reduce{kind, {1}}, {rows}));
  const ValueId taps = b.constant(Tensor::of_floats({1, 1, 4}, std::vector{1.0F, 0.0F, -1.0F, 0.3F}));
  add_output(b, b.add(Conv{{{.kernel = 4}}}, {b.reshape(inputs[1], {1, 1, shape[0]}), taps}));
  return example;
}

TEST_CASE("reproducible math fuses nothing and keeps denormals, whatever the caller's modes",
          "[reproducible]") {
  const Example example = special_values();
  const CompileOptions options = reproducibly(resolve_target("native"));
  const loop::Program program = compile(example.graph, options);
  const auto executable = load_jit(program, options.target);
  CallFrame frame(program, example.inputs);
  const unsigned modes = convc_set_float_modes();  // as an audio host would
  frame.run(*executable);
  convc_restore_float_modes(modes);
  CHECK(frame.outputs()[0].at(0) == 0x1p-11);  // fused, it would be larger by 0x1p-24
  CHECK(frame.outputs()[1].at(1) == 0x1p-140);
}

TEST_CASE("special values give the same bits on each target and from each compiler", "[reproducible]") {
  const Example example = special_values();
  const std::vector<Tensor> want = native_bits(example);
  for (const char* name : {"generic", "x86-64", "portable"}) {
    const Target target = resolve_target(name);
    if (!runs_on_host(target)) continue;
    INFO(name);
    CHECK(first_difference(run_compiled(example, reproducibly(target), Backend::Llvm), want) == none);
  }
  CompileOptions unrolled = reproducibly(native_with_lanes(16));
  unrolled.unroll_fully = true;
  CHECK(first_difference(run_compiled(example, unrolled, Backend::Llvm), want) == none);

  for (const char* compiler : {"g++", "clang++-19"}) {
    for (const char* name : {"native", "generic"}) {
      Words command{compiler, "-ffp-contract=fast", "-Wall", "-Wextra", "-Werror"};
      Target target = resolve_target(name);
      target.cpu = resolve_target("native").cpu;  // so that even generic code could be fused
      target.features = resolve_target("native").features;
      INFO(compiler << " for " << name);
      CHECK(first_difference(run_compiled(example, reproducibly(target), Backend::Cpp, command), want) ==
            none);
    }
  }
}

// Tiny inputs make every product a denormal, which a thread that flushed would lose.
TEST_CASE("each thread keeps denormals, and any number of threads gives the same bits", "[reproducible]") {
  Draft draft(1);
  draft.example.graph.name = "threads";
  const ValueId image = draft.input(draft.uniform({1, 16, 31, 29}, -1e-38, 1e-38));
  const Conv conv{{{.kernel = 3}, {.kernel = 3}}};
  add_output(draft.b, draft.b.add(conv, {image, draft.constant({16, 16, 3, 3}, -0.01, 0.01)}));
  add_output(draft.b, draft.b.add(conv, {draft.input(draft.uniform({1, 16, 63, 61}, -1, 1)),
                                         draft.constant({8, 16, 3, 3}, -1, 1)}));
  const std::vector<Tensor> want = native_bits(draft.example);
  const std::vector<Tensor> defined = reference::run(draft.example.graph, draft.example.inputs);
  CHECK(compare(want[0], defined[0], {.relative = 0.01, .absolute = 0}).passed());
  for (const int threads : {2, 5, 64}) {
    INFO(threads << " threads");
    const CompileOptions options = reproducibly(resolve_target("native"), threads);
    CHECK(first_difference(run_compiled(draft.example, options, Backend::Llvm), want) == none);
  }
}

// Blocks are 32 terms long, and chains 64 blocks.
TEST_CASE("reductions give the same bits along any axis and at any width", "[reproducible]") {
  Draft draft(2);
  draft.example.graph.name = "reductions";
  for (const int64_t terms : {3, 17, 32, 45, 2100}) {
    const ValueId input = draft.input(draft.uniform({2, 5, terms}, 99, 101));
    const ValueId transposed =
        draft.b.transpose(draft.input(draft.uniform({2, terms, 19}, -1, 1)), {0, 2, 1});
    add_output(draft.b, draft.b.add(Reduce{Reduce::Kind::Mean, {0, 2}}, {input}));
    add_output(draft.b, draft.b.add(Reduce{Reduce::Kind::Sum, {2}}, {transposed}));
  }
  const std::vector<Tensor> want = native_bits(draft.example);
  const std::vector<Tensor> defined = reference::run(draft.example.graph, draft.example.inputs);
  for (size_t i = 0; i < want.size(); ++i) CHECK(compare(want[i], defined[i], {.relative = 1e-6}).passed());
  for (const Target& target : {resolve_target("generic"), native_with_lanes(4), native_with_lanes(16)}) {
    INFO(target.lanes << " lanes");
    CHECK(first_difference(run_compiled(draft.example, reproducibly(target), Backend::Llvm), want) == none);
  }
}

TEST_CASE("AArch64 gives the same bits", "[reproducible][slow]") {
  const Target aarch64 = resolve_target("aarch64");
  for (int seed = 0; seed < 24; ++seed) {
    const Example example = seed < 2 ? special_values() : random_graph(seed);
    const auto backend = seed % 2 == 0 ? convc::Backend::Llvm : convc::Backend::Cpp;
    const Runner run =
        make_emulated_runner(example.graph, backend, reproducibly(aarch64, 1 + seed % 3), {"qemu-aarch64"});
    INFO("seed " << seed);
    CHECK(first_difference(run(example.inputs), native_bits(example)) == none);
  }
}

}  // namespace
}  // namespace convc::test
