// The numbers of one tensor of weights, as float32.
#pragma once

#include <string>
#include <string_view>

#include "frontend/spec/field.h"
#include "graph/tensor.h"

namespace convc::spec {

// Uniform, and the same on every machine for the same name.
Tensor random_tensor(std::string_view name, const Shape& shape, double low, double high);

// From nested lists in the spec.
Tensor inline_tensor(const Field& list);

// From a file's tensor of any type, which an Error calls `what`.
Tensor finite_floats(Tensor tensor, const std::string& what, const Location& where);

}  // namespace convc::spec
