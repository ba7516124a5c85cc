// Plays a signal through a compiled stream, as awkwardly as the header allows.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "backend/stream_calls.h"
#include "tests/property/draft.h"
#include "tools/runner.h"

namespace convc::test {

CompileOptions stream_options(int64_t frames, const char* target = "native");

Tensor frames_of(const Tensor& signal, int axis, int64_t first, int64_t count);

// The state starts as NaNs, and between calls it is copied to addresses of other alignments. Every buffer
// lies between guards, and every other call has its first output where its first input is.
class Player {
 public:
  Player(const Graph& graph, const CompileOptions& options, Backend backend = Backend::Llvm);

  const loop::Program& program() const { return program_; }
  const loop::Stream& stream() const { return *program_.stream; }

  // Each resets the state, and returns all that the stream gave. The steps must divide the signal.
  std::vector<Tensor> step_through(const std::vector<Tensor>& inputs);
  std::vector<Tensor> process(const std::vector<Tensor>& inputs, const std::function<int64_t()>& next_count);

  // Holds both to the reference's whole-signal result, with counts of all sizes for `process`.
  void check(const Example& example, uint64_t seed = 0);

 private:
  std::vector<Tensor> play(const std::vector<Tensor>& inputs, const std::function<int64_t()>& next_count,
                           bool steps);

  loop::Program program_;
  std::unique_ptr<Executable> executable_;
  StreamCalls calls_;
};

}  // namespace convc::test
