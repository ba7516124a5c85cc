// Runs a network on tensors, through any back end.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "backend/executable.h"
#include "graph/graph.h"
#include "lower/compile.h"

namespace convc {

// The memory that a compiled program's caller owns. The program and the inputs must outlive it.
class CallFrame {
 public:
  CallFrame(const loop::Program& program, std::span<const Tensor> inputs);
  CallFrame(const CallFrame&) = delete;
  CallFrame& operator=(const CallFrame&) = delete;

  // For a stream this takes a step, and the first resets the state.
  void run(Executable& executable);
  const std::vector<Tensor>& outputs() const { return outputs_; }

 private:
  std::vector<Tensor> outputs_;
  std::vector<const void*> input_data_;
  std::vector<void*> output_data_;
  std::vector<std::byte> workspace_;
  const loop::Program* stream_to_reset_;
};

enum class Backend : uint8_t { Llvm, Cpp, Reference };

// Llvm or Cpp.
std::unique_ptr<Executable> load_executable(const loop::Program& program, const Target& target,
                                            Backend backend);

using Runner = std::function<std::vector<Tensor>(std::span<const Tensor> inputs)>;

// Compiles once, for any number of runs. A stream takes whole signals, as tools/streaming.h describes.
Runner make_runner(Graph graph, Backend backend, const CompileOptions& options);

}  // namespace convc
