#include "support/scanning.h"

#include <charconv>
#include <cmath>

namespace convc {

std::optional<double> take_number(std::string_view& text) {
  take(text, "+");
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || !std::isfinite(value)) return std::nullopt;
  text.remove_prefix(end - text.data());
  return value;
}

std::optional<double> parse_number(std::string_view text) {
  const std::optional<double> numerator = take_number(text);
  const std::optional<double> denominator = take(text, "/") ? take_number(text) : 1.0;
  if (!numerator || !denominator || !text.empty()) return std::nullopt;
  const double value = *numerator / *denominator;
  return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

}  // namespace convc
