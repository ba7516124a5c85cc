#include "backend/cpp/text.h"

#include <algorithm>

#include "backend/names.h"

namespace convc::cpp_backend {

std::string wrap_list(std::string opening, std::span<const std::string> items, size_t indent) {
  constexpr size_t line_width = 110;
  constexpr size_t room_to_close = 5;
  std::string text = std::move(opening);
  size_t line_start = text.rfind('\n') + 1;  // npos wraps to 0
  for (size_t i = 0; i < items.size(); ++i) {
    if (i > 0 && text.size() - line_start + items[i].size() + room_to_close > line_width) {
      text += ",\n";
      line_start = text.size();
      text.append(indent, ' ');
    } else if (i > 0) {
      text += ", ";
    }
    text += items[i];
  }
  return text;
}

std::string comment_lines(std::string_view description) {
  std::string text;
  while (!description.empty()) {
    const std::string_view line = description.substr(0, description.find('\n'));
    text += line.empty() ? "//\n" : "// " + comment_text(line) + "\n";
    description.remove_prefix(std::min(description.size(), line.size() + 1));
  }
  return text;
}

}  // namespace convc::cpp_backend
