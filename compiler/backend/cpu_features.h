// The optional CPU features that generated code may use. LLVM is given these and no others, and a C++
// compiler emits no others for arithmetic. NAME_supported asks the runtime for those that were enabled, so
// runtime/src/cpu.c knows each by the same name.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "support/target.h"

namespace convc {

struct CpuFeature {
  std::string_view name;   // LLVM's
  std::string_view macro;  // which GCC and Clang define as 1 when they may use it
};

constexpr auto cpu_features = std::to_array<CpuFeature>({
    {"sse3", "__SSE3__"},
    {"ssse3", "__SSSE3__"},
    {"sse4.1", "__SSE4_1__"},
    {"sse4.2", "__SSE4_2__"},
    {"sse4a", "__SSE4A__"},
    {"popcnt", "__POPCNT__"},
    {"lzcnt", "__LZCNT__"},
    {"movbe", "__MOVBE__"},
    {"bmi", "__BMI__"},
    {"bmi2", "__BMI2__"},
    {"tbm", "__TBM__"},
    {"avx", "__AVX__"},
    {"avx2", "__AVX2__"},
    {"avxvnni", "__AVXVNNI__"},
    {"avxvnniint8", "__AVXVNNIINT8__"},
    {"avxvnniint16", "__AVXVNNIINT16__"},
    {"avxifma", "__AVXIFMA__"},
    {"avxneconvert", "__AVXNECONVERT__"},
    {"f16c", "__F16C__"},
    {"fma", "__FMA__"},
    {"fma4", "__FMA4__"},
    {"xop", "__XOP__"},
    {"gfni", "__GFNI__"},
    {"egpr", "__APX_F__"},
    {"avx512f", "__AVX512F__"},
    {"avx512vl", "__AVX512VL__"},
    {"avx512bw", "__AVX512BW__"},
    {"avx512dq", "__AVX512DQ__"},
    {"avx512cd", "__AVX512CD__"},
    {"avx512ifma", "__AVX512IFMA__"},
    {"avx512bitalg", "__AVX512BITALG__"},
    {"avx512vpopcntdq", "__AVX512VPOPCNTDQ__"},
    {"avx512bf16", "__AVX512BF16__"},
    {"avx512fp16", "__AVX512FP16__"},
    {"avx512vbmi", "__AVX512VBMI__"},
    {"avx512vbmi2", "__AVX512VBMI2__"},
    {"avx512vnni", "__AVX512VNNI__"},
    {"lse", "__ARM_FEATURE_ATOMICS"},
    {"rdm", "__ARM_FEATURE_QRDMX"},
    {"fullfp16", "__ARM_FEATURE_FP16_SCALAR_ARITHMETIC"},
    {"fp16fml", "__ARM_FEATURE_FP16_FML"},
    {"bf16", "__ARM_FEATURE_BF16_VECTOR_ARITHMETIC"},
    {"complxnum", "__ARM_FEATURE_COMPLEX"},
    {"fptoint", "__ARM_FEATURE_FRINT"},
    {"mops", "__ARM_FEATURE_MOPS"},
    {"cssc", "__ARM_FEATURE_CSSC"},
    {"dotprod", "__ARM_FEATURE_DOTPROD"},
    {"i8mm", "__ARM_FEATURE_MATMUL_INT8"},
    {"sha3", "__ARM_FEATURE_SHA3"},
    {"sve", "__ARM_FEATURE_SVE"},
    {"sve2", "__ARM_FEATURE_SVE2"},
    {"sve2p1", "__ARM_FEATURE_SVE2p1"},
});

inline bool has_feature(const Target& target, std::string_view name) {
  return std::ranges::count(target.features, "+" + std::string(name)) > 0;
}

// The text that convc_cpu_has takes.
inline std::string required_features(const Target& target) {
  std::string text;
  for (const CpuFeature& feature : cpu_features) {
    if (has_feature(target, feature.name)) text += std::string(feature.name) + "=1 ";
  }
  return text;
}

}  // namespace convc
