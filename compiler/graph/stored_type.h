// Numbers as files store them, and their conversion to a tensor's own elements.
#pragma once

#include <string_view>

#include "graph/tensor.h"
#include "support/error.h"

namespace convc {

struct StoredType {
  enum class Kind : uint8_t { Float, BrainFloat, Signed, Unsigned, Bool };
  Kind kind = Kind::Float;
  int64_t bytes = 4;
  bool big_endian = false;
};

// An unsigned integer of at most 8 bytes.
uint64_t decode_unsigned(std::string_view bytes, bool big_endian = false);

// Whether a tensor of this type has its elements just as they are stored.
bool is_stored_as(const StoredType& stored, DType type);

// Fills the tensor from `raw`, which has just as many elements. Floats go into Float32, or a float64 into
// Float64, and integers into a type at least as wide. A value that is still too large is an Error that begins
// with `subject`.
void decode_elements(std::string_view raw, const StoredType& stored, Tensor& tensor, std::string_view subject,
                     const Location& where);

}  // namespace convc
