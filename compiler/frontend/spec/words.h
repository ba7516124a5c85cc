// How a spec's words are matched, and the hints for one that matches nothing.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace convc::spec {

using Words = std::vector<std::string>;

// Ignores case and underscores, so that `LeakyReLU` is `leaky_relu`.
bool same_word(std::string_view a, std::string_view b);

// Our word for Keras's or PyTorch's, or else the nearest known word, or else the known words.
std::string word_help(std::string_view unknown, const Words& known);

}  // namespace convc::spec
