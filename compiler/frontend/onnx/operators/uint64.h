// uint64 arithmetic, on Int64 values that have the same bits.
#pragma once

#include "frontend/onnx/element_type.h"
#include "graph/expr.h"

namespace convc::importer {

inline bool is_uint64(const ElementType& type) {
  return type.name == "uint64";
}

// Adds 2^63, which maps the order of uint64 to that of Int64, and back.
Expr flip_sign_bit(const Expr& x);

// The Int64 expression, with each step that depends on a sign replaced by its unsigned form.
Expr make_unsigned(const Expr& expr);

Expr convert_uint64_to_float(const Expr& x, DType type);

}  // namespace convc::importer
