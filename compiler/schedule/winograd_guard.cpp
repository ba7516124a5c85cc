#include "schedule/winograd_guard.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "schedule/machine_model.h"
#include "schedule/sensitivity.h"
#include "support/arithmetic.h"

namespace convc {
namespace {

// The contract: an output's error over the sum of |w| * |x| in its window.
constexpr double max_relative_error = 1e-4;
// The error of a sum of `unit_terms` products over their L2 norm, with a margin for the tails of the errors
// and for windows whose weights happen to be small. The locality tests calibrate it.
constexpr double unit_error = 1.5e-6;

// Neighbouring outputs share a probe: the intersection of their dense taps, which keeps at least half of
// those.
std::vector<Interval> place_probes(const ToomCook& transform, const Interval& dense_taps) {
  const int64_t outputs_per_probe = ceil_div(std::min(dense_taps.size(), transform.outputs), 2);
  std::vector<Interval> probes;
  for (int64_t first = 0; first < transform.outputs; first += outputs_per_probe) {
    const int64_t last = std::min(first + outputs_per_probe, transform.outputs) - 1;
    probes.push_back({last + dense_taps.first, first + dense_taps.end});
  }
  return probes;
}

bool has_disjoint_intervals(const std::vector<Interval>& intervals) {
  return intervals.front().end <= intervals.back().first;
}

// No pixel may lie in every probe: an outlier there would raise all their norms together with the tile's.
void separate_probes(std::vector<std::vector<Interval>>& probes) {
  if (std::ranges::any_of(probes, has_disjoint_intervals)) return;
  std::vector<Interval>& intervals = *std::ranges::max_element(probes, {}, std::ranges::size);
  const int64_t middle = ceil_div(intervals.front().end + intervals.back().first, 2);
  intervals.front().end = middle;
  intervals.back().first = middle;
}

}  // namespace

int64_t WinogradGuard::count_probes() const {
  int64_t count = 1;
  for (const std::vector<Interval>& intervals : probes) count *= std::ssize(intervals);
  return count;
}

int64_t WinogradGuard::count_probed_pixels() const {
  int64_t count = 1;
  for (const std::vector<Interval>& intervals : probes) {
    int64_t along_axis = 0;
    for (const Interval& interval : intervals) along_axis += interval.size();
    count *= along_axis;
  }
  return count;
}

WinogradGuard plan_guard(std::span<const ToomCook> transforms, const Box& dense_taps, int64_t channel_count,
                         int max_width) {
  constexpr int min_vector_width = 4;
  WinogradGuard guard;
  if (channel_count >= min_vector_width) {
    const auto full_width = static_cast<int64_t>(std::bit_floor<uint64_t>(channel_count));
    guard.width = static_cast<int>(std::clamp<int64_t>(max_width, min_vector_width, full_width));
  }

  // An output's error over the tile's L2 norm. Error growth is relative to the norm of one window.
  double error = unit_error * estimate_sum_error(channel_count);
  for (size_t axis = 0; axis < transforms.size(); ++axis) {
    const ToomCook& transform = transforms[axis];
    guard.probes.push_back(place_probes(transform, dense_taps[axis]));
    error *= transform.error_growth() * std::sqrt(real(transform.taps) / real(transform.products()));
  }
  separate_probes(guard.probes);
  guard.max_ratio = max_relative_error / error;
  return guard;
}

double estimate_dynamic_range(const WinogradGuard& guard, int64_t tile_pixels, int64_t channel_count) {
  constexpr double rms_over_mean = 1.5;  // between that of normal data and that of its ReLU
  double probe_norm = real(channel_count);
  for (const std::vector<Interval>& intervals : guard.probes)
    probe_norm *= real(std::ranges::min(intervals, {}, &Interval::size).size());
  probe_norm -= WinogradGuard::discounted_terms * rms_over_mean * rms_over_mean;
  return guard.max_ratio * probe_norm / (rms_over_mean * std::sqrt(real(tile_pixels * channel_count)));
}

}  // namespace convc
