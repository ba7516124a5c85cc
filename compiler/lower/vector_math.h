// Elementary functions as straight-line vector code, so that they are the same on every target. Their
// relative error is under 1e-6. NaN gives NaN.
#pragma once

#include "loop/builder.h"

namespace convc::lower::math {

using loop::Val;

Val max(Val a, Val b);
Val min(Val a, Val b);
// Cheaper than max and min, for a bound that is not NaN.
Val at_least(Val x, Val low);
Val at_most(Val x, Val high);
Val raise_to(Val x, Val low);  // as at_least, but a NaN gives `low` too

// These four, like those above, also take Float64.
Val abs(Val x);
Val sqrt(Val x);
Val round(Val x);
Val floor(Val x);
// Cheaper than round, for x within 2^22 of zero.
Val round_small(Val x);
// round(x) + offset as Int32, for x above -2^22. Past 2^22 it is only sure to be as large as that.
Val round_to_integers(Val x, double offset);
Val exp(Val x);
Val log(Val x);
// Exact whenever the result is a float32.
Val pow(Val base, Val exponent);
Val pow(Val base, double exponent);
// pow(base, exponent) from `size`, which is pow(abs(base), exponent). It also takes Float64.
Val apply_sign_of_power(Val base, Val exponent, Val size);
Val erf(Val x);

Val sigmoid(Val x);
Val tanh(Val x);

// For any finite x. They never leave [-1, 1].
Val sin(Val x);
Val cos(Val x);

}  // namespace convc::lower::math
