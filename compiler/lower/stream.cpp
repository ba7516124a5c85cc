#include "lower/stream.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "loop/print.h"
#include "loop/stream.h"
#include "loop/verify.h"
#include "lower/denormals.h"
#include "lower/error_limits.h"
#include "lower/stream_linker.h"
#include "lower/stream_routines.h"
#include "passes/passes.h"
#include "stream/block.h"

namespace convc {
namespace {

using lower::CompiledBlock;
using lower::Stage;

void check_options(const CompileOptions& options) {
  if (options.threads > 1) {
    throw Error({}, "--stream has no threads, since a step must not block",
                "leave out --threads; streams with separate states may run on separate threads");
  }
  if (options.stream_frames < 1 || options.stream_frames > most_stream_frames) {
    throw Error({}, fmt::format("--stream is {}, but must be from 1 to the limit of {}",
                                options.stream_frames, most_stream_frames));
  }
}

// In its largest tensor.
int64_t elements_in_block(const stream::Timeline& timeline, int64_t frames) {
  int64_t most = 0;
  for (size_t value = 0; value < timeline.timings.size(); ++value) {
    const std::optional<stream::Timing>& timing = timeline.timings[value];
    if (!timing) continue;
    const Shape& shape = timeline.graph.values[value].shape;
    const int64_t frame = element_count(shape) / shape[timing->time.axis] * timing->time.signals;
    most = std::max(most, frame * timing->rate.of(frames));
  }
  return most;
}

// NAME_process makes up any count from these. Each size has kernels of its own, and may pack the weights
// anew, so there are only as many as keep the cost of a frame near its least.
std::vector<int64_t> choose_blocks(const stream::Timeline& timeline, const CompileOptions& options) {
  constexpr int64_t ratio = 4;
  constexpr int64_t enough = 64;
  constexpr int64_t most_cached_elements = 1 << 16;
  const int64_t stride = timeline.stride;
  const int64_t step = options.stream_frames;
  // Another block would round differently.
  if (options.optimize_size && !options.reproducible) return {stride};

  std::set<int64_t> blocks{stride, step};
  for (int64_t block = stride * ratio; block <= stride * enough && !options.unroll_fully; block *= ratio) {
    const bool is_smaller = block * 2 <= step;
    const bool is_larger = block >= step * 2 && block <= enough;
    if (is_smaller || (is_larger && elements_in_block(timeline, block) <= most_cached_elements)) {
      blocks.insert(block);
    }
  }
  return {blocks.begin(), blocks.end()};
}

// Whether NAME_process writes each frame of the output no later in memory than frames that it has read.
bool stays_behind(const stream::Timeline& timeline, const GraphPort& in, const GraphPort& out) {
  const Stage input = lower::stage_of(timeline, in.value);
  const Stage output = lower::stage_of(timeline, out.value);
  const int64_t input_bytes = input.run * traits(in.port.type).bytes;
  const int64_t output_bytes = output.run * traits(out.port.type).bytes;
  if (output.rate == input.rate && output_bytes == input_bytes) return true;
  return output.rows == 1 && output.rate.frames <= output.rate.per && output_bytes <= input_bytes;
}

Port port_of_step(const stream::Timeline& timeline, const GraphPort& whole, int64_t frames) {
  Port port = whole.port;
  if (const std::optional<stream::Timing>& timing = timeline.timings[whole.value]) {
    port.shape[timing->time.axis] = timing->rate.of(frames);
  }
  return port;
}

loop::Program program_of_ports(const stream::Timeline& timeline, int64_t frames) {
  const Graph& graph = timeline.graph;
  loop::Program program{.name = graph.name};
  for (const GraphPort& input : graph.inputs) program.inputs.push_back(port_of_step(timeline, input, frames));
  for (const GraphPort& output : graph.outputs)
    program.outputs.push_back(port_of_step(timeline, output, frames));
  return program;
}

loop::Stream describe(const stream::Timeline& timeline, int64_t frames) {
  const Graph& graph = timeline.graph;
  loop::Stream stream{.frames = frames, .stride = timeline.stride};
  for (size_t i = 0; i < graph.outputs.size(); ++i) {
    const stream::Timing& timing = timeline.outputs[i].timing;
    stream.outputs.push_back({.axis = timing.time.axis,
                              .frames = timing.rate.of(frames),
                              .delay = timing.delay,
                              .warmup = timing.delay + timing.first_exact,
                              .latency = lower::stage_of(timeline, graph.outputs[i].value).latency,
                              .whole_frames = graph.outputs[i].port.shape[timing.time.axis],
                              .end_exact = timing.end_exact});
  }
  for (const GraphPort& input : graph.inputs) {
    const std::optional<stream::Timing>& timing = timeline.timings[input.value];
    stream.input_axes.push_back(timing ? std::optional(timing->time.axis) : std::nullopt);
    if (!timing) continue;
    stream.signal_frames = input.port.shape[timing->time.axis];
    for (const GraphPort& output : graph.outputs)
      stream.processes_in_place &= stays_behind(timeline, input, output);
  }
  return stream;
}

stream::Timeline trace(Graph graph, const CompileOptions& options) {
  check_options(options);
  return stream::trace_time(std::move(graph), options.stream_frames, options.stream_axis);
}

// An analysis of one block would count each history as an output, and with it every dead channel.
bool needs_denormals_after_folding(Graph graph) {
  simplify_views(graph);
  fold_batch_norm(graph);
  fuse_elementwise(graph);
  return needs_denormals(graph);
}

// Each is compiled as an ordinary network.
struct Blocks {
  std::map<int64_t, CompiledBlock> usual;  // by their frames
  std::optional<CompiledBlock> first;
  int64_t in_a_step = 1;         // the frames of the one that NAME_step runs
  int64_t workspace_floats = 0;  // the most that any needs
};

Blocks compile_blocks(const stream::Timeline& timeline, const std::vector<stream::History>& histories,
                      const std::vector<int64_t>& sizes, const CompileOptions& options) {
  const bool has_whole_step = std::ranges::count(sizes, options.stream_frames) > 0;
  Blocks blocks{.in_a_step = has_whole_step ? options.stream_frames : timeline.stride};
  const auto compile_block = [&](int64_t frames, stream::BlockKind kind) {
    CompileOptions ordinary = options;
    ordinary.stream_frames = 0;
    // Reports describe a step.
    if (frames != blocks.in_a_step || kind != stream::BlockKind::Usual) ordinary.on_schedule = nullptr;
    Graph graph = stream::make_block(timeline, histories, frames, kind);
    if (options.trace) options.trace(fmt::format("block of {}", frames), to_string(graph));
    CompiledBlock block{frames, compile(std::move(graph), ordinary)};
    blocks.workspace_floats = std::max(blocks.workspace_floats, block.program.workspace_floats);
    return block;
  };
  const auto repeats_first = [&](const stream::History& history) {
    return timeline.timings[history.value]->repeats_first;
  };
  for (const int64_t size : sizes) blocks.usual.emplace(size, compile_block(size, stream::BlockKind::Usual));
  if (std::ranges::any_of(histories, repeats_first)) {
    blocks.first = compile_block(timeline.stride, stream::BlockKind::First);
  }
  return blocks;
}

}  // namespace

loop::Program compile_stream(Graph graph, const CompileOptions& options) {
  const int64_t frames = options.stream_frames;
  const int64_t alignment = options.target.generic ? 1 : cache_line_floats;
  const stream::Timeline timeline = trace(std::move(graph), options);
  const std::vector<stream::History> histories = stream::find_histories(timeline);
  loop::Stream stream = describe(timeline, frames);
  stream.blocks = choose_blocks(timeline, options);
  stream.is_unrolled = options.unroll_fully;
  const Blocks blocks =
      compile_blocks(timeline, histories, stream.blocks, with_error_limits(timeline.graph, options));
  const lower::StateLayout state =
      lower::lay_out_state(timeline, histories, stream.blocks, frames, alignment);

  loop::Program program = program_of_ports(timeline, frames);
  program.reproducible = options.reproducible;
  program.needs_denormals = needs_denormals_after_folding(timeline.graph);
  program.workspace_floats = state.workspace + blocks.workspace_floats;
  lower::StreamLinker linker(std::move(program), state, options.target, alignment);
  linker.write_step(blocks.usual.at(blocks.in_a_step), frames);
  lower::StreamFunctions functions;
  for (const auto& [size, block] : blocks.usual) functions.blocks[size] = linker.add_block(block);
  if (blocks.first) functions.first = linker.add_first_block(*blocks.first);
  functions.reset = linker.add_reset(histories);
  program = std::move(linker).finish();
  functions.step = static_cast<int>(program.functions.size()) - 1;

  stream.routines = lower::write_routines(state, functions, frames);
  program.stream = std::make_shared<const loop::Stream>(std::move(stream));
  if (options.trace) options.trace("link-stream", to_string(program));
  loop::verify(program);
  return program;
}

loop::Program outline_stream(Graph graph, const CompileOptions& options) {
  const stream::Timeline timeline = trace(std::move(graph), options);
  loop::Program program = program_of_ports(timeline, options.stream_frames);
  program.stream = std::make_shared<const loop::Stream>(describe(timeline, options.stream_frames));
  return program;
}

}  // namespace convc
