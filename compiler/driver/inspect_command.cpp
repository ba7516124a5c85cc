// convc inspect: writes a page that shows a network, and what it makes of one input.
#include <fmt/format.h>

#include "driver/arguments.h"
#include "driver/output_files.h"
#include "driver/progress.h"
#include "driver/running.h"
#include "driver/streams.h"
#include "graph/seeded_inputs.h"
#include "tools/inspect_page.h"
#include "tools/text.h"

namespace convc {

ExitStatus execute(const InspectCommand& command) {
  const std::filesystem::path page = std::filesystem::path(command.directory) / "index.html";
  protect_handwritten(page, "choose another folder with -o, or remove the file");
  const CompileOptions options = resolve(command.kernels);
  Model model = load(command.model, command.kernels);
  fit_to_files(model, command.model, command.kernels, command.inputs);
  const Graph& graph = model.graph;
  const std::vector<Tensor> inputs = command.inputs.files.empty()
                                         ? seeded_inputs(graph, 0)
                                         : read_signals(command.inputs, command.kernels, model);
  const std::vector<std::string> labels = read_labels(command.labels, model);

  Inspector inspector = with_progress("Compiling", [&] { return Inspector(graph, options); });
  const std::vector<Tensor> outputs = run_reference(
      "Drawing the layers", graph, inputs,
      [&](const Node& node, std::span<const double> result) { inspector.observe(node, result); });
  write_output_files({.files = {{page, inspect_page(std::move(inspector).finish(inputs, outputs, labels))}}},
                     model.files);
  fmt::print("wrote {}\n", printable(page.string()));
  return ExitStatus::Done;
}

}  // namespace convc
