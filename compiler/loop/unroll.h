// --unroll full: a program without loops, whose weights are constants in its code.
#pragma once

#include "loop/ir.h"

namespace convc::loop {

// The entry keeps its calls, in their order. Only the tables that data indexes are left in the weights.
// Throws an Error if the code would be past the limit on statements.
//
// No function has several shares.
Program unroll_fully(Program program);

}  // namespace convc::loop
