// Every decision about how a graph runs, as plain data: the steps, their algorithms, and where each tensor
// is.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "graph/graph.h"
#include "schedule/algorithm.h"
#include "schedule/layout.h"
#include "schedule/sensitivity.h"
#include "support/target.h"

namespace convc {

using StorageId = int;  // a position in Schedule::storages

// The type in which the workspace holds a value.
constexpr DType stored_as(DType type) {
  return is_byte(type) ? type : get_arithmetic_type(type);
}

// A block of memory. Several tensors may be views of one.
struct Storage {
  enum class Kind : uint8_t { Input, Output, Workspace, Constant };
  Kind kind = Kind::Workspace;
  DType element = DType::Float32;
  int64_t size = 0;                        // in elements
  int port = 0;                            // Input and Output
  int64_t offset = 0;                      // Workspace: from its start, in floats
  std::shared_ptr<const Tensor> constant;  // Constant

  int64_t floats() const { return floats_for(element, size); }
};

struct Placement {
  StorageId storage = 0;
  Layout layout;
};

// One call of one kernel.
struct Step {
  std::shared_ptr<const Layer> layer;
  Algorithm algorithm;
  std::vector<Placement> inputs;
  // Applied to each result before it is stored. Its input 0 is the result, and the others are `operands`,
  // which have the output's shape.
  Expr epilogue = Expr::input(0);
  std::vector<Placement> operands;
  Placement output;
  std::optional<StorageId> scratch;  // an equal part for each share
  int shares = 1;                    // the threads among which the work is divided

  bool is_copy() const { return std::holds_alternative<Map>(algorithm) && epilogue.is_identity(); }
  std::vector<StorageId> storages() const;  // all that it reads or writes
};

struct Schedule {
  std::vector<Storage> storages;
  std::vector<Step> steps;
  int64_t workspace_floats = 0;
};

struct ScheduleOptions {
  Target target;
  int threads = 1;
  bool optimize_size = false;
  bool reproducible = false;  // see reproducible.h
  bool constant_time = false;
  // If set, the kernels run on this CPU and have tiles that fit it. All else is still chosen for `target`.
  std::optional<Target> tile_target;
  std::shared_ptr<const ErrorLimits> error_limits = std::make_shared<ErrorLimits>();
};

// The graph has been through all the passes.
Schedule choose_schedule(const Graph& graph, const ScheduleOptions& options);

// The multiply-adds that the step's algorithm performs, and the bytes that it must read and write.
int64_t multiply_adds(const Step& step);
int64_t bytes_moved(const Schedule& schedule, const Step& step);

// Of the steps' weights as their algorithms use them, without the padding and the biases.
int64_t weight_bytes(const Schedule& schedule);

std::string to_string(const Schedule& schedule);

}  // namespace convc
