#include "frontend/spec/entry.h"

#include <fmt/core.h>

namespace convc::spec {

Entry::Entry(const Field& item) : kind(item) {
  if (item.is_scalar()) return;
  if (!item.is_map() || item.entries().empty())
    item.fail_expected("a kind of layer, alone or as `kind: {key: value}`");
  const std::vector<std::pair<Field, Field>> entries = item.entries();
  kind = entries.front().first;
  if (entries.size() > 1) {
    const Field& stray = entries[1].first;
    stray.fail(fmt::format("'{}' stands beside '{}', but a layer is one kind with its keys inside",
                           stray.text(), kind.text()),
               "indent the layer's keys further than its kind, or write `- conv: {filters: 8, kernel: 3}`");
  }
  if (!entries.front().second.is_null()) body = entries.front().second;
}

Options Entry::options(const std::string& owner, const Words& own_keys, const Words& other_keys) const {
  Options options(owner, kind.where());
  if (!body) return options;
  if (!body->is_map() && !own_keys.empty()) {
    options.set(own_keys.front(), *body);
    return options;
  }
  Words keys = own_keys;
  keys.insert(keys.end(), other_keys.begin(), other_keys.end());
  options.read(*body, keys);
  return options;
}

}  // namespace convc::spec
