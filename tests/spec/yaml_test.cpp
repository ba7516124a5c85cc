// convc reads plain lists itself, except in UTF-16. So the same text in UTF-16 shows what yaml-cpp makes of
// it.
#include <random>

#include <fmt/core.h>

#include "frontend/spec/plain_list.h"
#include "support/error.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

using spec::YamlNode;

// Every value with its place.
std::string describe(const YamlNode& node) {
  std::string text =
      fmt::format("({}:{} {} '{}'", node.line, node.column, static_cast<int>(node.kind), node.text);
  for (const spec::YamlPointer& key : node.keys) text += describe(*key);
  for (spec::ItemReader reader(node); const spec::YamlPointer item = reader.next();) text += describe(*item);
  return text + ")";
}

std::string tree_of(const std::string& text) {
  try {
    return describe(*spec::parse_yaml(text, "spec.yaml"));
  } catch (const Error&) {
    return "refused";
  }
}

std::string in_utf16(const std::string& text) {
  std::string wide = "\xff\xfe";
  for (const char letter : text) wide += {letter, 0};
  return wide;
}

const char* one_of(std::initializer_list<const char*> choices, std::mt19937& random) {
  return choices.begin()[random() % choices.size()];
}

// Plain, but for a rare item.
std::string any_list(std::mt19937& random, int depth = 0) {
  std::string text = one_of({"[", "[", "[ ", "[\n  "}, random);
  for (auto count = random() % 4; count > 0; --count) {
    if (random() % 12 == 0) {
      text += one_of(
          {"null", "~", "-", "1 2", "a: 1", "'", "\"", "# [\n", "", "]", "[", "\n---", "\t1", "*a", "&a 1"},
          random);
    } else if (depth < 3 && random() % 3 == 0) {
      text += any_list(random, depth + 1);
    } else {
      text += one_of({"1", "-0.5", "+1e-3", "1/9", ".nan", "x", "-x", "---1", "...1"}, random);
    }
    text +=
        count > 1 ? one_of({",", ", ", " ,\n", ",\r\n    "}, random) : one_of({"", "", ",", "\n"}, random);
  }
  return text + "]";
}

// Lists as values, and the same inside each other kind of text.
std::string any_document(std::mt19937& random) {
  std::string text;
  for (const char* key : {"a", "b"}) {
    const char* form = one_of({"{}: {}\n", "{}: {}\n", "{}: &a {} # [1]\n", "{}: &a # [1]\n  {}\n",
                               "{}: !!seq {}\n", "{}:\n- {}\n- [*a]\n", "{}: {{w: {}, x: [y]}}\n",
                               "{}: '{}'\n", "{}: \"{}\"\n", "{}: x {}\n", "{}: |\n  {}\n", "{}: 1 # {}\n",
                               "{}: {}: 1\n", "{}: {{<<: {}}}\n", "{}: {{'x [1]': 1, 'x [2]': {}}}\n"},
                              random);
    text += fmt::format(fmt::runtime(form), key, any_list(random));
  }
  return text;
}

TEST_CASE("plain lists are read as yaml-cpp reads them", "[spec]") {
  std::mt19937 random(1);
  int accepted = 0;
  for (int i = 0; i < 5000; ++i) {
    const std::string text = any_document(random);
    const std::string expected = tree_of(in_utf16(text));
    INFO(text);
    REQUIRE(tree_of(i % 2 == 0 ? text : "\xef\xbb\xbf" + text) == expected);
    accepted += expected != "refused" ? 1 : 0;
  }
  CHECK(accepted > 1000);
}

TEST_CASE("a plain list stays text, however it was saved", "[spec]") {
  const auto [text, list] = GENERATE(table<std::string, std::string>({
      {"w: [[1, 2], [3, 4]]", "[[1, 2], [3, 4]]"},
      {"\xef\xbb\xbfw: [1,\r\n  2,]", "[1,\r\n  2,]"},
      {"# w: [0]\nw: &shared [1]", "&shared [1]"},
  }));
  CHECK(spec::parse_yaml(text, "spec.yaml")->items.at(0)->plain_text == list);
}

}  // namespace
}  // namespace convc::test
