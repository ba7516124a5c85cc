// Rounds Float32 values to the nearest value of a 16-bit format, with ties to even and overflow to infinity.
// The results are still Float32.
#pragma once

#include "loop/builder.h"

namespace convc::lower {

loop::Val round_to_float16(loop::Val x);
loop::Val round_to_bfloat16(loop::Val x);

}  // namespace convc::lower
