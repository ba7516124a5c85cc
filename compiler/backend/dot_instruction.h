// Which CPUs have an instruction for the loop IR's DotAdd.
#pragma once

#include <optional>
#include <string_view>

#include "backend/cpu_features.h"
#include "support/target.h"

namespace convc {

// For sums of this many lanes. x86 also has one for bytes without VNNI, but that one saturates.
inline std::optional<IntegerDot> dot_instruction(const Target& target, int lanes) {
  const auto has = [&](std::string_view feature) { return has_feature(target, feature); };
  // arm64e and arm64ec are ABIs of their own, so they keep their names.
  const bool is_aarch64 = target.triple.starts_with("aarch64") || target.triple.starts_with("arm64e");
  if (is_aarch64 && has("dotprod") && lanes == 4) return IntegerDot{4, DType::Int8};

  const bool has_width = lanes == 4 || (lanes == 8 && has("avx2")) || (lanes == 16 && has("avx512bw"));
  if (!target.triple.starts_with("x86_64") || !has_width) return std::nullopt;
  const bool has_vnni = (has("avx512vnni") && has("avx512vl")) || (has("avxvnni") && lanes < 16);
  return has_vnni ? IntegerDot{4, DType::UInt8} : IntegerDot{2, DType::Int16};
}

}  // namespace convc
