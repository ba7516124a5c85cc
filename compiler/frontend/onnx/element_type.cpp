#include "frontend/onnx/element_type.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include <fmt/core.h>

namespace convc::importer {
namespace {

using enum StoredType::Kind;

constexpr auto element_types = std::to_array<ElementType>({
    {1, "float32", {Float, 4}, DType::Float32},
    {2, "uint8", {Unsigned, 1}, DType::UInt8},
    {3, "int8", {Signed, 1}, DType::Int8},
    {4, "uint16", {Unsigned, 2}, DType::Int32},
    {5, "int16", {Signed, 2}, DType::Int32},
    {6, "int32", {Signed, 4}, DType::Int32},
    {7, "int64", {Signed, 8}, DType::Int64},
    {9, "bool", {Bool, 1}, DType::Bool},
    {10, "float16", {Float, 2}, DType::Float32},
    {11, "float64", {Float, 8}, DType::Float64},
    {12, "uint32", {Unsigned, 4}, DType::Int64},
    {13, "uint64", {Unsigned, 8}, DType::Int64},
    {16, "bfloat16", {BrainFloat, 2}, DType::Float32},
});

// The types of other quantised models get their names too.
std::string spell_unsupported(int64_t code) {
  constexpr int64_t first = 17;
  constexpr std::array names{"float8e4m3fn", "float8e4m3fnuz", "float8e5m2", "float8e5m2fnuz", "uint4",
                             "int4",         "float4e2m1",     "float8e8m0", "uint2",          "int2"};
  const bool has_name = code >= first && code < first + std::ssize(names);
  return has_name ? fmt::format("{} ({})", code, names[code - first]) : std::to_string(code);
}

}  // namespace

double ElementType::lowest() const {
  return stored.kind == Signed ? -std::exp2(8 * stored.bytes - 1) : 0;
}

double ElementType::highest() const {
  return stored.kind == Bool ? 1 : lowest() + std::exp2(8 * stored.bytes) - 1;
}

const ElementType* find_element_type(int64_t code) {
  const auto* found = std::ranges::find(element_types, code, &ElementType::code);
  return found == element_types.end() ? nullptr : found;
}

const ElementType& element_type(int64_t code, std::string_view subject, const Location& where) {
  const ElementType* found = find_element_type(code);
  if (found == nullptr) {
    throw Error(
        where,
        fmt::format("{} has ONNX element type {}, which is not supported", subject, spell_unsupported(code)),
        "convc reads floats of 16 to 64 bits, integers of 8 to 64 bits, and bool");
  }
  return *found;
}

const ElementType& element_type(DType type) {
  return *std::ranges::find(element_types, traits(type).name, &ElementType::name);
}

}  // namespace convc::importer
