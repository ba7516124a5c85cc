// Cuts straight-line code into short functions, since compilers take more than linear time over a long one.
#pragma once

#include <vector>

#include "loop/ir.h"

namespace convc::loop {

// Calling the parts in turn does what the function does. Each takes the function's buffers. If values live
// from one part to the next, all take one more buffer, which carries those.
std::vector<Function> split(const Function& flat);

}  // namespace convc::loop
