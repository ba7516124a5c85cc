#include "lower/stream_linker.h"

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "loop/parts.h"
#include "lower/kernel.h"

namespace convc::lower {
namespace {

using Argument = loop::Call::Argument;

// What a buffer of a block's entry stands for.
struct Role {
  enum class Kind : uint8_t { Input, Past, Output, Window, Workspace, Weights };
  Kind kind = Kind::Input;
  size_t index = 0;  // among those of its kind

  bool is_ring() const { return kind == Kind::Past || kind == Kind::Window; }
  bool operator==(const Role&) const = default;
};

std::vector<Role> roles_of(const StateLayout& state) {
  std::vector<Role> roles;
  const auto add = [&](Role::Kind kind, size_t count) {
    for (size_t index = 0; index < count; ++index) roles.push_back({kind, index});
  };
  add(Role::Kind::Input, state.inputs.size());
  add(Role::Kind::Past, state.rings.size());
  add(Role::Kind::Output, state.outputs.size());
  add(Role::Kind::Window, state.rings.size());
  add(Role::Kind::Workspace, 1);
  add(Role::Kind::Weights, 1);
  return roles;
}

// A history already lies at the start of its window, so the call that puts it there is left out.
std::vector<BlockCall> needed_calls(const loop::Program& block, const std::vector<Role>& roles) {
  std::vector<BlockCall> calls;
  for (const loop::Statement& statement : block.functions.back().body) {
    const auto& call = std::get<loop::Call>(statement.kind);
    const auto role = [&](size_t argument) { return roles[call.arguments[argument].buffer]; };
    const bool copies_in_place = call.arguments.size() >= 2 && role(0).kind == Role::Kind::Past &&
                                 role(1) == Role{Role::Kind::Window, role(0).index} &&
                                 block.functions[call.function].buffers[1].writable;
    if (!copies_in_place) calls.push_back({call});
  }
  return calls;
}

// Each ring advances after the last call that uses it, while it is still in the cache.
void plan_advances(std::vector<BlockCall>& calls, const std::vector<Role>& roles) {
  std::set<size_t> seen;
  for (auto& [call, rings] : std::views::reverse(calls)) {
    for (const Argument& argument : call.arguments) {
      const Role role = roles[argument.buffer];
      if (role.is_ring() && seen.insert(role.index).second) rings.push_back(role.index);
    }
  }
}

Val load_position(Builder& b, loop::BufferId state, const Ring& ring) {
  return b.named("position", b.reinterpret(b.load(state, ring.slot, 1), DType::Int32));
}

// A step's frames as the caller has them, and as they are staged. The axes are rows, frames and the run.
Layout port_layout(const Stage& stage, int64_t frames) {
  return Layout::row_major({stage.rows, stage.has_time ? stage.rate.of(frames) : 1, stage.run});
}

Layout staged_layout(const Stage& stage, int64_t frames) {
  const Axes swap_first{1, 0, 2};
  return Layout::row_major(port_layout(stage, frames).transposed(swap_first).shape()).transposed(swap_first);
}

}  // namespace

StreamLinker::StreamLinker(loop::Program program, const StateLayout& state, const Target& target,
                           int64_t alignment)
    : program_(std::move(program)), state_(state), target_(target), weights_(alignment) {}

StreamLinker::Caller StreamLinker::begin(const std::vector<loop::Buffer>& ports) const {
  Caller caller;
  for (const loop::Buffer& port : ports) caller.b.add_buffer(port);
  caller.state = caller.b.add_buffer({"state", DType::Float32, program_.workspace_floats, true});
  caller.weights = caller.b.add_buffer({"weights"});  // gets its size in the end
  return caller;
}

int StreamLinker::end(Caller caller, std::string name, std::string description) {
  return callers_.emplace_back(
      functions_.add(std::move(caller.b).finish(std::move(name), std::move(description))));
}

void StreamLinker::copy(Caller& caller, const std::string& name, const Place& from, const Place& to) {
  if (element_count(to.layout.shape()) == 0) return;
  Builder b;
  const auto view_of = [&](const Place& place, bool writable) {
    return View{b.add_buffer({writable ? "out" : "in", place.element, place.layout.highest() + 1, writable}),
                place.layout};
  };
  Kernel kernel{.b = b, .target = target_, .inputs = {view_of(from, false)}};
  kernel.epilogue.output = view_of(to, true);
  emit(kernel, Map{});

  const int64_t floats = element_count(to.layout.shape());
  const int function =
      functions_.add(std::move(b).finish("copy", fmt::format("Copies {} elements.", floats)));
  caller.b.call({function, {from.start, to.start}, {name, "copy", 0, 2 * floats * int64_t{sizeof(float)}}});
}

void StreamLinker::copy_within(Caller& caller, const std::string& name, const Index& from, const Index& to,
                               int64_t floats, DType element) {
  const Layout layout = Layout::row_major({floats / floats_for(element, 1)});
  copy(caller, name, {{caller.state, from}, layout, element}, {{caller.state, to}, layout, element});
}

void StreamLinker::fill(Caller& caller, const Tensor& cycle, int64_t start, int64_t floats) {
  if (floats == 0) return;
  const DType element = cycle.type();
  program_.has_integer_weights |= element != DType::Float32;
  const Shape shape{floats / floats_for(element, cycle.size()), cycle.size()};
  copy(caller, "fill",
       {{caller.weights, weights_.add(cycle)}, Layout::row_major({1, shape[1]}).broadcast(shape), element},
       {{caller.state, start}, Layout::row_major(shape), element});
}

void StreamLinker::advance(Caller& caller, const Ring& ring, const Index& position, int64_t frames) {
  Builder& b = caller.b;
  const auto at = [&](const Index& frame) { return ring.start + frame * ring.frame; };
  const auto save = [&](Val next) { b.store(caller.state, ring.slot, b.reinterpret(next, DType::Float32)); };
  if (frames >= ring.history) {
    copy_within(caller, "keep history", at(position + frames), at(0), ring.history * ring.frame,
                ring.element);
    if (ring.period > 1) save(b.constant(0, {DType::Int32}));
    return;
  }
  const Index block = position + ring.history;
  copy_within(caller, "keep history", at(block), at(block - ring.period), frames * ring.frame, ring.element);
  const Val now = load_position(b, caller.state, ring);
  const Val next = now + now.constant(static_cast<double>(frames));
  const Val period = now.constant(static_cast<double>(ring.period));
  save(b.select(loop::Comparison::Less, next, period, next, next - period));
}

// An unrolled kernel calls its parts.
int StreamLinker::add_callee(const loop::Program& block, int position) {
  loop::Function function = block.functions[position];
  for (loop::Statement& statement : function.body) {
    if (auto* call = std::get_if<loop::Call>(&statement.kind))
      call->function = add_callee(block, call->function);
  }
  return functions_.add(std::move(function));
}

// Makes the calls, with each of the block's buffers replaced by a place in the caller's.
void StreamLinker::make_calls(Caller& caller, const CompiledBlock& block, std::span<const BlockCall> calls,
                              std::span<const Argument> stages) {
  std::vector<std::optional<Index>> positions(state_.rings.size());
  const auto position_of = [&](size_t index) {
    const Ring& ring = state_.rings[index];
    if (ring.period == 1) return Index(0);
    if (!positions[index]) {
      positions[index] = caller.b.clamped(load_position(caller.b, caller.state, ring), ring.period);
    }
    return *positions[index];
  };
  const auto start_of = [&](Role role) -> Argument {
    if (role.kind == Role::Kind::Input) return stages[role.index];
    if (role.kind == Role::Kind::Output) return stages[state_.inputs.size() + role.index];
    if (!role.is_ring()) return {caller.state, state_.workspace};
    const Ring& ring = state_.rings[role.index];
    return {caller.state, ring.start + position_of(role.index) * ring.frame};
  };
  const std::vector<Role> roles = roles_of(state_);
  const std::vector<loop::Buffer>& block_buffers = block.program.functions.back().buffers;
  const auto relocated = [&](const Argument& argument, const loop::Buffer& parameter) -> Argument {
    if (const Role role = roles[argument.buffer]; role.kind != Role::Kind::Weights) {
      const Argument start = start_of(role);
      return {start.buffer,
              start.offset + argument.offset * floats_for(block_buffers[argument.buffer].element, 1)};
    }
    const auto weights =
        std::span(block.program.weights).subspan(argument.offset.constant, parameter.floats());
    return {caller.weights, weights_.add(weights, parameter.element)};
  };

  for (auto [call, rings] : calls) {
    for (size_t i = 0; i < call.arguments.size(); ++i) {
      call.arguments[i] = relocated(call.arguments[i], block.program.functions[call.function].buffers[i]);
    }
    call.function = add_callee(block.program, call.function);
    caller.b.call(std::move(call));
    for (const size_t index : rings) {
      const Ring& ring = state_.rings[index];
      advance(caller, ring, position_of(index), ring.rate.of(block.frames));
    }
  }
}

// A function that takes each stage, and then the state and the weights.
int StreamLinker::add_part(const CompiledBlock& block, std::span<const BlockCall> calls) {
  std::vector<loop::Buffer> buffers;
  buffers.reserve(state_.inputs.size() + state_.outputs.size());
  for (const Stage& stage : state_.inputs)
    buffers.push_back({"input", DType::Float32, stage.floats(block.frames)});
  for (const Stage& stage : state_.outputs) {
    buffers.push_back({"output", DType::Float32, stage.floats(block.frames), true});
  }
  std::vector<Argument> stages(buffers.size());
  for (loop::BufferId id = 0; id < std::ssize(stages); ++id) stages[id].buffer = id;
  Caller part = begin(buffers);
  make_calls(part, block, calls, stages);
  return end(std::move(part), fmt::format("part of block of {}", block.frames),
             fmt::format("Some of the layers, for a block of {}.", block.frames));
}

// Does what the block's entry does, on the staged frames of this turn.
void StreamLinker::splice(Caller& caller, const CompiledBlock& block, const Index& turn, bool advances) {
  program_.has_integer_weights |= block.program.has_integer_weights;
  const std::vector<Role> roles = roles_of(state_);
  std::vector<BlockCall> calls = needed_calls(block.program, roles);
  if (advances) plan_advances(calls, roles);

  std::vector<Argument> arguments;
  const auto add_stage = [&](const Stage& stage) {
    arguments.push_back(
        {caller.state, stage.start + turn * (stage.has_time ? stage.floats(block.frames) : 0)});
  };
  std::ranges::for_each(state_.inputs, add_stage);
  std::ranges::for_each(state_.outputs, add_stage);

  const size_t most_calls = loop::most_calls_in_a_part(target_.generic);
  if (calls.size() <= most_calls) {
    make_calls(caller, block, calls, arguments);
    return;
  }
  arguments.insert(arguments.end(), {{caller.state}, {caller.weights}});
  for (size_t first = 0; first < calls.size(); first += most_calls) {
    const int part =
        add_part(block, std::span(calls).subspan(first, std::min(most_calls, calls.size() - first)));
    caller.b.call({part, arguments});
  }
}

// All the inputs are staged before any output is written, so the two may be the same memory.
void StreamLinker::write_step(const CompiledBlock& block, int64_t frames) {
  std::vector<loop::Buffer> ports;
  ports.reserve(program_.inputs.size() + program_.outputs.size());
  for (const Port& port : program_.inputs) ports.push_back({"input", port.type, element_count(port.shape)});
  for (const Port& port : program_.outputs)
    ports.push_back({"output", port.type, element_count(port.shape), true});
  Caller caller = begin(ports);
  loop::BufferId next_port = 0;
  const auto get_next_port = [&](const Stage& stage) {
    const loop::BufferId port = next_port++;
    return Place{{port}, port_layout(stage, frames), ports[port].element};
  };
  const auto get_staging_buffer = [&](const Stage& stage) {
    return Place{{caller.state, stage.start}, staged_layout(stage, frames), stage.element};
  };
  for (const Stage& stage : state_.inputs) {
    copy(caller, "copy input", get_next_port(stage), get_staging_buffer(stage));
  }
  caller.b.repeat("turn", frames / block.frames,
                  [&](const Index& turn) { splice(caller, block, turn, true); });
  for (const Stage& stage : state_.outputs) {
    copy(caller, "copy output", get_staging_buffer(stage), get_next_port(stage));
  }
  step_ = std::move(caller.b).finish("step", "One step of the whole network.");
}

int StreamLinker::add_block(const CompiledBlock& block) {
  Caller caller = begin();
  splice(caller, block, 0, true);
  for (const Stage& stage : state_.outputs) {
    const int64_t floats = stage.latency * stage.frame();
    const int64_t first = stage.start - floats;
    copy_within(caller, "hold back output", stage.kept, first, floats, stage.element);
    copy_within(caller, "hold back output", first + stage.floats(block.frames), stage.kept, floats,
                stage.element);
  }
  return end(std::move(caller), fmt::format("block of {}", block.frames),
             fmt::format("The whole network, for staged frames in blocks of {}.", block.frames));
}

int StreamLinker::add_first_block(const CompiledBlock& block) {
  Caller caller = begin();
  splice(caller, block, 0, false);
  return end(std::move(caller), "repeat first frame", "Fills each history that replicates the first frame.");
}

int StreamLinker::add_reset(const std::vector<stream::History>& histories) {
  Caller caller = begin();
  fill(caller, Tensor(DType::Float32, {1}), 0, state_.slots);
  for (const Stage& stage : state_.outputs)
    fill(caller, Tensor(stage.element, {1}), stage.kept, stage.latency * stage.frame());
  for (size_t i = 0; i < histories.size(); ++i) {
    const Ring& ring = state_.rings[i];
    fill(caller, histories[i].initial, ring.start, ring.history * ring.frame);
  }
  return end(std::move(caller), "start over", "Sets each history to what comes before the signal.");
}

loop::Program StreamLinker::finish() && {
  program_.weights = std::move(weights_).take();
  program_.functions = std::move(functions_).take();
  callers_.push_back(static_cast<int>(program_.functions.size()));
  program_.functions.push_back(std::move(step_));
  for (const int caller : callers_) {
    program_.functions[caller].buffers.back().size = std::ssize(program_.weights);
  }
  return std::move(program_);
}

}  // namespace convc::lower
