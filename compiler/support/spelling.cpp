#include "support/spelling.h"

#include <algorithm>
#include <cctype>
#include <numeric>

#include <fmt/core.h>

namespace convc {
namespace {

// Longer text is no mistyped word, and comparing it would take quadratic time.
constexpr size_t longest_word = 200;
// A hint is not worth a wait: the search ends after this many pairs of letters.
constexpr size_t most_comparisons = 30'000'000;

bool same_letter(unsigned char a, unsigned char b) {
  return std::tolower(a) == std::tolower(b);
}

// The fewest insertions, deletions, replacements and swaps of neighbours that turn one word into the other.
size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<size_t> above = row;
  std::vector<size_t> two_above = row;
  for (size_t i = 1; i <= a.size(); ++i) {
    two_above.swap(above);
    above.swap(row);
    row[0] = i;
    for (size_t j = 1; j <= b.size(); ++j) {
      const size_t replaced = above[j - 1] + (same_letter(a[i - 1], b[j - 1]) ? 0 : 1);
      row[j] = std::min({replaced, above[j] + 1, row[j - 1] + 1});
      if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1])) {
        row[j] = std::min(row[j], two_above[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

std::optional<std::string> nearest_word(std::string_view word, const std::vector<std::string>& known) {
  if (word.size() > longest_word) return std::nullopt;
  std::optional<std::string> nearest;
  size_t distance_to_beat = (word.size() + 1) / 3 + 1;  // about a slip for every three letters
  size_t comparisons = 0;
  for (const std::string& candidate : known) {
    if (candidate.size() >= word.size() + distance_to_beat) continue;
    comparisons += word.size() * candidate.size();
    if (comparisons > most_comparisons) break;
    const size_t distance = edit_distance(word, candidate);
    if (distance < distance_to_beat) {
      nearest = candidate;
      distance_to_beat = distance;
    }
  }
  return nearest;
}

std::string did_you_mean(std::string_view word, const std::vector<std::string>& known) {
  const std::optional<std::string> nearest = nearest_word(word, known);
  return nearest ? "did you mean '" + *nearest + "'?" : "";
}

std::string quoted_list(const std::vector<std::string>& words, size_t most) {
  std::string list;
  for (size_t i = 0; i < std::min(most, words.size()); ++i) {
    list += fmt::format("{}'{}'", i == 0 ? "" : ", ", words[i]);
  }
  return words.size() > most ? fmt::format("{} and {} more", list, words.size() - most) : list;
}

}  // namespace convc
