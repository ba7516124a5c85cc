// convc golden record and check: tolerances, exact goldens, harnesses and emulators.
#include <nlohmann/json.hpp>

#include "frontend/onnx/tensor_proto.h"
#include "tests/cli/workbench.h"
#include "tests/support/catch.h"
#include "tools/golden_check.h"

namespace convc::test {
namespace {

namespace fs = std::filesystem;

using Json = nlohmann::json;
using Floats = std::vector<float>;

const Words record_exactly = {"golden", "record", "sum.yaml", "gold", "--math", "reproducible"};
const Words check_exactly = {"golden", "check", "sum.yaml", "gold", "--exact"};

// In float32, adding and then taking away 1e8 loses the input.
struct LossyBench : SumBench {
  LossyBench() {
    write("lossy.yaml",
          "inputs: {x: [1, 1, 5], big: [1, 1, 5]}\nlayers:\n  - add: {name: a, from: [x, big]}\n"
          "  - subtract: {name: \"<b>\", from: [a, big]}\n");
    write_floats("big.npy", {1, 1, 5}, Floats(5, 1e8));
  }
};

TEST_CASE("recorded goldens pass on each back end") {
  const std::string backend = GENERATE("llvm", "cpp", "reference");
  const Workbench bench;
  bench.write("two.yaml", two_port_spec);
  bench.convc_ok({"golden", "record", "two.yaml", "gold"});
  CHECK(paths_in(bench.snapshot("gold/test_data_set_0")) ==
        Words{"input_0.pb", "input_1.pb", "output_0.pb", "output_1.pb"});
  CHECK_THAT(bench.convc_ok({"golden", "check", "two.yaml", "gold", "--backend", backend}),
             contains("ok   test_data_set_0 total: ") && contains("2 passed, 0 failed"));
}

TEST_CASE("a changed model fails its goldens") {
  const SumBench bench;
  bench.convc_ok({"golden", "record", "sum.yaml", "gold", "--input", "x.npy"});
  bench.write("sum.yaml", sum_spec("1, 1, 1.5"));
  const ProcessResult outcome = bench.convc({"golden", "check", "sum.yaml", "gold", "--junit", "report.xml"});
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.output, contains("FAIL test_data_set_0 y: ") &&
                                 contains("at [0, 0, 0]: expected 6, actual 7.5, error 1.5, limit 0.0006") &&
                                 contains("the model changed"));
  CHECK_THAT(bench.read("report.xml"),
             contains(R"(tests="1" failures="1")") && contains("<failure message="));

  // The errors are 1.5, 2 and 2.5, and the expected values 6, 9 and 12.
  CHECK(bench.convc({"golden", "check", "sum.yaml", "gold", "--atol", "2.6", "--rtol", "0"}).status == 0);
  CHECK(bench.convc({"golden", "check", "sum.yaml", "gold", "--atol", "2.4"}).status == 1);
  CHECK(bench.convc({"golden", "check", "sum.yaml", "gold", "--rtol", "0.26"}).status == 0);
  CHECK(bench.convc({"golden", "check", "sum.yaml", "gold", "--rtol", "0.24"}).status == 1);

  bench.write("sum.yaml", sum_spec("1, 1"));
  CHECK(bench.convc({"golden", "check", "sum.yaml", "gold"}).status == 1);
}

TEST_CASE("a tolerance that is tighter than float32 allows is named as the cause") {
  const LossyBench bench;
  bench.convc_ok({"golden", "record", "lossy.yaml", "gold", "--input", "x.npy", "big.npy"});
  bench.convc_ok({"golden", "check", "lossy.yaml", "gold"});
  const ProcessResult outcome =
      bench.convc({"golden", "check", "lossy.yaml", "gold", "--rtol", "0", "--junit", "report.xml"});
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.output, contains("this may be rounding alone"));
  CHECK_THAT(bench.read("report.xml"), contains("&lt;b&gt;"));
}

TEST_CASE("a change that makes the model ill-conditioned does not pass by its wide allowance") {
  const LossyBench bench;
  bench.write("before.yaml", "inputs: {x: [1, 1, 5], big: [1, 1, 5]}\nlayers:\n  - add: {from: [x, x]}\n");
  bench.convc_ok({"golden", "record", "before.yaml", "gold", "--input", "x.npy", "big.npy"});
  const ProcessResult outcome = bench.convc({"golden", "check", "lossy.yaml", "gold"});
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.output, contains("the model changed"));
}

