// Text for a terminal.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/port.h"

namespace convc {

// One line that a terminal shows and does not act on: control characters and broken UTF-8 become escapes.
std::string printable(std::string_view text);

// The same for each line of the text. Those after the first are indented.
std::string printable_lines(std::string_view text, std::string_view indent);

// One printable line, as text or a quoted attribute in XML and HTML.
std::string markup_text(std::string_view text);

void drop_byte_order_mark(std::string& text);

// The number of characters in UTF-8 text.
size_t character_count(std::string_view text);

// "1,234,567", in every locale.
std::string with_commas(int64_t number);

// "1 input", "2 inputs".
std::string counted(size_t count, std::string_view noun);

// "float32 1x3x224x224".
std::string type_and_shape(const Port& port);

// The first row is the heading. The first `text_columns` are set flush left, and the rest flush right.
std::string format_table(std::vector<std::vector<std::string>> rows, size_t text_columns);

}  // namespace convc
