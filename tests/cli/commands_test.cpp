// Usage, errors, and the commands run, summary and bench, end to end.
#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

#include "frontend/files/tensor_file.h"
#include "tests/cli/workbench.h"
#include "tests/support/catch.h"
#include "tools/profile.h"

namespace convc::test {
namespace {

using Json = nlohmann::json;
using Floats = std::vector<float>;

TEST_CASE("every command has help with an example") {
  const Words command = GENERATE(values<Words>({{"compile"},
                                                {"run"},
                                                {"summary"},
                                                {"bench"},
                                                {"inspect"},
                                                {"golden", "record"},
                                                {"golden", "check"}}));
  CHECK_THAT(Workbench().convc_ok(command + Words{"--help"}),
             contains("Example:\n  convc " + command.front()) && contains("--shape") &&
                 contains("--random-weights"));
}

TEST_CASE("the version is printed") {
  CHECK(Workbench().convc_ok({"--version"}).starts_with("convc 0."));
}

TEST_CASE("bad usage is refused with its cause") {
  struct Row {
    Words arguments;
    std::string message;
  };
  const Row row = GENERATE(values<Row>({
      {{}, "see 'convc --help'"},
      {{"complie", "sum.yaml"}, "did you mean 'compile'?"},
      {{"compile", "sum.yaml"}, "--output is required"},
      {{"compile", "sum.yaml", "-o", ""}, "empty"},
      {{"compile", "sum.yaml", "-o", "x.npy"}, "x.npy"},
      {{"compile", "absent.yaml", "-o", "out"}, "absent.yaml: error: "},
      {{"compile", "sum.yaml", "-o", "out", "--emit", "wasm"}, "wasm"},
      {{"compile", "sum.yaml", "-o", "out", "--thread", "2"}, "did you mean '--threads'?"},
      {{"compile", "sum.yaml", "-o", "out", "--threads", "0"}, "--threads"},
      {{"compile", "sum.yaml", "-o", "out", "--threads", "2", "--target", "generic"}, "threads"},
      {{"compile", "sum.yaml", "-o", "out", "--target", "abacus"}, "abacus"},
      {{"compile", "sum.yaml", "-o", "out", "--unroll", "half"}, "half"},
      {{"compile", "sum.yaml", "-o", "out", "--math", "exact"}, "exact"},
      {{"compile", "sum.yaml", "-o", "out", "--name", "my-net"}, "such as 'my_net'"},
      {{"summary", "sum.yaml", "--shape", "1x1x5"}, "NAME=1x3x224x224"},
      {{"summary", "sum.yaml", "--shape", "x=1x-1x5"}, "NAME=1x3x224x224"},
      {{"summary", "sum.yaml", "--shape", "x=1x1x5x"}, "NAME=1x3x224x224"},
      {{"summary", "sum.yaml", "--shape", "x=1x1x5", "--shape", "x=1x1x6"}, "twice"},
      {{"run", "sum.yaml"}, "no file for the input 'x', which is float32 1x1x5"},
      {{"run", "sum.yaml", "--input", "z=x.npy"}, "no input 'z'"},
      {{"run", "sum.yaml", "--input", "/layer1/z=x.npy"}, "no input '/layer1/z'; it has 'x'"},
      {{"run", "sum.yaml", "-i", "x.npy", "-o", "layer1/relu=a.npy"}, "no output 'layer1/relu'; it has 'y'"},
      {{"run", "sum.yaml", "-i", "x.npy", "--background", "pink"}, "got 'pink'"},
      {{"run", "sum.yaml", "--input", "x.npy", "x.npy"}, "1 input, but --input gives 2 files"},
      {{"run", "sum.yaml", "--input", "x.npy", "--output", "x.npy"}, "a file that the command reads"},
      {{"run", "sum.yaml", "--input", "x.npy", "--output", "y.npy", "y.txt"}, "y.txt"},
      {{"bench", "sum.yaml", "--profile", "--backend", "cpp"}, "--backend llvm"},
      {{"golden", "check", "sum.yaml", "."}, "no golden cases"},
      {{"golden", "check", "sum.yaml", "absent"}, "no golden cases"},
      {{"golden", "check", "sum.yaml", ".", "stray"}, "does not take 'stray'"},
      {{"golden", "check", "sum.yaml", ".", "--"}, "no program follows"},
      {{"golden", "check", "sum.yaml", ".", "--exact", "--atol", "1"}, "excludes"},
      {{"golden", "check", "sum.yaml", ".", "--exact", "--math", "fast"}, "needs reproducible"},
      {{"golden", "check", "sum.yaml", ".", "--exact", "--backend", "reference"}, "runs no kernels"},
      {{"golden", "record", "sum.yaml", "new/gold", "--input", "absent.npy"}, "absent.npy"},
      {{"golden", "check", "sum.yaml", ".", "--rtol", "inf"}, "finite"},
  }));
  CHECK_THAT(SumBench().convc_refuses(row.arguments), contains(row.message));
}

TEST_CASE("an error shows the place, the line and a way out") {
  const std::string newline = GENERATE("\n", "\r\n");
  const Workbench bench;
  bench.write("bad.yaml", "inputs: {x: [1, 1, 5]}" + newline + "layers:" + newline +
                              "  - max_pool: {name: \"é\", kernel: 2, strid: 1}" + newline);
  const std::string error = bench.convc_refuses({"summary", "bad.yaml"});
  CHECK(error.starts_with("bad.yaml:3:"));
  CHECK_THAT(error, contains("\n    3 |   - max_pool: {name: \"é\", kernel: 2, strid: 1}\n"
                             "      |                                      ^\n"
                             "help: did you mean 'stride'?"));
}

TEST_CASE("control characters from a model do not reach the terminal") {
  const Workbench bench;
  bench.write("bad.yaml", "inputs: {x: [1, 4]}\nlayers: [\"\\e[2J\"] # \x1b[2J\n");
  CHECK_THAT(bench.convc_refuses({"summary", "bad.yaml"}), contains("\\x1b[2J") && !contains("\x1b"));

  bench.write("odd.yaml", "inputs: {x: [1, 4]}\nlayers:\n  - relu: {name: \"a\\e[2J\\\"\"}\n");
  CHECK_THAT(bench.convc_ok({"summary", "odd.yaml"}), contains("a\\x1b[2J\"") && !contains("\x1b"));
  CHECK(Json::parse(bench.convc_ok({"summary", "odd.yaml", "--json"}))["layers"][0]["name"] == "a\x1b[2J\"");
}

TEST_CASE("run prints and saves the outputs of each back end") {
  const std::string backend = GENERATE("llvm", "cpp", "reference");
  const SumBench bench;
  CHECK_THAT(
      bench.convc_ok({"run", "sum.yaml", "--input", "x.npy", "--output", "y.npy", "--backend", backend}),
      contains("y: float32 1x1x3\n  6 9 12\n"));
  CHECK(bench.read_floats("y.npy") == Floats{6, 9, 12});
}

TEST_CASE("files go to ports by name, and then in order") {
  const Workbench bench;
  bench.write("two.yaml", two_port_spec);
  bench.write_floats("1.npy", {1, 2}, {1, 2});
  bench.write_floats("n=2.npy", {1, 2}, {30, 40});
  bench.convc_ok(
      {"run", "two.yaml", "--input", "n=2.npy", "a=1.npy", "--output", "both=both.npy", "total.npy"});
  CHECK(bench.read_floats("both.npy") == Floats{1, 2, 30, 40});
  CHECK(bench.read_floats("total.npy") == Floats{31, 42});
}

TEST_CASE("an output path with an equals sign is not mistaken for a tensor name, nor the reverse") {
  const SumBench bench;
  const Words run = {"run", "sum.yaml", "--backend", "reference", "-i", "x.npy", "-o"};
  const std::string directory = bench.path();
  CHECK_THAT(bench.convc_refuses(run + Words{directory + "/layer1/relu=a.npy"}), contains("it has 'y'"));
  CHECK_THAT(bench.convc_refuses(run + Words{directory + "/relu=a.npy"}), contains("y=" + directory));

  bench.convc_ok(run + Words{"y=" + directory + "/lr=1/a.npy", "y=b=1.npy"});
  bench.convc_ok(run + Words{directory + "/lr=1/c.npy", "./lr=2/d.npy"});
  for (const char* path : {"lr=1/a.npy", "b=1.npy", "lr=1/c.npy", "lr=2/d.npy"}) {
    CHECK(bench.read_floats(path) == Floats{6, 9, 12});
  }
  CHECK_THAT(bench.convc_refuses(run + Words{"b=1.npy"}), contains("no output 'b'"));
}

TEST_CASE("a label file may end in blank lines, with any line ending") {
  const SumBench bench;
  const std::string text = GENERATE("low\n\nhigh", "low\n\nhigh\n\n \n\t\n", "low \r\n\r\nhigh \r\n \r\n\r\n",
                                    "\xef\xbb\xbflow\r\rhigh\r\r");
  bench.write("labels.txt", text);
  CHECK_THAT(
      bench.convc_ok({"run", "sum.yaml", "-i", "x.npy", "--labels", "labels.txt", "--backend", "reference"}),
      contains("  class 2 (high): 12\n  class 1 (): 9\n  class 0 (low): 6\n"));
}

TEST_CASE("a transparent image needs --background") {
  const Workbench bench;
  bench.write("copy.yaml", "inputs: {x: {shape: [1, 1, 1, 3], pixel_range: '0:255'}}\nlayers: [relu]\n");
  const Words run = {"run", "copy.yaml", "-i", source_dir() / "tests/files/samples/transparent_rgba.png"};
  CHECK_THAT(bench.convc_refuses(run), contains("--background"));
  CHECK_THAT(bench.convc_ok(run + Words{"--background", "black"}), contains("\n  0 102 51\n"));
}

TEST_CASE("run names the top classes") {
  const Workbench bench;
  bench.write("labels.txt",
              "\xef\xbb\xbfzero\r\none\r\ntwo\r\nthree\r\nfour\r\n5\r\n6\r\n7\r\n8\r\n9\r\n\r\n");
  const Words run = {"run",      spec("lenet.yaml"), "-i",    spec("digits/0.png"),
                     "--labels", "labels.txt",       "--top", "1"};
  const std::string report = bench.convc_ok(run);
  CHECK_THAT(report, contains("\n  class 0 (zero): "));
  CHECK(report.find("class") == report.rfind("class"));

  bench.write("labels.txt", "cat\ndog\n");
  CHECK_THAT(bench.convc_refuses(run), contains("2 labels"));
}

TEST_CASE("a signal has no classes, unless it is given labels") {
  const SumBench bench;
  bench.write("labels.txt", "low\nmiddle\nhigh\n");
  CHECK_THAT(bench.convc_ok({"run", "sum.yaml", "-i", "x.npy"}), !contains("class"));
  CHECK_THAT(bench.convc_ok({"run", "sum.yaml", "-i", "x.npy", "--labels", "labels.txt"}),
             contains("  class 2 (high): 12\n  class 1 (middle): 9\n"));
}

TEST_CASE("run writes an image") {
  const Workbench bench;
  bench.write("flip.yaml", "inputs: {x: [1, 1, 2, 2]}\nlayers:\n  - multiply: {value: -1}\n");
  bench.write_floats("x.npy", {1, 1, 2, 2}, {0, 1, 2, 5});
  bench.convc_ok({"run", "flip.yaml", "-i", "x.npy", "-o", "y.png"});
  const Tensor image = read_tensor_file(bench.path() / "y.png", {.type = DType::UInt8, .shape = {2, 2}});
  CHECK(image.integers() == std::vector<int64_t>{255, 204, 153, 0});
}

TEST_CASE("an image for a float input needs its pixel range") {
  const Workbench bench;
  bench.write("peak.yaml", "inputs: {x: [1, 1, 28, 28]}\nlayers:\n  - max_pool: {kernel: 28}\n");
  const Words run = {"run", "peak.yaml", "--input", spec("digits/0.png")};
  CHECK_THAT(bench.convc_refuses(run), contains("--pixel-range"));
  CHECK_THAT(bench.convc_ok(run + Words{"--pixel-range", "-3:-1"}), contains("\n  -1\n"));
}

TEST_CASE("summary gives each layer's sizes") {
  const Workbench bench;
  const Json summary = Json::parse(bench.convc_ok({"summary", spec("lenet.yaml"), "--json"}));
  CHECK(summary["layers"].size() == 7);
  CHECK(summary["layers"][0] ==
        Json::parse(R"({"name": "conv1", "kind": "conv", "output_shape": [1, 6, 28, 28],
      "padding": [[2, 2], [2, 2]], "parameters": 156, "macs": 117600, "arithmetic": "float32"})"));
  CHECK(summary["parameters"] == 6582);
  CHECK(summary["macs"] == 361600);
  CHECK(summary["model_weight_bytes"] == 26328);
  CHECK_THAT(bench.convc_ok({"summary", spec("lenet.yaml")}), contains("1x16x10x10") && contains("361,600"));

  bench.convc_ok({"compile", spec("lenet.yaml"), "-o", "."});
  CHECK_THAT(bench.read("lenet.h"), contains("_WORKSPACE_BYTES " + summary["workspace_bytes"].dump() + "\n"));
}

TEST_CASE("--dump prints the stages, apart from the report") {
  const ProcessResult outcome = SumBench().convc({"summary", "sum.yaml", "--json", "--dump"});
  CHECK(Json::parse(outcome.output)["name"] == "sum");
  CHECK(outcome.errors.starts_with("==== "));
}

TEST_CASE("bench times the network and each of its calls") {
  const int threads = GENERATE(1, 2);
  const Words bench = {"bench",     spec("lenet.yaml"), "--rounds=3",
                       "--profile", "--json",           "--threads=" + std::to_string(threads)};
  const Json result = Json::parse(Workbench().convc_ok(bench));
  CHECK(result["threads"] == threads);
  CHECK(result["min_microseconds"] <= result["median_microseconds"]);
  CHECK(result["median_microseconds"] <= result["max_microseconds"]);
  // Wide enough for any CPU, but a loop that the optimiser had removed would be far outside.
  const Json& profile = result["profile"];
  CHECK((profile["macs_per_second"] > 1e7 && profile["macs_per_second"] < 2e12));
  CHECK(profile["bandwidths"].at(0)["bytes_per_second"] < 5e12);
  CHECK(profile["calls"].at(0)["layer"].is_string());
  for (const Json& call : profile["calls"]) CHECK(call["bound_microseconds"] > 0);
}

TEST_CASE("a profile has one row for all the bands of a layer") {
  const auto call = [](const char* layer, const char* algorithm, double seconds) {
    return CallProfile{.work = {layer, algorithm, 10, 100}, .seconds = seconds, .bound = 1};
  };
  const std::vector<CallProfile> rows = group_bands(
      {call("a", "direct, tile 2x2", 2), call("b", "reduce", 3), call("b", "elementwise", 4),
       call("a", "direct, tile 4x3", 5), call("b", "reduce", 6), call("a", "direct, tile 1x3", 1)});
  REQUIRE(rows.size() == 3);
  CHECK(rows[0].work == loop::Work{"a", "direct, tile 4x3", 30, 300});
  CHECK((rows[0].count == 3 && rows[0].seconds == 8 && rows[0].bound == 3));
  CHECK((rows[1].count == 2 && rows[1].seconds == 9));
  CHECK(rows[2].work == loop::Work{"b", "elementwise", 10, 100});
}

TEST_CASE("progress shows on a terminal, and nowhere else") {
  const SumBench bench;
  // A round lasts 50 ms on any machine.
  const Words timing = {"bench", "sum.yaml", "--rounds", "16", "--json"};
  CHECK(bench.convc(timing).errors.empty());

  const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
  REQUIRE((terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0));
  const Words on_terminal = {"sh", "-c", R"(exec "$@" 2>"$0")", ptsname(terminal), this_build().convc};
  CHECK(Json::parse(bench.succeed(on_terminal + timing))["rounds"] == 16);

  std::string shown;
  for (char c = 0; read(terminal, &c, 1) == 1;) shown += c;
  close(terminal);
  CHECK_THAT(shown, contains("\rTiming: ") && contains("%, ") && !contains("\n"));
  CHECK(shown.ends_with("   \r"));
}

}  // namespace
}  // namespace convc::test
