#include "graph/compare.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace convc {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

double find_max_finite_magnitude(const Tensor& tensor) {
  double largest = 0;
  for (int64_t i = 0, size = tensor.size(); i < size; ++i) {
    const double value = tensor.at(i);
    if (std::isfinite(value)) largest = std::max(largest, std::abs(value));
  }
  return largest;
}

int64_t load_int64(const Tensor& tensor, int64_t index) {
  int64_t value = 0;
  std::memcpy(&value, &tensor.bytes()[index * sizeof(value)], sizeof(value));
  return value;
}

double compute_error(const Tensor& actual, const Tensor& expected, int64_t index) {
  if (expected.type() == DType::Int64) {
    const auto [low, high] = std::minmax({load_int64(actual, index), load_int64(expected, index)});
    return static_cast<double>(static_cast<uint64_t>(high) - static_cast<uint64_t>(low));
  }
  const double a = actual.at(index);
  const double b = expected.at(index);
  if (std::isfinite(a) && std::isfinite(b)) return std::abs(a - b);
  return a == b || (std::isnan(a) && std::isnan(b)) ? 0 : infinity;
}

std::string format_element(const Tensor& tensor, int64_t index) {
  if (tensor.type() == DType::Int64) return fmt::to_string(load_int64(tensor, index));
  if (tensor.type() == DType::Float32) return fmt::format("{:.9g}", tensor.at(index));
  return fmt::to_string(tensor.at(index));
}

Shape unravel_index(int64_t flat_index, const Shape& shape) {
  Shape index(shape.size());
  for (int axis = rank(shape) - 1; axis >= 0; --axis) {
    index[axis] = flat_index % shape[axis];
    flat_index /= shape[axis];
  }
  return index;
}

}  // namespace

Comparison compare_elements(const Tensor& actual, const Tensor& expected, const ErrorLimit& get_limit) {
  if (actual.type() != expected.type() || actual.shape() != expected.shape()) {
    return {.mismatch = fmt::format("expected {} {}, actual {} {}", traits(expected.type()).name,
                                    format_shape(expected.shape()), traits(actual.type()).name,
                                    format_shape(actual.shape()))};
  }
  Comparison result;
  int64_t worst_index = -1;
  std::pair<double, double> worst_severity{-1, 0};  // the ratio, then the error: a limit may be 0
  for (int64_t i = 0, size = expected.size(); i < size; ++i) {
    const double error = compute_error(actual, expected, i);
    const double limit = std::isfinite(expected.at(i)) ? get_limit(i) : 0;
    const bool passes = error <= limit && error != infinity;
    if (!passes) ++result.failures;
    const double ratio = error == 0 ? 0 : error / limit;
    const std::pair severity{std::isnan(ratio) ? infinity : ratio, error};
    if (severity <= worst_severity) continue;
    worst_severity = severity;
    worst_index = i;
    result.limit = limit;
  }
  if (worst_index >= 0) {
    result.worst = {unravel_index(worst_index, expected.shape()), format_element(actual, worst_index),
                    format_element(expected, worst_index), worst_severity.second};
  }
  return result;
}

Comparison compare(const Tensor& actual, const Tensor& expected, const Tolerance& tolerance) {
  const double limit = tolerance.relative * find_max_finite_magnitude(expected) + tolerance.absolute;
  return compare_elements(actual, expected, [&](int64_t /*index*/) { return limit; });
}

std::string to_string(const Comparison& comparison) {
  if (!comparison.mismatch.empty()) return comparison.mismatch;
  const Comparison::Element& worst = comparison.worst;
  const std::string error = fmt::format("error {:.3g}, limit {:.3g}", worst.error, comparison.limit);
  if (comparison.passed()) return "nearest to its limit: " + error;
  const std::string count = comparison.failures == 1
                                ? "1 element exceeds its limit"
                                : fmt::format("{} elements exceed their limits", comparison.failures);
  return fmt::format("{}; the largest ratio of error to limit is at [{}]: expected {}, actual {}, {}", count,
                     fmt::join(worst.index, ", "), worst.expected, worst.actual, error);
}

}  // namespace convc
