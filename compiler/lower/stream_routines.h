// Writes NAME_reset, NAME_step and NAME_process, around the functions that do the work.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "loop/routine.h"
#include "lower/stream_state.h"

namespace convc::lower {

// Positions in the program's functions.
struct StreamFunctions {
  int reset = 0;
  int step = 0;
  std::map<int64_t, int> blocks;  // by their input frames; the least is the stride
  std::optional<int> first;       // fills the histories that repeat the first frame, from a stride of frames
};

std::vector<loop::Routine> write_routines(const StateLayout& state, const StreamFunctions& functions,
                                          int64_t step_frames);

}  // namespace convc::lower
