// Names, moves, adds and reduces the axes of a tensor.
#pragma once

#include "graph/builder.h"

namespace convc {

// first, first + 1, ... rank - 1.
Axes axes_from(int first, int rank);

Shape without_ones(Shape shape);

// The axes may come in any order.
ValueId reduce(GraphBuilder& b, Reduce::Kind kind, ValueId x, Axes axes);

// Puts axes of size 1 in front, until there are this many.
ValueId with_rank(GraphBuilder& b, ValueId x, int axes);

// The other axes keep their order.
ValueId move_axis(GraphBuilder& b, ValueId x, int from, int to);

// Without spatial axes, these change nothing.
ValueId to_channels_last(GraphBuilder& b, ValueId x);
ValueId to_channels_first(GraphBuilder& b, ValueId x);

}  // namespace convc
