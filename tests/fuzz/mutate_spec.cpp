// Replaces a word, adds a key or adds a layer, with the words of the table of layers.
#include <string_view>

#include <fmt/core.h>

#include "frontend/spec/blocks.h"
#include "frontend/spec/layer.h"
#include "tests/fuzz/mutate.h"

namespace convc::fuzz {
namespace {

// clang-format off
constexpr std::string_view numbers[] = {
    "0", "1", "1", "2", "2", "3", "3", "4", "7", "-1", "-2", "0.5", "1/255", "1000", "46341", "65536", "1e9",
    "2147483647", "-2147483647", "2147483648", "3e38", "1e-45", "1e-320", "1e308/1e-308"};
constexpr std::string_view words[] = {
    "true", "false", "null", "x", "input", "same", "same_lower", "same_symmetric", "full", "causal", "valid",
    "zero", "constant", "reflect", "symmetric", "replicate", "circular", "ignore", "linear", "nearest", "keras",
    "channels_last", "uint8", "int64", "gaussian", "box", "sobel_y", "float.npy", "fortran.npy", "long.npy",
    "sum_and_difference.onnx", "$index", "$channels", "2 ** $index", "($index + 1) // -2 % 3 > 0 or 1"};
// clang-format on

std::string any_value(std::mt19937& random) {
  switch (random() % 8) {
    case 0: return fmt::format("[{}]", any_value(random));
    case 1: return fmt::format("[{}, {}]", any_value(random), any_value(random));
    case 2: return one_of(spec::layer_kinds(), random).name;
    case 3: return std::string(one_of(words, random));
    default: return std::string(one_of(numbers, random));
  }
}

std::string any_entry(const spec::LayerKind& kind, std::mt19937& random) {
  const spec::Words keys = kind.keys.empty() || random() % 6 == 0 ? spec::common_keys() : kind.keys;
  return fmt::format("{}: {}, ", one_of(keys, random), any_value(random));
}

std::string any_layer(std::mt19937& random) {
  const spec::LayerKind& kind = one_of(spec::layer_kinds(), random);
  std::string entries;
  for (auto count = random() % 3; count > 0; --count) entries += any_entry(kind, random);
  return fmt::format("{}: {{{}}}", kind.name, entries);
}

}  // namespace

std::string mutate_spec(std::string text, std::mt19937& random) {
  constexpr std::string_view separators = " \n,:[]{}";
  const size_t start =
      text.find_first_not_of(separators, text.find_first_of(separators, random() % (text.size() + 1)));
  if (start == std::string::npos) return text;
  const size_t length = text.find_first_of(separators, start) - start;
  const std::string word = text.substr(start, length);

  if (word == "-") return text.insert(start, fmt::format("- {}\n  ", any_layer(random)));
  const spec::LayerKind* kind = spec::find_layer_kind(word);
  if (const size_t brace = text.find('{', start); kind != nullptr && brace != std::string::npos) {
    return text.insert(brace + 1, any_entry(*kind, random));
  }
  const bool is_key = text.compare(start + word.size(), 1, ":") == 0;
  return is_key ? text : text.replace(start, length, any_value(random));
}

}  // namespace convc::fuzz
