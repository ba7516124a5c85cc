#include "driver/streams.h"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "driver/audio.h"
#include "driver/port_files.h"
#include "frontend/files/audio.h"
#include "frontend/files/file_kind.h"
#include "frontend/files/npy.h"
#include "frontend/onnx/tensor_proto.h"
#include "frontend/open_axis.h"
#include "stream/time_axis.h"
#include "support/files.h"
#include "support/lfs_pointer.h"
#include "tools/golden.h"

namespace convc {
namespace {

namespace fs = std::filesystem;

// Nothing where the file does not tell, which reading it will then report.
std::optional<int64_t> frames_in(const fs::path& file, const Port& port, int axis) {
  const Location where{.file = file.string()};
  refuse_lfs_pointer(file);
  if (is_wav(file)) return wav_format(read_file(file), where).frames;
  Shape shape;
  if (extension_of(file) == ".npy") shape = open_npy(file).shape;
  if (extension_of(file) == ".pb") shape = read_tensor_proto(file).shape();
  return shape.size() == port.shape.size() ? std::optional(shape[axis]) : std::nullopt;
}

// The graph's inputs, with the length of the first file that holds a signal.
std::vector<GraphPort> inputs_for(const Graph& graph, const KernelOptions& kernels, const PortFiles& files) {
  const std::vector<std::optional<int>> axes = stream::find_time_axes(graph, kernels.stream_axis);
  std::vector<GraphPort> inputs = graph.inputs;
  std::optional<int64_t> length;
  for (size_t i = 0; i < inputs.size(); ++i) {
    if (!axes[i] || files[i].empty()) continue;
    if (!length) length = frames_in(files[i].front(), inputs[i].port, *axes[i]);
    if (length == 0) throw Error({.file = files[i].front().string()}, "the signal has no frames");
    if (length) inputs[i].port.shape[*axes[i]] = *length;
  }
  return inputs;
}

Model load_with_inputs(ModelOptions options, const std::vector<GraphPort>& inputs) {
  options.shapes.clear();
  for (const auto& [port, value] : inputs) {
    if (!port.shape.empty()) options.shapes.push_back(port.name + "=" + format_shape(port.shape));
  }
  return load(options);
}

void check_is_time(const OpenAxis& open, const Graph& graph, const KernelOptions& kernels) {
  const std::vector<std::optional<int>> axes = stream::find_time_axes(graph, kernels.stream_axis);
  for (size_t i = 0; i < axes.size(); ++i) {
    if (graph.inputs[i].port.name != open.input || axes[i] == open.axis) continue;
    throw Error({},
                fmt::format("the model leaves axis {} of the input '{}' open, but that is not its time axis",
                            open.axis, open.input),
                fmt::format("pass --stream-axis {} if it is, or else give its size with --shape", open.axis));
  }
}

// Adds to `open` the axes that it meets. An error from any other cause is thrown.
Model load_at_length(const ModelOptions& options, int64_t length, std::vector<OpenAxis>& open) {
  ModelOptions sized = options;
  for (OpenAxis& known : open) {
    known.shape[known.axis] = length;
    sized.shapes.push_back(known.input + "=" + format_shape(known.shape));
  }
  try {
    return load(sized);
  } catch (const OpenAxisError& error) {
    open.push_back(error.open);
  }
  return load_at_length(options, length, open);
}

// An input that happens to have the chosen length, such as an embedding of 256, would pass for a signal.
bool mistakes_a_fixed_input(const Graph& graph, const KernelOptions& kernels,
                            const std::vector<OpenAxis>& open) {
  if (open.empty()) return false;
  const std::vector<std::optional<int>> axes = stream::find_time_axes(graph, kernels.stream_axis);
  for (size_t i = 0; i < axes.size(); ++i) {
    if (axes[i] && std::ranges::count(open, graph.inputs[i].port.name, &OpenAxis::input) == 0) return true;
  }
  return false;
}

// A window with no padding needs a signal as long as itself, so longer ones are tried in turn.
Model load_with_open_axes(const ModelOptions& options, const KernelOptions& kernels,
                          std::vector<OpenAxis>& open) {
  if (kernels.stream_frames == 0) return load(options);
  constexpr int64_t shortest = 256;
  constexpr int64_t longest = 1 << 17;
  constexpr int64_t growth = 8;
  int64_t length = kernels.stream_frames;  // whole steps, so that the strides divide it
  while (length < shortest) length *= 2;
  for (;; length *= growth) {
    std::optional<Model> model;
    try {
      model = load_at_length(options, length, open);
    } catch (const Error&) {
      if (open.empty() || length >= longest) throw;
      continue;
    }
    for (const OpenAxis& axis : open) check_is_time(axis, model->graph, kernels);
    if (length >= longest || !mistakes_a_fixed_input(model->graph, kernels, open)) return std::move(*model);
  }
}

}  // namespace

Model load(const ModelOptions& options, const KernelOptions& kernels) {
  std::vector<OpenAxis> open;
  return load_with_open_axes(options, kernels, open);
}

Model load_for_goldens(const ModelOptions& options, const KernelOptions& kernels, const fs::path& directory,
                       const InputOptions& inputs) {
  std::vector<OpenAxis> open;
  Model model = load_with_open_axes(options, kernels, open);
  if (open.empty()) return model;

  PortFiles files = assign_files(inputs.files, model.graph.inputs, "input");
  const auto cases = find_golden_cases(directory);
  for (size_t i = 0; inputs.files.empty() && !cases.empty() && i < files.size(); ++i) {
    files[i] = {cases.begin()->second / golden_file_name("input", i)};
  }
  return load_with_inputs(options, inputs_for(model.graph, kernels, files));
}

void fit_to_files(Model& model, const ModelOptions& options, const KernelOptions& kernels,
                  const InputOptions& inputs) {
  if (kernels.stream_frames == 0) return;
  const PortFiles files = assign_files(inputs.files, model.graph.inputs, "input");
  const std::vector<GraphPort> wanted = inputs_for(model.graph, kernels, files);
  const auto shape_of = [](const GraphPort& input) { return input.port.shape; };
  if (std::ranges::equal(wanted, model.graph.inputs, {}, shape_of, shape_of)) return;
  model = load_with_inputs(options, wanted);
}

std::vector<Tensor> read_signals(const InputOptions& inputs, const KernelOptions& kernels, Model& model) {
  std::vector<GraphPort> ports = model.graph.inputs;
  if (kernels.stream_frames > 0)
    ports = inputs_for(model.graph, kernels, assign_files(inputs.files, ports, "input"));
  return read_inputs(inputs, ports, model, find_input_time_axes(model, kernels));
}

}  // namespace convc
