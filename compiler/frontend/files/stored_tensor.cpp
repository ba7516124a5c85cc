#include "frontend/files/stored_tensor.h"

#include <cstring>

#include <fmt/core.h>

#include "graph/infer.h"
#include "support/arithmetic.h"
#include "support/files.h"

namespace convc {
namespace {

using Kind = StoredType::Kind;

DType tensor_type(const StoredType& type) {
  switch (type.kind) {
    case Kind::Float:
    case Kind::BrainFloat: return DType::Float32;
    case Kind::Bool: return DType::Bool;
    case Kind::Unsigned: return type.bytes == 1 ? DType::UInt8 : DType::Int64;
    case Kind::Signed: break;
  }
  if (type.bytes == 1) return DType::Int8;
  return type.bytes == 4 ? DType::Int32 : DType::Int64;
}

// In Fortran's order the first index moves fastest.
Tensor from_fortran_order(const Tensor& stored) {
  Tensor tensor(stored.type(), stored.shape());
  const int64_t width = traits(stored.type()).bytes;
  for (int64_t from = 0, count = stored.size(); from < count; ++from) {
    int64_t to = 0;
    int64_t rest = from;
    for (const int64_t size : stored.shape()) {
      to = to * size + rest % size;
      rest /= size;
    }
    std::memcpy(&tensor.bytes()[to * width], &stored.bytes()[from * width], width);
  }
  return tensor;
}

}  // namespace

void StoredTensor::check_size(int64_t bytes) const {
  const int64_t needed = saturating_multiply(element_count(shape), type.bytes);
  if (needed == bytes) return;
  throw Error({.file = file.string()},
              fmt::format("{} is {} and so takes {} bytes, but the file has {} for it", subject,
                          format_shape(shape), needed, bytes),
              needed > bytes ? "the file is truncated or damaged: copy or save it again"
                             : "the file is damaged, or something was appended to it: save it again");
}

Tensor StoredTensor::read() const {
  const Location where{.file = file.string()};
  check_shape(shape, where);
  Tensor tensor(tensor_type(type), shape);
  if (is_stored_as(type, tensor.type())) {
    read_file_part(file, offset, tensor.bytes());
  } else {
    decode_elements(read_file_part(file, offset, tensor.size() * type.bytes), type, tensor, subject, where);
  }
  if (fortran_order) return from_fortran_order(tensor);
  return tensor;
}

}  // namespace convc
