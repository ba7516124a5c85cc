#include "driver/diagnostics.h"

#include <algorithm>
#include <fstream>

#include <fmt/format.h>

#include "tools/text.h"

namespace convc {
namespace {

std::string format_place(const Location& where) {
  std::string place = where.file.empty() ? "convc" : printable(where.file);
  if (where.line > 0) place += fmt::format(":{}", where.line);
  if (where.line > 0 && where.column > 0) place += fmt::format(":{}", where.column);
  return place;
}

// Empty if the line cannot be read, or is UTF-16, which a terminal would not show.
std::string source_line(const Location& where) {
  std::ifstream file(where.file, std::ios::binary);
  std::string line;
  for (int number = 0; number < where.line; ++number) {
    if (!std::getline(file, line) || line.find('\0') != std::string::npos) return {};
  }
  drop_byte_order_mark(line);
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

std::string format_excerpt(const Location& where) {
  if (where.line <= 0) return {};
  const std::string line = source_line(where);
  if (line.empty()) return {};

  constexpr size_t context = 100;  // bytes on each side of the caret: inline weights make very long lines
  const size_t caret = std::min<size_t>(std::max(where.column, 1) - 1, line.size());
  const size_t start = caret - std::min(caret, context);
  const std::string before = (start > 0 ? "..." : "") + printable(line.substr(start, caret - start));
  const std::string after =
      printable(line.substr(caret, context)) + (line.size() > caret + context ? "..." : "");

  const std::string number = fmt::format("{:5}", where.line);
  return fmt::format("{} | {}{}\n{:{}} | {:{}}^\n", number, before, after, "", number.size(), "",
                     character_count(before));
}

}  // namespace

std::string format_error(const Error& error) {
  const Location& where = error.where();
  std::string text = format_place(where) + ": error: ";
  if (!where.node.empty()) text += fmt::format("node '{}': ", printable(where.node));
  // Later lines are indented, so that text from a model cannot pass for a message of its own.
  text += printable_lines(error.what(), "  ") + "\n" + format_excerpt(where);
  if (!error.help().empty()) text += fmt::format("help: {}\n", printable_lines(error.help(), "      "));
  return text;
}

}  // namespace convc
