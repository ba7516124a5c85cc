// Keeps text from a model harmless in generated code: as identifiers, and in comments.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

namespace convc {

// Letters, digits and single underscores, starting with a letter: "3d-Net.v2" gives "n3d_Net_v2".
// This is enough for a network's NAME, which is only ever a prefix. The fallback stands in for text that has
// no ASCII letter or digit.
std::string make_identifier(std::string_view text, std::string_view fallback = "net");

// For the names of macros.
std::string to_upper(std::string text);

// The identifiers in use in one scope of C or C++.
class Names {
 public:
  // Keeps add() from returning this identifier.
  void reserve(std::string identifier);

  // A new lower-case identifier like the text, which is no keyword and no macro of a compiler or C library.
  std::string add(std::string_view text, std::string_view fallback);

 private:
  std::set<std::string> taken_;
  std::map<std::string, int> last_suffix_;
};

// One line of ASCII that cannot end or extend a comment of either kind. Other bytes are written as \xNN.
std::string comment_text(std::string_view text);

}  // namespace convc
