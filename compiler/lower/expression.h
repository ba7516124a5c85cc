// Turns a graph's scalar expression into vector code.
#pragma once

#include <span>

#include "graph/expr.h"
#include "loop/builder.h"

namespace convc::lower {

// The inputs have equal lanes, and there is at least one. Each may have any type that holds its value
// exactly. A result that will be stored as bytes may come as Int32.
loop::Val evaluate(const Expr& expr, std::span<const loop::Val> inputs, DType stored = DType::Float32);

// As Function::Max and Function::Min, for floats or integers.
loop::Val compute_maximum(loop::Val a, loop::Val b);
loop::Val compute_minimum(loop::Val a, loop::Val b);

// Whether the expression takes so long that a processor cannot look far enough ahead to overlap several.
bool has_long_chain(const Expr& expr);

}  // namespace convc::lower
