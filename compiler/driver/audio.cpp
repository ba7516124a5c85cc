#include "driver/audio.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "driver/arguments.h"
#include "driver/port_files.h"
#include "frontend/files/audio.h"
#include "frontend/files/file_kind.h"
#include "frontend/files/tensor_file.h"
#include "graph/axes.h"
#include "loop/stream.h"
#include "lower/stream.h"
#include "stream/time_axis.h"
#include "support/files.h"
#include "tools/receptive_field.h"

namespace convc {
namespace {

namespace fs = std::filesystem;

constexpr int signal_rank = 3;  // batch, and channels and time in either order

struct AudioInput {
  size_t index = 0;
  AudioFormat format;
};

struct TimeMapping {
  std::optional<int> axis;
  double frame_duration = 1;  // in input frames
};

std::optional<AudioInput> find_first_audio_input(const PortFiles& files) {
  for (size_t i = 0; i < files.size(); ++i) {
    if (files[i].empty() || !is_wav(files[i].front())) continue;
    return AudioInput{i, wav_format(read_file(files[i].front()), {.file = files[i].front().string()})};
  }
  return std::nullopt;
}

// A spec declares the layout of each input and output, which ONNX cannot.
bool declares_layouts(const Model& model) {
  return extension_of(model.files.front()) != ".onnx";
}

// The time axis of the WAV input, or else of the first input.
std::optional<int> find_source_time_axis(const Model& model, const std::optional<AudioInput>& audio) {
  if (model.graph.inputs.empty()) return std::nullopt;
  const size_t input_index = audio ? audio->index : 0;
  const Shape& input_shape = model.graph.inputs[input_index].port.shape;
  if (audio && std::ranges::count(input_shape, audio->format.frames) == 1) {
    return std::ranges::find(input_shape, audio->format.frames) - input_shape.begin();
  }
  return find_input_time_axes(model, {})[input_index];
}

// The lengths do not give a frame's duration, since a window with no padding shortens a signal too.
TimeMapping trace_time(const Port& output, const ReceptiveField& field, const Model& model,
                       const std::optional<AudioInput>& audio) {
  std::vector<int> traced_axes = all_axes(static_cast<int>(field.steps.size()));
  std::erase_if(traced_axes, [&](int axis) { return field.steps[axis] == 0; });
  if (traced_axes.empty()) return {};
  const std::optional<int> source_axis = find_source_time_axis(model, audio);
  const bool is_only_spatial_axis =
      !source_axis && traced_axes.size() == 1 && stream::has_spatial_axis(model.graph);
  for (const int axis : traced_axes) {
    if (is_only_spatial_axis || field.input_axes[axis] == source_axis) return {axis, field.steps[axis]};
  }
  const int longest_axis =
      std::ranges::max(traced_axes, {}, [&](int traced) { return output.shape[traced]; });
  TimeMapping mapping{.frame_duration = field.steps[longest_axis]};
  if (declares_layouts(model) && rank(output.shape) == signal_rank)
    mapping.axis = output.channels_last ? 1 : 2;
  return mapping;
}

std::vector<TimeMapping> find_time_mappings(const Model& model, const KernelOptions& kernels,
                                            const std::optional<AudioInput>& audio) {
  std::vector<TimeMapping> mappings;
  if (kernels.stream_frames > 0) {
    const auto stream = outline_stream(model.graph, resolve(kernels)).stream;
    for (const loop::StreamOutput& output : stream->outputs) {
      mappings.push_back(
          {output.axis, static_cast<double>(stream->frames) / static_cast<double>(output.frames)});
    }
    return mappings;
  }
  const std::vector<ReceptiveField> fields = find_receptive_fields(model.graph);
  for (const GraphPort& output : model.graph.outputs) {
    mappings.push_back(trace_time(output.port, fields[output.value], model, audio));
  }
  return mappings;
}

}  // namespace

bool is_wav(const fs::path& file) {
  return extension_of(file) == ".wav";
}

std::vector<std::optional<int>> find_input_time_axes(const Model& model, const KernelOptions& kernels) {
  const Graph& graph = model.graph;
  if (kernels.stream_frames > 0) return stream::find_time_axes(graph, kernels.stream_axis);
  // With more axes, the first spatial one may hold the audio's channels.
  const auto is_signal = [](const GraphPort& input) { return rank(input.port.shape) == signal_rank; };
  const bool has_signals = !graph.inputs.empty() && std::ranges::all_of(graph.inputs, is_signal);
  if (has_signals && (declares_layouts(model) || stream::has_spatial_axis(graph)))
    return stream::find_time_axes(graph, {});
  return std::vector<std::optional<int>>(graph.inputs.size());
}

std::vector<OutputTiming> find_output_timings(const RunCommand& command, const Model& model) {
  std::vector<OutputTiming> timings(model.graph.outputs.size());
  if (std::ranges::none_of(command.outputs, is_wav)) return timings;
  const auto audio = find_first_audio_input(assign_files(command.inputs.files, model.graph.inputs, "input"));

  const auto get_timing = [&](const TimeMapping& mapping) -> OutputTiming {
    if (!audio) return {mapping.axis, command.sample_rate};
    if (command.sample_rate > 0) return {mapping.axis, command.sample_rate, audio->format.frames};
    const double rate = std::round(audio->format.sample_rate / mapping.frame_duration);
    return {mapping.axis, static_cast<int>(std::clamp<double>(rate, 1, std::numeric_limits<int>::max())),
            audio->format.frames};
  };
  std::ranges::transform(find_time_mappings(model, command.kernels, audio), timings.begin(), get_timing);
  return timings;
}

std::string encode_output(const fs::path& file, const Tensor& tensor, const Port& port,
                          const OutputTiming& timing) {
  if (!is_wav(file)) return encode_tensor_file(file, tensor, port);
  return encode_wav(tensor, port, timing.sample_rate, {.file = file.string()}, timing.time_axis,
                    timing.input_frame_count);
}

}  // namespace convc
