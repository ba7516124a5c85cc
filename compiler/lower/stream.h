// Compiles a network that streams: each size of block as an ordinary network, and then all as one program.
#pragma once

#include "lower/compile.h"

namespace convc {

constexpr int64_t most_stream_frames = 1 << 20;  // in one step

// Throws an Error that names the layer, if one cannot stream.
loop::Program compile_stream(Graph graph, const CompileOptions& options);

// The ports and the timing that it would give, with no functions and no state.
loop::Program outline_stream(Graph graph, const CompileOptions& options);

}  // namespace convc