TEST_CASE("an output with no finite element is not recorded") {
  const std::string math = GENERATE("fast", "reproducible");
  const SumBench bench;
  const Words record = {"golden", "record", "sum.yaml", "gold", "--math", math, "--input", "x.npy"};
  bench.write_floats("x.npy", {1, 1, 5}, {NAN, 1, INFINITY, 1, 1});
  CHECK_THAT(bench.convc_refuses(record), contains("output 'y' has no finite element"));
  bench.write_floats("x.npy", {1, 1, 5}, {NAN, 1, 1, 1, INFINITY});
  bench.convc_ok(record);
  bench.convc_ok({"golden", "check", "sum.yaml", "gold"});
}

TEST_CASE("goldens are overwritten only when asked") {
  const SumBench bench;
  bench.convc_ok({"golden", "record", "sum.yaml", "gold", "--input", "x.npy"});
  const Snapshot first = bench.snapshot("gold/test_data_set_0");
  bench.write("sum.yaml", sum_spec("1, 2, 3"));
  CHECK_THAT(bench.convc_refuses({"golden", "record", "sum.yaml", "gold"}), contains("--force"));

  bench.convc_ok({"golden", "record", "sum.yaml", "gold", "--append"});
  CHECK((bench.snapshot("gold/test_data_set_0") == first));
  CHECK_THAT(bench.convc({"golden", "check", "sum.yaml", "gold"}).output, contains("1 passed, 1 failed"));

  bench.convc_ok({"golden", "record", "sum.yaml", "gold", "--force"});
  CHECK(bench.read("gold/test_data_set_0/input_0.pb") == first.at("input_0.pb"));
  CHECK_THAT(bench.convc_ok({"golden", "check", "sum.yaml", "gold"}), contains("2 passed, 0 failed"));
}

TEST_CASE("a golden case must have a file for each port") {
  const SumBench bench;
  bench.convc_ok({"golden", "record", "sum.yaml", "gold"});
  const Words check = {"golden", "check", "sum.yaml", "gold"};
  bench.write("gold/test_data_set_0/output_1.pb", bench.read("gold/test_data_set_0/output_0.pb"));
  CHECK_THAT(bench.convc_refuses(check), contains("1 output, but this case has 2"));
  std::filesystem::remove(bench.path() / "gold/test_data_set_0/output_0.pb");
  CHECK_THAT(bench.convc_refuses(check), contains("output_0.pb"));
}

TEST_CASE("recording again keeps the inputs' bytes, and the user's own files") {
  const SumBench bench;
  const std::string input =
      serialize_tensor_proto(Tensor::of_floats({1, 1, 5}, Floats{1, 2, 3, 4, 5}), "theirs");
  bench.write("gold/test_data_set_07/input_0.pb", input);
  bench.write("gold/test_data_set_07/notes.txt", "mine");
  bench.write("gold/test_data_set_07/output_1.pb", "of an earlier model");
  bench.convc_ok({"golden", "record", "sum.yaml", "gold", "--force"});
  CHECK(paths_in(bench.snapshot("gold/test_data_set_07")) == Words{"input_0.pb", "notes.txt", "output_0.pb"});
  CHECK(bench.read("gold/test_data_set_07/input_0.pb") == input);
  bench.convc_ok({"golden", "check", "sum.yaml", "gold"});
  bench.convc_refuses({"golden", "check", "sum.yaml", "gold", "--junit", "gold/test_data_set_07/input_0.pb"});
}

TEST_CASE("exact goldens hold on each back end, target and thread count") {
  const Workbench bench;
  const std::string model = spec("lenet.yaml");
  bench.convc_ok({"golden", "record", model, "gold", "--math", "reproducible", "-i", spec("digits/3.png")});
  for (const Words& options : {Words{}, {"--backend", "cpp", "--threads", "2"}, {"--target", "generic"}}) {
    CHECK_THAT(bench.convc_ok(Words{"golden", "check", model, "gold", "--exact"} + options),
               contains("identical bits"));
  }
  bench.convc_ok({"golden", "check", model, "gold", "--backend", "reference"});
}

TEST_CASE("an exact check sees a change that the tolerance hides") {
  const SumBench bench;
  bench.convc_ok(record_exactly + Words{"--input", "x.npy"});
  bench.write("sum.yaml", sum_spec("1, 1, 1.000001"));
  bench.convc_ok({"golden", "check", "sum.yaml", "gold"});
  const ProcessResult outcome = bench.convc(check_exactly);
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.output, contains("the largest ratio of error to limit is at [0, 0, 2]") &&
                                 contains("the model changed"));
}

