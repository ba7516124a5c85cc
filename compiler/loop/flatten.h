// Runs a function's loops at compile time, which leaves straight-line code.
#pragma once

#include <span>
#include <vector>

#include "loop/ir.h"

namespace convc::loop {

struct FlatFunction {
  Function function;              // it has no loop, variable or prefetch
  std::vector<BufferId> sources;  // for each of its buffers, which of the original's it is
};

// `contents` has an entry for each buffer, which is empty unless the buffer holds constants. Those become
// part of the code, and products with 1 or -1 become sums. Zero terms are dropped unless `keeps_bits` is set,
// since that loses a NaN, or the sign of a zero.
//
// The function has one share and calls no other.
FlatFunction flatten(const Function& function, std::span<const std::span<const float>> contents,
                     bool keeps_bits);

}  // namespace convc::loop
