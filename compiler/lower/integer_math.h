// The functions of Int32 and Int64 that take more than one opcode. They wrap, and none traps.
#pragma once

#include <optional>

#include "loop/builder.h"

namespace convc::lower::integer {

using loop::Val;

Val abs(Val x);

// The quotient is truncated, and a divisor of 0 gives 0. `known_divisor` is its value, if it is a constant.
Val divide(Val dividend, Val divisor, std::optional<double> known_divisor);
Val remainder(Val dividend, Val divisor, std::optional<double> known_divisor);

// A negative exponent gives the truncated reciprocal.
Val pow(Val base, Val exponent, std::optional<double> known_exponent);

}  // namespace convc::lower::integer