TEST_CASE("exact means the sign of a zero, but not the payload of a NaN") {
  Graph graph;
  graph.values.push_back({.shape = {2}});
  graph.inputs = graph.outputs = {{{.name = "x", .shape = {2}}, 0}};
  const auto tensors = [](const Floats& values) { return std::vector{Tensor::of_floats({2}, values)}; };
  const GoldenCase golden{"case", tensors({0, NAN}), tensors({0, NAN})};
  const auto check = [&](const Floats& got) {
    return check_golden_case_exactly(golden, tensors(got), graph, {"convc 0.0.1"},
                                     [] { return Provenance{"convc 9"}; })
        .front();
  };
  CHECK(check({0, -std::nanf("5")}).passed);
  CHECK_FALSE(check({0, 1}).passed);
  CHECK_FALSE(check({-0.0F, NAN}).passed);
  CHECK(check({-0.0F, NAN}).cause ==
        "the kernels changed: convc 0.0.1 recorded the golden, and this is convc 9");
}

TEST_CASE("outputs that are far from the reference's are not recorded") {
  const LossyBench bench;
  const Words record = {"golden",       "record", "lossy.yaml", "gold",   "--math",
                        "reproducible", "-i",     "x.npy",      "big.npy"};
  const ProcessResult outcome = bench.convc(record + Words{"--rtol", "1e-6"});
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.output, contains("FAIL test_data_set_0 <b>: ") && contains("nothing was recorded"));
  CHECK_FALSE(fs::exists(bench.path() / "gold"));

  // What is stored is the kernels' result, where the reference gives 1 to 5.
  bench.convc_ok(record + Words{"--rtol", "0", "--atol", "5"});
  CHECK(read_tensor_proto(bench.path() / "gold/test_data_set_0/output_0.pb").at(0) == 0);
}

TEST_CASE("an exact check refuses goldens that were recorded or changed in any other way") {
  const SumBench bench;
  bench.convc_ok(record_exactly);
  const std::string folder = "gold/test_data_set_0/";
  const auto edit_marker = [&](const std::string& patch) {
    Json marker = Json::parse(bench.read(folder + "reproducible.json"));
    marker.merge_patch(Json::parse(patch));
    bench.write(folder + "reproducible.json", marker.dump());
  };
  std::string message;

  SECTION("recorded again without the option") {
    bench.convc_ok({"golden", "record", "sum.yaml", "gold", "--force"});
    message = "test_data_set_0: error: --exact needs goldens that were recorded with --math reproducible";
  }
  SECTION("one case among others") {
    bench.convc_ok({"golden", "record", "sum.yaml", "gold", "--append"});
    message = "test_data_set_1: error: --exact needs";
  }
  SECTION("recorded with other algorithms") {
    bench.convc_ok(record_exactly + Words{"--force", "--optimize", "size"});
    bench.convc_ok(check_exactly + Words{"--optimize", "size"});
    message = "recorded with --optimize size";
  }
  SECTION("recorded with --constant-time") {
    CHECK_THAT(bench.convc_refuses(check_exactly + Words{"--constant-time"}),
               contains("recorded without --constant-time"));
    bench.convc_ok(record_exactly + Words{"--force", "--constant-time"});
    bench.convc_ok(check_exactly + Words{"--constant-time"});
    message = "recorded with --constant-time";
  }
  SECTION("a tensor that was saved again") {
    const std::string file = folder + GENERATE("input_0.pb", "output_0.pb");
    bench.write(file, serialize_tensor_proto(read_tensor_proto(bench.path() / file), "renamed"));
    message = file + ": error: this file was changed";
  }
  SECTION("a tensor that the marker lacks") {
    edit_marker(R"({"sha256": {"output_0.pb": null}})");
    message = "output_0.pb: error: this file was added";
  }
  SECTION("a tensor that only the marker has") {
    edit_marker(R"({"sha256": {"output_1.pb": "00"}})");
    message = "output_1.pb: error: this file was removed";
  }
  SECTION("a later format") {
    edit_marker(R"({"format": 2, "sha256": null})");
    message = "this marker has format 2";
  }
  SECTION("a damaged marker") {
    bench.write(folder + "reproducible.json", GENERATE("", "{\"format\": 1", "[]", "{\"format\": \"1\"}"));
    message = "the marker is damaged";
  }
  CHECK_THAT(bench.convc_refuses(check_exactly), contains(message));
  bench.convc_ok({"golden", "check", "sum.yaml", "gold"});
}

// No release may edit these files to make the test pass: users hold goldens like them.
TEST_CASE("goldens in format 1 still open") {
  const SumBench bench;
  fs::copy(source_dir() / "tests/cli/goldens_format_1", bench.path() / "gold", fs::copy_options::recursive);
  bench.convc_ok(check_exactly);

  // As Git on Windows and a later release might leave the marker.
  const std::string marker = "gold/test_data_set_0/reproducible.json";
  bench.write(marker, "\xef\xbb\xbf{\r\n\"new_key\": [1],\r\n" + bench.read(marker).substr(1));
  bench.convc_ok(check_exactly);
}

