// The part of NAME.h that is for a network that streams.
#pragma once

#include <string>

#include "loop/ir.h"
#include "loop/stream.h"

namespace convc {

// NAME_reset, NAME_step or NAME_process.
std::string routine_name(const loop::Program& program, loop::Routine::Kind kind);

// "void NAME_process(const float* in, float* out, size_t frames, void* state)"
std::string routine_signature(const loop::Program& program, loop::Routine::Kind kind);

std::string stream_macros(const loop::Program& program);
std::string stream_declarations(const loop::Program& program);

// The state's floats start at most this far into it. NAME_reset keeps the low bits of the state's address in
// the first byte, and the floats start that much less far. So they are aligned, and a copy of the state at
// any other address still finds them.
constexpr int64_t most_state_offset = loop::buffer_alignment;
constexpr int64_t state_address_mask = loop::buffer_alignment - sizeof(float);

}  // namespace convc
