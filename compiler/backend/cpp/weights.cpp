#include "backend/cpp/weights.h"

#include <span>

#include <fmt/format.h>

#include "backend/cpp/text.h"
#include "backend/library.h"

namespace convc::cpp_backend {
namespace {

constexpr size_t most_in_source = 1024;

constexpr std::string_view little_endian_only = R"(
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "The weights of this network are little-endian bytes."
#endif
)";

// No float literal has the bits of every four bytes.
std::vector<std::string> literals_of(const loop::Program& program, const Prelude& prelude) {
  std::vector<std::string> literals;
  if (program.has_integer_weights) {
    for (const std::byte byte : std::as_bytes(std::span(program.weights)))
      literals.push_back(fmt::to_string(static_cast<int>(byte)));
    return literals;
  }
  for (const float weight : program.weights) literals.push_back(prelude.float_literal(weight));
  if (literals.empty()) literals.emplace_back("0.0f");  // C++ has no empty arrays
  return literals;
}

Weights in_source(const loop::Program& program, const Prelude& prelude) {
  const std::string prefix = to_upper(program.name);
  std::string opening = fmt::format("\nalignas({}) static const", loop::buffer_alignment);
  if (prelude.is_generic()) {
    constexpr std::string_view pattern = R"(
// Define this to place the weights, for example as __attribute__((section(".flash"))).
#ifndef {0}_WEIGHTS_SECTION
#define {0}_WEIGHTS_SECTION
#endif
alignas({1}) {0}_WEIGHTS_SECTION static const)";
    opening = fmt::format(pattern, prefix, program.has_integer_weights ? "double" : "float");
  }

  const std::vector<std::string> literals = literals_of(program, prelude);
  const std::string identifier = prefix + "_WEIGHTS";
  const std::string_view element = program.has_integer_weights ? "unsigned char" : "float";
  opening += fmt::format(" {} {}[{}] = {{\n    ", element, identifier, literals.size());
  const std::string definition = wrap_list(opening, literals, 4) + "};\n";
  if (!program.has_integer_weights) return {identifier, definition};
  return {fmt::format("reinterpret_cast<const float*>({})", identifier),
          std::string(little_endian_only) + definition};
}

// With link-time optimisation the assembler gets no -I, and may see this apart from the code that uses it. So
// the path starts from __FILE__, and the symbol is global within its program or shared object.
Weights in_file(const loop::Program& program) {
  constexpr std::string_view pattern = R"(
// The weights lie beside this file. If __FILE__ is remapped, define this as "{name}.cpp" and pass -I for its folder.
#ifndef {prefix}_SOURCE_PATH
#define {prefix}_SOURCE_PATH __FILE__
#endif
__asm__(
    ".pushsection .rodata.{name}.weights, \"a\"\n"
    ".balign {alignment}\n"
    ".globl {symbol}\n"
    ".hidden {symbol}\n"
    ".type {symbol}, %object\n"
    ".size {symbol}, {bytes}\n"
    "{symbol}:\n"
    ".incbin \"" {prefix}_SOURCE_PATH "{suffix}\", 0, {bytes}\n"
    ".popsection\n");
extern "C" __attribute__((visibility("hidden"))) const float {symbol}[{count}];
)";
  std::string bytes(reinterpret_cast<const char*>(program.weights.data()),
                    program.weights.size() * sizeof(float));
  const uint64_t hash = quick_hash(bytes);
  const std::string suffix = fmt::format(".{:016x}.bin", hash);
  const std::string symbol = fmt::format("{}_WEIGHTS_{:016X}", program.name, hash);
  const std::string definition = fmt::format(
      pattern, fmt::arg("name", program.name), fmt::arg("prefix", to_upper(program.name)),
      fmt::arg("alignment", loop::buffer_alignment), fmt::arg("symbol", symbol), fmt::arg("suffix", suffix),
      fmt::arg("bytes", bytes.size()), fmt::arg("count", program.weights.size()));
  return {symbol, definition, GeneratedFile{program.name + ".cpp" + suffix, std::move(bytes)}};
}

}  // namespace

Weights print_weights(const loop::Program& program, const Prelude& prelude) {
  const bool fits_source = prelude.is_generic() || program.weights.size() <= most_in_source;
  return fits_source ? in_source(program, prelude) : in_file(program);
}

}  // namespace convc::cpp_backend
