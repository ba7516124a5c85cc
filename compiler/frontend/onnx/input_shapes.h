// Gives the open axes of a model's inputs their sizes.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "frontend/onnx/document.h"
#include "support/error.h"

namespace convc::importer {

// One shape for each input: the one that is `given` by name, or else the declared one. An open batch axis
// is 1, unless a given shape has a batch axis of the same name.
std::vector<Shape> resolve_input_shapes(const std::vector<DeclaredInput>& declared,
                                        const std::map<std::string, Shape>& given, const Location& where);

// Whether the shape has the input's rank and each of its fixed sizes. An axis declared as 0 takes any size.
bool fits(const DeclaredInput& input, const Shape& shape);

// "<batch>x3x224x<width>".
std::string format_declared_shape(const DeclaredInput& input);

}  // namespace convc::importer
