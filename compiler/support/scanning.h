// Reads symbols and numbers from text. Each `take` removes the spaces at the front, and then what it reads.
#pragma once

#include <optional>
#include <string_view>

namespace convc {

inline void skip_spaces(std::string_view& text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
}

inline bool take(std::string_view& text, std::string_view symbol) {
  skip_spaces(text);
  if (!text.starts_with(symbol)) return false;
  text.remove_prefix(symbol.size());
  return true;
}

// A finite decimal number, such as `-3`, `.5` or `1e-3`.
std::optional<double> take_number(std::string_view& text);

// All of the text as such a number, or as a fraction of two, such as `1/255`.
std::optional<double> parse_number(std::string_view text);

}  // namespace convc
