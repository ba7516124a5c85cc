// Source files that convc carries inside it, so that it needs none beside it: the runtime, and a style sheet.
#pragma once

#include <map>
#include <string_view>

namespace convc {

// Each file's text, by its path in the source tree.
const std::map<std::string_view, std::string_view>& embedded_files();

}  // namespace convc
