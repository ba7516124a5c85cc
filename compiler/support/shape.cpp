#include "support/shape.h"

#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/arithmetic.h"

namespace convc {

int64_t element_count(const Shape& shape) {
  return std::accumulate(shape.begin(), shape.end(), int64_t{1}, saturating_multiply);
}

int64_t elements_before(const Shape& shape, int axis) {
  return element_count({shape.begin(), shape.begin() + axis});
}

std::string format_shape(const Shape& shape) {
  return shape.empty() ? "scalar" : fmt::format("{}", fmt::join(shape, "x"));
}

Axes all_axes(int count) {
  Axes axes(count);
  std::iota(axes.begin(), axes.end(), 0);
  return axes;
}

Axes inverse_order(const Axes& order) {
  Axes inverse(order.size());
  for (size_t i = 0; i < order.size(); ++i) inverse[order[i]] = static_cast<int>(i);
  return inverse;
}

}  // namespace convc
