#include "driver/running.h"

#include "driver/progress.h"

namespace convc {

Runner compile_runner(Graph graph, Backend backend, const CompileOptions& options) {
  const Progress progress("Compiling");
  return make_runner(std::move(graph), backend, options);
}

std::vector<Tensor> run_reference(std::string_view activity, const Graph& graph,
                                  std::span<const Tensor> inputs, const reference::Observer& observe) {
  const auto work_of = [&](const Node& node) {
    return multiply_adds(graph, node) + element_count(graph.shape(node.output));
  };
  int64_t total = 0;
  for (const Node& node : graph.nodes) total += work_of(node);

  Progress progress(activity);
  int64_t done = 0;
  return reference::run(graph, inputs, [&](const Node& node, std::span<double> result) {
    done += work_of(node);
    progress.set_done(done, total);
    if (observe) observe(node, result);
  });
}

}  // namespace convc
