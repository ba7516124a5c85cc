// Fits a schedule that was chosen for one CPU to the registers of another, so that both read the same packed
// weights. Algorithms, transforms and layouts stay; only register tiles, and the blocks made of them, change.
#pragma once

#include "schedule/schedule.h"

namespace convc {

// The steps have their places and shares by now, but no scratch space.
void refit_tiles(Schedule& schedule, const Target& chosen_for, const Target& target);

}  // namespace convc
