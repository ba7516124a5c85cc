// Calls the functions of a stream that has been loaded into this process. Executable::run is its NAME_step.
#pragma once

#include <cstddef>
#include <span>

#include "backend/executable.h"
#include "backend/stream_header.h"

namespace convc {

// Each back end adds a function of this name to a stream, which unpacks the ports and calls NAME_process.
constexpr const char* invoke_process_symbol = "convc_invoke_process";

class StreamCalls {
 public:
  StreamCalls(const loop::Program& program, Executable& executable)
      : reset_(reinterpret_cast<Reset*>(executable.find(routine_name(program, loop::Routine::Kind::Reset)))),
        process_(reinterpret_cast<Process*>(executable.find(invoke_process_symbol))) {}

  void reset(void* state) const { reset_(state); }
  void process(std::span<const void* const> inputs, std::span<void* const> outputs, size_t frames,
               void* state) const {
    process_(inputs.data(), outputs.data(), frames, state);
  }

 private:
  using Reset = void(void* state);
  using Process = void(const void* const* inputs, void* const* outputs, size_t frames, void* state);

  Reset* reset_;
  Process* process_;
};

}  // namespace convc
