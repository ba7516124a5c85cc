// The C++ part of NAME.h: constexpr shapes, and a class that owns a workspace and takes spans.
#pragma once

#include <string>

#include "loop/ir.h"
#include "support/target.h"

namespace convc {

// A source that defines this before it includes NAME.h gets only the C interface.
constexpr const char* no_class_macro = "CONVC_NO_CLASS";

// Under directives that hide it from C and from C++ before 20.
std::string header_class(const loop::Program& program, const Target& target);

}  // namespace convc
