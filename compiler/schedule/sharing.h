// Decides which steps the threads share.
#pragma once

#include "schedule/schedule.h"

namespace convc {

void share_steps(Schedule& schedule, int threads);

}  // namespace convc
