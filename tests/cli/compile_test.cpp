// convc compile: the files that it writes and leaves alone, and programs that are built from them.
#include <algorithm>
#include <iterator>
#include <sstream>

#include <fmt/format.h>
#include <sys/stat.h>

#include "tests/cli/workbench.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

namespace fs = std::filesystem;

Words weight_files(const Snapshot& files) {
  Words names = paths_in(files);
  std::erase_if(names, [](const std::string& name) { return !name.ends_with(".bin"); });
  return names;
}

// Builds out/NAME.cpp if it is there, and links the network into ./app.
void link_app(const Workbench& bench, const std::string& name, const std::string& main_file) {
  const Build build = this_build();
  const std::string object = "out/" + name + ".o";
  if (fs::exists(bench.path() / "out" / (name + ".cpp"))) {
    bench.succeed(
        {build.cxx_compiler, "-O2", "-march=native", "-Iout", "-c", "out/" + name + ".cpp", "-o", object});
  }
  bench.succeed(
      {build.c_compiler, "-std=c99", "-Iout", main_file, object, build.runtime, "-lz", "-o", "app"});
}

constexpr std::string_view sum_app = R"(#include <stdio.h>
#include <stdlib.h>
#include "sum.h"
int main(void) {
  const float x[5] = {1, 2, 3, 4, 5};
  float y[3];
  sum_run(x, y, malloc(SUM_WORKSPACE_BYTES));
  printf("%g %g %g\n", y[0], y[1], y[2]);
}
)";

TEST_CASE("a C program links the compiled network") {
  const std::string emit = GENERATE("cpp", "obj");
  const Workbench bench;
  bench.write("sum.yaml", sum_spec());
  bench.write("app.c", sum_app);
  CHECK_THAT(bench.convc_ok({"compile", "sum.yaml", "-o", "out", "--emit", emit}), contains("(native)"));
  link_app(bench, "sum", "app.c");
  CHECK(bench.succeed({"./app"}) == "6 9 12\n");
}

TEST_CASE("the options name the files") {
  struct Row {
    Words options;
    Words files;
  };
  const Row row = GENERATE(values<Row>({
      {{}, {"sum.cpp", "sum.h"}},
      {{"--emit", "llvm", "--unroll", "auto", "--math", "fast"}, {"sum.h", "sum.ll"}},
      {{"--emit", "obj", "--name", "Other2", "--threads", "2"}, {"Other2.h", "Other2.o"}},
      {{"--target", "generic"}, {"sum.cpp", "sum.h"}},
  }));
  const Workbench bench;
  bench.write("model.yaml", sum_spec());
  Words arguments = {"compile", "model.yaml", "-o", "new/folder"};
  arguments.insert(arguments.end(), row.options.begin(), row.options.end());
  bench.convc_ok(arguments);
  CHECK(paths_in(bench.snapshot("new/folder")) == row.files);
}

TEST_CASE("a model's name cannot lead out of the folder") {
  const Workbench bench;
  bench.write("a.yaml", "name: ../../my net\ninputs:\n  x: [1, 4]\nlayers:\n  - relu\n");
  bench.convc_ok({"compile", "a.yaml", "-o", "out"});
  CHECK(paths_in(bench.snapshot()) == Words{"a.yaml", "out/", "out/my_net.cpp", "out/my_net.h"});
}

TEST_CASE("a network's header cannot hide one of the system's") {
  const std::string name = GENERATE("features", "signal", "math", "Time");
  const Workbench bench;
  const std::string file = name + ".yaml";
  bench.write(file, "inputs:\n  x: [1, 4]\nlayers:\n  - relu\n");
  CHECK_THAT(bench.convc_refuses({"compile", file, "-o", "out"}), contains("--name " + name + "_net"));
  CHECK_THAT(bench.convc_refuses({"compile", file, "-o", "out", "--name", "stdint"}), contains("stdint.h"));
  bench.convc_ok({"compile", file, "-o", "out", "--name", name + "_net"});
  bench.convc_ok({"summary", file});
}

TEST_CASE("output is the same from any folder") {
  const std::string emit = GENERATE("cpp", "llvm", "obj");
  const Workbench first;
  const Workbench second;
  second.write("a b/lenet.yaml", read_file(spec("lenet.yaml")));
  second.write("a b/lenet.safetensors", read_file(spec("lenet.safetensors")));
  first.convc_ok({"compile", spec("lenet.yaml"), "-o", "out", "--emit", emit});
  second.convc_ok({"compile", "a b/lenet.yaml", "-o", second.path() / "elsewhere", "--emit", emit});
  CHECK((first.snapshot("out") == second.snapshot("elsewhere")));
}

