// Replaces each call of a model's own functions with the function's nodes.
#pragma once

#include "frontend/onnx/document.h"

namespace convc::importer {

// Afterwards the document's body calls no function, and no attribute in it is a reference.
void inline_functions(Document& document);

}  // namespace convc::importer
