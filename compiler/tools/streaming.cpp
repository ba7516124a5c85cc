#include "tools/streaming.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include <fmt/format.h>

#include "backend/stream_calls.h"
#include "graph/infer.h"
#include "stream/time_axis.h"
#include "support/arithmetic.h"

namespace convc {
namespace {

// The bytes of a tensor, as rows of frames.
template <class Byte>
struct Frames {
  Frames(Byte* start, DType type, const Shape& shape, int axis)
      : data(start),
        length(shape[axis]),
        run_bytes(stream::frame_distance(shape, axis) * traits(type).bytes),
        rows(elements_before(shape, axis)) {}

  Byte* at(int64_t row, int64_t frame) const { return data + (row * length + frame) * run_bytes; }

  Byte* data;
  int64_t length;
  int64_t run_bytes;
  int64_t rows;
};

template <class AnyTensor>
auto frames_of(AnyTensor& tensor, int axis) {
  return Frames(tensor.bytes().data(), tensor.type(), tensor.shape(), axis);
}

template <class AnyTensor>
auto step_bytes(AnyTensor& steps, int64_t step) {
  return part_of(steps.bytes(), step, steps.shape()[0]);
}

// Copies the frames that both have, when the first of `to` is frame `shift` of `from`.
void copy_frames(const Frames<const std::byte>& from, const Frames<std::byte>& to, int64_t shift) {
  const int64_t first = std::max<int64_t>(-shift, 0);
  const int64_t count = std::min(to.length, from.length - shift) - first;
  for (int64_t row = 0; count > 0 && row < to.rows; ++row) {
    std::memcpy(to.at(row, first), from.at(row, first + shift), count * to.run_bytes);
  }
}

void split_into_steps(const Tensor& signal, const Port& port, std::optional<int> axis, Tensor& steps) {
  for (int64_t step = 0; step < steps.shape()[0]; ++step) {
    std::byte* start = step_bytes(steps, step).data();
    if (axis) {
      copy_frames(frames_of(signal, *axis), {start, port.type, port.shape, *axis}, step * port.shape[*axis]);
    } else {
      std::ranges::copy(signal.bytes(), start);
    }
  }
}

Tensor join_steps(const Tensor& steps, const Port& port, const loop::StreamOutput& output, int64_t length) {
  Shape shape = port.shape;
  shape[output.axis] = length;
  Tensor result(port.type, shape);
  for (int64_t step = 0; step < steps.shape()[0]; ++step) {
    copy_frames({step_bytes(steps, step).data(), port.type, port.shape, output.axis},
                frames_of(result, output.axis), output.delay - step * output.frames);
  }
  return result;
}

int64_t signal_length(const loop::Stream& stream, std::span<const Tensor> inputs) {
  const auto axis = std::ranges::find_if(stream.input_axes, &std::optional<int>::has_value);
  return inputs[axis - stream.input_axes.begin()].shape()[**axis];
}

int64_t result_length(const loop::Stream& stream, const loop::StreamOutput& output, const Port& port,
                      int64_t signal) {
  const int64_t length =
      output.whole_frames + floor_div((signal - stream.signal_frames) * output.frames, stream.frames);
  if (length < 1) {
    throw Error({}, fmt::format("a signal of {} frames is too short to give any of '{}'", signal, port.name));
  }
  return length;
}

}  // namespace

std::vector<Tensor> make_steps(const std::vector<Port>& ports, int64_t steps) {
  std::vector<Tensor> tensors;
  for (const Port& port : ports) {
    Shape shape = port.shape;
    shape.insert(shape.begin(), steps);
    check_shape({element_count(shape)}, {});
    tensors.emplace_back(port.type, shape);
  }
  return tensors;
}

Runner stream_whole_signals(const loop::Program& program, Runner run_steps) {
  return [stream = program.stream, input_ports = program.inputs, output_ports = program.outputs,
          run_steps = std::move(run_steps)](std::span<const Tensor> inputs) {
    const int64_t signal = signal_length(*stream, inputs);
    int64_t steps = 1;
    std::vector<int64_t> lengths;
    for (size_t i = 0; i < output_ports.size(); ++i) {
      const loop::StreamOutput& output = stream->outputs[i];
      lengths.push_back(result_length(*stream, output, output_ports[i], signal));
      steps = std::max(steps, ceil_div(lengths[i] + output.delay, output.frames));
    }

    std::vector<Tensor> tensors = make_steps(input_ports, steps);
    for (size_t i = 0; i < inputs.size(); ++i) {
      split_into_steps(inputs[i], input_ports[i], stream->input_axes[i], tensors[i]);
    }
    tensors = run_steps(tensors);
    for (size_t i = 0; i < tensors.size(); ++i) {
      tensors[i] = join_steps(tensors[i], output_ports[i], stream->outputs[i], lengths[i]);
    }
    return tensors;
  };
}

// The state starts as NaNs, so that a kernel which reads what nothing wrote does not go unnoticed.
Runner make_stream_runner(const loop::Program& program, std::shared_ptr<Executable> executable) {
  const StreamCalls calls(program, *executable);
  const auto run_steps = [calls, executable = std::move(executable), ports = program.outputs,
                          state_bytes = program.workspace_bytes()](std::span<const Tensor> inputs) {
    const int64_t steps = inputs.front().shape()[0];
    std::vector<Tensor> outputs = make_steps(ports, steps);
    std::vector<std::byte> state(state_bytes, std::byte{0xff});
    calls.reset(state.data());

    std::vector<const void*> input_data(inputs.size());
    std::vector<void*> output_data(outputs.size());
    for (int64_t step = 0; step < steps; ++step) {
      for (size_t i = 0; i < inputs.size(); ++i) input_data[i] = step_bytes(inputs[i], step).data();
      for (size_t i = 0; i < outputs.size(); ++i) output_data[i] = step_bytes(outputs[i], step).data();
      executable->run(input_data, output_data, state.data());
    }
    return outputs;
  };
  return stream_whole_signals(program, run_steps);
}

FrameRange exact_frames(const loop::StreamOutput& output) {
  const int64_t end = std::clamp<int64_t>(output.end_exact, 0, output.whole_frames);
  return {std::min(output.warmup - output.delay, end), end};
}

void replace_inexact_frames(Tensor& result, const Tensor& whole, const loop::StreamOutput& output) {
  const auto [first, end] = exact_frames(output);
  const Frames from = frames_of(whole, output.axis);
  const Frames to = frames_of(result, output.axis);
  for (int64_t row = 0; row < to.rows; ++row) {
    std::copy(from.at(row, 0), from.at(row, first), to.at(row, 0));
    std::copy(from.at(row, end), from.at(row, from.length), to.at(row, end));
  }
}

}  // namespace convc
