// The text of the helpers for 8-bit kernels.
#pragma once

#include <string_view>

namespace convc::cpp_backend {

inline constexpr std::string_view dot_add_source = R"text(
// Each lane of the sums takes in the products of a few neighbouring lanes of a and b.
template <class A, class B, class Sums>
INLINE Sums dot_add(A a, B b, Sums sums) {
  constexpr unsigned lanes = sizeof sums / sizeof sums[0];
  constexpr unsigned terms = sizeof a / sizeof a[0] / lanes;
  [[maybe_unused]] constexpr bool is_signed = static_cast<__typeof__(a[0])>(-1) < 1;
#if defined(__AVX2__)
  if constexpr (terms == 2 && lanes >= 4 && sizeof sums <= WIDEST_INTEGERS) {
    Sums products;
    __asm__("vpmaddwd {%3, %2, %1|%1, %2, %3}\n\tvpaddd {%1, %0, %0|%0, %0, %1}"
            : "+v"(sums), "=v"(products)
            : "v"(a), "v"(b));
    return sums;
  }
#elif defined(__SSE2__)
  if constexpr (terms == 2 && lanes >= 4) {
    typedef int16_t Shorts __attribute__((vector_size(16), may_alias));
    typedef int32_t Words __attribute__((vector_size(16), may_alias));
    for (unsigned i = 0; i < lanes / 4; ++i) {
      const Shorts left = reinterpret_cast<Shorts*>(&a)[i];
      reinterpret_cast<Words*>(&sums)[i] += __builtin_ia32_pmaddwd128(left, reinterpret_cast<Shorts*>(&b)[i]);
    }
    return sums;
  }
#endif
#if defined(__AVX512VNNI__) && defined(__AVX512VL__)
  if constexpr (terms == 4 && !is_signed && lanes >= 4 && sizeof sums <= WIDEST_INTEGERS) {
    __asm__("vpdpbusd {%2, %1, %0|%0, %1, %2}" : "+v"(sums) : "v"(a), "v"(b));
    return sums;
  }
#elif defined(__AVXVNNI__)
  if constexpr (terms == 4 && !is_signed && lanes >= 4 && lanes <= 8) {
    __asm__("%{vex%} vpdpbusd {%2, %1, %0|%0, %1, %2}" : "+x"(sums) : "x"(a), "x"(b));
    return sums;
  }
#endif
#if defined(__aarch64__)
  if constexpr (terms == 1 && lanes == 4 && sizeof a[0] == 2) {
    __asm__("smlal %0.4s, %1.4h, %2.4h" : "+w"(sums) : "w"(a), "w"(b));
    return sums;
  }
#endif
#if defined(__aarch64__) && defined(__ARM_FEATURE_DOTPROD)
  if constexpr (terms == 4 && is_signed && lanes == 4) {
    __asm__("sdot %0.4s, %1.16b, %2.16b" : "+w"(sums) : "w"(a), "w"(b));
    return sums;
  }
#endif
  for (unsigned i = 0; i < lanes * terms; ++i) sums[i / terms] += a[i] * b[i];
  return sums;
}
)text";

inline constexpr std::string_view widen_source = R"text(
// From bytes to wider integers. GCC would do it half a vector at a time.
template <class To, class From>
INLINE To widen(From bytes) {
#if defined(__AVX2__) && !defined(__clang__)
  if constexpr (sizeof(To) >= 16 && sizeof(To) <= WIDEST_INTEGERS) {
    constexpr bool is_signed = static_cast<__typeof__(bytes[0])>(-1) < 1;
    constexpr bool to_words = sizeof(To) == 2 * sizeof(From);
    To wide;
    if constexpr (is_signed && to_words) __asm__("vpmovsxbw {%1, %0|%0, %1}" : "=v"(wide) : "vm"(bytes));
    if constexpr (is_signed && !to_words) __asm__("vpmovsxbd {%1, %0|%0, %1}" : "=v"(wide) : "vm"(bytes));
    if constexpr (!is_signed && to_words) __asm__("vpmovzxbw {%1, %0|%0, %1}" : "=v"(wide) : "vm"(bytes));
    if constexpr (!is_signed && !to_words) __asm__("vpmovzxbd {%1, %0|%0, %1}" : "=v"(wide) : "vm"(bytes));
    return wide;
  }
#endif
  return __builtin_convertvector(bytes, To);
}
)text";

inline constexpr std::string_view narrow_source = R"text(
// From 32-bit integers to bytes, saturating. The result has the first vector's, then perhaps the second's.
template <class Byte, class To, class From>
INLINE To narrow(From first, From second) {
  constexpr int lowest = Byte(-1) < 1 ? -128 : 0;
  To bytes;
#if defined(__AVX2__)
  if constexpr (sizeof first == 32) {
    typedef int32_t Words __attribute__((vector_size(16)));
    const auto shorts = __builtin_ia32_packssdw256(first, second);
    const auto low = __builtin_shufflevector(shorts, shorts, 0, 1, 2, 3, 4, 5, 6, 7);
    const auto high = __builtin_shufflevector(shorts, shorts, 8, 9, 10, 11, 12, 13, 14, 15);
    const auto mixed = Words(lowest < 0 ? __builtin_ia32_packsswb128(low, high) : __builtin_ia32_packuswb128(low, high));
    const Words ordered = __builtin_shufflevector(mixed, mixed, 0, 2, 1, 3);
    __builtin_memcpy(&bytes, &ordered, sizeof bytes);
    return bytes;
  }
#endif
  typedef Byte Half __attribute__((vector_size(sizeof first / 4)));
  Half halves[2];
  for (int i = 0; i < 2; ++i) {
    From x = i == 0 ? first : second;
    x = x < lowest ? lowest : x;
    halves[i] = __builtin_convertvector(x > lowest + 255 ? lowest + 255 : x, Half);
  }
  __builtin_memcpy(&bytes, halves, sizeof bytes);
  return bytes;
}

template <class Byte, class To, class From>
INLINE To narrow(From x) {
  return narrow<Byte, To>(x, x);
}
)text";

inline constexpr std::string_view scalar_narrow_source = R"text(
template <class Byte>
Byte narrow_one(int32_t x) {
  const int32_t lowest = Byte(-1) < 1 ? -128 : 0;
  return Byte(x < lowest ? lowest : x > lowest + 255 ? lowest + 255 : x);
}
)text";

inline constexpr std::string_view widest_integers_source = R"text(
#if defined(__AVX512BW__) && defined(__AVX512VL__)
#define WIDEST_INTEGERS 64
#else
#define WIDEST_INTEGERS 32
#endif
)text";

}  // namespace convc::cpp_backend
