// The keys given to a layer, a block, an input or the spec, none of them unknown.
#pragma once

#include <string>
#include <utility>

#include "frontend/spec/field.h"

namespace convc::spec {

class Options {
 public:
  // `owner` is what messages call the map, and `where` is the place to blame for a missing key.
  Options(std::string owner, Location where) : owner_(std::move(owner)), where_(std::move(where)) {}

  // These replace what the keys were before.
  void read(const Field& map, const Words& known);
  void set(const std::string& key, const Field& value);

  const Field* find(const std::string& key) const;
  const Field& at(const std::string& key, std::string help = {}) const;
  int64_t integer(const std::string& key, int64_t least, int64_t fallback) const;
  double number(const std::string& key, double fallback) const;
  bool flag(const std::string& key, bool fallback) const;

  void refuse_both(const std::string& one, const std::string& other) const;

  const std::string& owner() const { return owner_; }
  const Location& where() const { return where_; }

 private:
  std::string owner_;
  Location where_;
  Parameters values_;
};

}  // namespace convc::spec
