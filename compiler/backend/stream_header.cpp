#include "backend/stream_header.h"

#include <algorithm>

#include <fmt/format.h>

#include "backend/header.h"
#include "backend/names.h"

namespace convc {
namespace {

using Kind = loop::Routine::Kind;

std::string timing_macros(const std::string& prefix, const loop::StreamOutput& output) {
  return fmt::format("#define {0}_DELAY_FRAMES {1}\n#define {0}_WARMUP_FRAMES {2}\n", prefix, output.delay,
                     output.warmup);
}

bool are_timed_alike(const loop::StreamOutput& a, const loop::StreamOutput& b) {
  return a.frames == b.frames && a.delay == b.delay && a.warmup == b.warmup;
}

// The network's own macros speak for its first output.
std::string macros_of_other_outputs(const loop::Program& program) {
  const std::vector<loop::StreamOutput>& outputs = program.stream->outputs;
  const std::vector<std::string> names = port_names(program);
  std::string text;
  for (size_t i = 1; i < outputs.size(); ++i) {
    if (are_timed_alike(outputs[i], outputs.front())) continue;
    const std::string prefix = to_upper(program.name + "_" + names[program.inputs.size() + i]);
    text += fmt::format("\n/* The same for the output \"{}\", which differs from the first. */\n{}",
                        comment_text(program.outputs[i].name), timing_macros(prefix, outputs[i]));
    text += fmt::format("#define {}_PROCESS_LATENCY_FRAMES {}\n", prefix, outputs[i].latency);
  }
  return text;
}

std::string process_remarks(const loop::Program& program) {
  const loop::Stream& stream = *program.stream;
  std::string text;
  if (stream.stride > 1) text += "\n   Between two resets, use either this or the step.";
  for (size_t i = 0; i < stream.outputs.size(); ++i) {
    if (stream.outputs[i].frames == stream.frames) continue;
    text += fmt::format("\n   Once T frames have come in, \"{}\" has given T * {} / {} in all, rounded down.",
                        comment_text(program.outputs[i].name), stream.outputs[i].frames, stream.frames);
  }
  if (!stream.processes_in_place) text += "\n   An output would overtake an input, so here none may overlap.";
  return text;
}

}  // namespace

std::string routine_name(const loop::Program& program, Kind kind) {
  switch (kind) {
    case Kind::Reset: return program.name + "_reset";
    case Kind::Step: return program.name + "_step";
    case Kind::Process: return program.name + "_process";
  }
  return {};
}

std::string routine_signature(const loop::Program& program, Kind kind) {
  return fmt::format("void {}({}{}void* state)", routine_name(program, kind),
                     kind == Kind::Reset ? "" : port_parameters(program),
                     kind == Kind::Process ? fmt::format("size_t {}, ", loop::frames_parameter) : "");
}

std::string stream_macros(const loop::Program& program) {
  constexpr std::string_view pattern =
      R"(/* The state needs only malloc's alignment, holds no pointer, and may be copied with memcpy. */
#define {prefix}_STATE_BYTES {state_bytes}

/* The input frames in a step, and the fewest that can be computed by themselves. */
#define {prefix}_FRAMES {frames}
#define {prefix}_STRIDE {stride}

/* From output frame WARMUP on, frame i equals frame i - DELAY of the whole-signal result. */
{timing}
/* The output frames that {name}_process adds to both, while it waits for whole strides. */
#define {prefix}_PROCESS_LATENCY_FRAMES {latency}
{others})";
  const loop::Stream& stream = *program.stream;
  const std::string prefix = to_upper(program.name);
  return fmt::format(pattern, fmt::arg("name", program.name), fmt::arg("prefix", prefix),
                     fmt::arg("state_bytes", program.workspace_bytes()), fmt::arg("frames", stream.frames),
                     fmt::arg("stride", stream.stride),
                     fmt::arg("timing", timing_macros(prefix, stream.outputs.front())),
                     fmt::arg("latency", stream.outputs.front().latency),
                     fmt::arg("others", macros_of_other_outputs(program)));
}

std::string stream_declarations(const loop::Program& program) {
  constexpr std::string_view pattern =
      R"(/* Starts a signal. Call it before the others. Calls with separate states may run at once. */
{};

/* Takes the next frames, in tensors of the shapes above. They are dense and row-major. An output may start
   where an input does, and must not overlap one otherwise. */
{};

/* The same for tensors with any number of frames.{} */
{};
)";
  return fmt::format(pattern, routine_signature(program, Kind::Reset), routine_signature(program, Kind::Step),
                     process_remarks(program), routine_signature(program, Kind::Process));
}

}  // namespace convc
