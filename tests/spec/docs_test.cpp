// Holds the tables of layers in docs/spec.md to the code.
#include <map>
#include <sstream>

#include "frontend/spec/layer.h"
#include "tests/support/catch.h"
#include "tests/support/test_files.h"

namespace convc::test {
namespace {

// The parts of the text between each `open` and the next `close`.
spec::Words between(std::string_view text, std::string_view open, std::string_view close) {
  spec::Words parts;
  while (text.find(open) != std::string_view::npos) {
    text.remove_prefix(text.find(open) + open.size());
    parts.emplace_back(text.substr(0, text.find(close)));
    text.remove_prefix(parts.back().size() + close.size());
  }
  return parts;
}

TEST_CASE("the docs list each layer with its keys", "[spec]") {
  std::map<std::string, spec::Words> documented;
  for (const std::string& table :
       between(read_file(source_dir() / "docs/spec.md"), "| Layer | Keys |", "\n\n")) {
    std::istringstream rows(table);
    for (std::string row; std::getline(rows, row);) {
      std::istringstream cells(row);
      std::string names;
      std::string keys;
      std::getline(std::getline(cells.ignore(), names, '|'), keys, '|');
      for (const std::string& name : between(names, "`", "`")) documented[name] = between(keys, "`", "`");
    }
  }
  for (const spec::LayerKind& kind : spec::layer_kinds()) {
    INFO(kind.name);
    REQUIRE(documented.contains(kind.name));
    CHECK(documented[kind.name] == kind.keys);
  }
  CHECK(documented.size() == spec::layer_kinds().size());
}

}  // namespace
}  // namespace convc::test
