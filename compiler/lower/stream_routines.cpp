#include "lower/stream_routines.h"

#include <utility>

namespace convc::lower {
namespace {

using loop::Action;
using loop::Actions;
using loop::Count;
using loop::Guard;

void append(Actions& actions, const Actions& more) {
  actions.insert(actions.end(), more.begin(), more.end());
}

Action set(const Count& variable, const Count& value) {
  return {loop::Set{variable.name, value}};
}

Action if_equal(const Count& left, const Count& right, Actions body) {
  return {Guard{Guard::Kind::IfEqual, left, right, std::move(body)}};
}

Action if_at_most(const Count& left, const Count& right, Actions body) {
  return {Guard{Guard::Kind::IfAtMost, left, right, std::move(body)}};
}

template <class Body>
Action repeat(const std::string& counter, const Count& count, Body body) {
  if (count.is(1)) return body(Count(0));
  return {loop::Repeat{counter, count, {body(Count::variable(counter))}}};
}

// Frames of a tensor of the caller's, which has `length` in all.
struct Stretch {
  Count length;
  Count first;
  Count count;
};

Action transfer(int port, const Stage& stage, const Stretch& frames, const Count& in_state) {
  const int64_t element_floats = floats_for(stage.element, 1);
  if (stage.rows == 1) {
    return repeat("i", frames.count * stage.run, [&](const Count& i) -> Action {
      return {loop::Transfer{port, frames.first * stage.run + i, in_state + i * element_floats}};
    });
  }
  return repeat("row", stage.rows, [&](const Count& row) {
    return repeat("frame", frames.count, [&](const Count& frame) {
      return repeat("i", stage.run, [&](const Count& i) -> Action {
        return {loop::Transfer{
            port, (row * frames.length + frames.first + frame) * stage.run + i,
            in_state + frame * stage.frame() + row * (stage.run * element_floats) + i * element_floats}};
      });
    });
  });
}

class RoutineWriter {
 public:
  RoutineWriter(const StateLayout& state, const StreamFunctions& functions)
      : state_(state),
        functions_(functions),
        stride_(functions.blocks.begin()->first),
        held_(stride_ > 1 ? Count::variable("held") : 0),
        held_before_(stride_ > 1 ? Count::variable("held_before") : 0) {}

  Actions step(int64_t frames) const {
    Actions actions;
    if (functions_.first) {
      Actions stage = stage_fixed_inputs();
      append(stage, stage_signal({frames, 0, stride_}, 0));
      actions.push_back(start_once(stage));
    }
    actions.push_back({loop::Invoke{functions_.step}});
    return actions;
  }

  // Takes the largest block that fits, over and over. Frames short of a stride wait in the state.
  Actions process() const {
    Actions piece = choose_count();
    append(piece, stage_signal({frames_, done_, count_}, held_));
    append(piece, compute());
    append(piece, give_outputs());
    piece.push_back(set(done_, done_ + count_));

    Actions actions = stage_fixed_inputs();
    if (stride_ > 1) {
      actions.push_back(set(held_before_, Count::saved(StateLayout::held_slot) % stride_));
      actions.push_back(set(held_, held_before_));
      piece.push_back(set(held_, (held_ + count_) % stride_));
    }
    actions.push_back(set(done_, 0));
    actions.push_back({Guard{Guard::Kind::WhileLess, done_, frames_, piece}});
    if (stride_ > 1) actions.push_back({loop::Save{StateLayout::held_slot, held_}});
    return actions;
  }

 private:
  Actions stage_fixed_inputs() const {
    Actions actions;
    for (int port = 0; port < std::ssize(state_.inputs); ++port) {
      const Stage& stage = state_.inputs[port];
      if (!stage.has_time && stage.frame() > 0)
        actions.push_back(transfer(port, stage, {1, 0, 1}, stage.start));
    }
    return actions;
  }

  Actions stage_signal(const Stretch& frames, const Count& after) const {
    Actions actions;
    for (int port = 0; port < std::ssize(state_.inputs); ++port) {
      const Stage& stage = state_.inputs[port];
      if (stage.has_time)
        actions.push_back(transfer(port, stage, frames, stage.start + after * stage.frame()));
    }
    return actions;
  }

  Action start_once(Actions before) const {
    before.push_back({loop::Invoke{*functions_.first}});
    before.push_back({loop::Save{StateLayout::started_slot, 1}});
    return if_equal(Count::saved(StateLayout::started_slot), 0, before);
  }

  Actions choose_count() const {
    Actions larger;
    for (const auto& [block, function] : functions_.blocks) {
      if (block > stride_) larger.push_back(if_at_most(block, frames_ - done_, {set(count_, block)}));
    }
    Actions actions{set(count_, stride_ == 1 ? 1 : min(frames_ - done_, stride_ - held_))};
    append(actions, stride_ == 1 || larger.empty() ? larger : Actions{if_equal(held_, 0, larger)});
    return actions;
  }

  Actions compute() const {
    Actions actions;
    if (functions_.first) actions.push_back(if_at_most(stride_, held_ + count_, {start_once({})}));
    for (const auto& [block, function] : functions_.blocks) {
      actions.push_back(if_equal(held_ + count_, block, {{loop::Invoke{function}}}));
    }
    return actions;
  }

  // For any number of frames that have come in, an output has given its rate's share, rounded down.
  Actions give_outputs() const {
    Actions actions;
    for (int output = 0; output < std::ssize(state_.outputs); ++output) {
      const Stage& stage = state_.outputs[output];
      const auto given = [&](const Count& taken) { return taken * stage.rate.frames / stage.rate.per; };
      const auto given_for = [&](const Count& held, const Count& more) {
        return stage.rate.per == 1 ? given(more) : given(held + more) - given(held);
      };
      Count source = stage.start - stage.latency * stage.frame();
      if (stage.latency > 0) {
        const Count variable = Count::variable("source");
        actions.push_back(set(variable, stage.kept));
        actions.push_back(if_at_most(stride_, held_ + count_, {set(variable, source)}));
        source = variable;
      }
      const Stretch frames{given_for(held_before_, frames_), given_for(held_before_, done_),
                           given_for(held_, count_)};
      const int port = static_cast<int>(state_.inputs.size()) + output;
      actions.push_back(transfer(port, stage, frames, source + given(held_) * stage.frame()));
    }
    return actions;
  }

  const StateLayout& state_;
  const StreamFunctions& functions_;
  int64_t stride_;
  Count held_;         // frames that wait for the rest of their stride
  Count held_before_;  // those that waited when the call began
  Count frames_ = Count::variable(loop::frames_parameter);
  Count done_ = Count::variable("done");
  Count count_ = Count::variable("count");  // the frames of the piece in hand
};

}  // namespace

std::vector<loop::Routine> write_routines(const StateLayout& state, const StreamFunctions& functions,
                                          int64_t step_frames) {
  using Kind = loop::Routine::Kind;
  const RoutineWriter writer(state, functions);
  return {{Kind::Reset, {{loop::Invoke{functions.reset}}}},
          {Kind::Step, writer.step(step_frames)},
          {Kind::Process, writer.process()}};
}

}  // namespace convc::lower
