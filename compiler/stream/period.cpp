#include "stream/period.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "graph/resize.h"

namespace convc::stream {
namespace {

// Its sources are counted from the frame `origin`.
Resize::Axis taps_of_run(const Resize::Axis& along, int64_t outputs, int64_t run, int64_t origin) {
  Resize::Axis taps{.axis = along.axis, .taps = along.taps};
  for (int64_t i = run * outputs * along.taps; i < (run + 1) * outputs * along.taps; ++i) {
    taps.sources.push_back(along.sources[i] - origin);
    if (!along.weights.empty()) taps.weights.push_back(along.weights[i]);
  }
  return taps;
}

// Weights come from coordinates, which round more as they grow.
bool are_alike(const Resize::Axis& a, const Resize::Axis& b) {
  const auto is_close = [](double x, double y) { return std::abs(x - y) < 1e-7; };
  return a.sources == b.sources && std::ranges::equal(a.weights, b.weights, is_close);
}

}  // namespace

Resize::Axis Period::repeated(int64_t runs) const {
  Resize::Axis all{.axis = taps.axis, .taps = taps.taps};
  for (int64_t run = 0; run < runs; ++run) {
    for (const int64_t source : taps.sources) all.sources.push_back(run * stride + source);
    all.weights.insert(all.weights.end(), taps.weights.begin(), taps.weights.end());
  }
  return all;
}

std::optional<Period> find_period(const Resize::Axis& along, int64_t input_frames) {
  const int64_t output_frames = std::ssize(along.sources) / along.taps;
  const int64_t runs = std::gcd(input_frames, output_frames);
  Period period{.outputs = output_frames / runs, .stride = input_frames / runs};
  // The middle run is the pattern, so it must be clear of both ends.
  const int64_t middle = runs / 2;
  const bool is_clear = runs >= 3 && (middle - 1) * period.stride * 2 >= along.taps;
  if (!is_clear && !repeats_each_element(along, input_frames)) return std::nullopt;

  const auto [first, last] = std::ranges::minmax(taps_of_run(along, period.outputs, middle, 0).sources);
  period.start = first - middle * period.stride;
  period.reach = last - first + 1;
  period.taps = taps_of_run(along, period.outputs, middle, first);
  for (int64_t run = 0; run < runs; ++run) {
    const int64_t origin = period.start + run * period.stride;
    const bool is_inside = origin >= 0 && origin + period.reach <= input_frames;
    if (is_inside && !are_alike(taps_of_run(along, period.outputs, run, origin), period.taps)) {
      return std::nullopt;
    }
  }
  return period;
}

}  // namespace convc::stream
