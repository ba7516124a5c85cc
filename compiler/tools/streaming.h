// Runs whole signals through a network that streams.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "loop/stream.h"
#include "tools/runner.h"

namespace convc {

// Takes signals of any length, and gives results in the shape and the timing of the whole-signal ones: the
// delay is cut from the start, and made up by silence at the end.
//
// `run_steps` resets a state and takes all the steps. Each of its tensors has one step after another, along
// an extra first axis. The program needs no functions.
Runner stream_whole_signals(const loop::Program& program, Runner run_steps);

// Such tensors, full of zeros.
std::vector<Tensor> make_steps(const std::vector<Port>& ports, int64_t steps);

// One of `count` equal parts, such as a step's.
template <class Byte>
std::span<Byte> part_of(std::span<Byte> bytes, int64_t part, int64_t count) {
  const size_t size = bytes.size() / count;
  return bytes.subspan(part * size, size);
}

// Streams whole signals through a program that is loaded into this process.
Runner make_stream_runner(const loop::Program& program, std::shared_ptr<Executable> executable);

// Of the whole-signal result for the model's own length, the frames that the stream gives too.
struct FrameRange {
  int64_t first = 0;
  int64_t end = 0;
};
FrameRange exact_frames(const loop::StreamOutput& output);

// Overwrites the frames of `result` outside that range with those of `whole`.
void replace_inexact_frames(Tensor& result, const Tensor& whole, const loop::StreamOutput& output);

}  // namespace convc
