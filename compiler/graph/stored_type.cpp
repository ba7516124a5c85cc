#include "graph/stored_type.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <optional>
#include <string>

#include <fmt/core.h>

#include "support/half.h"

namespace convc {
namespace {

using Kind = StoredType::Kind;

static_assert(std::endian::native == std::endian::little,
              "tensors are copied to and from little-endian files");

std::optional<uint64_t> as_float32(uint64_t bits, int64_t bytes) {
  if (bytes == 2) return std::bit_cast<uint32_t>(float16_to_float(static_cast<uint16_t>(bits)));
  if (bytes == 4) return bits;
  const auto wide = std::bit_cast<double>(bits);
  const auto narrow = static_cast<float>(wide);
  if (std::isinf(narrow) && !std::isinf(wide)) return std::nullopt;
  return std::bit_cast<uint32_t>(narrow);
}

// The bits of the tensor's own element, or nothing for a float64 or a uint64 that is too large.
std::optional<uint64_t> converted(uint64_t bits, const StoredType& stored) {
  switch (stored.kind) {
    case Kind::Float: return as_float32(bits, stored.bytes);
    case Kind::BrainFloat: return std::bit_cast<uint32_t>(bfloat16_to_float(static_cast<uint16_t>(bits)));
    case Kind::Bool: return bits != 0 ? 1 : 0;
    case Kind::Unsigned: return static_cast<int64_t>(bits) < 0 ? std::nullopt : std::optional(bits);
    case Kind::Signed: break;
  }
  const int64_t unused_bits = 64 - 8 * stored.bytes;
  return static_cast<int64_t>(bits << unused_bits) >> unused_bits;
}

std::string spell_wide(uint64_t bits, Kind kind) {
  return kind == Kind::Float ? fmt::format("{}", std::bit_cast<double>(bits)) : std::to_string(bits);
}

}  // namespace

uint64_t decode_unsigned(std::string_view bytes, bool big_endian) {
  uint64_t value = 0;
  for (size_t i = 0; i < bytes.size(); ++i) {
    value = value << 8 | static_cast<uint8_t>(bytes[big_endian ? i : bytes.size() - 1 - i]);
  }
  return value;
}

bool is_stored_as(const StoredType& stored, DType type) {
  const bool needs_check =
      stored.kind == Kind::Bool || (stored.kind == Kind::Unsigned && type != DType::UInt8);
  return stored.bytes == traits(type).bytes && !stored.big_endian && !needs_check;
}

void decode_elements(std::string_view raw, const StoredType& stored, Tensor& tensor, std::string_view subject,
                     const Location& where) {
  const int64_t count = tensor.size();
  ensure(std::ssize(raw) == count * stored.bytes, "a stored tensor's size was checked");
  const std::span<std::byte> target = tensor.bytes();
  if (is_stored_as(stored, tensor.type())) {
    std::ranges::copy(std::as_bytes(std::span(raw)), target.begin());
    return;
  }
  const int64_t width = traits(tensor.type()).bytes;
  for (int64_t i = 0; i < count; ++i) {
    const uint64_t bits = decode_unsigned(raw.substr(i * stored.bytes, stored.bytes), stored.big_endian);
    const std::optional<uint64_t> element = converted(bits, stored);
    if (!element) {
      throw Error(where, fmt::format("{} holds {}, which is too large for {}", subject,
                                     spell_wide(bits, stored.kind), traits(tensor.type()).name));
    }
    std::memcpy(&target[i * width], &*element, width);
  }
}

}  // namespace convc
