// Holds a model's nodes to the table of operators, before any is translated.
#pragma once

#include <string>

#include "frontend/onnx/document.h"

namespace convc::importer {

// Throws one Error that lists every operator, attribute and used output in the body that the table lacks.
// A branch is checked only when it is taken.
void check_support(const Body& body, const std::string& file);

}  // namespace convc::importer
