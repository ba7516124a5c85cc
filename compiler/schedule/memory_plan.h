// Lays the workspace out, so that storages that are never in use together share memory.
#pragma once

#include "schedule/schedule.h"

namespace convc {

// Sets each workspace storage's offset, to a multiple of `alignment` floats, and the workspace's size.
void plan_memory(Schedule& schedule, int64_t alignment);

}  // namespace convc
