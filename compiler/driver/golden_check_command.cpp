// convc golden check: holds a back end, or a program that links the network, to stored outputs.
#include <algorithm>

#include <fmt/format.h>

#include "backend/target.h"
#include "driver/arguments.h"
#include "driver/golden_store.h"
#include "driver/output_files.h"
#include "driver/progress.h"
#include "driver/running.h"
#include "driver/stream_goldens.h"
#include "driver/streams.h"
#include "support/process.h"
#include "tools/golden_check.h"
#include "tools/harness.h"
#include "tools/text.h"

namespace convc {
namespace {

namespace fs = std::filesystem;

void check_options(const GoldenCheckCommand& command) {
  require_valid(command.tolerance);
  const bool runs_elsewhere = !command.emulator.empty() || !command.program.empty();
  if (command.backend == Backend::Reference && (command.exact || runs_elsewhere)) {
    throw Error({}, "--backend reference runs no kernels, so it goes with no --exact, --emulator or program");
  }
  if (!command.emulator.empty() && split_words(command.emulator).empty()) {
    throw Error({}, "--emulator names no program");
  }
}

Error no_cases(const std::string& directory) {
  return {{.file = directory},
          "no golden cases here: there is no folder test_data_set_N",
          "record one with 'convc golden record'"};
}

Provenance verify_exact_case(const GoldenCheckCommand& command, const fs::path& folder) {
  Provenance recorded = verify_exact_marker(folder, find_tensor_files(folder));
  // A program was compiled before, with options that are not known here.
  if (!command.program.empty()) return recorded;
  if (recorded.constant_time != command.kernels.constant_time) {
    throw Error({.file = folder.string()},
                fmt::format("this case was recorded {} --constant-time, which changes the bits",
                            recorded.constant_time ? "with" : "without"),
                fmt::format("{} --constant-time, or check without --exact",
                            recorded.constant_time ? "pass" : "omit"));
  }
  if (recorded.optimize_size == command.kernels.optimize_size) return recorded;
  const std::string_view choice = recorded.optimize_size ? "size" : "speed";
  throw Error({.file = folder.string()},
              fmt::format("this case was recorded with --optimize {}, which gives bits of its own", choice),
              fmt::format("pass --optimize {}, or check without --exact", choice));
}

Runner choose_runner(const GoldenCheckCommand& command, const Graph& graph) {
  std::vector<std::string> emulator = split_words(command.emulator);
  KernelOptions kernels = command.kernels;
  kernels.reproducible = kernels.reproducible || command.exact;
  const CompileOptions options = resolve(kernels);
  if (!command.program.empty()) {
    std::ranges::copy(command.program, std::back_inserter(emulator));
    return make_harness_runner(graph, options, emulator);
  }
  if (!emulator.empty()) {
    const Progress progress("Building for the emulator");
    return make_emulated_runner(graph, command.backend, options, emulator);
  }
  if (command.backend != Backend::Reference && !runs_on_host(options.target)) {
    throw Error({}, fmt::format("this machine cannot run code for the target '{}'", options.target.name),
                "pass --emulator, such as --emulator qemu-aarch64 for --target aarch64");
  }
  return compile_runner(graph, command.backend, options);
}

void print(const GoldenResult& result) {
  fmt::print("{} {} {}: {}\n", result.passed ? "ok  " : "FAIL", result.case_name,
             printable(result.output_name), result.detail);
  if (!result.passed) fmt::print("     {}\n", printable(result.cause));
}

// Prints each result as it comes, and then the totals. The cases' files join `files_read`.
std::vector<GoldenResult> check_folder(const GoldenCheckCommand& command, const Model& model,
                                       std::vector<fs::path>& files_read) {
  const GoldenStore store(command.directory, LockedFolder::Access::Read);
  const auto folders = find_golden_cases(command.directory);
  if (folders.empty()) throw no_cases(command.directory);

  std::map<int64_t, Provenance> recorded;
  for (const auto& [number, folder] : folders) {
    if (command.exact) recorded[number] = verify_exact_case(command, folder);
    std::ranges::copy(files_of_case(folder), std::back_inserter(files_read));
  }
  std::optional<Provenance> current;
  const auto find_current = [&] {
    const KernelOptions& kernels = command.kernels;
    if (!current) current = current_provenance(model.files, kernels.optimize_size, kernels.constant_time);
    return *current;
  };

  const Runner runner = complete_with_reference(choose_runner(command, model.graph), model.graph,
                                                command.kernels, command.backend);
  const auto check_case = [&](int64_t number, const fs::path& folder) {
    const Progress progress("Checking " + folder.filename().string());
    const GoldenCase golden = read_golden_case(folder, model.graph);
    const std::vector<Tensor> got = runner(golden.inputs);
    return command.exact ? check_golden_case_exactly(golden, got, model.graph, recorded[number], find_current)
                         : check_golden_case(golden, got, model.graph, command.tolerance);
  };
  std::vector<GoldenResult> results;
  for (const auto& [number, folder] : folders) {
    for (const GoldenResult& result : check_case(number, folder)) print(results.emplace_back(result));
  }
  const size_t failures = count_failures(results);
  fmt::print("{} in {}: {} passed, {} failed\n", counted(results.size(), "output"),
             counted(folders.size(), "case"), results.size() - failures, failures);
  return results;
}

}  // namespace

ExitStatus execute(const GoldenCheckCommand& command) {
  check_options(command);
  if (!fs::is_directory(command.directory)) throw no_cases(command.directory);
  const Model model = load_for_goldens(command.model, command.kernels, command.directory);
  std::vector<fs::path> files_read = model.files;
  const std::vector<GoldenResult> results = check_folder(command, model, files_read);
  if (!command.junit.empty()) {
    write_output_files({.files = {{command.junit, junit_xml(model.graph.name, results)}}}, files_read);
  }
  return count_failures(results) == 0 ? ExitStatus::Done : ExitStatus::GoldenDiffers;
}

}  // namespace convc
