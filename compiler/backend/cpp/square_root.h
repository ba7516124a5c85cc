// The overloads of `square_root` in a generated source. sqrtf may set errno, so compilers neither vectorise
// it nor do without the math library.
#pragma once

#include <set>
#include <string>

namespace convc::cpp_backend {

// The lanes of the overloads that one of this many lanes is built from, with its own.
std::set<int> square_root_widths(int lanes);

std::string define_square_roots(const std::set<int>& widths);

}  // namespace convc::cpp_backend
