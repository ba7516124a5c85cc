// The ops that compute new numbers. Each takes its inputs, and the shape of its result.
#pragma once

#include <span>
#include <vector>

#include "graph/reference/array.h"
#include "graph/tensor.h"

namespace convc::reference {

template <class Real>
using InputsOf = std::span<const ArrayOf<Real>* const>;
using Inputs = InputsOf<double>;

Array load_array(const Tensor& tensor);

// Any op but an Elementwise.
Array compute_in_doubles(const Op& op, Inputs inputs, const Shape& shape);

// Any step but an Input or a Cast. `earlier` holds the values of the steps before it.
double evaluate_step(const Expr::Step& step, const std::vector<double>& earlier);
int64_t evaluate_step(const Expr::Step& step, const std::vector<int64_t>& earlier);

// `result` has its final shape, and may be one of the inputs.
void compute_elementwise(const Expr& expr, std::span<const AnyArray* const> inputs, AnyArray& result);

// These exist for double and int64_t. In integers, a Pool takes the maximum and a Resize has one tap.
template <class Real>
ArrayOf<Real> compute(const Reduce& reduce, InputsOf<Real> inputs, const Shape& shape);
template <class Real>
ArrayOf<Real> compute(const MatMul& matmul, InputsOf<Real> inputs, const Shape& shape);
template <class Real>
ArrayOf<Real> compute(const Pool& pool, InputsOf<Real> inputs, const Shape& shape);
template <class Real>
ArrayOf<Real> compute(const Resize& resize, InputsOf<Real> inputs, const Shape& shape);

Array compute(const Conv& conv, Inputs inputs, const Shape& shape);
Array compute(const ConvTranspose& conv, Inputs inputs, const Shape& shape);

}  // namespace convc::reference
