// Element types of tensors and buffers.
#pragma once

#include <cstdint>
#include <string_view>

namespace convc {

// A Bool is one byte that holds 0 or 1. Only integer kernels use Int16, and no tensor of a model has it.
// No port has Float64.
enum class DType : uint8_t { Float32, UInt8, Int8, Int16, Int32, Int64, Bool, Float64 };

struct DTypeTraits {
  std::string_view name;    // as NumPy spells it
  std::string_view c_type;  // as a C99 header spells it
  int64_t bytes;
};

constexpr DTypeTraits traits(DType type) {
  switch (type) {
    case DType::Float32: return {"float32", "float", 4};
    case DType::UInt8: return {"uint8", "uint8_t", 1};
    case DType::Int8: return {"int8", "int8_t", 1};
    case DType::Int16: return {"int16", "int16_t", 2};
    case DType::Int32: return {"int32", "int32_t", 4};
    case DType::Int64: return {"int64", "int64_t", 8};
    case DType::Bool: return {"bool", "uint8_t", 1};
    case DType::Float64: return {"float64", "double", 8};
  }
  return {};
}

// How many floats take up as much memory as these elements, rounded up.
constexpr int64_t floats_for(DType type, int64_t elements) {
  constexpr int64_t float_bytes = traits(DType::Float32).bytes;
  return (elements * traits(type).bytes + float_bytes - 1) / float_bytes;
}

constexpr bool is_float(DType type) {
  return type == DType::Float32 || type == DType::Float64;
}

constexpr bool is_wide_integer(DType type) {
  return type == DType::Int32 || type == DType::Int64;
}

// Whether the type has values that a float32 cannot represent.
constexpr bool is_wide(DType type) {
  return is_wide_integer(type) || type == DType::Float64;
}

// The type in which kernels load an element. It represents every value of `type` exactly.
constexpr DType get_arithmetic_type(DType type) {
  return is_wide(type) ? type : DType::Float32;
}

// The types of quantised tensors. Each runs from its lowest value up to `byte_steps` above it.
constexpr bool is_byte(DType type) {
  return type == DType::UInt8 || type == DType::Int8;
}
constexpr int lowest_byte(DType type) {
  return type == DType::Int8 ? -128 : 0;
}
constexpr int byte_steps = 255;

}  // namespace convc
