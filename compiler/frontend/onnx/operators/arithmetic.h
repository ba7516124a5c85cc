// Elementwise arithmetic in ONNX's element types.
#pragma once

#include "frontend/onnx/call.h"

namespace convc::importer {

// The type in which to add or multiply elements of `type`: Int32 for the narrow integers, whose products a
// float32 would round.
DType get_accumulator_type(DType type);

// `formula` for operands of `type`, if it only compares and selects them, and so cannot overflow.
Expr specialize_comparison(const Expr& formula, const ElementType& type);

// Evaluates `formula` in `type`'s own arithmetic, so that an integer result wraps to that type's width.
ValueId calculate(GraphBuilder& b, const Expr& formula, const Values& operands, const ElementType& type);

}  // namespace convc::importer
