// Elementary functions of Float64, as vector code without branches. Each is within a few units in the last
// place, and pow is exact where its result is representable. NaN gives NaN.
#pragma once

#include <optional>

#include "loop/builder.h"

namespace convc::lower::float64 {

using loop::Val;

Val exp(Val x);
Val log(Val x);
Val pow(Val base, Val exponent, std::optional<double> known_exponent);
Val erf(Val x);
Val sigmoid(Val x);
Val tanh(Val x);

// Above |x| = 2^20, a result near zero has an absolute error of up to 1e-18.
Val sin(Val x);
Val cos(Val x);

// As std::fmod, and exact. The operands may also be Float32. `known_divisor` is the divisor's value, if it is
// a constant.
Val remainder(Val dividend, Val divisor, std::optional<double> known_divisor);

}  // namespace convc::lower::float64
