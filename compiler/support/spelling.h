// Words in messages: the one that the user probably meant, and lists of them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace convc {

// The known word that is the fewest slips of the keyboard away, whatever its case, if any is close.
std::optional<std::string> nearest_word(std::string_view word, const std::vector<std::string>& known);

// The help for an Error: "did you mean 'stride'?", or nothing if no word is close.
std::string did_you_mean(std::string_view word, const std::vector<std::string>& known);

// "'a', 'b' and 3 more".
std::string quoted_list(const std::vector<std::string>& words, size_t most);

}  // namespace convc
