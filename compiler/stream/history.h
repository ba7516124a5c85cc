// The frames that a stream keeps from one block to the next, and what they start as.
#pragma once

#include <optional>
#include <vector>

#include "stream/timeline.h"

namespace convc::stream {

// The latest frames of one value: as many as any of its readers needs.
struct History {
  ValueId value = 0;
  int64_t frames = 0;
  Axes order;  // of the value's axes in memory, with time first
  // All the frames, or as few of their first elements as repeat to give them all. It has one axis, and the
  // value's arithmetic type.
  Tensor initial{DType::Float32, {1}};
};

std::vector<History> find_histories(const Timeline& timeline);

// The axes with this one moved to the front.
Axes time_first(int rank, int axis);

}  // namespace convc::stream
