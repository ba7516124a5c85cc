// What docs/generated-code.md promises of a call, on compiled networks and through both back ends.
#include <sstream>

#include <fmt/format.h>

#include "backend/target.h"
#include "tests/middle/network.h"
#include "tests/promises/app.h"
#include "tests/property/random_graph.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

constexpr int most_stack_bytes = 16 << 10;
constexpr int most_generic_stack_bytes = 1 << 10;

CompileOptions threaded(const std::string& target) {
  return {.target = resolve_target(target), .threads = 3};
}

Recipe object_recipe() {
  return {threaded("portable")};
}

Recipe cpp_recipe(const std::string& compiler) {
  return {threaded("native"), emit_cpp, compiler, {"-O2", "-march=native"}};
}

void check_stack(const App& app, int most_bytes) {
  const int bytes = std::stoi(app.check("stack"));
  CHECK(bytes > 0);
  CHECK(bytes <= most_bytes);
}

// What can allocate, block or call the system is all outside the object, so its imports bound what it can do.
void check_symbols(const App& app, const Words& allowed_imports, int most_writable_bytes) {
  std::istringstream imports(app.succeed({"llvm-nm-19", "--undefined-only", "--just-symbol-name", "net.o"}));
  for (std::string name; imports >> name;) {
    INFO(name);
    CHECK(std::ranges::count(allowed_imports, name) == 1);
  }
  std::istringstream sizes(app.succeed({"llvm-size-19", "net.o"}));
  std::string heading;
  std::getline(sizes, heading);
  int64_t read_only = 0;
  int64_t data = 0;
  int64_t zeroed = 0;
  sizes >> read_only >> data >> zeroed;
  CHECK(read_only > 0);
  CHECK(data + zeroed <= most_writable_bytes);
}

void check_promises(const App& app) {
  app.check("guard-pages");
  app.check("dirty-workspace");
  app.check("allocations");
  app.check("float-modes");
  app.check("concurrent-calls", 3);
  check_stack(app, most_stack_bytes);
  check_symbols(app,
                {"convc_cpu_has", "convc_dispatch", "convc_set_float_modes", "convc_set_ieee_float_modes",
                 "convc_restore_float_modes", "memcpy", "memmove", "memset", "_GLOBAL_OFFSET_TABLE_"},
                sizeof(int));  // the CPU level
}

void check_generic(const Example& example, const std::string& compiler,
                   CompileOptions options = {.optimize_size = true}) {
  options.target = resolve_target("generic");
  // Binding a symbol at its first call takes more stack than the network.
  const App app(example, {options, emit_cpp, compiler, {"-O2", "-fno-plt"}});
  app.check("guard-pages");
  app.check("dirty-workspace");
  check_stack(app, most_generic_stack_bytes);
  check_symbols(app, {"sqrtf", "memcpy", "memmove", "memset", "_GLOBAL_OFFSET_TABLE_"}, 0);
}

TEST_CASE("a call keeps its promises", "[promises]") {
  const bool is_cpp = GENERATE(false, true);
  const App app(medley(), is_cpp ? cpp_recipe("gcc") : object_recipe());
  check_promises(app);
  CHECK(std::stoi(app.check("shares")) > 0);
  app.check("crowded-pool", 500);
}

TEST_CASE("generic code keeps its promises", "[promises]") {
  check_generic(medley(), "gcc");
}

TEST_CASE("generic code keeps to its stack, however many tensors are alive", "[promises]") {
  Network net;
  std::vector<ValueId> skips{net.image({1, 2, 3, 3})};
  for (int layer = 0; layer < 150; ++layer) skips.push_back(net.conv(skips.back(), 2, 1));
  ValueId y = skips.back();
  for (; !skips.empty(); skips.pop_back()) y = net.sum(net.conv(y, 2, 1), skips.back());
  net.output(y);
  check_generic(net.example, "gcc");
}

TEST_CASE("generic code keeps to its stack when a fast convolution is unrolled", "[promises]") {
  Network net;
  net.output(net.conv(net.image({1, 8, 6, 6}), 8, 3));
  check_generic(net.example, "gcc", {.reproducible = true, .unroll_fully = true});
}

TEST_CASE("calls of the example networks keep their promises", "[promises][slow]") {
  const std::string spec = GENERATE("lenet", "autoencoder", "mixnet_block", "volume", "wavenet", "unet");
  INFO(spec);
  const Example example = example_of("specs/" + spec + ".yaml");
  check_promises(App(example, object_recipe()));
  for (const std::string compiler : {"gcc", "clang-19"}) {
    INFO(compiler);
    check_promises(App(example, cpp_recipe(compiler)));
    check_generic(example, compiler);
  }
}

TEST_CASE("reproducible and unrolled code keep their promises", "[promises][slow]") {
  for (Recipe recipe : {object_recipe(), cpp_recipe("gcc"), cpp_recipe("clang-19")}) {
    recipe.options.reproducible = true;
    check_promises(App(medley(), recipe));
    recipe.options.reproducible = false;
    recipe.options.unroll_fully = true;
    check_promises(App(example_of("specs/tiny.yaml"), recipe));
  }
}

TEST_CASE("a call keeps its promises on AArch64", "[promises][slow]") {
  const auto emit = GENERATE(emit_object, emit_cpp);
  check_promises(App(
      medley(), {threaded("aarch64"), emit, "aarch64-linux-gnu-gcc", {"-O2", "-static"}, {"qemu-aarch64"}}));
}

