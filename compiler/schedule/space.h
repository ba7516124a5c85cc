// Chooses how to walk over tensors of one shape together.
#pragma once

#include <span>
#include <vector>

#include "schedule/layout.h"

namespace convc {

// Vectors whose lanes lie apart are stored by transposing squares with this side.
constexpr int transposed_square = 4;

// The axes from the largest stride to the smallest.
Axes storage_order(const Layout& layout);

// Gives all the layouts a new shape, of at least one axis, in which matching elements still match: its axes
// are in the first layout's storage order, and as few and as plain as can be.
void simplify_together(std::span<Layout* const> layouts);

// The axis along which vectors move these tensors most cheaply, if `unroll` of them are stored at a time.
int choose_vector_axis(std::span<const Layout> loaded, std::span<const Layout> stored, int lanes,
                       int unroll = 1);

// The offset of each element, in row-major order.
std::vector<int64_t> offsets_of(const Layout& layout);

}  // namespace convc
