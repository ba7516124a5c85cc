// The slow steps that several commands take, with their progress shown.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "graph/reference/reference.h"
#include "tools/runner.h"

namespace convc {

Runner compile_runner(Graph graph, Backend backend, const CompileOptions& options);

std::vector<Tensor> run_reference(std::string_view activity, const Graph& graph,
                                  std::span<const Tensor> inputs, const reference::Observer& observe = {});

}  // namespace convc
