// The run-time test that keeps Winograd's error local.
//
// Each output of a tile errs in proportion to the L2 norm of the whole tile, but its error bound follows from
// the L1 norm of its own window. So the guard places a few probe boxes in the tile, such that the dense taps
// of each window cover one. A tile that is large next to its smallest probe, or not finite, is computed
// directly. Both norms weight each channel by compute_channel_weights().
#pragma once

#include <span>
#include <vector>

#include "schedule/filter_support.h"
#include "schedule/toom_cook.h"

namespace convc {

struct WinogradGuard {
  // A probe's norm counts for this many typical terms less. In a sparse window, a few terms may meet weights
  // that are near zero.
  static constexpr double discounted_terms = 2;
  // Some filter may have small weights for any one channel. So the channels are interleaved into quarters,
  // and a probe's norm counts for at most this many times that of all but its largest quarter.
  static constexpr double max_concentration = 8;
  static constexpr int quarter_count = 4;

  // For each spatial axis, in the tile's input coordinates. Each combination of intervals is a probe box.
  std::vector<std::vector<Interval>> probes;
  // Channel c is summed into accumulator c % width on any vector width, which fixes the order of the sums.
  int width = 1;
  double max_ratio = 1;  // of the tile's L2 norm to a probe's L1 norm

  int64_t count_probes() const;
  int64_t count_probed_pixels() const;  // a pixel counts once for each probe that holds it
};

// `channel_count` is that of one group. `max_width` is a power of two.
WinogradGuard plan_guard(std::span<const ToomCook> transforms, const Box& dense_taps, int64_t channel_count,
                         int max_width);

// How many times weaker than the rest of a typical tile a probe can be, before the tile is computed directly.
double estimate_dynamic_range(const WinogradGuard& guard, int64_t tile_pixels, int64_t channel_count);

}  // namespace convc
