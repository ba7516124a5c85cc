// The middle of the compiler, from a front end's graph to a verified loop program.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "graph/graph.h"
#include "loop/ir.h"
#include "schedule/sensitivity.h"
#include "support/target.h"

namespace convc {

struct Schedule;

struct CompileOptions {
  Target target;
  int threads = 1;
  bool optimize_size = false;            // keeps the weights near the model's own size
  bool reproducible = false;             // the same bits on every target, back end and thread count
  bool constant_time = false;            // no branch depends on tensor values
  bool unroll_fully = false;             // straight-line code, with the weights as constants
  std::optional<Target> packing_target;  // if set, the weights are those that this target would get
  int64_t stream_frames = 0;             // if not 0, the network streams in steps of this many frames
  std::optional<int> stream_axis;        // of the inputs; by default their first spatial axis
  std::shared_ptr<const ErrorLimits>
      error_limits;  // set by compile(), for the parts that it compiles in turn
  // If set, receives the text of the graph, the schedule or the program after each stage.
  std::function<void(std::string_view stage, const std::string& text)> trace;
  std::function<void(const Schedule&)> on_schedule;  // if set, receives the schedule itself
};

// The program takes the graph's name, which is a C identifier by now.
loop::Program compile(Graph graph, const CompileOptions& options);

}  // namespace convc
