// Where the elements of a tensor lie in a buffer.
//
// Each axis is a mixed-radix number, and each digit has its own stride. Most axes have one digit. Several let
// a flatten, a channel shuffle or a pixel shuffle be another view of the same memory instead of a copy.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "graph/op.h"
#include "support/shape.h"

namespace convc {

struct Layout {
  struct Digit {
    int64_t extent = 1;  // at least 2
    int64_t stride = 0;  // may be zero or negative
    bool operator==(const Digit&) const = default;
  };
  using Axis = std::vector<Digit>;  // most significant first; empty for an axis of size 1

  std::vector<Axis> axes;
  int64_t offset = 0;

  static Layout row_major(const Shape& shape);
  // Row-major, except that neighbours along `inner` are adjacent.
  static Layout dense(const Shape& shape, int inner);

  int rank() const { return static_cast<int>(axes.size()); }
  int64_t extent(int axis) const;
  Shape shape() const;
  int64_t stride(int axis) const;  // between the first two elements; 0 if there is only one
  bool is_plain() const;           // no axis has several digits
  bool is_contiguous(int axis) const { return extent(axis) == 1 || stride(axis) == 1; }
  int64_t lowest() const;
  int64_t highest() const;

  // Views of the same memory. Those that are optional exist unless they would cut through a digit.
  Layout transposed(const Axes& order) const;
  Layout broadcast(const Shape& shape) const;
  std::optional<Layout> reshaped(const Shape& shape) const;
  std::optional<Layout> sliced(int axis, Slice::Range range) const;
  std::optional<Layout> sliced(const Slice& slice) const;

  // For callers that know the view to exist: a slice of a plain axis, or axes `first` to `last` as one.
  Layout part(int axis, Slice::Range range) const;
  Layout merged(int first, int last) const;

  bool operator==(const Layout&) const = default;
};

// "[1, 64:1, 56:3712, 56:64] + 3776": the extent and the stride of each digit.
std::string to_string(const Layout& layout);

}  // namespace convc
