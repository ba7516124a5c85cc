// Chooses each group's algorithm and, with it, the order in which each tensor lies in memory.
#pragma once

#include <optional>
#include <vector>

#include "schedule/groups.h"
#include "schedule/schedule.h"

namespace convc {

// What an algorithm asks of the layout of one input.
struct Need {
  bool plain = false;
  std::optional<int> contiguous_axis;
  int64_t run = 0;  // if set, that axis may be cut into contiguous runs that are multiples of this

  bool is_met_by(Layout layout) const;
};

Need need_of(const Algorithm& algorithm, const Shape& shape, int input);

// Gives each group its algorithm. Returns, for each value, the axis that is best kept contiguous: the one
// that its readers need, or else the one along which it is computed.
std::vector<int> select_algorithms(const Graph& graph, std::vector<Group>& groups,
                                   const ScheduleOptions& options);

}  // namespace convc
