// Finds the convolutions that are faster in another form. Each plan names them by their outputs, and the pass
// of the same word carries it out.
#pragma once

#include <map>

#include "graph/window_forms.h"
#include "schedule/schedule.h"

namespace convc {

// The parts in which to compute a convolution so that fewer taps read zeros.
std::map<ValueId, Stretches> plan_stretches(const Graph& graph, const ScheduleOptions& options);

// How many neighbouring pixels along each axis to compute as the filters of one. The phases of a stride are
// split off too, so even all ones may be a change.
std::map<ValueId, Shape> plan_phases(const Graph& graph, const ScheduleOptions& options);

// How many of a signal's taps to put in each row.
std::map<ValueId, int64_t> plan_wraps(const Graph& graph, const ScheduleOptions& options);

}  // namespace convc
