// One item of a list of layers, or the value of `activation`: `kind: body`, or a kind alone.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "frontend/spec/options.h"

namespace convc::spec {

struct Entry {
  Field kind;
  std::optional<Field> body;

  explicit Entry(const Field& item);

  std::optional<Field> find(std::string_view key) const { return body ? body->find(key) : std::nullopt; }

  // A body that is not a map is the value of the first of `own_keys`.
  Options options(const std::string& owner, const Words& own_keys, const Words& other_keys) const;
};

}  // namespace convc::spec
