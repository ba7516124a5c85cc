// Puts a function's statements in an order that follows from what they compute.
//
// C++ does not say which operand of `f(x) * g(y)` is evaluated first, so the order in which a kernel calls
// the builder depends on the compiler that built convc. The generated code must not.
#pragma once

#include <span>

#include "loop/ir.h"

namespace convc::loop {

// One of the bodies of one call of Builder::interleave. Other values have zeros.
struct Strand {
  int interleaving = 0;
  int number = 0;
};

// Statements with effects, loops, variables and clamps stay where they are. Between two of them come the
// integers, then the named loads by address, and then the other values in the order in which operands name
// them, with strands taking turns. Values, integers and tables are numbered anew to match.
//
// The function has no unused definition, and `strands` has an entry for each value.
void put_in_order(Function& function, std::span<const Strand> strands);

}  // namespace convc::loop
