// Integer arithmetic for sizes and indices. Divisors are positive.
#pragma once

#include <cstdint>
#include <limits>

namespace convc {

constexpr int64_t floor_mod(int64_t a, int64_t divisor) {
  const int64_t remainder = a % divisor;
  return remainder < 0 ? remainder + divisor : remainder;
}

constexpr int64_t floor_div(int64_t a, int64_t divisor) {
  return a / divisor - (a % divisor < 0 ? 1 : 0);
}

constexpr int64_t ceil_div(int64_t a, int64_t divisor) {
  return a / divisor + (a % divisor > 0 ? 1 : 0);
}

constexpr int64_t round_up(int64_t a, int64_t multiple) {
  return ceil_div(a, multiple) * multiple;
}

// The product of two sizes, or the largest integer if it overflows, so that a limit check sees it as too big.
constexpr int64_t saturating_multiply(int64_t a, int64_t b) {
  int64_t product = 0;
  return __builtin_mul_overflow(a, b, &product) ? std::numeric_limits<int64_t>::max() : product;
}

}  // namespace convc
