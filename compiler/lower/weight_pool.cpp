#include "lower/weight_pool.h"

#include <algorithm>
#include <string_view>

#include <fmt/format.h>

#include "support/arithmetic.h"
#include "support/error.h"
#include "support/limits.h"

namespace convc::lower {
namespace {

std::string_view bytes_of(std::span<const float> floats) {
  return {reinterpret_cast<const char*>(floats.data()), floats.size_bytes()};
}

}  // namespace

void WeightPool::reserve(int64_t bytes) {
  floats_.reserve(std::min(bytes, limits::packed_weight_bytes) / sizeof(float));
}

int64_t WeightPool::add(std::span<const float> floats, DType element) {
  const int64_t alignment = std::max(alignment_, floats_for(element, 1));
  const int64_t offset = round_up(std::ssize(floats_), alignment);
  const auto [known, is_new] =
      offsets_by_hash_.try_emplace(std::hash<std::string_view>{}(bytes_of(floats)), offset);
  if (!is_new && known->second % alignment == 0 &&
      bytes_of(std::span(floats_).subspan(known->second)).starts_with(bytes_of(floats))) {
    return known->second;
  }
  const int64_t bytes = (offset + std::ssize(floats)) * int64_t{sizeof(float)};
  if (bytes > limits::packed_weight_bytes) {
    throw Error({},
                fmt::format("the packed weights are past the limit of {} bytes", limits::packed_weight_bytes),
                "--optimize size keeps the weights near the model's own size");
  }
  floats_.resize(offset);
  floats_.insert(floats_.end(), floats.begin(), floats.end());
  return offset;
}

int64_t WeightPool::add(const Tensor& tensor) {
  if (tensor.type() == DType::Float32) return add(tensor.floats());
  std::vector<float> holders(floats_for(tensor.type(), tensor.size()));
  std::ranges::copy(tensor.bytes(), std::as_writable_bytes(std::span(holders)).begin());
  return add(holders, tensor.type());
}

}  // namespace convc::lower
