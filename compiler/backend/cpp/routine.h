// Prints a routine of a stream as one of the functions that NAME.h declares.
#pragma once

#include <string>
#include <vector>

#include "loop/ir.h"
#include "loop/routine.h"
#include "support/target.h"

namespace convc::cpp_backend {

// `identifiers` names each function of the program, and `weights` its weights.
std::string print_routine(const loop::Program& program, const loop::Routine& routine, const Target& target,
                          const std::vector<std::string>& identifiers, const std::string& weights);

}  // namespace convc::cpp_backend
