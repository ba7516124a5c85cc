// Reductions and matrix products.
#include "graph/reference/arithmetic.h"

#include <cmath>

#include "graph/reference/scalar.h"

namespace convc::reference {
namespace {

template <class Real, class Combine>
ArrayOf<Real> accumulate(const ArrayOf<Real>& x, const Shape& shape, Real first, Combine combine) {
  ArrayOf<Real> result(shape, first);
  const Shape strides = strides_of(shape);
  for_each_index(x.shape, [&](const Shape& index, int64_t position) {
    Real& total = result.values[offset_of(index, strides)];
    total = combine(total, x.values[position]);
  });
  return result;
}

// A NaN counts as the largest, as in NumPy.
template <class Real>
ArrayOf<Real> arg_max(const ArrayOf<Real>& x, const ArrayOf<Real>& largest, int axis, bool last_wins) {
  ArrayOf<Real> result(largest.shape, -1);
  const Shape strides = strides_of(result.shape);
  for_each_index(x.shape, [&](const Shape& index, int64_t position) {
    const int64_t offset = offset_of(index, strides);
    const bool is_largest = x.values[position] == largest.values[offset] || std::isnan(x.values[position]);
    if (is_largest && (last_wins || result.values[offset] < 0))
      result.values[offset] = static_cast<Real>(index[axis]);
  });
  return result;
}

}  // namespace

template <class Real>
ArrayOf<Real> compute(const Reduce& reduce, InputsOf<Real> inputs, const Shape& shape) {
  const ArrayOf<Real>& x = *inputs[0];
  const auto sum = [&] { return accumulate(x, shape, Real{0}, [](Real a, Real b) { return add(a, b); }); };
  const auto largest = [&] { return accumulate(x, shape, lowest_value<Real>, max_keeping_nan<Real>); };
  switch (reduce.kind) {
    case Reduce::Kind::Sum: return sum();
    case Reduce::Kind::Mean: {
      ArrayOf<Real> mean = sum();
      const int64_t count = element_count(x.shape) / element_count(shape);
      for (Real& value : mean.values) value /= static_cast<Real>(count);
      return mean;
    }
    case Reduce::Kind::Product:
      return accumulate(x, shape, Real{1}, [](Real a, Real b) { return multiply(a, b); });
    case Reduce::Kind::Max: return largest();
    case Reduce::Kind::Min: return accumulate(x, shape, highest_value<Real>, min_keeping_nan<Real>);
    case Reduce::Kind::ArgMax: return arg_max(x, largest(), reduce.axes[0], false);
    case Reduce::Kind::ArgMaxLast: return arg_max(x, largest(), reduce.axes[0], true);
  }
  return {};
}

template <class Real>
ArrayOf<Real> compute(const MatMul& /*matmul*/, InputsOf<Real> inputs, const Shape& shape) {
  const ArrayOf<Real>& left = *inputs[0];
  const ArrayOf<Real>& right = *inputs[1];
  const int64_t depth = left.shape.back();
  const int64_t columns = shape.back();
  const Shape left_strides = strides_of(left.shape);
  Shape right_strides = strides_of(right.shape);
  right_strides[rank(shape) - 2] = 0;  // every row of the result reads the whole right matrix

  ArrayOf<Real> result(shape);
  for_each_index(Shape(shape.begin(), shape.end() - 1), [&](const Shape& index, int64_t row) {
    const int64_t left_row = offset_of(index, left_strides);
    const int64_t right_matrix = offset_of(index, right_strides);
    for (int64_t k = 0; k < depth; ++k) {
      const Real factor = left.values[left_row + k];
      for (int64_t column = 0; column < columns; ++column) {
        Real& sum = result.values[row * columns + column];
        sum = add(sum, multiply(factor, right.values[right_matrix + k * columns + column]));
      }
    }
  });
  return result;
}

template Array compute(const Reduce&, Inputs, const Shape&);
template Array compute(const MatMul&, Inputs, const Shape&);
template ArrayOf<int64_t> compute(const Reduce&, InputsOf<int64_t>, const Shape&);
template ArrayOf<int64_t> compute(const MatMul&, InputsOf<int64_t>, const Shape&);

}  // namespace convc::reference
