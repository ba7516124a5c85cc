#include "lower/stream_state.h"

#include <algorithm>

#include "support/arithmetic.h"

namespace convc::lower {
namespace {

// A lap may start almost a block past 0, and must still copy a whole history before it wraps.
int64_t period_of(const Ring& ring, const std::vector<int64_t>& blocks) {
  int64_t period = 1;
  for (const int64_t block : blocks) {
    if (ring.rate.of(block) < ring.history) period = ring.history + ring.rate.of(block) - 1;
  }
  return period;
}

}  // namespace

Stage stage_of(const stream::Timeline& timeline, ValueId value) {
  const Shape& shape = timeline.graph.shape(value);
  const std::optional<stream::Timing>& timing = timeline.timings[value];
  const DType element = get_arithmetic_type(timeline.graph.values[value].type);
  if (!timing) return {.element = element, .has_time = false, .run = element_count(shape)};
  const int axis = timing->time.axis;
  return {.element = element,
          .rate = timing->rate,
          .rows = elements_before(shape, axis),
          .run = stream::frame_distance(shape, axis),
          .latency = (timeline.stride - 1) * timing->rate.frames / timing->rate.per};
}

StateLayout lay_out_state(const stream::Timeline& timeline, const std::vector<stream::History>& histories,
                          const std::vector<int64_t>& blocks, int64_t step_frames, int64_t alignment) {
  const Graph& graph = timeline.graph;
  const int64_t staged_frames = std::max(blocks.back(), step_frames);
  for (const Value& value : graph.values) alignment = std::max(alignment, floats_for(value.type, 1));
  StateLayout layout;
  int64_t end = layout.slots + std::ssize(histories);
  // Returns an aligned offset with room for this much on each side.
  const auto allocate = [&](int64_t before, int64_t after) {
    const int64_t start = round_up(end + before, alignment);
    end = start + after;
    return start;
  };

  for (const auto& [port, value] : graph.inputs) {
    Stage& stage = layout.inputs.emplace_back(stage_of(timeline, value));
    stage.start = allocate(0, stage.floats(staged_frames));
  }
  for (const auto& [port, value] : graph.outputs) {
    Stage& stage = layout.outputs.emplace_back(stage_of(timeline, value));
    stage.kept = allocate(0, stage.latency * stage.frame());
    stage.start = allocate(stage.latency * stage.frame(), stage.floats(staged_frames));
  }
  for (const stream::History& history : histories) {
    const Stage frames = stage_of(timeline, history.value);
    Ring ring{.element = frames.element,
              .rate = frames.rate,
              .frame = frames.frame(),
              .history = history.frames,
              .slot = layout.slots++};
    ring.period = period_of(ring, blocks);
    ring.start = allocate(std::max<int64_t>(ring.period - ring.history, 0) * ring.frame,
                          (ring.period - 1 + ring.history + ring.rate.of(blocks.back())) * ring.frame);
    layout.rings.push_back(ring);
  }
  layout.workspace = allocate(0, 0);
  return layout;
}

}  // namespace convc::lower
