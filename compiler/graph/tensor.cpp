#include "graph/tensor.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <utility>

#include "support/error.h"
#include "support/limits.h"

namespace convc {
namespace {

size_t byte_count(DType type, const Shape& shape) {
  ensure(std::ranges::all_of(shape, [](int64_t size) { return size >= 0; }), "no size is negative");
  ensure(element_count(shape) <= limits::tensor_elements, "a tensor's size was checked against the limit");
  return element_count(shape) * traits(type).bytes;
}

template <class Element>
Element load(std::span<const std::byte> bytes, int64_t index) {
  Element element;
  std::memcpy(&element, &bytes[index * sizeof(Element)], sizeof(Element));
  return element;
}

template <class Element>
void store(std::span<std::byte> bytes, int64_t index, Element element) {
  std::memcpy(&bytes[index * sizeof(Element)], &element, sizeof(Element));
}

template <class Integer>
Integer saturate(double value) {
  using Limits = std::numeric_limits<Integer>;
  if (std::isnan(value)) return 0;
  if (value <= static_cast<double>(Limits::min())) return Limits::min();
  if (value >= static_cast<double>(Limits::max())) return Limits::max();
  return static_cast<Integer>(value);
}

template <class Element>
Tensor tensor_of(DType type, Shape shape, std::span<const Element> values) {
  ensure(element_count(shape) == std::ssize(values), "a tensor has as many values as its shape says");
  Tensor tensor(type, std::move(shape));
  std::ranges::copy(std::as_bytes(values), tensor.bytes().begin());
  return tensor;
}

}  // namespace

Tensor::Tensor(DType type, Shape shape)
    : type_(type), shape_(std::move(shape)), bytes_(byte_count(type, shape_)) {}

Tensor Tensor::of_floats(Shape shape, std::span<const float> values) {
  return tensor_of(DType::Float32, std::move(shape), values);
}

Tensor Tensor::of_integers(Shape shape, std::span<const int64_t> values) {
  return tensor_of(DType::Int64, std::move(shape), values);
}

std::span<float> Tensor::floats() {
  ensure(type_ == DType::Float32, "only a float32 tensor is read as floats");
  return {reinterpret_cast<float*>(bytes_.data()), bytes_.size() / sizeof(float)};
}

std::span<const float> Tensor::floats() const {
  ensure(type_ == DType::Float32, "only a float32 tensor is read as floats");
  return {reinterpret_cast<const float*>(bytes_.data()), bytes_.size() / sizeof(float)};
}

double Tensor::at(int64_t index) const {
  switch (type_) {
    case DType::Float32: return load<float>(bytes_, index);
    case DType::Float64: return load<double>(bytes_, index);
    case DType::UInt8:
    case DType::Bool: return load<uint8_t>(bytes_, index);
    case DType::Int8: return load<int8_t>(bytes_, index);
    case DType::Int16: return load<int16_t>(bytes_, index);
    case DType::Int32: return load<int32_t>(bytes_, index);
    case DType::Int64: return static_cast<double>(load<int64_t>(bytes_, index));
  }
  return 0;
}

void Tensor::set(int64_t index, double value) {
  switch (type_) {
    case DType::Float32: store(bytes_, index, static_cast<float>(value)); break;
    case DType::Float64: store(bytes_, index, value); break;
    case DType::UInt8: store(bytes_, index, saturate<uint8_t>(value)); break;
    case DType::Int8: store(bytes_, index, saturate<int8_t>(value)); break;
    case DType::Int16: store(bytes_, index, saturate<int16_t>(value)); break;
    case DType::Int32: store(bytes_, index, saturate<int32_t>(value)); break;
    case DType::Int64: store(bytes_, index, saturate<int64_t>(value)); break;
    case DType::Bool: store(bytes_, index, static_cast<uint8_t>(value != 0)); break;
  }
}

std::vector<int64_t> Tensor::integers() const {
  std::vector<int64_t> values(size());
  for (int64_t i = 0; i < std::ssize(values); ++i) {
    values[i] = type_ == DType::Int64 ? load<int64_t>(bytes_, i) : saturate<int64_t>(at(i));
  }
  return values;
}

Tensor Tensor::reshaped(Shape shape) const {
  ensure(element_count(shape) == size(), "a reshape keeps the number of elements");
  Tensor result = *this;
  result.shape_ = std::move(shape);
  return result;
}

}  // namespace convc
