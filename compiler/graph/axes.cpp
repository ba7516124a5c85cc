#include "graph/axes.h"

#include <algorithm>
#include <utility>

namespace convc {

Axes axes_from(int first, int rank) {
  Axes axes;
  for (int axis = first; axis < rank; ++axis) axes.push_back(axis);
  return axes;
}

Shape without_ones(Shape shape) {
  std::erase(shape, 1);
  return shape;
}

ValueId reduce(GraphBuilder& b, Reduce::Kind kind, ValueId x, Axes axes) {
  std::ranges::sort(axes);
  return b.add(Reduce{kind, std::move(axes)}, {x});
}

ValueId with_rank(GraphBuilder& b, ValueId x, int axes) {
  Shape shape = b.shape(x);
  shape.insert(shape.begin(), axes - rank(shape), 1);
  return b.reshape(x, shape);
}

ValueId move_axis(GraphBuilder& b, ValueId x, int from, int to) {
  Axes order = all_axes(rank(b.shape(x)));
  order.erase(order.begin() + from);
  order.insert(order.begin() + to, from);
  return b.transpose(x, order);
}

ValueId to_channels_last(GraphBuilder& b, ValueId x) {
  const int axes = rank(b.shape(x));
  return axes > 2 ? move_axis(b, x, 1, axes - 1) : x;
}

ValueId to_channels_first(GraphBuilder& b, ValueId x) {
  const int axes = rank(b.shape(x));
  return axes > 2 ? move_axis(b, x, axes - 1, 1) : x;
}

}  // namespace convc
