// Where everything lies in the state of a stream, counted in floats.
#pragma once

#include <cstdint>
#include <vector>

#include "stream/history.h"

namespace convc::lower {

// Where the frames of a port wait on their way in or out, with time as the first axis. In the caller's tensor
// a frame is `rows` runs of `run` elements. An input with no time axis is one run.
struct Stage {
  DType element = DType::Float32;
  bool has_time = true;
  stream::Rate rate;
  int64_t rows = 1;
  int64_t run = 1;
  int64_t start = 0;
  // NAME_process holds back this many frames of an output, so that it has some to give while it waits for
  // the rest of a stride. They are kept at `kept`, and copied to just before `start` ahead of each block.
  int64_t latency = 0;
  int64_t kept = 0;

  int64_t frame() const { return floats_for(element, rows * run); }
  int64_t floats(int64_t input_frames) const { return (has_time ? rate.of(input_frames) : 1) * frame(); }
};

// With no place in the state yet.
Stage stage_of(const stream::Timeline& timeline, ValueId value);

// A history and the block that follows it are always one stretch of memory, which slides along:
//
//        position
//           v
//     . . . [ history ][ block ] . . .
//       '-------- period --------'
//
// After each block, its frames are copied one period back. So when the position passes the period and wraps,
// the history is already there, and no step moves more frames than it computes. A block that is as long as
// the history just copies its end to position 0.
struct Ring {
  DType element = DType::Float32;
  stream::Rate rate;
  int64_t frame = 1;
  int64_t history = 1;
  int64_t period = 1;  // 1 if the position is always 0
  int64_t start = 0;   // of position 0
  int64_t slot = 0;    // holds the position
};

struct StateLayout {
  static constexpr int64_t held_slot = 0;     // input frames that wait for the rest of their stride
  static constexpr int64_t started_slot = 1;  // whether the histories that repeat the first frame are filled
  int64_t slots = 2;

  std::vector<Stage> inputs;
  std::vector<Stage> outputs;
  std::vector<Ring> rings;  // one for each history
  int64_t workspace = 0;    // comes last
};

// `blocks` lists, in ascending order, the numbers of input frames that are computed at once.
StateLayout lay_out_state(const stream::Timeline& timeline, const std::vector<stream::History>& histories,
                          const std::vector<int64_t>& blocks, int64_t step_frames, int64_t alignment);

}  // namespace convc::lower
