// YAML text as a tree that remembers where each value stands, within the limits on a spec.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace convc::spec {

// No name, number or path is longer. Each is copied where it is used, and quoted in messages.
constexpr size_t longest_scalar = 4096;

struct YamlNode;
using YamlPointer = std::shared_ptr<const YamlNode>;  // an alias shares its anchor's node

struct YamlNode {
  enum class Kind : uint8_t { Null, Scalar, List, Map };
  Kind kind = Kind::Null;
  bool quoted = false;
  int line = 1;
  int column = 1;
  int plain_items = 0;
  std::string text;                // a scalar's
  std::string plain_text;          // a plain list has this in place of `items`: see plain_list.h
  std::vector<YamlPointer> keys;   // a map's, which are distinct scalars
  std::vector<YamlPointer> items;  // a list's items, or a map's values

  size_t size() const { return items.size() + plain_items; }
};

// Resolves aliases and `<<` merges. `file` is for errors.
YamlPointer parse_yaml(std::string text, const std::string& file);

}  // namespace convc::spec
