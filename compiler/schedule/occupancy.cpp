#include "schedule/occupancy.h"

#include <algorithm>
#include <bit>
#include <iterator>

namespace convc {
namespace {

using Ranges = std::map<int64_t, int64_t>;

// The tree's nodes that meet some steps.
struct Cover {
  std::vector<int64_t> inside;  // the largest that lie within them
  std::vector<int64_t> above;   // those that hold these
};

void cover_steps(int64_t node, int64_t start, int64_t count, int64_t first, int64_t last, Cover& cover) {
  if (start > last || start + count <= first) return;
  if (first <= start && start + count - 1 <= last) {
    cover.inside.push_back(node);
    return;
  }
  cover.above.push_back(node);
  cover_steps(2 * node, start, count / 2, first, last, cover);
  cover_steps(2 * node + 1, start + count / 2, count / 2, first, last, cover);
}

void add_range(Ranges& ranges, int64_t start, int64_t end) {
  auto next = ranges.upper_bound(start);
  for (; next != ranges.end() && next->first <= end; next = ranges.erase(next))
    end = std::max(end, next->second);
  if (next != ranges.begin() && std::prev(next)->second >= start) {
    std::prev(next)->second = std::max(std::prev(next)->second, end);
  } else {
    ranges.emplace_hint(next, start, end);
  }
}

// Moves the offset past the last of the ranges that it would overlap, and says whether there was one.
bool move_past(const Ranges& ranges, int64_t& offset, int64_t size) {
  const auto next = ranges.lower_bound(offset + size);
  if (next == ranges.begin() || std::prev(next)->second <= offset) return false;
  offset = std::prev(next)->second;
  return true;
}

}  // namespace

Occupancy::Occupancy(int64_t steps)
    : leaves_(static_cast<int64_t>(std::bit_ceil(static_cast<uint64_t>(steps)))), nodes_(2 * leaves_) {}

int64_t Occupancy::take(int64_t first_step, int64_t last_step, int64_t size) {
  Cover cover;
  cover_steps(1, 0, leaves_, first_step, last_step, cover);

  int64_t offset = 0;
  for (bool moved = true; moved;) {
    moved = false;
    for (const int64_t node : cover.inside) moved |= move_past(nodes_[node].at_times, offset, size);
    for (const int64_t node : cover.above) moved |= move_past(nodes_[node].throughout, offset, size);
  }
  for (const int64_t node : cover.inside) {
    add_range(nodes_[node].throughout, offset, offset + size);
    add_range(nodes_[node].at_times, offset, offset + size);
  }
  for (const int64_t node : cover.above) add_range(nodes_[node].at_times, offset, offset + size);
  return offset;
}

}  // namespace convc
