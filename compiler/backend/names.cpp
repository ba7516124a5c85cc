#include "backend/names.h"

#include <algorithm>

#include <fmt/format.h>

namespace convc {
namespace {

// Not <cctype>'s, which follow the locale.
bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

bool is_upper(char c) {
  return c >= 'A' && c <= 'Z';
}

bool is_lower(char c) {
  return c >= 'a' && c <= 'z';
}

// Names are lower-case, which leaves few macros to avoid. Those that take arguments matter too, since a
// function's name is followed by a parenthesis.
constexpr std::string_view reserved_words =
    // Keywords of C and C++.
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char class co_await co_return"
    " co_yield compl concept const const_cast consteval constexpr constinit continue contract_assert decltype"
    " default delete do double dynamic_cast else enum explicit export extern false float for friend goto if"
    " import inline int long module mutable namespace new noexcept not not_eq nullptr operator or or_eq"
    " private protected public register reinterpret_cast requires restrict return short signed sizeof"
    " static static_assert static_cast struct switch template this thread_local throw true try typedef"
    " typeid typename typeof typeof_unqual union unsigned using virtual void volatile while xor xor_eq"
    // Macros of compilers and platforms.
    " far i386 interface linux mips near pascal pixel small sparc sun unix vector"
    // Macros of Qt.
    " emit forever signals slots"
    // Macros of the C library.
    " alloca assert complex errno fpclassify imaginary iscanonical iseqsig isfinite isgreater isgreaterequal"
    " isinf isless islessequal islessgreater isnan isnormal issignaling issubnormal isunordered iszero"
    " math_errhandling noreturn offsetof signbit std stderr stdin stdout"
    // What generated code calls in the runtime.
    " convc_cpu_has convc_dispatch convc_pool convc_restore_float_modes convc_set_float_modes"
    " convc_set_ieee_float_modes ";

bool is_reserved(const std::string& name) {
  const bool names_a_type = name.ends_with("_t");
  return names_a_type || reserved_words.find(" " + name + " ") != std::string_view::npos;
}

// An exporter's long names differ at the end: /backbone/stage3/block1/conv2/Conv.
std::string_view tail(std::string_view text) {
  constexpr size_t longest = 48;
  return text.substr(text.size() - std::min(text.size(), longest));
}

}  // namespace

std::string make_identifier(std::string_view text, std::string_view fallback) {
  std::string identifier;
  for (const char c : text) {
    if (is_lower(c) || is_upper(c) || is_digit(c)) {
      identifier += c;
    } else if (!identifier.empty() && identifier.back() != '_') {
      identifier += '_';
    }
  }
  if (identifier.empty()) return std::string(fallback);
  if (identifier.back() == '_') identifier.pop_back();
  return is_digit(identifier.front()) ? "n" + identifier : identifier;
}

std::string to_upper(std::string text) {
  for (char& c : text) c = is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c;
  return text;
}

void Names::reserve(std::string identifier) {
  taken_.insert(std::move(identifier));
}

std::string Names::add(std::string_view text, std::string_view fallback) {
  std::string stem = make_identifier(tail(text), fallback);
  for (char& c : stem) c = is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;

  std::string name = stem;
  while (is_reserved(name) || !taken_.insert(name).second) {
    name = fmt::format("{}_{}", stem, ++last_suffix_.try_emplace(stem, 1).first->second);
  }
  return name;
}

std::string comment_text(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    const std::string pair{safe.empty() ? ' ' : safe.back(), c};
    // A backslash would join the next line, and so would the trigraph that starts with two question marks.
    const bool is_plain = c >= ' ' && c <= '~' && c != '\\' && pair != "*/" && pair != "/*" && pair != "??";
    safe += is_plain ? std::string(1, c) : fmt::format("\\x{:02X}", static_cast<unsigned char>(c));
  }
  return safe;
}

}  // namespace convc