TEST_CASE("changed", "[shared]") {
  if (skip_without_shared_dir()) return;
  const std::string backend = GENERATE("llvm", "cpp", "reference");
  const Workbench bench;
  int case_count = 0;
  for (const fs::path& directory : fs::directory_iterator(shared_dir() / "cases/changed")) {
    if (!fs::is_directory(directory)) continue;
    ++case_count;
    CAPTURE(directory, backend);
    bench.convc_ok({"golden", "check", directory / "original.onnx", directory, "--backend", backend});
    const ProcessResult outcome =
        bench.convc({"golden", "check", directory / "model.onnx", directory, "--backend", backend});
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.output, contains("the model changed"));
  }
  CHECK(case_count >= 3);
}

TEST_CASE("released", "[shared]") {
  if (skip_without_shared_dir()) return;
  const std::string backend = GENERATE("llvm", "cpp");
  const Workbench bench;
  const fs::path release = shared_dir() / "cases/released/a836488";
  const Words check = {"golden", "check", release / "lenet.yaml", "--backend", backend};
  CHECK_THAT(bench.convc_ok(check + Words{release / "lenet"}), contains("2 passed, 0 failed"));
  CHECK_THAT(bench.convc_ok(check + Words{release / "lenet_exact"}), contains("2 passed, 0 failed"));
  // Each release may choose other algorithms. The marker must open, and then explain any difference.
  CHECK_THAT(bench.convc(check + Words{release / "lenet_exact", "--exact"}).output,
             contains("2 passed, 0 failed") || contains("convc 0.1.0 recorded the golden"));
}

TEST_CASE("a harness checks the library that it links") {
  const std::string threads = GENERATE("1", "2");
  const Build build = this_build();
  const Workbench bench;
  bench.write("two.yaml", two_port_spec);
  bench.convc_ok({"golden", "record", "two.yaml", "gold", "--math", "reproducible"});
  const auto build_harness = [&](const std::string& model) {
    bench.convc_ok(
        {"compile", model, "-o", ".", "--name", "net", "--emit", "obj", "--harness", "--threads", threads});
    bench.succeed({build.c_compiler, "-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-I",
                   source_dir() / "runtime/include", "net_harness.c", "net.o", build.runtime, "-o",
                   "a $(b); c"});
  };
  // A shell would make nonsense of that name.
  const Words check = {"golden", "check", "two.yaml", "gold", "--exact", "--", "env", "./a $(b); c"};
  build_harness("two.yaml");
  CHECK_THAT(bench.convc_ok(check), contains("2 passed, 0 failed"));

  std::string other(two_port_spec);
  bench.write("other.yaml", other.replace(other.find("add"), 3, "subtract"));
  build_harness("other.yaml");
  const ProcessResult outcome = bench.convc(check);
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.output, contains("the kernels changed") && contains("1 passed, 1 failed"));

  bench.write("other.yaml", sum_spec());
  build_harness("other.yaml");
  CHECK_THAT(bench.convc_refuses(check), contains("the harness's network is float32 1x1x5 -> float32 1x1x3"));
}

TEST_CASE("a program that is no harness passes nothing") {
  const SumBench bench;
  bench.convc_ok({"golden", "record", "sum.yaml", "gold"});
  const Words check = {"golden", "check", "sum.yaml", "gold", "--"};
  CHECK_THAT(bench.convc_refuses(check + Words{"true"}), contains("did not answer as a harness does"));
  CHECK_THAT(bench.convc_refuses(check + Words{"false"}), contains("ended with status 1"));
  CHECK_THAT(bench.convc_refuses(check + Words{"./absent"}), contains("cannot run './absent'"));
  CHECK_THAT(bench.convc_refuses(check + Words{"echo", "convc harness 1: float32 1x1x5 -> float32 1x1x3"}),
             contains("wrote 0 bytes, but the outputs have 12"));
}

#ifdef __x86_64__
TEST_CASE("a target that this machine cannot run is checked through an emulator", "[slow]") {
  const std::string backend = GENERATE("llvm", "cpp");
  const Workbench bench;
  if (bench.run({"which", "qemu-aarch64", "aarch64-linux-gnu-g++"}).status != 0) {
    skip("no emulator");
    return;
  }
  const std::string model = spec("lenet.yaml");
  bench.convc_ok({"golden", "record", model, "gold", "--math", "reproducible", "-i", spec("digits/3.png")});
  const Words check = {"golden",  "check",     model, "gold",      "--exact", "--target",
                       "aarch64", "--threads", "2",   "--backend", backend};
  CHECK_THAT(bench.convc_refuses(check), contains("pass --emulator"));
  const Words emulated = check + Words{"--emulator", "qemu-aarch64 -cpu cortex-a53"};
  CHECK_THAT(bench.succeed(Words{"env", "-u", "CXX", this_build().convc} + emulated),
             contains("identical bits"));
}
#endif

}  // namespace
}  // namespace convc::test
