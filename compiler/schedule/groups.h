// Decides which nodes one kernel computes together.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "graph/graph.h"
#include "schedule/algorithm.h"

namespace convc {

// A node with the elementwise work that is fused into it.
struct Group {
  const Node* node = nullptr;
  std::vector<ValueId> inputs;     // what the algorithm reads from memory; not its weights
  Expr prologue = Expr::input(0);  // reductions only
  Expr epilogue = Expr::input(0);  // as in Step
  std::vector<ValueId> operands;
  ValueId output = 0;
  // Empty for the ops that only say where elements lie: reshape, transpose, slice, pad and concat.
  std::optional<Algorithm> algorithm;
};

// In an order in which they can run, with no algorithms yet.
std::vector<Group> fuse_groups(const Graph& graph);

}  // namespace convc
