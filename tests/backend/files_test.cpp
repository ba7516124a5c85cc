// The generated files as users build them: from C, with other flags, and beside other networks.
#include <algorithm>

#include <dlfcn.h>
#include <fmt/format.h>

#include "backend/executable.h"
#include "backend/target.h"
#include "support/error.h"
#include "support/process.h"
#include "tests/backend/harness.h"
#include "tests/support/catch.h"
#include "tests/support/test_files.h"

namespace convc::test {
namespace {

using loop::Builder;
using enum DType;

const std::string runtime = CONVC_RUNTIME_LIBRARY;
constexpr int64_t too_many_for_the_source = 5000;

// y = x + the last four weights, by way of the workspace. Weight i is i * step.
loop::Program offset_program(std::string name, float step = 1,
                             int64_t weight_count = too_many_for_the_source) {
  loop::Program program{.name = std::move(name),
                        .inputs = {{"x", Float32, {1, 4}}},
                        .outputs = {{"y", Float32, {4}}},
                        .workspace_floats = 4};
  for (int64_t i = 0; i < weight_count; ++i) program.weights.push_back(static_cast<float>(i) * step);
  const auto body = [&](Builder& b) {
    b.repeat_shared("i", 4, [&](const loop::Index& i) {
      b.store(2, i, b.load(0, i, 1) + b.load(3, i + (weight_count - 4), 1));
      b.store(1, i, b.load(2, i, 1));
    });
  };
  return with_kernel(std::move(program), body, 2);
}

loop::Program with_threads(loop::Program program, int threads) {
  program.threads = threads;
  return program;
}

const Tensors offset_input = {{0.5, 1, 2, 3}};
const Elements offset_output = {4996.5, 4998, 5000, 5002};

TEST_CASE("each kind of output links into a C99 program", "[backend]") {
  // The C compiler links, so there is no C++ library, nor the math library.
  const auto link = [](const std::string& compiler, const std::string& object, const Command& flags = {}) {
    Command command = {compiler, "-std=c99", "-pedantic", "-Wall", "-Wextra",
                       "-O2",    "main.c",   object,      runtime};
    command.insert(command.end(), flags.begin(), flags.end());
    return command;
  };
  const auto compile = [](const std::string& compiler, const Command& flags) {
    Command command = {compiler, "-Wall", "-Wextra", "-I", "generated", "-c", "generated/net.cpp"};
    command.insert(command.end(), flags.begin(), flags.end());
    return command;
  };
  const Command start = {"./a.out"};
  const Command remapped = {"-ffile-prefix-map=generated=elsewhere", "-DNET_SOURCE_PATH=\"net.cpp\""};
  const std::vector<Engine> engines = {
      linked_engine("object", emit_object, {link("gcc", "generated/net.o"), start}),
      linked_engine("clang", emit_llvm,
                    {link("clang-19", "generated/net.ll", {"-Wno-override-module"}), start}),
      linked_engine("llc", emit_unoptimized_llvm,
                    {{"llc-19", "-relocation-model=pic", "-filetype=obj", "generated/net.ll"},
                     link("gcc", "generated/net.o"),
                     start}),
      linked_engine("g++ -O0", emit_cpp, {compile("g++", {"-O0"}), link("gcc", "net.o"), start}),
      linked_engine("g++ remapped", emit_cpp, {compile("g++", remapped), link("gcc", "net.o"), start}),
      linked_engine("g++ LTO", emit_cpp,
                    {compile("g++", {"-O2", "-flto"}), link("gcc", "net.o", {"-flto"}), start}),
      linked_engine("clang++ LTO", emit_cpp,
                    {compile("clang++-19", {"-O2", "-flto"}), link("clang-19", "net.o", {"-flto"}), start}),
  };
  for (const Engine& engine : engines) {
    INFO(engine.name);
    check_identical(
        engine.run(with_threads(offset_program("net"), 2), resolve_target("native"), offset_input)[0],
        offset_output);
  }
}

TEST_CASE("the generic target is ISO C++ with no runtime", "[backend]") {
  const std::string compiler = GENERATE("g++", "clang++-19");
  const Engine engine = linked_engine(
      compiler, emit_cpp,
      {{compiler, "-std=c++11", "-pedantic-errors", "-Wall", "-Wextra", "-Wdouble-promotion", "-c",
        "generated/net.cpp", "-DNET_WEIGHTS_SECTION=__attribute__((section(\".flash\")))"},
       {"gcc", "main.c", "net.o"},
       {"./a.out"}});
  const Target generic = resolve_target("generic");
  check_identical(engine.run(offset_program("net"), generic, offset_input)[0], offset_output);
  CHECK(emit_cpp(offset_program("net"), generic).size() == 2);
  CHECK_THROWS_WITH(emit_cpp(with_threads(offset_program("net"), 2), generic), contains("has no threads"));
}

TEST_CASE("two networks share a program and a pool, with any workspace address", "[backend]") {
  const Scratch scratch;
  const Target target = resolve_target("native");
  write_files(scratch.path(), emit_cpp(with_threads(offset_program("first"), 2), target));
  write_files(scratch.path(), emit_object(with_threads(offset_program("second", 2), 2), target));
  scratch.write("main.c", R"(
#include <convc/runtime.h>
#include <stdio.h>
#include <string.h>
#include "first.h"
#include "second.h"

static _Alignas(64) char arena[512];

/* Where the run wrote to the arena, which holds nothing else. */
static void report(float y) {
  int first = 0, last = sizeof arena - 1;
  while (arena[first] == -1) ++first;
  while (arena[last] == -1) --last;
  printf("%g in %d-%d, ", y, first, last);
  memset(arena, -1, sizeof arena);
}

int main(void) {
  const long shape[FIRST_X_RANK] = FIRST_X_SHAPE;
  float x[FIRST_X_ELEMENTS] = {0}, y[FIRST_Y_ELEMENTS];
  convc_pool* pool = convc_pool_create(FIRST_THREADS);
  memset(arena, -1, sizeof arena);
  first_run_parallel(x, y, arena + 1, pool), report(y[3]);
  first_run_parallel(x, y, arena + 64, NULL), report(y[3]);
  second_run_parallel(x, y, arena + 1, pool), report(y[3]);
  second_run_parallel(x, y, arena + 64, NULL), report(y[3]);
  convc_pool_destroy(pool);
  printf("%ldx%ld, %d", shape[0], shape[1], FIRST_WORKSPACE_BYTES);
}
)");
  run_quietly({"g++", "-O2", "-march=native", "-c", "first.cpp"}, scratch.path());
  run_quietly({"gcc", "-fsigned-char", "-I", source_dir() / "runtime/include", "main.c", "first.o",
               "second.o", runtime, "-pthread"},
              scratch.path());
  CHECK(run_quietly({"./a.out"}, scratch.path()) ==
        "4999 in 64-79, 4999 in 64-79, 9998 in 64-79, 9998 in 64-79, 1x4, 80");
}

TEST_CASE("in C++20 the header has shapes and a class", "[backend]") {
  const Scratch scratch;
  write_files(scratch.path(), emit_object(with_threads(offset_program("net"), 2), resolve_target("native")));
  write_files(scratch.path(), emit_cpp(offset_program("small", 2), resolve_target("generic")));
  scratch.write("main.cpp", R"(
extern "C" {
#include "net.h"
}
#include "small.h"
#include <convc/runtime.h>
#include <cstdio>

static_assert(net_network::x_shape == std::array<std::size_t, 2>{1, 4} && net_network::y_elements == 4);
static_assert(net_network::workspace_bytes == 80 && sizeof(small_network) == 80);

template <std::size_t Size>
concept fits = requires(net_network net, std::array<float, Size> x, std::array<float, 4> y) { net.run(x, y); };
static_assert(fits<4> && !fits<3> && !fits<5>);

int main() {
  const std::array<float, 4> x = {0, 0, 0, 3};
  float y[3][4];
  net_network net;
  net.run(x, y[0]);
  convc_pool* pool = convc_pool_create(2);
  net_network(net).run_parallel(x, y[1], pool);
  convc_pool_destroy(pool);
  static constinit small_network small;
  small.run(x, y[2]);
  std::printf("%g %g %g %d", y[0][3], y[1][3], y[2][3], net_network::supported());
}
)");
  const std::string compiler = GENERATE("g++", "clang++-19");
  run_quietly({compiler, "-std=c++20", "-pedantic", "-Wall", "-Wextra", "-Wshadow", "-Wconversion", "-I",
               source_dir() / "runtime/include", "main.cpp", "small.cpp", "net.o", runtime, "-pthread"},
              scratch.path());
  CHECK(run_quietly({"./a.out"}, scratch.path()) == "5002 5002 10001 1");

  scratch.write("old.cpp", "#include \"net.h\"\nint net_network = NET_X_ELEMENTS;\n");
  for (const char* flag : {"-std=c++98", "-std=c++17"}) {
    run_quietly({compiler, flag, "-pedantic", "-Wall", "-Wextra", "-fsyntax-only", "old.cpp"},
                scratch.path());
  }
}

TEST_CASE("C++ builds from any folder, with and without link-time optimisation", "[backend]") {
  const std::string compiler = GENERATE("gcc", "clang-19");
  const std::string lto = GENERATE("-flto", "-fno-lto");
  const Scratch scratch;
  const std::filesystem::path folder = scratch.path() / "my réseaux #1 (50%)";
  const std::vector<GeneratedFile> files = emit_cpp(offset_program("net"), resolve_target("native"));
  write_files(folder, files);
  scratch.write("compile/" + files.at(2).name, "a namesake of the weights");
  scratch.write("link/main.c", R"(#include "net.h"
int main(void) {
  float x[4] = {0}, y[4], workspace[NET_WORKSPACE_BYTES];
  net_run(x, y, workspace);
  return y[3] != 4999;
}
)");
  run_quietly({compiler, "-O2", lto, "-I", folder, "-c", folder / "net.cpp"}, scratch.path() / "compile");
  run_quietly({compiler, "-O2", lto, "-I", folder, "main.c", "../compile/net.o", runtime},
              scratch.path() / "link");
  run_quietly({"./a.out"}, scratch.path() / "link");
}

TEST_CASE("a program that makes no pool needs no threads", "[backend]") {
  const Scratch scratch;
  write_files(scratch.path(), emit_object(with_threads(offset_program("net"), 2), resolve_target("native")));
  run_quietly({"gcc", "-shared", "net.o", runtime}, scratch.path());
  const std::string symbols = run_quietly({"nm", "a.out"}, scratch.path());
  CHECK_THAT(symbols, contains("convc_dispatch"));
  CHECK_THAT(symbols, !contains("pthread") && !contains("alloc"));
}

TEST_CASE("two plug-ins with the same names each run their own network", "[backend]") {
  const Scratch scratch;
  const bool is_cpp = GENERATE(true, false);
  std::vector<void*> plugins;
  for (const float step : {1.0F, 2.0F}) {
    const std::filesystem::path folder = scratch.path() / fmt::to_string(step);
    write_files(folder,
                (is_cpp ? emit_cpp : emit_object)(offset_program("net", step), resolve_target("native")));
    write_file(folder / "plugin.c", R"(#include "net.h"
float last(void) {
  float x[4] = {0}, y[4], workspace[NET_WORKSPACE_BYTES];
  net_run(x, y, workspace);
  return y[3];
}
)");
    run_quietly({"gcc", "-shared", "-fPIC", "plugin.c", is_cpp ? "net.cpp" : "net.o", runtime}, folder);
    plugins.push_back(dlopen((folder / "a.out").c_str(), RTLD_NOW | RTLD_GLOBAL));
    REQUIRE(plugins.back() != nullptr);
  }
  CHECK(reinterpret_cast<float (*)()>(dlsym(plugins[0], "last"))() == 4999);
  CHECK(reinterpret_cast<float (*)()>(dlsym(plugins[1], "last"))() == 9998);
  CHECK(dlsym(plugins[1], "net_run") != nullptr);
  for (void* plugin : plugins) dlclose(plugin);
}

TEST_CASE("the sources refuse fast math", "[backend]") {
  const Scratch scratch;
  write_files(scratch.path(), emit_cpp(offset_program("net"), resolve_target("native")));
  const std::string compiler = GENERATE("g++", "clang++-19");
  const std::string flag = GENERATE("-ffast-math", "-ffinite-math-only");
  const ProcessResult result = run_process({compiler, flag, "-fsyntax-only", "net.cpp"}, scratch.path());
  CHECK(result.status != 0);
  CHECK_THAT(result.errors, contains("without -ffast-math"));
}

TEST_CASE("the same program gives the same bytes, and other weights another file name", "[backend]") {
  const Target target = resolve_target("x86-64-v3");
  for (const Emitter emit : {emit_cpp, emit_llvm, emit_object}) {
    const std::vector<GeneratedFile> first = emit(offset_program("net"), target);
    const std::vector<GeneratedFile> second = emit(offset_program("net"), target);
    CHECK(std::ranges::equal(first, second, {}, &GeneratedFile::bytes, &GeneratedFile::bytes));
    CHECK_THAT(first[0].bytes, contains("#define NET_TARGET \"x86-64-v3\""));
  }
  CHECK(emit_cpp(offset_program("net", 1), target).at(2).name !=
        emit_cpp(offset_program("net", 2), target).at(2).name);
  CHECK(emit_cpp(offset_program("net", 1, 9), target).size() == 2);
}

TEST_CASE("text from the model stays text", "[backend]") {
  const std::vector<std::string> names = {
      "int", "linux", "NULL", "3d", "a.b", "a/b", "A_B", "größe", "重み", "", "workspace", "pool", "modes",
      "load", "share", "memset", "net_run", "uint8_t", "net_network", "a_b_shape", "signals", "end\\ ",
      // NOLINTNEXTLINE(misc-misleading-bidirectional)
      "\xE2\x80\xAEreversed", "\xFF\x85", "%0 @llvm.trap ; !0", "\"); .incbin \"net.h",
      "convc_set_float_modes", "*/ #error", "/* open", "end\\", "end?\?/", "one\n#error", "one\r#error",
      "\"quoted\" {}", std::string("nul\0", 4)};
  loop::Program program{.name = "net", .threads = 2};
  for (const std::string& name : names) program.outputs.push_back({name, Float32, {}});

  Builder entry;
  add_entry_buffers(entry, program);
  for (int id = 0; id < std::ssize(names); ++id) {
    Builder b(1 + id % 2);
    b.add_buffer({names[id], Float32, 1, true});
    b.repeat_shared("i", 1, [&](const loop::Index&) { b.store(0, 0, b.named("int", b.constant(id, {}))); });
    program.functions.push_back(std::move(b).finish(names[id], names[id]));
    entry.call({.function = id, .arguments = {{id, 0}}, .work = {.layer = "as " + names[id]}});
  }
  program.functions.push_back(std::move(entry).finish("entry", ""));

  const auto is_plain = [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); };
  for (const Emitter emit : {emit_cpp, emit_unoptimized_llvm}) {
    for (const GeneratedFile& file : emit(program, resolve_target("native"))) {
      CHECK(std::ranges::all_of(file.bytes, is_plain));
      CHECK_THAT(file.bytes, !contains("??"));
    }
  }

