// Prints one loop function as a C++ function.
#pragma once

#include <string>
#include <vector>

#include "backend/cpp/prelude.h"
#include "loop/parts.h"

namespace convc::cpp_backend {

// `identifiers` names each function. The parameters are the buffers, then the share if there are several, or
// the pool if the function takes it.
std::string print_kernel(const loop::CutFunctions& functions, int position,
                         const std::vector<std::string>& identifiers, Prelude& prelude);

}  // namespace convc::cpp_backend
