// What the two reduction kernels share: how terms are read, and how they combine.
#pragma once

#include <span>

#include "graph/op.h"
#include "lower/kernel.h"
#include "lower/nest.h"

namespace convc::lower {

// Sets the neutral value, the way to combine and the longest chain. An arg max gets those of a maximum.
Accumulation accumulation_for(Reduce::Kind kind);

inline bool finds_index(Reduce::Kind kind) {
  return kind == Reduce::Kind::ArgMax || kind == Reduce::Kind::ArgMaxLast;
}

// The type in which the terms are combined.
DType choose_term_type(const Kernel& kernel, const Reduction& reduction);

// The prologue's value for the inputs' elements at these lanes, in `type`.
Val load_term(Builder& b, std::span<const View> inputs, const Expr& prologue, const Lanes& at, DType type);

// The first `count` lanes, followed by `filler` up to `lanes`.
Val fill_up(Val terms, int64_t count, int lanes, double filler);

}  // namespace convc::lower
