// The shape and the type of each op's result.
//
// An op that only moves or picks elements keeps their type, unless its fill does not fit that type. Sums and
// products of Int32, Int64 or Float64 keep theirs too, and so does a mean or a pool of Float64. An
// integer convolution gives Int32, and all other arithmetic Float32.
#pragma once

#include <span>
#include <string_view>

#include "graph/graph.h"

namespace convc {

// Throws an Error that gives the numbers if the op does not fit its inputs, or its result is past a limit.
Value infer(const Graph& graph, const Op& op, std::span<const ValueId> inputs, const Location& where);

// The type to which a Concat or a MatMul converts operands of these two types.
DType common_type(DType a, DType b);

// Throws an Error that begins with `subject` if a size is negative, or the shape is past a limit.
void check_shape(const Shape& shape, const Location& where, std::string_view subject = "a tensor");

void check_axis(int axis, const Shape& shape, const Location& where);

// The shape that both broadcast to, aligned at their last axes as in NumPy.
Shape broadcast_shapes(const Shape& a, const Shape& b, const Location& where);

}  // namespace convc
