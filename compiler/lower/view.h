// Reads and writes tensors of any layout, a vector at a time.
//
// The layout decides only how fast that is: adjacent elements are one access, a repeated one is a broadcast,
// and scattered ones are moved lane by lane. A load may also read, and drop, what lies between its elements;
// nothing outside the tensor's span is touched.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "loop/builder.h"
#include "schedule/layout.h"

namespace convc::lower {

using loop::Builder;
using loop::Index;
using loop::Val;
using Position = std::vector<Index>;  // one coordinate for each axis

struct View {
  loop::BufferId buffer = 0;
  Layout layout;
};

// `count` elements along one axis, `step` apart, that share a vector.
struct Lanes {
  Position first;
  int axis = 0;
  int64_t count = 1;
  int64_t step = 1;

  Position position(int64_t lane) const;
};

inline int64_t elements_in_float(DType element) {
  return traits(DType::Float32).bytes / traits(element).bytes;
}

// The narrowest vector that holds this many elements.
int lanes_for(int64_t count);
// Drops the last lanes, or adds zeros.
Val with_lanes(Val value, int lanes);

Index offset_of(Builder& b, const Layout& layout, const Position& position);
std::vector<Index> lane_offsets(Builder& b, const Layout& layout, const Lanes& lanes);

// These give floats in lanes_for(count) lanes, whatever the buffer holds. Spare lanes hold anything.
Val load(Builder& b, const View& view, const Lanes& lanes);
Val load(Builder& b, loop::BufferId buffer, std::span<const Index> offsets);
// Exactly this many adjacent elements, as floats.
Val load_adjacent(Builder& b, loop::BufferId buffer, const Index& first, int lanes);

// As `load`, in the arithmetic type of the buffer's elements, so that nothing is rounded.
Val load_exact(Builder& b, const View& view, const Lanes& lanes);
Val load_exact(Builder& b, loop::BufferId buffer, std::span<const Index> offsets);
DType get_loaded_type(const Builder& b, loop::BufferId buffer);

// As `load`, in the buffer's own type.
Val load_as_stored(Builder& b, loop::BufferId buffer, std::span<const Index> offsets);

void store(Builder& b, const View& view, const Lanes& lanes, Val value);
void store(Builder& b, loop::BufferId buffer, std::span<const Index> offsets, Val value);

// A partial vector is slow to load and to store. So one at the end of an axis of `extent` starts earlier, if
// that gives it `width` elements, and some results are made twice. Both times fall to the last share.
Lanes whole_vector(Lanes wanted, int width, int64_t extent);

}  // namespace convc::lower
