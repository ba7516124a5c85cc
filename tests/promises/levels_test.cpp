// The levels of the portable target, and the instructions of the targets that this machine may not run.
#include <algorithm>
#include <map>
#include <regex>
#include <sstream>

#include <fmt/format.h>

#include "backend/target.h"
#include "graph/compare.h"
#include "graph/reference/reference.h"
#include "support/process.h"
#include "tests/promises/app.h"
#include "tests/property/harness.h"
#include "tests/property/random_graph.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

TEST_CASE("C++ cannot be portable", "[promises]") {
  const CompileOptions options{.target = resolve_target("portable")};
  CHECK_THROWS_WITH(emit_cpp(compile(example_of("specs/tiny.yaml").graph, options), options.target),
                    contains("'portable' cannot be written as C++"));
}

#ifdef __x86_64__

// The level's schedule in this machine's instructions, with its vectors split if they are too wide.
void check_level(const Example& example, CompileOptions options, const Target& level) {
  INFO(level.cpu);
  const Target native = resolve_target("native");
  options.packing_target = options.target.upgrades.front();
  options.target = level;
  options.target.upgrades.clear();
  options.target.cpu = native.cpu;
  options.target.features = native.features;

  const std::vector<Tensor> want = reference::run(example.graph, example.inputs);
  const std::vector<Tensor> got = run_compiled(example, options, Backend::Llvm);
  for (size_t i = 0; i < want.size(); ++i) {
    const Comparison comparison = compare(got[i], want[i]);
    INFO(to_string(comparison));
    CHECK(comparison.passed());
  }
}

void check_refitted_levels(const Example& example, CompileOptions options) {
  options.target = resolve_target("portable");
  CHECK(compile(example.graph, options).upgrades.size() ==
        2);  // which throws unless they share their weights
  check_level(example, options, options.target);
  check_level(example, options, options.target.upgrades.back());
}

void check_random_graphs(int first_seed, int end_seed) {
  for (int seed = first_seed; seed < end_seed; ++seed) {
    INFO(fmt::format("seed {}", seed));
    check_refitted_levels(
        random_graph(seed),
        {.threads = 1 + seed % 3, .optimize_size = seed % 7 == 6, .reproducible = seed % 5 == 4});
  }
}

TEST_CASE("the baseline and x86-64-v4 compute right from the weights of x86-64-v3", "[promises]") {
  check_refitted_levels(medley(), {.threads = 3});
  check_refitted_levels(example_of("specs/tiny.yaml"), {.unroll_fully = true});
  check_random_graphs(0, 20);
}

TEST_CASE("the levels compute many random graphs right", "[promises][slow]") {
  check_random_graphs(20, 300);
}

// Panels of each width, whole and in part, under tiles that span one or several.
TEST_CASE("the levels compute right with any number of filters", "[promises][slow]") {
  const int64_t filters = GENERATE(1, 5, 9, 17, 24, 25, 40, 49, 72, 97, 130, 200);
  const int64_t size = GENERATE(1, 2, 4, 13);
  const int64_t kernel = GENERATE(1, 3);
  CAPTURE(filters, size, kernel);
  Draft draft(1);
  draft.example.graph.name = "net";
  const ValueId x = draft.input(draft.uniform({1, 120, size + kernel - 1, size + kernel - 1}, -1, 1));
  const ValueId weights = draft.constant({filters, 120, kernel, kernel}, -1, 1);
  draft.b.output("y", draft.b.add(Conv{Window(2, {.kernel = kernel})}, {x, weights}));
  check_refitted_levels(draft.example, {.threads = filters % 2 == 0 ? 2 : 1});
}

TEST_CASE("portable has the kernels and the weights of x86-64-v3", "[promises]") {
  const Graph graph = medley().graph;
  const loop::Program alone = compile(graph, {.target = resolve_target("x86-64-v3")});
  const loop::Program portable = compile(graph, {.target = resolve_target("portable")});
  CHECK((portable.weights == alone.weights));
  CHECK(std::ranges::equal(portable.upgrades.at(0).functions, alone.functions, {}, &loop::Function::body,
                           &loop::Function::body));
  for (const loop::Program& upgrade : portable.upgrades) {
    CHECK(upgrade.weights.empty());
    CHECK(upgrade.workspace_floats <= portable.workspace_floats);
  }
}

