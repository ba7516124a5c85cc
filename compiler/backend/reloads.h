// An unrolled window broadcasts one element for several taps, and loads it each time, since the register tile
// leaves no room to keep it. Compilers would merge those loads and spill, so both back ends make the repeats
// volatile.
#pragma once

#include <set>

#include "loop/ir.h"

namespace convc {

// The scalars that are loaded and broadcast in a block that has already done so with the same element.
std::set<loop::ValueId> find_reloads(const loop::Function& function);

}  // namespace convc
