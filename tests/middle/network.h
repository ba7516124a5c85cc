// Short ways to write a network with seeded inputs and weights.
#pragma once

#include <cmath>
#include <string>

#include "graph/activations.h"
#include "graph/resize.h"
#include "tests/property/draft.h"

namespace convc::test {

// Pads so that, at stride 1, the size stays.
inline Window same_window(int spatial_axes, int64_t kernel, int64_t stride = 1) {
  return Window(spatial_axes, {.kernel = kernel, .stride = stride, .padding = {kernel / 2, kernel / 2}});
}

struct Network : Draft {
  Network() : Draft(1) { graph().name = "net"; }

  Graph& graph() { return example.graph; }
  ValueId image(const Shape& shape) { return input(uniform(shape, -1, 1)); }
  void output(ValueId y) { b.output("out" + std::to_string(graph().outputs.size()), y); }

  // Scaled so that the results are about as large as x.
  Tensor weights_for(ValueId x, int64_t filters, const Conv& conv) {
    Shape shape{filters, b.shape(x)[1] / conv.groups};
    for (const WindowAxis& axis : conv.window) shape.push_back(axis.kernel);
    const int64_t depth = element_count(shape) / filters;
    const double bound = std::sqrt(3 / static_cast<double>(depth));
    return uniform(shape, -bound, bound);
  }

  // With a bias.
  ValueId conv(ValueId x, int64_t filters, const Conv& op) {
    return b.add(op, {x, b.constant(weights_for(x, filters, op)), constant({filters}, -1, 1)});
  }
  ValueId conv(ValueId x, int64_t filters, int64_t kernel) {
    return conv(x, filters, Conv{same_window(rank(b.shape(x)) - 2, kernel)});
  }

  ValueId relu(ValueId x) { return b.elementwise(activate("relu", Expr::input(0)), {x}); }
  ValueId sum(ValueId x, ValueId y) { return b.elementwise(Expr::input(0) + Expr::input(1), {x, y}); }

  // Doubles each spatial axis.
  ValueId upsample(ValueId x, Interpolation::Mode mode = Interpolation::Mode::Nearest) {
    const Shape shape = b.shape(x);
    Resize resize;
    for (int axis = 2; axis < rank(shape); ++axis) {
      resize.axes.push_back(resize_axis(axis, shape[axis], 2 * shape[axis], 2, {.mode = mode}));
    }
    return b.add(resize, {x});
  }
};

}  // namespace convc::test
