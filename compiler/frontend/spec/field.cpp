// Reads a spec's values, substitutes parameters, and words the errors for values of the wrong type.
#include "frontend/spec/field.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/core.h>

#include "frontend/spec/formula.h"
#include "frontend/spec/plain_list.h"
#include "support/limits.h"
#include "support/scanning.h"

namespace convc::spec {
namespace {

constexpr size_t longest_quote = 60;
constexpr size_t punctuation = 2;  // the bytes between one value and the next

std::string describe(const YamlNode& node) {
  switch (node.kind) {
    case YamlNode::Kind::Null: return "empty";
    case YamlNode::Kind::List: return fmt::format("a list of {}", node.size());
    case YamlNode::Kind::Map: return "a map";
    case YamlNode::Kind::Scalar: break;
  }
  if (node.text.size() > longest_quote) return fmt::format("text of {} bytes", node.text.size());
  return parse_number(node.text) ? node.text : fmt::format("'{}'", node.text);
}

std::string number_help(const YamlNode& node) {
  if (node.text.find('$') != std::string::npos) {
    return "a $parameter works only without quotes, in a block or a repeated layer";
  }
  const size_t separator = node.text.find_first_of("x, ");
  if (node.text.starts_with('(') ||
      (separator != std::string::npos && parse_number(node.text.substr(0, separator)))) {
    return "write several numbers as a list, such as [3, 3], and a decimal with a point, such as 0.5";
  }
  return {};
}

}  // namespace

struct Field::Source {
  std::string file;
  int64_t bytes_left = 0;
};

struct Field::Scope {
  std::shared_ptr<Source> source;
  Parameters parameters;
};

Field::Field(YamlPointer node, std::shared_ptr<const Scope> scope, std::string label)
    : node_(std::move(node)), scope_(std::move(scope)), label_(std::move(label)) {}

Field Field::root(YamlPointer node, const std::string& file, int64_t bytes) {
  constexpr int64_t readings = 4;  // of each value, at most, where nothing repeats it
  const auto source = std::make_shared<Source>(Source{file, readings * bytes + limits::spec_expanded_bytes});
  return {std::move(node), std::make_shared<Scope>(Scope{source}), "spec"};
}

Field Field::with(const Parameters& more) const {
  auto scope = std::make_shared<Scope>(Scope{scope_->source, more});
  scope->parameters.insert(scope_->parameters.begin(), scope_->parameters.end());
  for (const auto& [name, value] : scope->parameters)
    spend(name.size() + value.node_->text.size() + punctuation);
  return Field(node_, std::move(scope), label_).substituted();
}

Field Field::of_number(double value) const {
  const YamlNode node{.kind = YamlNode::Kind::Scalar,
                      .line = node_->line,
                      .column = node_->column,
                      .text = fmt::format("{}", value)};
  return {std::make_shared<YamlNode>(node), std::make_shared<Scope>(Scope{scope_->source}), label_};
}

Field Field::called(std::string label) const {
  return {node_, scope_, std::move(label)};
}

Field Field::part(const YamlPointer& node, const std::string& label) const {
  spend(node->text.size() + punctuation);
  return Field(node, scope_, label.substr(0, longest_quote)).substituted();
}

Field Field::substituted() const {
  const std::string& text = node_->text;
  if (scope_->parameters.empty() || !uses_parameter()) return *this;
  if (text.starts_with('$') && is_parameter_name(text.substr(1)))
    return parameter(text.substr(1)).called(label_);
  const auto value_of = [&](const std::string& name) -> double {
    const Field& value = parameter(name);
    const std::optional<bool> flag = value.as_flag();
    return flag ? *flag : value.number();
  };
  return of_number(evaluate_formula(text, value_of, where()));
}

const Field& Field::parameter(const std::string& name) const {
  const auto found = scope_->parameters.find(name);
  if (found != scope_->parameters.end()) return found->second;
  Words known;
  for (const auto& [other, value] : scope_->parameters) known.push_back("$" + other);
  fail(fmt::format("unknown parameter '${}'", name), word_help("$" + name, known));
}

bool Field::is_number() const {
  return parse_number(node_->text).has_value();
}

bool Field::uses_parameter() const {
  return !node_->quoted && node_->text.find('$') != std::string::npos;
}

std::optional<bool> Field::as_flag() const {
  if (is_word("true") || is_word("yes") || is_word("on")) return true;
  if (is_word("false") || is_word("no") || is_word("off")) return false;
  return std::nullopt;
}

const std::string& Field::text() const {
  if (!is_scalar() || node_->text.empty()) fail_expected("a word");
  if (node_->text.find('\0') != std::string::npos) fail(fmt::format("'{}' holds a null character", label_));
  return node_->text;
}

const std::string& Field::name() const {
  const std::string& name = text();
  const size_t space = name.find(' ');
  if (!node_->quoted && space != std::string::npos &&
      (name.find(" - ") != std::string::npos || name.find_first_of(":=", space) != std::string::npos)) {
    fail(fmt::format("the name '{}' seems to have run into what follows it", name),
         "look for a missing comma or a line that is indented too far, or else put the name in quotes");
  }
  return name;
}

double Field::number() const {
  const std::optional<double> value = parse_number(node_->text);
  if (!value) fail_expected("a finite number", number_help(*node_));
  // The largest float, as its shortest spelling rounds it, lies just above itself.
  if (std::abs(*value) > std::numeric_limits<float>::max() * (1 + 1e-8)) fail_expected("finite in float32");
  return *value;
}

int64_t Field::integer(int64_t least) const {
  const std::optional<double> value = parse_number(node_->text);
  if (!value || *value != std::floor(*value)) fail_expected("a whole number", number_help(*node_));
  if (*value < static_cast<double>(least)) fail_expected(fmt::format("at least {}", least));
  if (*value > limits::tensor_elements)
    fail_expected(fmt::format("within the limit of {}", limits::tensor_elements));
  return static_cast<int64_t>(*value);
}

bool Field::flag() const {
  if (const std::optional<bool> value = as_flag()) return *value;
  if (!is_word("0") && !is_word("1")) fail_expected("true or false");
  return is_word("1");
}

int Field::axis(int rank) const {
  const int64_t value = integer(-limits::tensor_elements);
  if (value < -rank || value >= rank) {
    fail_expected(fmt::format("from {} to {} for an input of {} axes", -rank, rank - 1, rank),
                  "axis 0 is the batch and axis 1 the channels");
  }
  return static_cast<int>(value < 0 ? value + rank : value);
}

Shape Field::per_axis(int count, int64_t least) const {
  Shape values;
  for (const Field& item : one_for_each(count, "spatial axis")) values.push_back(item.integer(least));
  return values;
}

int64_t Field::size() const {
  if (!is_list()) fail_expected("a list");
  return static_cast<int64_t>(node_->size());
}

void Field::refuse_empty_list() const {
  if (is_list() && size() == 0) fail(fmt::format("'{}' is an empty list", label_), "give at least one item");
}

Field Field::first_item() const {
  if (!is_list()) return *this;
  refuse_empty_list();
  return part(ItemReader(*node_).next(), label_);
}

void Field::for_each_item(const std::function<void(const Field&)>& visit) const {
  if (!is_list()) fail_expected("a list");
  // A plain list may be mostly spaces. Passing over one is far less work than reading a byte of a value.
  constexpr size_t passed_for_one_read = 32;
  spend(node_->plain_text.size() / passed_for_one_read);
  for (ItemReader reader(*node_); const YamlPointer item = reader.next();) visit(part(item, label_));
}

std::vector<Field> Field::items() const {
  if (size() > limits::nodes)
    fail(fmt::format("'{}' has {} items, past the limit of {}", label_, size(), limits::nodes));
  std::vector<Field> fields;
  fields.reserve(size());
  for_each_item([&](const Field& item) { fields.push_back(item); });
  return fields;
}

std::vector<Field> Field::one_or_more() const {
  refuse_empty_list();
  return is_list() ? items() : std::vector{*this};
}

void Field::expect_one_for_each(int count, std::string_view what, std::string help) const {
  if (!is_list() || size() == count) return;
  fail_expected(fmt::format("one value, or a list of {} with one for each {}", count, what), std::move(help));
}

std::vector<Field> Field::one_for_each(int count, std::string_view what, std::string help) const {
  expect_one_for_each(count, what, std::move(help));
  return is_list() ? items() : std::vector<Field>(count, *this);
}

std::vector<std::pair<Field, Field>> Field::entries() const {
  if (!is_map()) fail_expected("a map of `key: value`");
  std::vector<std::pair<Field, Field>> fields;
  fields.reserve(node_->keys.size());
  for (size_t i = 0; i < node_->keys.size(); ++i) {
    fields.emplace_back(part(node_->keys[i], "key"), part(node_->items[i], node_->keys[i]->text));
  }
  return fields;
}

std::optional<Field> Field::find(std::string_view key) const {
  for (size_t i = 0; i < node_->keys.size(); ++i) {
    if (node_->keys[i]->text == key) return part(node_->items[i], node_->keys[i]->text);
  }
  return std::nullopt;
}

void Field::spend(size_t bytes) const {
  scope_->source->bytes_left -= static_cast<int64_t>(bytes);
  if (scope_->source->bytes_left >= 0) return;
  fail(fmt::format("blocks, repeats and aliases expand the spec past the limit of {} MB",
                   limits::spec_expanded_bytes >> 20),
       "look at each 'repeat': those in nested blocks multiply");
}

Location Field::where() const {
  return {scope_->source->file, node_->line, node_->column};
}

void Field::fail(const std::string& message, std::string help) const {
  throw Error(where(), message, std::move(help));
}

void Field::fail_expected(std::string_view expected, std::string help) const {
  fail(fmt::format("'{}' must be {}, but is {}", label_, expected, describe(*node_)),
       help.empty() ? "docs/spec.md gives the values that each key takes" : std::move(help));
}

void Field::fail_unknown(std::string_view what, const Words& known) const {
  fail(fmt::format("unknown {} '{}'", what, text()), word_help(text(), known));
}

}  // namespace convc::spec
