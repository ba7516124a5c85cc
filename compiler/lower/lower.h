// Turns a schedule into a loop program: a function for each distinct step, and an entry that calls them.
#pragma once

#include "graph/graph.h"
#include "loop/ir.h"
#include "schedule/schedule.h"

namespace convc::lower {

loop::Program lower(const Graph& graph, const Schedule& schedule, const ScheduleOptions& options);

}  // namespace convc::lower
