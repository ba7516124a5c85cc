#include "graph/filter_kinds.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace convc {
namespace {

using Filter = std::span<const float>;

bool is_integer_filter(Filter filter) {
  // Trained weights that were stored in 16 bits span more, since their exponents differ.
  constexpr int max_significant_bits = 12;
  const auto get_magnitude = [](float weight) { return std::abs(weight); };
  const float largest = get_magnitude(std::ranges::max(filter, {}, get_magnitude));
  if (largest == 0 || !std::isfinite(largest)) return false;
  const double scale = std::ldexp(1.0, std::max(max_significant_bits - 1 - std::ilogb(largest), 0));
  return std::ranges::all_of(filter,
                             [&](float weight) { return weight * scale == std::rint(weight * scale); });
}

bool mixes_signs(Filter filter) {
  const auto [lowest, highest] = std::ranges::minmax(filter);
  return lowest < 0 && highest > 0;
}

bool is_single_signed(Filter filter) {
  return !mixes_signs(filter) && std::ranges::count(filter, 0.0F) < std::ssize(filter);
}

bool has_filter_where(const Tensor& weights, bool (*predicate)(Filter)) {
  const int64_t filter_size = weights.size() / weights.shape()[0];
  for (int64_t offset = 0; offset < weights.size(); offset += filter_size) {
    if (predicate(weights.floats().subspan(offset, filter_size))) return true;
  }
  return false;
}

}  // namespace

bool has_integer_filter(const Tensor& weights) {
  return has_filter_where(weights, is_integer_filter);
}

bool has_single_signed_filter(const Tensor& weights) {
  return has_filter_where(weights, is_single_signed);
}

bool has_only_single_signed_filters(const Tensor& weights) {
  return !has_filter_where(weights, mixes_signs);
}

}  // namespace convc
