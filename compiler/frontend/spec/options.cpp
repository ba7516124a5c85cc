#include "frontend/spec/options.h"

#include <set>

#include <fmt/core.h>

#include "support/scanning.h"

namespace convc::spec {
namespace {

std::string key_help(const std::string& word, const Words& known) {
  if (word.find(':') != std::string::npos) return "YAML needs a space after the colon";
  if (word.find("\u00a0") != std::string::npos) return "it holds a no-break space: type a plain one";
  if (word.find('=') != std::string::npos) return "write `key: value`";
  if (word.ends_with(')') || parse_number(word)) {
    return "a comma starts a new key: write several numbers as [3, 3], and a decimal as 0.5";
  }
  return word_help(word, known);
}

}  // namespace

void Options::read(const Field& map, const Words& known) {
  const std::set<std::string_view> allowed(known.begin(), known.end());
  for (const auto& [key, value] : map.entries()) {
    const std::string& word = key.text();
    if (!allowed.contains(word))
      key.fail(fmt::format("unknown key '{}' in {}", word, owner_), key_help(word, known));
    set(word, value);
  }
}

void Options::set(const std::string& key, const Field& value) {
  values_.insert_or_assign(key, value.called(key));
}

const Field* Options::find(const std::string& key) const {
  const auto found = values_.find(key);
  return found == values_.end() ? nullptr : &found->second;
}

const Field& Options::at(const std::string& key, std::string help) const {
  if (const Field* field = find(key)) return *field;
  throw Error(where_, fmt::format("{} needs '{}'", owner_, key),
              help.empty() ? fmt::format("add `{}: ...`", key) : std::move(help));
}

int64_t Options::integer(const std::string& key, int64_t least, int64_t fallback) const {
  const Field* field = find(key);
  return field != nullptr ? field->integer(least) : fallback;
}

double Options::number(const std::string& key, double fallback) const {
  const Field* field = find(key);
  return field != nullptr ? field->number() : fallback;
}

bool Options::flag(const std::string& key, bool fallback) const {
  const Field* field = find(key);
  return field != nullptr ? field->flag() : fallback;
}

void Options::refuse_both(const std::string& one, const std::string& other) const {
  if (find(one) != nullptr && find(other) != nullptr) {
    at(other).fail(fmt::format("{} has both '{}' and '{}'", owner_, one, other), "keep one of the two");
  }
}

}  // namespace convc::spec
