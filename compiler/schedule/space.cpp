#include "schedule/space.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <ranges>
#include <tuple>

#include "support/arithmetic.h"

namespace convc {
namespace {

using Change = std::function<std::optional<Layout>(const Layout&)>;

// Changes all the layouts, or none.
void change_all(std::span<Layout* const> layouts, const Change& change) {
  std::vector<Layout> changed;
  for (const Layout* layout : layouts) {
    std::optional<Layout> result = change(*layout);
    if (!result) return;
    changed.push_back(std::move(*result));
  }
  for (size_t i = 0; i < layouts.size(); ++i) *layouts[i] = std::move(changed[i]);
}

// Each digit as an axis of its own.
Shape digit_extents(const Layout& layout) {
  Shape extents;
  for (const Layout::Axis& digits : layout.axes) {
    for (const Layout::Digit& digit : digits) extents.push_back(digit.extent);
  }
  return extents.empty() ? Shape{1} : extents;
}

// How many of the `unroll` vectors of a turn lie side by side, when vectors run along the axis.
int64_t neighbours(const Layout& layout, int axis, int unroll) {
  const Axes order = storage_order(layout);
  int64_t run = 1;
  for (const int other : std::views::reverse(order)) {
    if (other == axis || layout.stride(other) != run) break;
    run *= std::min(layout.extent(other), unroll / run);
  }
  return run;
}

// Roughly the instructions for one vector of `count` elements.
double access_cost(const Layout& layout, int axis, int64_t count, bool is_store) {
  const Layout::Axis& digits = layout.axes[axis];
  const int64_t stride = layout.stride(axis);
  const bool stays_in_digit = digits.size() <= 1 || digits.back().extent % count == 0;
  const auto each_lane = static_cast<double>(count);
  if (!stays_in_digit) return each_lane * 4;
  if (stride == 0) return 0.5;
  if (stride == 1 && count % 4 == 0) return 1;
  if (!is_store && std::abs(stride) <= 2 && count >= 4) return 3;
  return is_store ? each_lane * 1.25 : each_lane;
}

}  // namespace

Axes storage_order(const Layout& layout) {
  Axes order = all_axes(layout.rank());
  std::ranges::sort(order, {}, [&](int axis) {
    return std::tuple(layout.stride(axis) != 0, -std::abs(layout.stride(axis)), axis);
  });
  return order;
}

void simplify_together(std::span<Layout* const> layouts) {
  for (const Layout* model : layouts) {
    const Shape shape = digit_extents(*model);
    change_all(layouts, [&](const Layout& layout) { return layout.reshaped(shape); });
  }
  const Axes order = storage_order(*layouts[0]);
  change_all(layouts, [&](const Layout& layout) { return layout.transposed(order); });
  for (int axis = layouts[0]->rank() - 1; axis > 0; --axis) {
    change_all(layouts, [&](const Layout& layout) {
      const Layout merged = layout.merged(axis - 1, axis);
      return merged.axes[axis - 1].size() <= 1 ? std::optional(merged) : std::nullopt;
    });
  }
}

int choose_vector_axis(std::span<const Layout> loaded, std::span<const Layout> stored, int lanes,
                       int unroll) {
  constexpr double arithmetic_cost = 3;
  constexpr double transposed_share = 0.4;  // of the cost of storing lane by lane
  const Layout& first = stored.empty() ? loaded.front() : stored.front();
  const auto cost_per_element = [&](int axis) {
    const int64_t extent = first.extent(axis);
    const int64_t count = std::min<int64_t>(extent, lanes);
    double cost = arithmetic_cost;
    for (const Layout& layout : loaded) cost += access_cost(layout, axis, count, false);
    for (const Layout& layout : stored) {
      const bool is_transposed = neighbours(layout, axis, unroll) >= transposed_square;
      cost += access_cost(layout, axis, count, true) * (is_transposed ? transposed_share : 1);
    }
    return cost * static_cast<double>(ceil_div(extent, lanes)) / static_cast<double>(extent);
  };
  Axes axes = storage_order(first);
  std::ranges::reverse(axes);
  return axes.empty() ? 0 : std::ranges::min(axes, {}, cost_per_element);
}

std::vector<int64_t> offsets_of(const Layout& layout) {
  std::vector<int64_t> offsets{layout.offset};
  for (const Layout::Axis& digits : layout.axes) {
    for (const Layout::Digit& digit : digits) {
      std::vector<int64_t> finer;
      finer.reserve(offsets.size() * digit.extent);
      for (const int64_t offset : offsets) {
        for (int64_t i = 0; i < digit.extent; ++i) finer.push_back(offset + i * digit.stride);
      }
      offsets = std::move(finer);
    }
  }
  return offsets;
}

}  // namespace convc
