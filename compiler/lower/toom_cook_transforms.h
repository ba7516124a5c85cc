// The three transforms of Toom-Cook convolution: of the inputs, the products and the weights.
#pragma once

#include <span>
#include <vector>

#include "loop/builder.h"
#include "schedule/toom_cook.h"

namespace convc::lower {

// Both take one value for each product.
std::vector<loop::Val> transform_inputs(const ToomCook& transform, std::span<const loop::Val> inputs);
std::vector<loop::Val> transform_products(const ToomCook& transform, std::span<const loop::Val> products);

// From [taps of each axis..., count] to [products of each axis..., count]. The weights are numbers at compile
// time, or vectors at run time; `add_scaled(sum, scale, tap)` gives sum + scale * tap in their arithmetic.
template <class Weight, class AddScaled>
std::vector<Weight> transform_weights(std::span<const ToomCook> transforms, std::vector<Weight> weights,
                                      Weight zero, const AddScaled& add_scaled) {
  size_t slabs = 1;  // the products of the axes that are done
  for (const ToomCook& transform : transforms) {
    const size_t run = weights.size() / slabs / transform.taps;
    slabs *= transform.products();
    if (transform.is_identity()) continue;
    const ToomCook::Matrix matrix = transform.weight_matrix();
    std::vector<Weight> next(slabs * run, zero);
    for (size_t row = 0; row < slabs; ++row) {
      const std::span sums = std::span(next).subspan(row * run, run);
      for (int64_t tap = 0; tap < transform.taps; ++tap) {
        const double scale = matrix[row % matrix.size()][tap];
        const size_t source = (row / matrix.size() * transform.taps + tap) * run;
        for (size_t i = 0; i < run; ++i) sums[i] = add_scaled(sums[i], scale, weights[source + i]);
      }
    }
    weights = std::move(next);
  }
  return weights;
}

}  // namespace convc::lower
