#include "schedule/layout.h"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/error.h"

namespace convc {
namespace {

using Digit = Layout::Digit;

// Adds a less significant digit, joined to the last one if they step through memory as one.
void append(Layout::Axis& digits, Digit digit) {
  if (digit.extent == 1) return;
  if (!digits.empty() && digits.back().stride == digit.stride * digit.extent) {
    digit.extent *= digits.back().extent;
    digits.pop_back();
  }
  digits.push_back(digit);
}

int64_t extent_of(const Layout::Axis& digits) {
  int64_t extent = 1;
  for (const Digit& digit : digits) extent *= digit.extent;
  return extent;
}

// Removes the least significant digits that span `extent`, splitting one if need be.
std::optional<Layout::Axis> take_least(Layout::Axis& digits, int64_t extent) {
  Layout::Axis taken;
  while (extent > 1) {
    const Digit last = digits.back();
    const int64_t part = std::min(extent, last.extent);
    if (std::max(extent, last.extent) % part != 0) return std::nullopt;
    taken.insert(taken.begin(), {part, last.stride});
    digits.pop_back();
    if (part < last.extent) digits.push_back({last.extent / part, last.stride * part});
    extent /= part;
  }
  return taken;
}

int64_t offset_along(const Layout::Axis& digits, int64_t position) {
  int64_t offset = 0;
  for (const Digit& digit : std::views::reverse(digits)) {
    offset += position % digit.extent * digit.stride;
    position /= digit.extent;
  }
  return offset;
}

// The digits of a slice, relative to its first element.
std::optional<Layout::Axis> slice_digits(Layout::Axis digits, Slice::Range range) {
  Layout::Axis result;
  if (range.count == 1 || range.step == 0 || digits.size() == 1) {
    append(result, {range.count, digits.empty() ? 0 : digits.back().stride * range.step});
    return result;
  }
  const int64_t run = extent_of(digits) / digits.front().extent;
  const int64_t last = range.start + (range.count - 1) * range.step;
  if (range.start / run == last / run) {
    digits.erase(digits.begin());
    return slice_digits(digits, {range.start % run, range.count, range.step});
  }
  if (range.step != 1 || range.start % run != 0 || range.count % run != 0) return std::nullopt;
  digits.front().extent = range.count / run;
  return digits;
}

// The offset of the element that is furthest in the direction of `sign`.
int64_t extreme(const Layout& layout, int64_t sign) {
  int64_t offset = layout.offset;
  for (const Layout::Axis& digits : layout.axes) {
    for (const Digit& digit : digits) {
      if (digit.stride * sign > 0) offset += (digit.extent - 1) * digit.stride;
    }
  }
  return offset;
}

}  // namespace

Layout Layout::row_major(const Shape& shape) {
  return dense(shape, convc::rank(shape) - 1);
}

Layout Layout::dense(const Shape& shape, int inner) {
  Layout layout{std::vector<Axis>(shape.size())};
  if (shape.empty()) return layout;
  append(layout.axes[inner], {shape[inner], 1});
  int64_t stride = shape[inner];
  for (int axis = layout.rank() - 1; axis >= 0; --axis) {
    if (axis == inner) continue;
    append(layout.axes[axis], {shape[axis], stride});
    stride *= shape[axis];
  }
  return layout;
}

int64_t Layout::extent(int axis) const {
  return extent_of(axes[axis]);
}

Shape Layout::shape() const {
  Shape shape(axes.size());
  std::ranges::transform(axes, shape.begin(), extent_of);
  return shape;
}

int64_t Layout::stride(int axis) const {
  return axes[axis].empty() ? 0 : axes[axis].back().stride;
}

bool Layout::is_plain() const {
  return std::ranges::all_of(axes, [](const Axis& digits) { return digits.size() <= 1; });
}

int64_t Layout::lowest() const {
  return extreme(*this, -1);
}

int64_t Layout::highest() const {
  return extreme(*this, 1);
}

Layout Layout::transposed(const Axes& order) const {
  Layout result{{}, offset};
  for (const int axis : order) result.axes.push_back(axes[axis]);
  return result;
}

Layout Layout::broadcast(const Shape& shape) const {
  Layout result = *this;
  for (int axis = 0; axis < rank(); ++axis) {
    if (axes[axis].empty()) append(result.axes[axis], {shape[axis], 0});
  }
  return result;
}

std::optional<Layout> Layout::reshaped(const Shape& shape) const {
  Axis digits = merged(0, rank() - 1).axes.front();
  Layout result{std::vector<Axis>(shape.size()), offset};
  for (int axis = result.rank() - 1; axis >= 0; --axis) {
    const std::optional<Axis> taken = take_least(digits, shape[axis]);
    if (!taken) return std::nullopt;
    result.axes[axis] = *taken;
  }
  return result;
}

std::optional<Layout> Layout::sliced(int axis, Slice::Range range) const {
  const std::optional<Axis> digits = slice_digits(axes[axis], range);
  if (!digits) return std::nullopt;
  Layout result = *this;
  result.axes[axis] = *digits;
  result.offset += offset_along(axes[axis], range.start);
  return result;
}

std::optional<Layout> Layout::sliced(const Slice& slice) const {
  std::optional<Layout> result = *this;
  for (int axis = 0; result && axis < rank(); ++axis) result = result->sliced(axis, slice.ranges[axis]);
  return result;
}

Layout Layout::part(int axis, Slice::Range range) const {
  const std::optional<Layout> result = sliced(axis, range);
  if (!result) throw InternalError("a slice cuts through a digit of " + to_string(*this));
  return *result;
}

Layout Layout::merged(int first, int last) const {
  Axis digits;
  for (int axis = first; axis <= last; ++axis) {
    for (const Digit& digit : axes[axis]) append(digits, digit);
  }
  Layout result = *this;
  const auto place = result.axes.erase(result.axes.begin() + first, result.axes.begin() + last + 1);
  result.axes.insert(place, digits);
  return result;
}

std::string to_string(const Layout& layout) {
  std::vector<std::string> axes;
  for (const Layout::Axis& digits : layout.axes) {
    std::vector<std::string> texts;
    for (const Digit& digit : digits) texts.push_back(fmt::format("{}:{}", digit.extent, digit.stride));
    axes.push_back(texts.empty() ? "1" : fmt::format("{}", fmt::join(texts, " ")));
  }
  return fmt::format("[{}] + {}", fmt::join(axes, ", "), layout.offset);
}

}  // namespace convc
