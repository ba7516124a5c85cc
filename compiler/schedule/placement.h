// Gives each tensor its place in memory, so that as few as possible are copied.
//
// A reshape, a transpose or a slice is a view of its input. The input of a pad or a concat is computed inside
// the result, and so is whatever becomes an output of the graph. A copy is made only where that cannot be, or
// where an algorithm needs another layout.
#pragma once

#include <vector>

#include "schedule/groups.h"
#include "schedule/schedule.h"

namespace convc {

// Workspace storages have no offsets yet.
Schedule place_tensors(const Graph& graph, const std::vector<Group>& groups,
                       const std::vector<int>& inner_axes, bool may_leave_gaps);

}  // namespace convc
