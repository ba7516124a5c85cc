#include "schedule/schedule.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "schedule/groups.h"
#include "schedule/memory_plan.h"
#include "schedule/placement.h"
#include "schedule/refit.h"
#include "schedule/selection.h"
#include "schedule/sharing.h"

namespace convc {
namespace {

// The distinct elements of a view: a broadcast digit adds none.
int64_t stored_elements(const Layout& layout) {
  int64_t count = 1;
  for (const Layout::Axis& digits : layout.axes) {
    for (const Layout::Digit& digit : digits) count *= digit.stride == 0 ? 1 : digit.extent;
  }
  return count;
}

// With threads, all steps use one scratch storage, so that each thread's part of it stays in its own cache.
void add_scratch(Schedule& schedule, int threads) {
  std::optional<StorageId> id;
  for (Step& step : schedule.steps) {
    const int64_t floats = scratch_floats(step.algorithm);
    if (floats == 0) continue;
    if (!id || threads == 1) {
      id = static_cast<StorageId>(schedule.storages.size());
      schedule.storages.emplace_back();
    }
    int64_t& size = schedule.storages[*id].size;
    size = std::max(size, floats * threads);
    step.scratch = id;
  }
}

std::string to_string(const Placement& placement) {
  return fmt::format("s{}{}", placement.storage, to_string(placement.layout));
}

}  // namespace

Schedule choose_schedule(const Graph& graph, const ScheduleOptions& options) {
  std::vector<Group> groups = fuse_groups(graph);
  const std::vector<int> inner_axes = select_algorithms(graph, groups, options);
  Schedule schedule = place_tensors(graph, groups, inner_axes, !options.optimize_size);
  share_steps(schedule, options.threads);
  if (options.tile_target) refit_tiles(schedule, options.target, *options.tile_target);
  add_scratch(schedule, options.threads);
  plan_memory(schedule, options.target.generic ? 1 : cache_line_floats);
  return schedule;
}

std::vector<StorageId> Step::storages() const {
  std::vector<StorageId> all{output.storage};
  for (const Placement& input : inputs) all.push_back(input.storage);
  for (const Placement& operand : operands) all.push_back(operand.storage);
  if (scratch) all.push_back(*scratch);
  return all;
}

int64_t multiply_adds(const Step& step) {
  const Shape output = step.output.layout.shape();
  if (std::holds_alternative<MatrixProduct>(step.algorithm)) {
    return element_count(output) * step.inputs[0].layout.shape().back();
  }
  const int64_t weights = factor_count(step.algorithm);
  if (weights == 0) return 0;
  if (const auto* fast = std::get_if<FastConv>(&step.algorithm)) {
    return output[0] * element_count(patch_grid(*fast, output)) * weights;
  }
  return element_count(output) / output[1] * weights;
}

int64_t bytes_moved(const Schedule& schedule, const Step& step) {
  const auto bytes_in = [&](StorageId storage, const Layout& layout) {
    return stored_elements(layout) * traits(schedule.storages[storage].element).bytes;
  };
  int64_t bytes = weight_bytes(step.algorithm);
  if (const auto* border = std::get_if<Border>(&step.algorithm)) {
    for (const Border::Region& region : border->regions) bytes += bytes_in(step.output.storage, region.to);
  } else {
    bytes += bytes_in(step.output.storage, step.output.layout);
  }
  for (const Placement& input : step.inputs) bytes += bytes_in(input.storage, input.layout);
  for (const Placement& operand : step.operands) bytes += bytes_in(operand.storage, operand.layout);
  return bytes;
}

int64_t weight_bytes(const Schedule& schedule) {
  std::set<const Tensor*> counted;
  int64_t bytes = 0;
  for (const Step& step : schedule.steps) {
    if (counted.insert(weights_of(step.algorithm)).second) bytes += weight_bytes(step.algorithm);
  }
  return bytes;
}

std::string to_string(const Schedule& schedule) {
  std::string text;
  for (const Step& step : schedule.steps) {
    text += fmt::format("{:?}: {}\n", step.layer ? step.layer->name : "", describe(step.algorithm));
    for (const Placement& input : step.inputs) text += fmt::format("  input    {}\n", to_string(input));
    if (!step.epilogue.is_identity()) text += fmt::format("  epilogue {}\n", to_string(step.epilogue));
    for (const Placement& operand : step.operands) text += fmt::format("  operand  {}\n", to_string(operand));
    text += fmt::format("  output   {}\n", to_string(step.output));
  }
  for (size_t id = 0; id < schedule.storages.size(); ++id) {
    const Storage& storage = schedule.storages[id];
    if (storage.kind != Storage::Kind::Workspace) continue;
    text += fmt::format("s{}: {} floats at {}\n", id, storage.floats(), storage.offset);
  }
  return text;
}

}  // namespace convc
