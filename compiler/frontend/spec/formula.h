// The arithmetic that a block may do on its parameters: `$width * 4`, `2 ** $index`, `$stride > 1`.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "support/error.h"

namespace convc::spec {

bool is_parameter_name(std::string_view text);

// Operators and their precedence are Python's. A comparison gives 1 or 0.
double evaluate_formula(std::string_view formula, const std::function<double(const std::string&)>& parameter,
                        const Location& where);

}  // namespace convc::spec
