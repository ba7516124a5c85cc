// Runs folders of ONNX test cases through each back end, within a golden's default tolerance. One case runs
// alone as
//   test_cases edge --section llvm --section same_upper
#include <algorithm>
#include <cstdlib>

#include <nlohmann/json.hpp>

#include "backend/target.h"
#include "frontend/onnx/import.h"
#include "tests/support/catch.h"
#include "tests/support/test_files.h"
#include "tools/golden_check.h"
#include "tools/runner.h"

namespace convc::test {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> find_cases(const fs::path& suite) {
  std::vector<fs::path> cases;
  for (const fs::path& folder : fs::directory_iterator(suite)) {
    if (fs::exists(folder / "model.onnx")) cases.push_back(folder);
  }
  std::ranges::sort(cases);
  return cases;
}

// A suite whose models have open axes has an index, with the `--shape` that a user would pass.
LoadOptions options_for(const fs::path& folder) {
  const fs::path index = folder.parent_path() / "index.json";
  if (!fs::exists(index)) return {};
  for (const nlohmann::json& entry : nlohmann::json::parse(read_file(index))) {
    if (entry.at("name") != folder.filename().string()) continue;
    return {.shapes = entry.at("inputs").get<std::map<std::string, Shape>>()};
  }
  return {};
}

void check_case(const fs::path& folder, Backend backend) {
  const Graph graph = load_onnx(folder / "model.onnx", options_for(folder)).graph;
  verify(graph, "the import");
  const GoldenCase golden = read_golden_case(golden_case_folder(folder, 0), graph);
  const std::vector<Tensor> got = make_runner(graph, backend, {resolve_target("native")})(golden.inputs);
  REQUIRE(got.size() == golden.outputs.size());
  for (const GoldenResult& result : check_golden_case(golden, got, graph, {})) {
    INFO(result.output_name << ": " << result.detail << "; " << result.cause);
    CHECK(result.passed);
  }
}

// `least` guards against a folder that is there but incomplete.
void check_suite(const fs::path& suite, size_t least) {
  const auto check_cases = [&](Backend backend) {
    const std::vector<fs::path> cases = find_cases(suite);
    REQUIRE(cases.size() >= least);
    for (const fs::path& folder : cases) {
      DYNAMIC_SECTION(folder.filename().string()) {
        check_case(folder, backend);
      }
    }
  };
  SECTION("reference") {
    check_cases(Backend::Reference);
  }
  SECTION("llvm") {
    check_cases(Backend::Llvm);
  }
  SECTION("cpp") {
    check_cases(Backend::Cpp);
  }
}

TEST_CASE("conformance", "[shared]") {
  if (skip_without_shared_dir()) return;
  check_suite(shared_dir() / "cases/conformance", 491);
}

TEST_CASE("edge", "[shared]") {
  if (skip_without_shared_dir()) return;
  check_suite(shared_dir() / "cases/edge", 41);
}

TEST_CASE("numerics", "[shared]") {
  if (skip_without_shared_dir()) return;
  check_suite(shared_dir() / "cases/numerics", 22);
}

TEST_CASE("real", "[shared]") {
  if (skip_without_shared_dir()) return;
  check_suite(shared_dir() / "cases/real", 15);
}

TEST_CASE("quantized", "[shared]") {
  if (skip_without_shared_dir()) return;
  check_suite(shared_dir() / "cases/quantized", 2);
}

TEST_CASE("zoo", "[slow]") {
  const char* zoo = std::getenv("CONVC_ZOO_DIR");
  if (zoo == nullptr || !fs::exists(zoo)) {
    skip("the zoo has not been written");
    return;
  }
  check_suite(zoo, 16);
}

}  // namespace
}  // namespace convc::test
