// What a program that streams has beside its functions. Its ports are those of one step, its entry takes
// that step, and its workspace is the state.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "loop/routine.h"

namespace convc::loop {

// Stream frame i equals frame i - delay of the whole-signal result, from i = warmup on.
struct StreamOutput {
  int axis = 0;
  int64_t frames = 1;  // in one step
  int64_t delay = 0;
  int64_t warmup = 0;
  int64_t latency = 0;  // what NAME_process adds to the delay
  // For a signal of the model's own length: the frames of the whole result, and how many of them come before
  // the first that depends on padding at the end.
  int64_t whole_frames = 0;
  int64_t end_exact = 0;
};

struct Stream {
  int64_t frames = 1;                          // of each input in one step
  int64_t stride = 1;                          // the fewest frames that can be computed by themselves
  int64_t signal_frames = 1;                   // the model's own length
  std::vector<std::optional<int>> input_axes;  // nothing for an input that has no time axis
  std::vector<StreamOutput> outputs;
  std::vector<int64_t> blocks;     // the numbers of frames that NAME_process has kernels for, ascending
  bool processes_in_place = true;  // no output of NAME_process overtakes an input at the same address
  bool is_unrolled = false;        // then only the copying of frames has loops
  std::vector<Routine> routines;   // one of each kind
};

}  // namespace convc::loop
