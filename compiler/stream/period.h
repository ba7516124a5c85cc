// A resize along time streams if its taps repeat.
#pragma once

#include <optional>

#include "graph/op.h"

namespace convc::stream {

// Each run of `outputs` frames reads `reach` frames, and the next run reads those that are `stride` later.
struct Period {
  int64_t outputs = 1;
  int64_t stride = 1;
  int64_t start = 0;  // of what the first run reads, were it not clamped to the signal
  int64_t reach = 1;
  Resize::Axis taps;  // of one run, counted from the first frame that it reads

  Resize::Axis repeated(int64_t runs) const;
};

// Nothing if the taps differ from run to run, other than at the two ends.
std::optional<Period> find_period(const Resize::Axis& along, int64_t input_frames);

}  // namespace convc::stream
