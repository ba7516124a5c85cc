// Typed reading of a spec's values. Each accessor gives what was asked for, or an Error that points at the
// value.
#pragma once

#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "frontend/spec/words.h"
#include "frontend/spec/yaml.h"
#include "support/error.h"
#include "support/shape.h"

namespace convc::spec {

class Field;
using Parameters = std::map<std::string, Field>;

// A value, with the parameters that are in force where it stands. A scalar such as `$width * 4` has already
// been replaced by its result; the parts of a list or a map are replaced as they are read.
class Field {
 public:
  // `bytes` is the size of the spec's text.
  static Field root(YamlPointer node, const std::string& file, int64_t bytes);

  Field with(const Parameters& more) const;
  Field of_number(double value) const;  // a value that stands in this one's place
  Field called(std::string label) const;

  bool is_null() const { return node_->kind == YamlNode::Kind::Null; }
  bool is_scalar() const { return node_->kind == YamlNode::Kind::Scalar; }
  bool is_list() const { return node_->kind == YamlNode::Kind::List; }
  bool is_map() const { return node_->kind == YamlNode::Kind::Map; }
  bool is_number() const;
  bool is_word(std::string_view word) const { return is_scalar() && same_word(node_->text, word); }
  bool uses_parameter() const;          // a scalar with a `$` that has not been replaced
  std::optional<bool> as_flag() const;  // true, false, yes, no, on or off

  const std::string& text() const;
  const std::string& name() const;  // text that has not swallowed what follows it
  double number() const;            // finite in float32
  int64_t integer(int64_t least) const;
  bool flag() const;                               // also a comparison's 1 or 0
  int axis(int rank) const;                        // a negative one counts from the end
  Shape per_axis(int count, int64_t least) const;  // one integer for all the spatial axes, or one for each

  template <class T>
  T choice(std::initializer_list<std::pair<std::string_view, T>> choices) const {
    Words known;
    for (const auto& [word, value] : choices) {
      if (is_word(word)) return value;
      known.emplace_back(word);
    }
    fail_unknown(label_, known);
  }

  // Of a list.
  int64_t size() const;
  void for_each_item(const std::function<void(const Field&)>& visit) const;
  std::vector<Field> items() const;  // refuses a long list, which `for_each_item` reads in little memory

  std::vector<Field> one_or_more() const;  // a list's items, or the value alone
  Field first_item() const;                // of those
  // A list of `count` items, or one value that serves for all.
  std::vector<Field> one_for_each(int count, std::string_view what, std::string help = {}) const;
  void expect_one_for_each(int count, std::string_view what, std::string help = {}) const;

  std::vector<std::pair<Field, Field>> entries() const;
  std::optional<Field> find(std::string_view key) const;  // finds nothing in what is not a map

  // Counts work on the spec, in the bytes that would spell it out, and throws an Error past the limit. A
  // value counts its own text each time that it is read.
  void spend(size_t bytes) const;

  Location where() const;
  [[noreturn]] void fail(const std::string& message, std::string help = {}) const;
  [[noreturn]] void fail_expected(std::string_view expected, std::string help = {}) const;
  [[noreturn]] void fail_unknown(std::string_view what, const Words& known) const;

 private:
  struct Source;
  struct Scope;

  Field(YamlPointer node, std::shared_ptr<const Scope> scope, std::string label);
  Field part(const YamlPointer& node, const std::string& label) const;
  Field substituted() const;
  void refuse_empty_list() const;
  const Field& parameter(const std::string& name) const;

  YamlPointer node_;
  std::shared_ptr<const Scope> scope_;
  std::string label_;  // what messages call the value: its key
};

}  // namespace convc::spec
