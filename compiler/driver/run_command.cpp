// convc run: runs a network once, on files.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "driver/arguments.h"
#include "driver/audio.h"
#include "driver/output_files.h"
#include "driver/port_files.h"
#include "driver/progress.h"
#include "driver/running.h"
#include "driver/streams.h"
#include "tools/classes.h"
#include "tools/text.h"

namespace convc {
namespace {

std::string format_float(double value) {
  return fmt::format("{:.6g}", value);
}

std::string format_values(const Tensor& tensor) {
  constexpr int64_t most_listed = 16;
  // A double would round a large int64.
  const std::vector<int64_t> integers = is_float(tensor.type()) ? std::vector<int64_t>() : tensor.integers();
  std::vector<std::string> values;
  for (int64_t i = 0; i < std::min(tensor.size(), most_listed); ++i) {
    values.push_back(integers.empty() ? format_float(tensor.at(i)) : std::to_string(integers[i]));
  }
  if (tensor.size() <= most_listed) return fmt::format("  {}\n", fmt::join(values, " "));

  double least = tensor.at(0);
  double greatest = least;
  double sum = 0;
  for (int64_t i = 0, size = tensor.size(); i < size; ++i) {
    least = std::fmin(least, tensor.at(i));
    greatest = std::fmax(greatest, tensor.at(i));
    sum += tensor.at(i);
  }
  return fmt::format("  {} ...\n  min {}, mean {:.6g}, max {}\n", fmt::join(values, " "),
                     integers.empty() ? format_float(least) : std::to_string(std::ranges::min(integers)),
                     sum / static_cast<double>(tensor.size()),
                     integers.empty() ? format_float(greatest) : std::to_string(std::ranges::max(integers)));
}

std::string format_top_classes(const Tensor& scores, size_t top, const std::vector<std::string>& labels) {
  std::string text;
  for (const size_t index : top_classes(scores, top)) {
    const std::string label =
        std::ssize(labels) == scores.size() ? fmt::format(" ({})", printable(labels[index])) : "";
    text += fmt::format("  class {}{}: {:.6g}\n", index, label, scores.at(static_cast<int64_t>(index)));
  }
  return text;
}

}  // namespace

ExitStatus execute(const RunCommand& command) {
  const CompileOptions options = resolve(command.kernels);
  Model model = load(command.model, command.kernels);
  if (command.backend == Backend::Reference)
    fit_to_files(model, command.model, command.kernels, command.inputs);
  const std::vector<GraphPort> ports = model.graph.outputs;
  const PortFiles output_files = assign_files(command.outputs, ports, "output");
  const std::vector<Tensor> inputs = read_signals(command.inputs, command.kernels, model);
  const std::vector<OutputTiming> timings = find_output_timings(command, model);
  const std::vector<std::string> labels = read_labels(command.labels, model);

  const Runner runner = compile_runner(std::move(model.graph), command.backend, options);
  const std::vector<Tensor> results = with_progress("Running", [&] { return runner(inputs); });

  OutputFiles output;
  std::string report;
  for (size_t i = 0; i < ports.size(); ++i) {
    Port port = ports[i].port;
    port.shape = results[i].shape();  // a stream gives any length
    report += fmt::format("{}: {}\n", printable(port.name), type_and_shape(port));
    report += format_values(results[i]);
    if (has_classes(port, labels)) report += format_top_classes(results[i], command.top, labels);
    for (const auto& file : output_files[i]) {
      output.files.push_back({file, encode_output(file, results[i], port, timings[i])});
      report += fmt::format("  wrote {}\n", printable(file.string()));
    }
  }
  write_output_files(output, model.files);
  fmt::print("{}", report);
  return ExitStatus::Done;
}

}  // namespace convc
