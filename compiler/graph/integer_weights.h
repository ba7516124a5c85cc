// Recovers the integers behind quantised weights.
//
// Front ends fold a dequantised constant to floats, and passes may then transpose, regroup or scale them.
// Each filter is still a scale times small integers, and finding that out needs no record of its history.
#pragma once

#include <optional>
#include <vector>

#include "graph/tensor.h"

namespace convc {

// This many products of two bytes still fit in 32 bits.
constexpr int64_t longest_integer_sum = 65'000;

// Within rounding, weight [f, ...] is (integers[f, ...] + shifts[f]) * scales[f].
struct IntegerWeights {
  Tensor integers;  // Int8
  std::vector<double> scales;
  std::vector<double> shifts;  // whole; zero unless a filter is too lopsided for 8 signed bits
};

// The first axis counts the filters. They share one scale if they can.
std::optional<IntegerWeights> as_integers(const Tensor& weights);

// The sum of each filter of Int8 weights.
std::vector<double> filter_sums(const Tensor& integers);

}  // namespace convc
