#include "schedule/memory_plan.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "schedule/occupancy.h"
#include "support/arithmetic.h"

namespace convc {
namespace {

// A storage over the steps that use it.
struct Lease {
  StorageId storage = 0;
  int64_t size = 0;
  int64_t first_step = std::numeric_limits<int64_t>::max();
  int64_t last_step = -1;
  int64_t offset = 0;
};

struct Plan {
  std::vector<Lease> leases;
  int64_t size = 0;
};

std::vector<Lease> workspace_leases(const Schedule& schedule, int64_t alignment) {
  std::vector<Lease> leases(schedule.storages.size());
  for (int64_t position = 0; position < std::ssize(schedule.steps); ++position) {
    for (const StorageId storage : schedule.steps[position].storages()) {
      if (schedule.storages[storage].kind != Storage::Kind::Workspace) continue;
      const int64_t size = round_up(schedule.storages[storage].floats(), alignment);
      leases[storage] = {storage, size, std::min(leases[storage].first_step, position), position};
    }
  }
  std::erase_if(leases, [](const Lease& lease) { return lease.size == 0; });
  return leases;
}

using Priority = int64_t (*)(const Lease&);

// Puts each lease in turn at the lowest offset that is free for all its steps.
Plan make_plan(std::vector<Lease> leases, int64_t steps, Priority priority) {
  std::ranges::sort(leases, {},
                    [&](const Lease& lease) { return std::pair(-priority(lease), lease.storage); });
  Occupancy occupancy(steps);
  int64_t end = 0;
  for (Lease& lease : leases) {
    lease.offset = occupancy.take(lease.first_step, lease.last_step, lease.size);
    end = std::max(end, lease.offset + lease.size);
  }
  return {std::move(leases), end};
}

}  // namespace

void plan_memory(Schedule& schedule, int64_t alignment) {
  for (const Storage& storage : schedule.storages) {
    if (storage.kind == Storage::Kind::Workspace)
      alignment = std::max(alignment, floats_for(storage.element, 1));
  }
  const std::vector<Lease> leases = workspace_leases(schedule, alignment);
  const int64_t steps = std::ssize(schedule.steps);
  const Priority by_size = [](const Lease& lease) { return lease.size; };
  const Priority by_area = [](const Lease& lease) {
    return lease.size * (lease.last_step - lease.first_step + 1);
  };
  const Priority by_start = [](const Lease& lease) { return -lease.first_step; };

  // No one order packs best, so several are tried.
  Plan best{.size = std::numeric_limits<int64_t>::max()};
  for (const Priority priority : {by_size, by_area, by_start}) {
    Plan plan = make_plan(leases, steps, priority);
    if (plan.size < best.size) best = std::move(plan);
  }
  schedule.workspace_floats = best.size;
  for (const Lease& lease : best.leases) schedule.storages[lease.storage].offset = lease.offset;
}

}  // namespace convc
