// Joins the programs of a stream's blocks into one, whose functions work on the state.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "loop/builder.h"
#include "lower/function_pool.h"
#include "lower/stream_state.h"
#include "lower/weight_pool.h"
#include "schedule/layout.h"
#include "support/target.h"

namespace convc::lower {

// What stream::make_block gave, compiled.
struct CompiledBlock {
  int64_t frames = 1;
  loop::Program program;
};

// A call in a block's entry, and the rings that advance after it.
struct BlockCall {
  loop::Call call;
  std::vector<size_t> rings;
};

class StreamLinker {
 public:
  // The program has its name, its ports and the size of its state.
  StreamLinker(loop::Program program, const StateLayout& state, const Target& target, int64_t alignment);

  // Runs the block as often as a step needs. This comes first, so that its weights lie in the order of use.
  void write_step(const CompiledBlock& block, int64_t frames);

  // Each returns a position in the program's functions.
  int add_block(const CompiledBlock& block);
  int add_first_block(const CompiledBlock& block);  // leaves the histories where they are
  int add_reset(const std::vector<stream::History>& histories);

  loop::Program finish() &&;

 private:
  // A function that is being written. Its last two buffers are the state and the weights.
  struct Caller {
    loop::Builder b;
    loop::BufferId state = 0;
    loop::BufferId weights = 0;
  };
  struct Place {
    loop::Call::Argument start;
    Layout layout;
    DType element = DType::Float32;
  };

  Caller begin(const std::vector<loop::Buffer>& ports = {}) const;
  int end(Caller caller, std::string name, std::string description);

  void copy(Caller& caller, const std::string& name, const Place& from, const Place& to);
  void copy_within(Caller& caller, const std::string& name, const loop::Index& from, const loop::Index& to,
                   int64_t floats, DType element);
  void fill(Caller& caller, const Tensor& cycle, int64_t start, int64_t floats);
  void advance(Caller& caller, const Ring& ring, const loop::Index& position, int64_t frames);
  int add_callee(const loop::Program& block, int position);
  void make_calls(Caller& caller, const CompiledBlock& block, std::span<const BlockCall> calls,
                  std::span<const loop::Call::Argument> stages);
  int add_part(const CompiledBlock& block, std::span<const BlockCall> calls);
  void splice(Caller& caller, const CompiledBlock& block, const loop::Index& turn, bool advances);

  loop::Program program_;
  const StateLayout& state_;
  const Target& target_;
  WeightPool weights_;
  FunctionPool functions_;
  std::vector<int> callers_;
  loop::Function step_;
};

}  // namespace convc::lower
