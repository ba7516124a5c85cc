#include "lower/direct_fallback.h"

#include <algorithm>

#include "lower/microkernel.h"
#include "support/arithmetic.h"

namespace convc::lower {
namespace {

// By tap and then by channel: the order of a reproducible sum.
Shape get_reduction_shape(const Tensor& weights) {
  Shape shape(weights.shape().begin() + 2, weights.shape().end());
  shape.push_back(weights.shape()[1]);
  return shape;
}

// [group, panel, reduction index, filter in the panel]. The panels do not depend on the vector width, so that
// all levels of `portable` share them.
Shape get_packed_shape(const Tensor& weights, int64_t groups) {
  const int64_t filters_per_group = weights.shape()[0] / groups;
  const int64_t panel_width = std::min(filters_per_group, cache_line_floats);
  return {groups, ceil_div(filters_per_group, panel_width), weights.size() / weights.shape()[0], panel_width};
}

Tensor pack_weights(const Tensor& weights, int64_t groups) {
  const Shape shape = get_packed_shape(weights, groups);
  const int64_t panel_count = shape[1];
  const int64_t depth = shape[2];
  const int64_t panel_width = shape[3];
  const int64_t filters_per_group = weights.shape()[0] / groups;
  const int64_t channel_count = weights.shape()[1];
  const int64_t tap_count = depth / channel_count;

  Tensor packed(DType::Float32, {element_count(shape)});
  for (int64_t filter = 0; filter < weights.shape()[0]; ++filter) {
    const int64_t index_in_group = filter % filters_per_group;
    const int64_t panel = filter / filters_per_group * panel_count + index_in_group / panel_width;
    const auto column = packed.floats().subspan(panel * depth * panel_width + index_in_group % panel_width);
    const auto source = weights.floats().subspan(filter * depth, depth);
    for (int64_t channel = 0; channel < channel_count; ++channel) {
      for (int64_t tap = 0; tap < tap_count; ++tap)
        column[(tap * channel_count + channel) * panel_width] = source[channel * tap_count + tap];
    }
  }
  return packed;
}

}  // namespace

DirectFallback::DirectFallback(Kernel& kernel, const FastConv& fast)
    : b_(kernel.b), conv_(fast.conv), reduction_shape_(get_reduction_shape(*fast.weights)) {
  weights_.buffer = kernel.add_weights({.source = fast.weights.get(),
                                        .recipe = {conv_.groups},
                                        .pack = [&] { return pack_weights(*fast.weights, conv_.groups); },
                                        .name = "direct_weights"});
  const Layout packed = Layout::row_major(get_packed_shape(*fast.weights, conv_.groups));
  weights_.layout = packed.transposed({0, 2, 1, 3}).merged(2, 3);
}

std::vector<Val> DirectFallback::convolve(int64_t output_count, const Index& group, const Span& filters,
                                          const WindowReader& read) const {
  TileProduct product =
      product_across(output_count, filters.count, reduction_shape_, lanes_for(filters.count));
  product.skips_absent_taps = conv_.has_absent_taps;
  product.scalar = [&](int64_t output, const Term& term) {
    return read(output, {term.position.begin(), term.position.end() - 1}, term.position.back());
  };
  product.vector = [&](int64_t /*vector*/, const Term& term) {
    return load(b_, weights_, {{group, term.number, filters.start}, 2, filters.count});
  };
  std::vector<Val> results;
  for (const std::vector<Val>& row : multiply_tile(b_, product)) results.push_back(row.front());
  return results;
}

}  // namespace convc::lower
