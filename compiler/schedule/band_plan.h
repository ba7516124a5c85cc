// Finds the chains of layers whose tensors would leave a cache between one layer and the next, but whose
// bands stay in it.
#pragma once

#include <vector>

#include "graph/bands.h"
#include "schedule/schedule.h"

namespace convc {

// In the order of the nodes. Windows have no padding by now.
std::vector<BandedChain> plan_bands(const Graph& graph, const ScheduleOptions& options);

}  // namespace convc
