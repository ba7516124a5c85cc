#include "tools/text.h"

#include <algorithm>

#include <fmt/format.h>

namespace convc {

std::string printable(std::string_view text) {
  // fmt writes a string literal, so the quotes and their escapes are taken off again.
  const std::string literal = fmt::format("{:?}", text);
  std::string result;
  for (size_t i = 1; i + 1 < literal.size(); ++i) {
    if (literal[i] == '\\' && (literal[i + 1] == '"' || literal[i + 1] == '\\')) ++i;
    result += literal[i];
  }
  return result;
}

std::string printable_lines(std::string_view text, std::string_view indent) {
  text = text.substr(0, text.find_last_not_of('\n') + 1);
  std::string result;
  for (size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    result += fmt::format("{}\n{}", printable(text.substr(0, end)), indent);
    text.remove_prefix(end + 1);
  }
  return result + printable(text);
}

std::string markup_text(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text)) {
    switch (c) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      case '\'': escaped += "&#39;"; break;
      default: escaped += c;
    }
  }
  return escaped;
}

void drop_byte_order_mark(std::string& text) {
  constexpr std::string_view mark = "\xef\xbb\xbf";
  if (text.starts_with(mark)) text.erase(0, mark.size());
}

size_t character_count(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; });
}

std::string with_commas(int64_t number) {
  return fmt::to_string(fmt::group_digits(number));
}

std::string counted(size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string type_and_shape(const Port& port) {
  return fmt::format("{} {}", traits(port.type).name, format_shape(port.shape));
}

std::string format_table(std::vector<std::vector<std::string>> rows, size_t text_columns) {
  std::vector<size_t> widths(rows.front().size());
  for (auto& row : rows) {
    for (size_t column = 0; column < row.size(); ++column) {
      row[column] = printable(row[column]);
      widths[column] = std::max(widths[column], character_count(row[column]));
    }
  }
  std::string table;
  for (const auto& row : rows) {
    for (size_t column = 0; column < row.size(); ++column) {
      const std::string gap(widths[column] - character_count(row[column]), ' ');
      table += column < text_columns ? row[column] + gap : gap + row[column];
      table += "  ";
    }
    table.erase(table.find_last_not_of(' ') + 1);
    table += '\n';
  }
  return table;
}

}  // namespace convc
