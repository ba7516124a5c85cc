// Handing work to other threads takes about a microsecond, and moving its data between their caches takes
// longer. So heavy steps are shared, and light ones only to leave large tensors where those put them.
#include "schedule/sharing.h"

#include <algorithm>

#include "schedule/fast_conv_cost.h"

namespace convc {
namespace {

constexpr int64_t heavy_multiply_adds = 250'000;
constexpr int64_t heavy_bytes = 512 << 10;
constexpr int64_t large_tensor_elements = 4'000;

bool is_heavy(const Schedule& schedule, const Step& step) {
  return multiply_adds(step) >= heavy_multiply_adds || bytes_moved(schedule, step) >= heavy_bytes;
}

bool can_be_shared(const Step& step, int threads) {
  if (const auto* fast = std::get_if<FastConv>(&step.algorithm))
    return keeps_overlaps_together(*fast, step.output.layout.shape(), threads);
  // The regions of a border that mirrors or wraps read one another.
  const auto* border = std::get_if<Border>(&step.algorithm);
  return border == nullptr || std::ranges::none_of(border->regions, [](const Border::Region& region) {
           return region.from.has_value();
         });
}

}  // namespace

void share_steps(Schedule& schedule, int threads) {
  std::vector<bool> is_spread(schedule.storages.size());
  for (const Step& step : schedule.steps) {
    if (!is_heavy(schedule, step)) continue;
    for (const StorageId id : step.storages()) {
      const Storage& storage = schedule.storages[id];
      is_spread[id] = storage.kind == Storage::Kind::Workspace && storage.size >= large_tensor_elements;
    }
  }
  for (Step& step : schedule.steps) {
    const bool meets_spread =
        std::ranges::any_of(step.storages(), [&](StorageId id) { return is_spread[id]; });
    if (can_be_shared(step, threads) && (is_heavy(schedule, step) || meets_spread)) step.shares = threads;
  }
}

}  // namespace convc
