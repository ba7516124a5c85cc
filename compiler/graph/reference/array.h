// The reference's tensors, and its ways of walking through them.
#pragma once

#include <numeric>
#include <utility>
#include <variant>
#include <vector>

#include "graph/op.h"

namespace convc::reference {

// Dense and row-major.
template <class Real>
struct ArrayOf {
  Shape shape;
  std::vector<Real> values;

  ArrayOf() = default;
  explicit ArrayOf(Shape sizes, Real each = 0)
      : shape(std::move(sizes)), values(element_count(shape), each) {}
};

using Array = ArrayOf<double>;

// Int32 and Int64 tensors are held as int64_t, and all others as double.
using AnyArray = std::variant<Array, ArrayOf<int64_t>>;

// The number of elements in the axes from `first` up to `end`.
inline int64_t count_between(const Shape& shape, int first, int end) {
  return element_count(Shape(shape.begin() + first, shape.begin() + end));
}

// An axis of size 1 gets the stride 0, so that any index along it broadcasts.
inline Shape strides_of(const Shape& shape) {
  Shape strides;
  for (int axis = 0; axis < rank(shape); ++axis) {
    strides.push_back(shape[axis] == 1 ? 0 : count_between(shape, axis + 1, rank(shape)));
  }
  return strides;
}

inline int64_t offset_of(const Shape& index, const Shape& strides) {
  return std::inner_product(index.begin(), index.end(), strides.begin(), int64_t{0});
}

// Calls visit(index, position) for the elements of the shape from position `first` up to `end`, in row-major
// order.
template <class Visit>
void for_each_index(const Shape& shape, int64_t first, int64_t end, Visit visit) {
  Shape index(shape.size());
  for (int64_t axis = rank(shape) - 1, rest = first; rest > 0; --axis) {
    index[axis] = rest % shape[axis];
    rest /= shape[axis];
  }
  for (int64_t position = first; position < end; ++position) {
    visit(std::as_const(index), position);
    for (int axis = rank(shape) - 1; axis >= 0 && ++index[axis] == shape[axis]; --axis) index[axis] = 0;
  }
}

template <class Visit>
void for_each_index(const Shape& shape, Visit visit) {
  for_each_index(shape, 0, element_count(shape), visit);
}

}  // namespace convc::reference
