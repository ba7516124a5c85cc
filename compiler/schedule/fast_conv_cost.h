// Searches the transforms, tiles and blocks of a fast convolution.
#pragma once

#include "schedule/cost_model.h"

namespace convc {

// A patch that is moved back from an edge writes some of its neighbour's outputs, rounded another way. If two
// threads did that, the result would depend on which came last.
bool keeps_overlaps_together(const FastConv& fast, const Shape& output, int threads);

// `fast` has its convolution and weights set, and its transforms if those are settled. Unless the weights are
// integers, `problem` has dense taps. The result has infinite cycles if nothing is under `cycles_to_beat`.
Candidate cheapest_fast_conv(FastConv fast, const WindowProblem& problem, const ScheduleOptions& options,
                             double cycles_to_beat);

}  // namespace convc
