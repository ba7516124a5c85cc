// ONNX's element types, and the type that holds each in convc.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "graph/stored_type.h"
#include "support/error.h"

namespace convc::importer {

struct ElementType {
  int64_t code;  // in TensorProto.DataType
  std::string_view name;
  StoredType stored;
  DType held_as;

  // The type of an input, an output or a tensor file.
  DType get_port_type() const { return held_as == DType::Float64 ? DType::Float32 : held_as; }

  // The range of a type that is not a float.
  double lowest() const;
  double highest() const;
};

// A tensor of the model, with the element type that the model gives it.
struct SourceTensor {
  std::shared_ptr<const Tensor> tensor;
  const ElementType* type = nullptr;
};

const ElementType* find_element_type(int64_t code);  // null if convc has none

// Throws an Error that names `subject` if convc has no type for the code.
const ElementType& element_type(int64_t code, std::string_view subject, const Location& where);

// The one that is held as itself.
const ElementType& element_type(DType type);

}  // namespace convc::importer
