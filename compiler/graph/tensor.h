// A dense, row-major array with its elements.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "support/dtype.h"
#include "support/shape.h"

namespace convc {

class Tensor {
 public:
  Tensor(DType type, Shape shape);  // zeros
  static Tensor of_floats(Shape shape, std::span<const float> values);
  static Tensor of_integers(Shape shape, std::span<const int64_t> values);  // Int64

  DType type() const { return type_; }
  const Shape& shape() const { return shape_; }
  int64_t size() const { return element_count(shape_); }

  std::span<std::byte> bytes() { return bytes_; }
  std::span<const std::byte> bytes() const { return bytes_; }
  std::span<float> floats();  // Float32 only
  std::span<const float> floats() const;

  // Any type. Storing into an integer type drops the fraction and saturates; into Bool, tests against zero.
  double at(int64_t index) const;
  void set(int64_t index, double value);
  std::vector<int64_t> integers() const;  // exact for Int64

  Tensor reshaped(Shape shape) const;
  bool operator==(const Tensor&) const = default;

 private:
  DType type_;
  Shape shape_;
  std::vector<std::byte> bytes_;
};

}  // namespace convc
