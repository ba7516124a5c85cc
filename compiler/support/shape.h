// The sizes of a tensor's axes, outermost first.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace convc {

using Shape = std::vector<int64_t>;
using Axes = std::vector<int>;

inline int rank(const Shape& shape) {
  return static_cast<int>(shape.size());
}

// Saturates instead of overflowing.
int64_t element_count(const Shape& shape);

// The product of the sizes of the earlier axes.
int64_t elements_before(const Shape& shape, int axis);

// "1x3x224x224", or "scalar".
std::string format_shape(const Shape& shape);

// 0, 1, ... count - 1.
Axes all_axes(int count);

// The transposition that undoes `order`.
Axes inverse_order(const Axes& order);

}  // namespace convc
