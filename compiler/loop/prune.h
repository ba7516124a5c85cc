// Dead-code removal for the loop IR.
#pragma once

#include "loop/ir.h"

namespace convc::loop {

// Removes each Let and Define whose result nothing reads, so that kernels need not avoid making them.
void remove_unused(Function& function);

}  // namespace convc::loop
