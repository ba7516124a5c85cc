// Arithmetic on one element: a double, or an int64_t that wraps.
#pragma once

#include <cmath>
#include <cstdint>
#include <limits>

#include "support/dtype.h"

namespace convc::reference {

inline double add(double a, double b) {
  return a + b;
}

inline int64_t add(int64_t a, int64_t b) {
  return static_cast<int64_t>(static_cast<uint64_t>(a) + static_cast<uint64_t>(b));
}

inline double multiply(double a, double b) {
  return a * b;
}

inline int64_t multiply(int64_t a, int64_t b) {
  return static_cast<int64_t>(static_cast<uint64_t>(a) * static_cast<uint64_t>(b));
}

// Keeps the low 32 bits if `type` is Int32.
inline int64_t wrap_integer(int64_t value, DType type) {
  return type == DType::Int32 ? static_cast<int32_t>(value) : value;
}

// Saturates, and gives 0 for NaN.
inline int64_t truncate_to_integer(double value) {
  if (std::isnan(value)) return 0;
  if (std::abs(value) < 0x1p63) return static_cast<int64_t>(value);
  return value < 0 ? std::numeric_limits<int64_t>::min() : std::numeric_limits<int64_t>::max();
}

// The maximum of no elements.
template <class Real>
constexpr Real lowest_value = std::numeric_limits<Real>::has_infinity ? -std::numeric_limits<Real>::infinity()
                                                                      : std::numeric_limits<Real>::min();

// The minimum of no elements.
template <class Real>
constexpr Real highest_value = std::numeric_limits<Real>::has_infinity ? std::numeric_limits<Real>::infinity()
                                                                       : std::numeric_limits<Real>::max();

template <class Real>
Real max_keeping_nan(Real a, Real b) {
  return a > b || std::isnan(a) ? a : b;
}

template <class Real>
Real min_keeping_nan(Real a, Real b) {
  return a < b || std::isnan(a) ? a : b;
}

}  // namespace convc::reference
