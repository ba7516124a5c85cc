// Proves that a loop program is well formed, and that each access lies inside its buffer.
#pragma once

#include "loop/ir.h"

namespace convc::loop {

// Throws an InternalError that names the function and the statement at fault.
void verify(const Program& program);

}  // namespace convc::loop
