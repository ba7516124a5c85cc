#include "schedule/border.h"

#include <algorithm>

#include "support/error.h"

namespace convc {
namespace {

Slice::Range interior_range(const Layout& padded, const Pad& pad, int axis) {
  const Padding amount = pad.amounts[axis];
  return {amount.before, padded.extent(axis) - amount.before - amount.after};
}

// Where the next elements after the first `known` come from, and how many of them can be had at once. Mirrors
// and wraps may read what earlier ranges filled, so a border wider than the tensor takes few of them.
Slice::Range continuation(Fill::Kind kind, int64_t known, int64_t missing) {
  if (kind == Fill::Kind::Replicate || known == 1) return {known - 1, missing, 0};
  if (kind == Fill::Kind::Reflect) return {known - 2, std::min(missing, known - 1), -1};
  if (kind == Fill::Kind::Symmetric) return {known - 1, std::min(missing, known), -1};
  ensure(kind == Fill::Kind::Circular, "a pad has a fill that yields values");
  return {0, std::min(missing, known), 1};
}

// `line` starts with the tensor's `known` elements along the axis, and ends with the border on one side.
void extend(Border& border, const Layout& line, int axis, int64_t known, Fill::Kind kind) {
  while (known < line.extent(axis)) {
    const int64_t missing = line.extent(axis) - known;
    if (kind == Fill::Kind::Constant) {
      border.regions.push_back({line.part(axis, {known, missing})});
      return;
    }
    const Slice::Range source = continuation(kind, known, missing);
    border.regions.push_back({line.part(axis, {known, source.count}), line.part(axis, source)});
    known += source.count;
  }
}

// The two ends of an axis as one region. Threads that divide it then each fill the end next to their own
// rows.
Layout both_sides(const Layout& rows, int axis, int64_t width) {
  Layout sides = rows.part(axis, {0, width});
  const Layout::Digit side{2, (rows.extent(axis) - width) * rows.stride(axis)};
  sides.axes[axis].insert(sides.axes[axis].begin(), side);
  return sides;
}

}  // namespace

Layout interior_of(const Layout& padded, const Pad& pad) {
  Layout interior = padded;
  for (int axis = 0; axis < padded.rank(); ++axis) {
    interior = interior.part(axis, interior_range(padded, pad, axis));
  }
  return interior;
}

Border plan_border(const Layout& padded, const Pad& pad) {
  Border border{.value = pad.fill.value};
  // The last axis goes first, so that the others copy whole rows, corners included.
  for (int axis = padded.rank() - 1; axis >= 0; --axis) {
    Layout rows{padded.axes};
    for (int outer = 0; outer < axis; ++outer) rows = rows.part(outer, interior_range(padded, pad, outer));

    const auto [before, after] = pad.amounts[axis];
    const int64_t size = interior_range(padded, pad, axis).count;
    if (pad.fill.kind == Fill::Kind::Constant && before == after && before > 0) {
      border.regions.push_back({both_sides(rows, axis, before)});
      continue;
    }
    extend(border, rows.part(axis, {before + size - 1, before + size, -1}), axis, size, pad.fill.kind);
    extend(border, rows.part(axis, {before, size + after}), axis, size, pad.fill.kind);
  }
  return border;
}

}  // namespace convc
