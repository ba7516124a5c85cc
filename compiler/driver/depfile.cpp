#include "driver/depfile.h"

#include <fmt/format.h>
#include <glob.h>

#include "support/error.h"

namespace convc {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse(const std::string& path, std::string_view reason) {
  throw Error({.file = path}, fmt::format("a depfile cannot hold a path that {}", reason), "rename it");
}

// Make takes brackets for a pattern, and for themselves only if it matches nothing.
bool matches_other_files(const std::string& path) {
  if (path.find('[') == std::string::npos) return false;
  glob_t matches{};
  const bool any = glob(path.c_str(), 0, nullptr, &matches) == 0;
  globfree(&matches);
  return any;
}

std::string escape(const std::string& path) {
  // To Make, x(y) is a member of an archive. To Ninja, a word that ends in a colon is a target.
  if (path.ends_with(')') || path.ends_with(':')) refuse(path, fmt::format("ends in {:?}", path.back()));
  if (matches_other_files(path)) refuse(path, "matches another file when read as a pattern");
  std::string text;
  for (const char c : path) {
    const bool is_control = static_cast<unsigned char>(c) < ' ';
    if (is_control || c == '\\' || c == ';' || c == '|') refuse(path, fmt::format("has {:?} in it", c));
    if (c == ' ' || c == '#' || c == ':') text += '\\';
    if (c == '$') text += '$';
    text += c;
  }
  return text;
}

std::string escape_all(const std::vector<fs::path>& files) {
  std::string text;
  for (const fs::path& file : files) text += (text.empty() ? "" : " ") + escape(file.string());
  return text;
}

}  // namespace

std::string depfile_rule(const std::vector<fs::path>& outputs, const std::vector<fs::path>& sources) {
  // An equals sign in the first word after the colon would make the line set a variable. No escape for it
  // suits both Make and Ninja, so a file that never changes goes first.
  const bool looks_like_assignment = sources.front().string().find('=') != std::string::npos;
  return fmt::format("{}: {}{}\n", escape_all(outputs), looks_like_assignment ? "/dev/null " : "",
                     escape_all(sources));
}

}  // namespace convc