TEST_CASE("a new compile removes only what it makes stale") {
  const Workbench bench;
  const Words compile = {"compile", "net.yaml", "-o", "out", "--random-weights"};
  const auto compile_with = [&](const Words& more) {
    Words arguments = compile;
    arguments.insert(arguments.end(), more.begin(), more.end());
    bench.convc_ok(arguments);
  };
  bench.write("net.yaml", dense_spec(64));
  compile_with({});
  const Words old_weights = weight_files(bench.snapshot("out"));
  REQUIRE(old_weights.size() == 1);
  compile_with({"--emit", "llvm"});
  compile_with({"--name", "net2"});
  for (const char* name : {"notes.txt", "net.o", "net.cpp.backup.bin"})
    bench.write(fs::path("out") / name, "mine");
  const Snapshot before = bench.snapshot("out");
  REQUIRE(before.contains("net.cpp"));

  bench.write("net.yaml", dense_spec(65));
  compile_with({});
  const Snapshot after = bench.snapshot("out");
  Words removed = paths_in(before);
  std::erase_if(removed, [&](const std::string& name) { return after.contains(name); });
  CHECK(removed == Words{old_weights.front(), "net.ll"});
  CHECK(after.size() == before.size() - 1);  // the new weights
}

TEST_CASE("a failed compile leaves everything as it was") {
  Workbench bench;
  bench.write("net.yaml", dense_spec(64));
  bench.convc_ok({"compile", "net.yaml", "-o", "out", "--random-weights"});
  bench.write("net.yaml", dense_spec(65));
  const std::string folder = GENERATE("out", "new/folder");

  SECTION("a wrong model") {
    CHECK_THAT(bench.convc_refuses({"compile", "net.yaml", "-o", folder}), contains("--random-weights"));
  }
  SECTION("a disk that fills up") {
    bench.file_size_limit = 30'000;
    CHECK_THAT(bench.convc_refuses({"compile", "net.yaml", "-o", folder, "--random-weights"}),
               contains("cannot write"));
  }
  SECTION("a signal that comes while the files are written") {
    // convc starts with the signal already waiting, and so meets it at its first look.
    const Snapshot before = bench.snapshot();
    const ProcessResult outcome =
        bench.run({"env", "--block-signal=TERM", "bash", "-c", R"(kill -TERM $$; exec "$@")", "bash",
                   this_build().convc, "compile", "net.yaml", "-o", folder, "--random-weights"});
    CHECK_THAT(outcome.errors, contains("interrupted"));
    CHECK((bench.snapshot() == before));
  }
  SECTION("a depfile that cannot be written") {
    bench.convc_refuses({"compile", "net.yaml", "-o", folder, "--random-weights", "--depfile", "net.yaml/d"});
  }
}

TEST_CASE("compile replaces nothing of the user's") {
  const Workbench bench;
  bench.write("sum.yaml", sum_spec());
  const auto refusal = [&](const std::string& depfile) {
    return bench.convc_refuses({"compile", "sum.yaml", "-o", ".", "--depfile", depfile});
  };
  fs::create_symlink("sum.yaml", bench.path() / "link");
  REQUIRE(mkfifo((bench.path() / "pipe").c_str(), 0600) == 0);
  CHECK_THAT(refusal("sum.yaml"), contains("a file that the command reads"));
  CHECK_THAT(refusal("link"), contains("a file that the command reads"));
  CHECK_THAT(refusal("pipe"), contains("not a regular file"));
  CHECK_THAT(refusal("sum.h"), contains("two outputs"));
  bench.write("sum.cpp", "int main() {}\n");
  CHECK_THAT(refusal("sum.d"), contains("sum.cpp: error: convc did not write this file"));
}

TEST_CASE("Make reads an odd name in a depfile as that file") {
  const std::string name =
      GENERATE("epoch=3", "a b", "$(error no)", "#1", "a:b", "50%", "a[1]", "it's", "é*");
  const Workbench bench;
  const std::string weights = name + ".npy";
  bench.write(name + ".yaml", "inputs: {x: [1, 1, 5]}\nlayers:\n  - conv: {weights: \"" + weights + "\"}\n");
  bench.write_floats(weights, {1, 1, 3}, {1, 1, 1});
  bench.convc_ok({"compile", name + ".yaml", "-o", ".", "--name", "net", "--depfile", "net.d"});
  bench.write("Makefile", "net.cpp:\n\ttrue\ninclude net.d\n");
  const auto set_age = [&](const std::string& file, int hours) {
    fs::last_write_time(bench.path() / file, fs::file_time_type::clock::now() - std::chrono::hours(hours));
  };
  CHECK(bench.run({"make", "--question"}).status == 0);
  set_age(weights, -1);
  CHECK(bench.run({"make", "--question"}).status == 1);
}

TEST_CASE("a name that a depfile cannot express is refused") {
  const std::string folder = GENERATE("a\nall: b", "a;b", "a|b", "a\\b", "a\fb", "a[1]");
  const Workbench bench;
  for (const std::string& place : {folder, std::string("a1")}) bench.write(place + "/sum.yaml", sum_spec());
  CHECK_THAT(bench.convc_refuses({"compile", folder + "/sum.yaml", "-o", "out", "--depfile", "sum.d"}),
             contains("a depfile cannot hold"));
}