TEST_CASE("a million calls of a network on more threads than cores", "[promises][slow]") {
  Draft draft(1);  // about the least work that is shared
  const ValueId x = draft.input(draft.uniform({1, 128, 64}, -1, 1));
  draft.b.output("y", draft.b.add(Conv{Window(1)}, {x, draft.constant({128, 128, 1}, -1, 1)}));
  const App app(draft.example, {{.target = resolve_target("portable"), .threads = 9}});
  CHECK(std::stoi(app.check("shares")) > 0);
  app.check("crowded-pool", 1'000'000);
}

// ---- Sanitizers ----

Recipe sanitized_cpp(const std::string& compiler, const std::string& sanitizers) {
  return {threaded("native"),
          emit_cpp,
          compiler,
          {"-O1", "-march=native", "-fsanitize=" + sanitizers, "-fno-exceptions"}};
}

// Clang instruments only the functions that are marked for it. UBSan works on source, so it has no part here.
Recipe sanitized_llvm(const std::string& target, const std::string& sanitizer) {
  return {.options = threaded(target),
          .emit = emit_llvm,
          .compiler = "clang-19",
          .flags = {"-fsanitize=" + sanitizer},
          .llvm_attribute = "sanitize_" + sanitizer};
}

void check_instrumented(const App& app, const std::string& hook) {
  CHECK_THAT(app.succeed({"llvm-nm-19", "--undefined-only", "net.o"}), contains(hook));
}

void check_addresses(const Example& example, const Recipe& recipe) {
  const App app(example, recipe);
  check_instrumented(app, "__asan_report_");
  app.check("shares");
  app.check("concurrent-calls");
}

void check_races(const Example& example, const Recipe& recipe) {
  const App app(example, recipe);
  check_instrumented(app, "write");
  app.check("shares");
  app.check("concurrent-calls");
}

TEST_CASE("C++ is clean under ASan and UBSan", "[promises]") {
  check_addresses(medley(), sanitized_cpp("gcc", "address,undefined,float-cast-overflow"));
}

TEST_CASE("C++ is clean under TSan", "[promises]") {
  check_races(medley(), sanitized_cpp("gcc", "thread"));
}

TEST_CASE("LLVM IR is clean under ASan", "[promises]") {
  check_addresses(medley(), sanitized_llvm("native", "address"));
}

TEST_CASE("the first calls of a portable network may race", "[promises]") {
  check_races(example_of("specs/tiny.yaml"), sanitized_llvm("portable", "thread"));
}

// ---- Streams ----

Example echo() {
  return example_of("tests/promises/echo.yaml");
}

Recipe streamed(Recipe recipe) {
  recipe.options.threads = 1;
  recipe.options.stream_frames = 6;
  return recipe;
}

TEST_CASE("a portable stream keeps its promises, and has a class", "[promises]") {
  const App app(echo(), streamed(object_recipe()));
  check_promises(app);

  app.write("main.cpp", R"(#include <cstdio>
#include "net.h"

int main() {
  const std::array<float, net_network::audio_elements> audio = {1, 2, 3, 4, 5, 6};
  float first[6], second[6], copied[6], again[6];
  net_network net;
  net.step(audio, first);
  net_network copy = net;
  net.step(audio, second);
  copy.process(audio.data(), copied, 1);
  net.reset();
  net.step(audio, again);
  std::printf("%g %g %g %g", first[0], second[0], copied[0], again[0]);
}
)");
  app.succeed(
      {"g++", "-std=c++20", "-Wall", "-Wextra", "-Wshadow", "main.cpp", "net.o", CONVC_RUNTIME_LIBRARY});
  CHECK(app.succeed({"./a.out"}) == "2 82 82 2");
}

TEST_CASE("a generic stream keeps to its stack, however many histories it has", "[promises]") {
  Network net;
  const Conv causal{{{.kernel = 2, .dilation = 3, .padding = {3, 0}}}};
  std::vector<ValueId> skips{net.image({1, 2, 6})};
  for (int layer = 0; layer < 70; ++layer) skips.push_back(net.conv(skips.back(), 2, causal));
  ValueId y = skips.back();
  for (; !skips.empty(); skips.pop_back()) y = net.sum(net.conv(y, 2, 1), skips.back());
  net.output(y);
  check_generic(net.example, "gcc", {.optimize_size = true, .stream_frames = 6});
}

TEST_CASE("a stream keeps its promises as C++, and is clean under the sanitizers", "[promises][slow]") {
  for (const std::string compiler : {"gcc", "clang-19"}) {
    check_promises(App(echo(), streamed(cpp_recipe(compiler))));
    check_addresses(echo(), streamed(sanitized_cpp(compiler, "address,undefined")));
  }
  check_addresses(echo(), streamed(sanitized_llvm("native", "address")));
  check_races(echo(), streamed(sanitized_cpp("gcc", "thread")));
}

// ---- Random graphs ----

TEST_CASE("random graphs are clean under the sanitizers", "[promises][slow]") {
  const uint64_t seed = GENERATE(range(0, 40));
  INFO(fmt::format("seed {}", seed));
  const Example example = random_graph(seed);
  if (seed % 2 == 0) {
    check_addresses(example, sanitized_cpp(seed % 4 == 0 ? "gcc" : "clang-19", "address,undefined"));
    check_races(example, sanitized_cpp("gcc", "thread"));
  } else {
    check_addresses(example, sanitized_llvm("native", "address"));
    // Clang's TSan overlooks accesses of more than 16 bytes.
    Recipe recipe = sanitized_llvm("native", "thread");
    recipe.options.target.lanes = 4;
    check_races(example, recipe);
  }
}

}  // namespace
}  // namespace convc::test
