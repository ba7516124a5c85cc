// The choices that change how results are rounded: the forms of convolutions, their transforms, and bands.
// Under --math reproducible they are made for one nominal machine, whatever the target and the threads.
#pragma once

#include "schedule/cost_model.h"

namespace convc {

// The options from which to make those choices.
ScheduleOptions rounding_options(const ScheduleOptions& options);

// The transforms, if any, are the nominal machine's. All else suits the target.
Algorithm choose_reproducible_conv(const Conv& conv, const std::shared_ptr<const Tensor>& weights,
                                   const WindowProblem& problem, const ScheduleOptions& options);

}  // namespace convc
