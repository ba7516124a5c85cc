// Runs the specs in errors/. A file holds several, each from a line `--- # title` on, and after each stands
// its error in lines that start with `#>`. Line 1 is the title's. A title with "no random" leaves out
// --random-weights.
//
// With CONVC_UPDATE_TESTS set in the environment, the test rewrites those lines instead: read the diff.
#include <cstdlib>
#include <sstream>

#include <fmt/core.h>

#include "tests/spec/fixtures.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

struct FailingSpec {
  std::string text;
  std::string error;
};

std::vector<FailingSpec> read_cases(const std::filesystem::path& file) {
  std::vector<FailingSpec> cases;
  std::istringstream lines(read_file(file));
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("--- #") || cases.empty()) cases.emplace_back();
    if (!line.empty()) (line.starts_with("#>") ? cases.back().error : cases.back().text) += line + "\n";
  }
  return cases;
}

std::string error_of(const Scratch& folder, const std::string& text, const LoadOptions& options) {
  try {
    load_text(folder, text, options);
  } catch (const Error& error) {
    const Location& where = error.where();
    std::string report = fmt::format("#> {}:{}:{}: {}\n", where.file, where.line, where.column, error.what());
    if (!error.help().empty()) report += fmt::format("#> help: {}\n", error.help());
    const std::string path = (folder.path() / "").string();
    while (report.find(path) != std::string::npos) report.erase(report.find(path), path.size());
    return report;
  }
  return "#> no error\n";
}

TEST_CASE("wrong specs get the errors that stand beside them", "[spec]") {
  const Scratch folder;
  folder.write("lenet.safetensors", read_file(source_dir() / "specs/lenet.safetensors"));
  folder.write("pointer.safetensors", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n");
  int count = 0;
  for (const auto& file : std::filesystem::directory_iterator(source_dir() / "tests/spec/errors")) {
    std::string updated;
    for (const auto& [text, expected] : read_cases(file)) {
      const bool random = text.find("no random") > text.find('\n');
      const std::string error = error_of(folder, text, {.random_weights = random});
      INFO(file.path().filename() << "\n" << text);
      CHECK(error != "#> no error\n");
      CHECK(error == expected);
      updated += fmt::format("{}{}{}", updated.empty() ? "" : "\n", text, error);
      ++count;
    }
    if (std::getenv("CONVC_UPDATE_TESTS") != nullptr) write_file(file, updated);
  }
  CHECK(count > 50);
}

TEST_CASE("other kinds of model file are named", "[spec]") {
  const Scratch folder;
  const auto help_for = [&](const std::string& name, const std::string& contents = "\x80\x02") {
    try {
      load_model(folder.write(name, contents), {});
    } catch (const Error& error) {
      return error.help();
    }
    return std::string();
  };
  CHECK_THAT(help_for("net.pt"), contains("torch.onnx.export"));
  CHECK_THAT(help_for("net.H5"), contains("model.export"));
  CHECK_THAT(help_for("net.keras"), contains("model.export"));
  CHECK_THAT(help_for("net.tflite"), contains("tf2onnx"));
  CHECK_THAT(help_for("net"), contains(".yaml"));
  CHECK_THAT(help_for("net.onnx", "version https://git-lfs.github.com/spec/v1\n"), contains("git lfs pull"));
  CHECK_THAT(help_for("empty.yaml", ""), contains("example"));
}

}  // namespace
}  // namespace convc::test
