// The program's read-only floats, in the order in which they are first needed.
#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "graph/tensor.h"

namespace convc::lower {

class WeightPool {
 public:
  explicit WeightPool(int64_t alignment) : alignment_(alignment) {}

  // Each move to a larger block would fault all the pages in again.
  void reserve(int64_t bytes);

  // Returns the offset of the floats. Equal ones are stored once. Throws an Error past the limit on weights.
  // The offset is aligned for `element`, the type of the data that the floats hold.
  int64_t add(std::span<const float> floats, DType element = DType::Float32);
  int64_t add(const Tensor& tensor);  // as its bytes, whatever its type
  std::vector<float> take() && { return std::move(floats_); }

 private:
  int64_t alignment_;
  std::vector<float> floats_;
  std::unordered_map<size_t, int64_t> offsets_by_hash_;
};

}  // namespace convc::lower