TEST_CASE("the depfile lists every file that was read") {
  const Workbench bench;
  bench.write("my $#1/lenet.yaml", read_file(spec("lenet.yaml")));
  bench.write("my $#1/lenet.safetensors", read_file(spec("lenet.safetensors")));
  bench.convc_ok({"compile", "my $#1/lenet.yaml", "-o", "out", "--depfile", "lenet.d"});
  CHECK(bench.read("lenet.d") ==
        R"(out/lenet.cpp out/lenet.h: my\ $$\#1/lenet.yaml my\ $$\#1/lenet.safetensors)"
        "\n");
}

TEST_CASE("generated/ is up to date, and its C++ builds alone") {
  int networks = 0;
  std::istringstream lines(read_file(source_dir() / "generated/commands.txt"));
  for (std::string line; std::getline(lines, line);) {
    INFO(line << ": run ./dev regenerate if it is stale");
    std::istringstream text(line);
    const Words words{std::istream_iterator<std::string>(text), std::istream_iterator<std::string>()};
    const fs::path folder = source_dir() / "generated" / words.at(0);
    const Workbench bench;
    Words compile = {"compile", spec(words.at(1)), "-o", ".", "--target", "x86-64-v3"};
    compile.insert(compile.end(), words.begin() + 2, words.end());
    bench.convc_ok(compile);
    compile.insert(compile.end(), {"--emit", "llvm", "--unoptimized"});
    bench.convc_ok(compile);
    CHECK((bench.snapshot() == snapshot_of(folder)));
#ifdef __x86_64__
    bench.succeed({this_build().cxx_compiler, "-O2", "-march=x86-64-v3", "-Wall", "-Wextra", "-Werror", "-I",
                   folder, "-c", folder / fs::path(words[1]).replace_extension(".cpp")});
#endif
    ++networks;
  }
  CHECK(networks >= 2);
}

TEST_CASE("the demo names each sample digit") {
  const Workbench bench;
  for (int digit = 0; digit < 10; ++digit) {
    const std::string image = spec(fmt::format("digits/{}.png", digit));
    CHECK_THAT(bench.succeed({this_build().folder / "bin/classify_digits", image}),
               contains(fmt::format(".png: {} (", digit)));
  }
}

std::string score_on_mnist(const Workbench& bench, const fs::path& program, const std::string& white = "1") {
  const fs::path mnist = shared_dir() / "mnist";
  return bench.succeed(
      {program, mnist / "t10k-images-idx3-ubyte.gz", mnist / "t10k-labels-idx1-ubyte.gz", white});
}

TEST_CASE("a third party's MNIST model scores in a C program as it does elsewhere", "[shared]") {
  if (skip_without_shared_dir()) return;
  const std::string emit = GENERATE("cpp", "obj");
  const Workbench bench;
  const fs::path model = shared_dir() / "cases/real/mnist_cntk/model.onnx";
  bench.convc_ok({"compile", model, "-o", "out", "--name", "digits", "--emit", emit});
  link_app(bench, "digits", source_dir() / "tests/cli/programs/count_digits.c");
  CHECK(score_on_mnist(bench, "./app") == "9890 of 10000\n");
}

TEST_CASE("a quantised MNIST model scores within 5 digits of ONNX Runtime", "[shared]") {
  if (skip_without_shared_dir()) return;
  const std::string emit = GENERATE("cpp", "obj");
  const Workbench bench;
  const fs::path model = shared_dir() / "cases/quantized/mnist_int8/model.onnx";
  bench.convc_ok({"compile", model, "-o", "out", "--name", "digits", "--emit", emit});
  link_app(bench, "digits", source_dir() / "tests/cli/programs/count_digits.c");
  CHECK(std::abs(std::stoi(score_on_mnist(bench, "./app", "255")) - 9892) <= 5);
}

TEST_CASE("specs/lenet.yaml scores on MNIST as it does in PyTorch", "[shared]") {
  if (skip_without_shared_dir()) return;
  CHECK(score_on_mnist(Workbench(), this_build().folder / "bin/count_digits") == "9881 of 10000\n");
}

TEST_CASE("an ONNX test case is a golden folder", "[shared]") {
  if (skip_without_shared_dir()) return;
  const fs::path folder = shared_dir() / "cases/real/mtcnn_pnet";
  const Workbench bench;
  Words check = {"golden", "check", folder / "model.onnx", folder};
  CHECK_THAT(bench.convc_refuses(check), contains("--shape"));
  check.insert(check.begin() + 2, {"--shape", "input_1=1x96x72x3"});
  CHECK_THAT(bench.convc_ok(check), contains("2 outputs in 1 case: 2 passed, 0 failed"));
}

}  // namespace
}  // namespace convc::test