  std::vector<Engine> engines = loaded_engines();
  engines.push_back(linked_engine(
      "C with trigraphs, and the class", emit_llvm,
      {{"g++", "-std=c++20", "-Wall", "-fsyntax-only", "-xc++", "generated/net.h"},
       {"clang-19", "-std=c99", "-Wall", "-Wno-override-module", "main.c", "generated/net.ll", runtime},
       {"./a.out"}}));
  for (const Engine& engine : engines) {
    const Tensors outputs = engine.run(program, resolve_target("native"), {});
    for (size_t id = 0; id < names.size(); ++id) CHECK(outputs[id] == Elements{static_cast<double>(id)});
  }
}

TEST_CASE("a missing compiler and a foreign target are errors", "[backend]") {
  CHECK_THROWS_WITH(load_cpp(offset_program("net"), resolve_target("native"), {"no-such-compiler"}),
                    contains("cannot run 'no-such-compiler'"));
  CHECK_THROWS_WITH(load_cpp(offset_program("net"), resolve_target("native"), {"g++", "-ffast-math"}),
                    contains("'g++' ended with status 1"));
  CHECK_THROWS_WITH(load_jit(offset_program("net"), resolve_target("riscv64-linux-gnu")),
                    contains("cannot run code"));
}

#ifdef __x86_64__
TEST_CASE("NAME_supported asks for the instructions that the code may hold", "[backend]") {
  const bool is_cpp = GENERATE(true, false);
  const auto is_supported = [&](const std::string& cpu) {
    const Scratch scratch;
    write_files(scratch.path(),
                (is_cpp ? emit_cpp : emit_object)(offset_program("net"), resolve_target(cpu)));
    if (is_cpp) run_quietly({"g++", "-O2", "-march=" + cpu, "-c", "net.cpp"}, scratch.path());
    scratch.write("main.c", "#include \"net.h\"\nint main(void) { return net_supported(); }\n");
    run_quietly({"gcc", "main.c", "net.o", runtime}, scratch.path());
    return run_process({"./a.out"}, scratch.path()).status == 1;
  };
  CHECK(is_supported("x86-64"));
  CHECK(is_supported("x86-64-v3") == (__builtin_cpu_supports("avx2") != 0));
  CHECK(is_supported("x86-64-v4") == (__builtin_cpu_supports("avx512vl") != 0));
  CHECK(is_supported("bdver1") == (__builtin_cpu_supports("xop") != 0));
}
#endif

TEST_CASE("the inner loop is whole-register arithmetic", "[backend]") {
  struct Row {
    std::string target;
    std::vector<std::string> instructions;
  };
  const Row row = GENERATE(values<Row>({
      {"x86-64", {"mulps", "maxps", "sqrtps"}},
      {"x86-64-v3", {"vfmadd", "vmaxps\t%ymm", "vsqrtps\t%ymm"}},
      {"skylake-avx512", {"vfmadd", "vmaxps\t%zmm", "vsqrtps\t%zmm"}},
      {"aarch64", {"fmla\tv", "fsqrt\tv"}},
  }));
  const Target target = resolve_target(row.target);
  const auto body = [&](Builder& b) {
    const loop::Val x = b.load(0, 0, target.lanes);
    const loop::Val sum = multiply_add(x, x, x);
    const loop::Val zero = x.constant(0);
    b.store(1, 0, b.compute(loop::Opcode::Sqrt, {b.select(loop::Comparison::Less, sum, zero, zero, sum)}));
  };
  const Scratch scratch;
  write_files(
      scratch.path(),
      emit_object(with_kernel({"net", {{"x", Float32, {16}}}, {{"y", Float32, {16}}}}, body), target));
  const std::string assembly = run_quietly({"llvm-objdump-19", "-d", "net.o"}, scratch.path());
  for (const std::string& instruction : row.instructions) CHECK_THAT(assembly, contains(instruction));
}

#ifdef __x86_64__
// A 6 x 2 tile under a 9-tap window, and then a clamp: it has a use for each of the 16 registers. As in the
// microkernel, the loads are named, which keeps them in this order.
void emit_window_tile(Builder& b) {
  constexpr int lanes = 8;
  b.repeat("tile", 10, [&](const loop::Index& tile) {
    std::vector<loop::Val> sums(12);
    for (loop::Val& sum : sums) sum = b.variable("sum", b.constant(0, {Float32, lanes}));
    b.repeat("k", 4, [&](const loop::Index& k) {
      for (int tap = 0; tap < 9; ++tap) {
        const loop::Index row = (k * 9 + tap) * 2 * lanes;
        const std::vector<loop::Val> w = {b.named("w", b.load(1, row, lanes)),
                                          b.named("w", b.load(1, row + lanes, lanes))};
        for (int i = 0; i < 6; ++i) {
          const loop::Val x = b.named("x", b.broadcast(b.load(0, k * 100 + tile * 6 + tap + i, 1), lanes));
          for (int j = 0; j < 2; ++j) b.assign(sums[i * 2 + j], multiply_add(x, w[j], sums[i * 2 + j]));
        }
      }
    });
    for (int i = 0; i < 12; ++i) {
      const loop::Val six = sums[i].constant(6);
      b.store(2, (tile * 12 + i) * lanes, b.select(loop::Comparison::Less, six, sums[i], six, sums[i]));
    }
  });
}

TEST_CASE("a register tile stays in registers", "[backend]") {
  const loop::Program program = with_kernel(
      {"net", {{"x", Float32, {400}}, {"w", Float32, {576}}}, {{"y", Float32, {960}}}}, emit_window_tile);
  const std::string compiler = GENERATE("", "g++", "clang++-19");
  INFO(compiler);
  const Scratch scratch;
  write_files(scratch.path(),
              (compiler.empty() ? emit_object : emit_cpp)(program, resolve_target("x86-64-v3")));
  if (!compiler.empty()) run_quietly({compiler, "-O2", "-march=x86-64-v3", "-c", "net.cpp"}, scratch.path());
  const std::string assembly = run_quietly({"llvm-objdump-19", "-d", "net.o"}, scratch.path());
  CHECK_THAT(assembly, contains("vfmadd231ps") && contains("vminps") && !contains("(%rsp)"));
}
#endif

}  // namespace
}  // namespace convc::test
