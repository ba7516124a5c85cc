#include "driver/stream_goldens.h"

#include <fmt/format.h>

#include "driver/arguments.h"
#include "driver/running.h"
#include "lower/stream.h"
#include "tools/streaming.h"
#include "tools/text.h"

namespace convc {

Runner complete_with_reference(Runner runner, const Graph& graph, const KernelOptions& kernels,
                               Backend backend) {
  if (kernels.stream_frames == 0 || backend == Backend::Reference) return runner;
  const std::vector<loop::StreamOutput> outputs = outline_stream(graph, resolve(kernels)).stream->outputs;
  bool is_complete = true;
  for (size_t i = 0; i < outputs.size(); ++i) {
    const std::string& name = graph.outputs[i].port.name;
    const auto [first, end] = exact_frames(outputs[i]);
    if (first == end) {
      throw Error(
          {}, fmt::format("the signal is too short for the stream to give any frame of '{}' exactly", name),
          "use a longer signal");
    }
    if (end - first == outputs[i].whole_frames) continue;
    fmt::print("{}: checking frames {} to {} of {}, since the others depend on the padding at the ends\n",
               printable(name), first, end - 1, outputs[i].whole_frames);
    is_complete = false;
  }
  if (is_complete) return runner;

  return [runner = std::move(runner), graph, outputs](std::span<const Tensor> inputs) {
    std::vector<Tensor> results = runner(inputs);
    const std::vector<Tensor> whole = run_reference("Running the reference", graph, inputs);
    for (size_t i = 0; i < results.size(); ++i) replace_inexact_frames(results[i], whole[i], outputs[i]);
    return results;
  };
}

}  // namespace convc