// The emulator refuses what its CPU lacks. The baseline fuses no multiply-add, so its bits are its own.
TEST_CASE("a portable program takes the highest level that the CPU has", "[promises][slow]") {
  const auto posing_as = [](const std::string& cpu) { return Words{"qemu-x86_64", "-cpu", cpu}; };
  const Words v3 = posing_as("max,-avx512f");
  const std::string v3_bits =
      App(medley(), {.options = {resolve_target("x86-64-v3"), 3}, .emulator = v3}).record(v3);

  App app(medley(), {{resolve_target("portable"), 3}});
  CHECK((app.record(v3) == v3_bits));
  const std::string baseline_bits = app.record(posing_as("qemu64"));
  CHECK((baseline_bits != v3_bits));
  app.check("concurrent-calls");
  // Without XSAVE, no operating system can save the wide registers.
  for (const char* lacking : {"avx2", "fma", "bmi2", "movbe", "xsave"}) {
    INFO(lacking);
    CHECK((app.record(posing_as(fmt::format("max,-avx512f,-{}", lacking))) == baseline_bits));
  }
}

#endif

// ---- Instructions ----

using Instructions = std::vector<std::string>;

// The bodies of the loops that hold no other, in the functions whose names end so.
std::vector<Instructions> inner_loops(const Graph& graph, const Target& target, const std::string& suffix) {
  const Scratch scratch;
  scratch.write("net.o", emit_object(compile(graph, {.target = target}), target).back().bytes);
  std::istringstream listing(
      run_process({"llvm-objdump-19", "-d", "--no-show-raw-insn", "net.o"}, scratch.path()).output);

  const std::regex jump(R"(\t(j\w+|b\.\w+|[ct]bn?z)\t.*0x([0-9a-f]+) <)");
  std::vector<Instructions> loops;
  std::map<uint64_t, std::string> since_last_loop;
  bool is_wanted = false;
  for (std::string line; std::getline(listing, line);) {
    if (line.ends_with(">:")) is_wanted = line.ends_with(suffix + ">:");
    if (!is_wanted || !line.starts_with(' ') || line.find('\t') == std::string::npos) continue;
    since_last_loop[std::stoull(line, nullptr, 16)] = line;
    std::smatch match;
    if (!line.ends_with('>') || !std::regex_search(line, match, jump)) continue;
    auto instruction = since_last_loop.find(std::stoull(match[2], nullptr, 16));
    if (instruction == since_last_loop.end()) continue;
    Instructions& loop = loops.emplace_back();
    for (; instruction != since_last_loop.end(); ++instruction) loop.push_back(instruction->second);
    since_last_loop.clear();
  }
  return loops;
}

struct Spelling {
  std::regex multiply_add;        // of any width
  std::regex whole_multiply_add;  // on whole registers
  std::regex spill;               // a vector register that goes to the stack or comes from it
};

// A register tile's loop is told from others by being mostly multiply-adds.
void check_tile_loops(const std::vector<Instructions>& loops, const Spelling& spelling) {
  const auto count = [](const Instructions& loop, const std::regex& pattern) {
    return std::ranges::count_if(loop,
                                 [&](const std::string& line) { return std::regex_search(line, pattern); });
  };
  int tile_loops = 0;
  for (const Instructions& loop : loops) {
    const int64_t multiply_adds = count(loop, spelling.multiply_add);
    if (multiply_adds < 16 || multiply_adds * 2 < std::ssize(loop)) continue;
    ++tile_loops;
    INFO(fmt::format("{}", fmt::join(loop, "\n")));
    CHECK(count(loop, spelling.whole_multiply_add) == multiply_adds);
    CHECK(count(loop, spelling.spill) == 0);
  }
  CHECK(tile_loops >= 10);
}

TEST_CASE("inner loops on AArch64 are NEON multiply-adds that spill nothing", "[promises][slow]") {
  const std::string spec = GENERATE("resnet18", "unet", "efficientnet_b0");
  INFO(spec);
  check_tile_loops(inner_loops(example_of("specs/" + spec + ".yaml").graph, resolve_target("aarch64"), ""),
                   {std::regex(R"(\tfm(la|add)\t)"), std::regex(R"(\tfmla\tv\d+\.4s)"),
                    std::regex(R"(\b[qds]\d+, \[sp)")});
}

#ifdef __x86_64__
TEST_CASE("inner loops of portable's highest level fill 16 lanes and spill nothing", "[promises][slow]") {
  check_tile_loops(
      inner_loops(example_of("specs/resnet18.yaml").graph, resolve_target("portable"), "x86_64_v4"),
      {std::regex(R"(\tvfmadd)"), std::regex(R"(\tvfmadd.*%zmm)"),
       std::regex(R"(mm\d+.*\(%rsp\)|\(%rsp\).*mm\d+)")});
}
#endif

}  // namespace
}  // namespace convc::test
