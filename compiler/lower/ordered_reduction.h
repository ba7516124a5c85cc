// Reductions under --math reproducible, whose order of terms follows from the shape alone.
#pragma once

#include "lower/kernel.h"

namespace convc::lower {

// Whether the order can change a bit of the result. Even a maximum's can, where it meets both zeros.
bool order_matters(const Kernel& kernel, const Reduction& reduction);

void emit_in_fixed_order(Kernel& kernel, const Reduction& reduction);

}  // namespace convc::lower
