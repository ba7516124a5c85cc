// convc golden record: stores inputs with the outputs that they should give.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "driver/arguments.h"
#include "driver/audio.h"
#include "driver/golden_store.h"
#include "driver/port_files.h"
#include "driver/running.h"
#include "driver/stream_goldens.h"
#include "driver/streams.h"
#include "frontend/onnx/tensor_proto.h"
#include "graph/seeded_inputs.h"
#include "support/files.h"
#include "tools/exact_marker.h"
#include "tools/golden.h"
#include "tools/text.h"

namespace convc {
namespace {

namespace fs = std::filesystem;

using Cases = std::map<int64_t, fs::path>;
using Tensors = std::vector<Tensor>;

// The cases to store, and beside each its inputs. A case's inputs are released once its files are made.
struct Recording {
  std::vector<RecordedCase> cases;
  std::vector<Tensors> inputs;
  bool has_stored_inputs = false;
};

Recording with_stored_inputs(const Cases& existing, const Graph& graph) {
  Recording recording{.has_stored_inputs = true};
  for (const auto& [number, folder] : existing) {
    recording.inputs.push_back(read_golden_inputs(folder, graph));
    recording.cases.push_back({folder});
  }
  return recording;
}

Recording gather_inputs(const GoldenRecordCommand& command, const Cases& existing, Model& model) {
  const bool has_files = !command.inputs.files.empty();
  if (!has_files && command.force && !existing.empty()) return with_stored_inputs(existing, model.graph);

  int64_t number = command.append && !existing.empty() ? existing.rbegin()->first + 1 : 0;
  Recording recording;
  recording.inputs = has_files ? read_input_sets(command.inputs, model.graph.inputs, model,
                                                 find_input_time_axes(model, command.kernels))
                               : std::vector<Tensors>{seeded_inputs(model.graph, number)};
  for (size_t i = 0; i < recording.inputs.size(); ++i, ++number) {
    const bool exists = existing.contains(number);  // perhaps with its number spelt otherwise
    recording.cases.push_back({exists ? existing.at(number) : golden_case_folder(command.directory, number)});
  }
  return recording;
}

// A check reads the model once for the whole folder, so it could not take cases of two shapes.
void require_kept_cases_fit(const Cases& existing, const Recording& recording, const Graph& graph) {
  for (const auto& [number, folder] : existing) {
    if (std::ranges::count(recording.cases, folder, &RecordedCase::folder) > 0) continue;
    try {
      read_golden_inputs(folder, graph);
    } catch (const Error& error) {
      throw Error(error.where(), error.what(),
                  "this case would stay beside the new ones: remove it, or record into another folder");
    }
  }
}

// Any NaN matches any other, so such a golden would pass almost any model.
void require_finite_element(const Tensor& output, const std::string& name, const fs::path& case_directory) {
  for (int64_t i = 0, size = output.size(); i < size; ++i) {
    if (std::isfinite(output.at(i))) return;
  }
  if (output.size() == 0) return;
  throw Error(
      {.file = case_directory.string()},
      fmt::format("output '{}' has no finite element: all {} are NaN or infinite", name, output.size()),
      "pass --input with data that is in the model's domain");
}

Tensors compute_reference_outputs(const Recording& recording, size_t case_index, const Graph& graph) {
  const std::string activity =
      fmt::format("Running the reference on case {} of {}", case_index + 1, recording.cases.size());
  Tensors outputs = run_reference(activity, graph, recording.inputs[case_index]);
  for (size_t i = 0; i < outputs.size(); ++i) {
    require_finite_element(outputs[i], graph.outputs[i].port.name, recording.cases[case_index].folder);
  }
  return outputs;
}

void add_tensor_files(Recording& recording, size_t case_index, const Graph& graph, const Tensors& outputs,
                      const Tensors& reference) {
  RecordedCase& recorded = recording.cases[case_index];
  const Tensors inputs = std::move(recording.inputs[case_index]);
  for (size_t i = 0; i < inputs.size(); ++i) {
    const std::string name = golden_file_name("input", i);
    // Stored inputs may be the only copy of real data, so they keep every byte.
    recorded.files[name] = recording.has_stored_inputs
                               ? read_file(recorded.folder / name)
                               : serialize_tensor_proto(inputs[i], graph.inputs[i].port.name);
  }
  for (size_t i = 0; i < outputs.size(); ++i) {
    recorded.files[golden_file_name("output", i)] = serialize_tensor_proto(
        outputs[i], graph.outputs[i].port.name, format_golden_origin(make_golden_origin(reference[i])));
  }
}

void add_reference_outputs(Recording& recording, const Graph& graph) {
  for (size_t i = 0; i < recording.cases.size(); ++i) {
    const Tensors outputs = compute_reference_outputs(recording, i, graph);
    add_tensor_files(recording, i, graph, outputs, outputs);
  }
}

// Prints each output that is too far from the reference's, and returns whether none is.
bool hold_to_reference(const Tensors& inputs, const Tensors& actual, const Tensors& reference,
                       const RecordedCase& recorded, const Graph& graph, const ToleranceOptions& options) {
  OutputLimits limits(graph, inputs, {.winograd = reference::WinogradError::WorstCase});
  bool holds = true;
  for (size_t i = 0; i < actual.size(); ++i) {
    const Comparison comparison = limits.compare(i, actual[i], reference[i], options);
    if (comparison.passed()) continue;
    fmt::print("FAIL {} {}: {}\n", recorded.folder.filename().string(), printable(graph.outputs[i].port.name),
               to_string(comparison));
    holds = false;
  }
  return holds;
}

// Adds the kernels' outputs and a marker to each case. Returns whether they all match the reference's.
bool add_exact_outputs(Recording& recording, const Graph& graph, const GoldenRecordCommand& command,
                       const CompileOptions& options, const Provenance& provenance) {
  const Runner runner = complete_with_reference(compile_runner(graph, command.backend, options), graph,
                                                command.kernels, command.backend);
  bool holds = true;
  for (size_t i = 0; i < recording.cases.size(); ++i) {
    RecordedCase& recorded = recording.cases[i];
    const Tensors outputs = runner(recording.inputs[i]);
    const Tensors reference = compute_reference_outputs(recording, i, graph);
    if (!hold_to_reference(recording.inputs[i], outputs, reference, recorded, graph, command.tolerance))
      holds = false;
    add_tensor_files(recording, i, graph, outputs, reference);
    recorded.files.emplace(exact_marker_name, exact_marker_text(recorded.files, provenance));
  }
  return holds;
}

void report(const Recording& recording, const Cases& existing, bool force) {
  for (const RecordedCase& recorded : recording.cases) {
    fmt::print("recorded {}\n", printable(recorded.folder.string()));
  }
  const auto kept = std::distance(existing.lower_bound(std::ssize(recording.cases)), existing.end());
  if (force && kept > 0) fmt::print("kept {}, which --input did not reach\n", counted(kept, "later case"));
}

}  // namespace

ExitStatus execute(const GoldenRecordCommand& command) {
  require_valid(command.tolerance);
  if (command.kernels.reproducible && command.backend == Backend::Reference) {
    throw Error({}, "--math reproducible records what the kernels give, so it needs --backend llvm or cpp");
  }
  const CompileOptions options = resolve(command.kernels);
  Model model = load_for_goldens(command.model, command.kernels, command.directory, command.inputs);
  const Graph& graph = model.graph;
  const Provenance provenance =
      options.reproducible ? current_provenance(model.files, options.optimize_size, options.constant_time)
                           : Provenance{};

  GoldenStore store(command.directory, LockedFolder::Access::Write);
  const Cases existing = find_golden_cases(command.directory);
  if (!existing.empty() && !command.force && !command.append) {
    throw Error({.file = command.directory},
                "this folder already holds " + counted(existing.size(), "golden case"),
                "pass --append to add to them, or --force to record over them");
  }
  Recording recording = gather_inputs(command, existing, model);
  require_kept_cases_fit(existing, recording, graph);
  if (!options.reproducible) {
    add_reference_outputs(recording, graph);
  } else if (!add_exact_outputs(recording, graph, command, options, provenance)) {
    fmt::print("nothing was recorded, since the kernels differ from the reference\n");
    return ExitStatus::GoldenDiffers;
  }
  store.write(recording.cases, model.files);
  report(recording, existing, command.force && !command.inputs.files.empty());
  return ExitStatus::Done;
}

}  // namespace convc
