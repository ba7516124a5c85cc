// Includes in compiler/ point one way, and each large library stays in one directory.
#include <map>
#include <set>
#include <sstream>

#include "tests/support/catch.h"
#include "tests/support/test_files.h"

namespace convc::test {
namespace {

namespace fs = std::filesystem;

// `file` is a path from compiler/, and `header` is as written, with its opening quote or bracket.
bool may_include(const std::string& file, const std::string& header) {
  static const std::map<std::string, std::set<std::string>> uses = {
      {"support", {}},
      {"graph", {"support"}},
      {"frontend", {"support", "graph"}},
      {"passes", {"support", "graph"}},
      {"stream", {"support", "graph", "passes"}},
      {"schedule", {"support", "graph"}},
      {"loop", {"support"}},
      {"lower", {"support", "graph", "passes", "stream", "schedule", "loop"}},
      {"backend", {"support", "loop"}},
      {"tools", {"support", "graph", "frontend", "passes", "stream", "schedule", "loop", "lower", "backend"}},
      {"driver",
       {"support", "graph", "frontend", "passes", "stream", "schedule", "loop", "lower", "backend", "tools"}},
  };
  static const std::map<std::string, std::string> homes = {
      {"<llvm", "backend/llvm/"},  {"<yaml-cpp", "frontend/spec/"},
      {"<onnx", "frontend/onnx/"}, {"<google", "frontend/onnx/"},
      {"<CLI", "driver/"},
  };
  const std::string top = header.substr(0, header.find('/'));
  if (header.starts_with('<')) return !homes.contains(top) || file.starts_with(homes.at(top));
  const std::string own = file.substr(0, file.find('/'));
  return top.substr(1) == own || uses.at(own).contains(top.substr(1));
}

TEST_CASE("the rule for includes tells right from wrong", "[includes]") {
  CHECK(may_include("lower/map.cpp", R"("loop/ir.h")"));
  CHECK_FALSE(may_include("backend/emit.h", R"("graph/op.h")"));
  CHECK_FALSE(may_include("loop/ir.h", R"("../graph/op.h")"));
  CHECK_FALSE(may_include("backend/cpp/emit.cpp", "<llvm/IR/Module.h>"));
}

TEST_CASE("includes point one way", "[includes]") {
  const std::string directive = "#include ";
  const fs::path root = source_dir() / "compiler";
  int includes = 0;
  for (const fs::path& path : fs::recursive_directory_iterator(root)) {
    if (path.extension() != ".h" && path.extension() != ".cpp") continue;
    const std::string file = path.lexically_relative(root).generic_string();
    std::istringstream lines(read_file(path));
    for (std::string line; std::getline(lines, line);) {
      if (!line.starts_with(directive)) continue;
      ++includes;
      INFO(file << ": " << line);
      CHECK(may_include(file, line.substr(directive.size())));
    }
  }
  CHECK(includes > 500);
}

}  // namespace
}  // namespace convc::test
