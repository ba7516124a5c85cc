// Lays out generated text.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/core.h>

namespace convc::cpp_backend {

// The statements of a function, indented by the blocks that they are in.
class Lines {
 public:
  template <class... Arguments>
  void add(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
    text_.append(2 * depth_, ' ');
    text_ += fmt::format(pattern, std::forward<Arguments>(arguments)...) + "\n";
  }

  // Indents the lines that `add_body` adds, and follows them with a closing brace.
  template <class Body>
  void add_block(Body add_body) {
    ++depth_;
    add_body();
    --depth_;
    add("}}");
  }

  const std::string& text() const { return text_; }

 private:
  std::string text_;
  size_t depth_ = 1;
};

// The items with commas between, after `opening`, on as many lines as they need. Later lines get the indent.
std::string wrap_list(std::string opening, std::span<const std::string> items, size_t indent);

// A `//` comment for each line of the description, which may hold text from the model.
std::string comment_lines(std::string_view description);

}  // namespace convc::cpp_backend
