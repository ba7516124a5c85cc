#include "tools/harness.h"

#include <algorithm>
#include <cstring>

#include <fmt/format.h>

#include "backend/target.h"
#include "lower/stream.h"
#include "support/deferred_signals.h"
#include "support/files.h"
#include "support/process.h"
#include "tools/embedded.h"
#include "tools/harness_source.h"
#include "tools/streaming.h"

namespace convc {
namespace {

namespace fs = std::filesystem;

using Words = std::vector<std::string>;

std::vector<Port> ports_of(const std::vector<GraphPort>& graph_ports) {
  std::vector<Port> ports;
  ports.reserve(graph_ports.size());
  for (const GraphPort& port : graph_ports) ports.push_back(port.port);
  return ports;
}

// What follows the harness's first line. An emulator may print something of its own before that.
std::string_view output_bytes(const Words& command, const ProcessResult& result, const std::string& ports) {
  const std::string_view printed = result.output;
  const size_t start = printed.find(harness_greeting);
  const size_t end = printed.find('\n', start);
  if (end != std::string_view::npos) {
    const std::string_view found = printed.substr(0, end).substr(start + harness_greeting.size());
    if (found != ports) {
      throw Error({}, fmt::format("the harness's network is {}, but the model is {}", found, ports),
                  "build the harness again, or pass the options that it was compiled with");
    }
  }
  if (result.status != 0) throw Error({}, describe_failure(command, result));
  if (end == std::string_view::npos) {
    throw Error({}, fmt::format("'{}' did not answer as a harness does", fmt::join(command, " ")),
                "build it from the NAME_harness.c that 'convc compile --harness' writes");
  }
  return printed.substr(end + 1);
}

// The harness takes and gives all of a call's tensors before any of the next call's.
void run_harness(const Words& command, const loop::Program& outline, int64_t calls,
                 std::span<const Tensor> inputs, std::span<Tensor> outputs) {
  std::string given;
  for (int64_t call = 0; call < calls; ++call) {
    for (const Tensor& input : inputs) {
      const std::span<const std::byte> bytes = part_of(input.bytes(), call, calls);
      given.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    }
  }
  const ProcessResult result = run_process(command, {}, given);
  std::string_view printed = output_bytes(command, result, describe_ports(outline));

  size_t wanted = 0;
  for (const Tensor& output : outputs) wanted += output.bytes().size();
  if (printed.size() != wanted) {
    throw Error({},
                fmt::format("the harness wrote {} bytes, but the outputs have {}", printed.size(), wanted),
                "its standard output must arrive unchanged, with nothing after it");
  }
  for (int64_t call = 0; call < calls; ++call) {
    for (Tensor& output : outputs) {
      const std::span<std::byte> bytes = part_of(output.bytes(), call, calls);
      std::memcpy(bytes.data(), printed.data(), bytes.size());
      printed.remove_prefix(bytes.size());
    }
  }
}

Runner make_stepping_runner(const loop::Program& outline, Words command) {
  const auto run_steps = [outline, command = std::move(command)](std::span<const Tensor> inputs) {
    const int64_t steps = inputs.front().shape()[0];
    std::vector<Tensor> outputs = make_steps(outline.outputs, steps);
    run_harness(command, outline, steps, inputs, outputs);
    return outputs;
  };
  return stream_whole_signals(outline, run_steps);
}

std::string architecture_of(const Target& target) {
  return target.triple.substr(0, target.triple.find('-'));
}

// $CXX, or else for another architecture the cross compiler as Debian names it.
Words compiler_for(const Target& target) {
  const std::string architecture = architecture_of(target);
  const bool is_cross = !target.generic && architecture != architecture_of(resolve_target("native"));
  return is_cross ? system_compiler(architecture + "-linux-gnu-g++") : system_compiler();
}

// Writes the files, and returns the arguments that build them into a program.
Words write_sources(const std::vector<GeneratedFile>& network, const GeneratedFile& harness,
                    const fs::path& folder) {
  Words arguments = {"-I", folder / "runtime/include"};
  for (const GeneratedFile& file : network) {
    write_file(folder / file.name, file.bytes);
    if (file.name.ends_with(".cpp") || file.name.ends_with(".o")) arguments.push_back(folder / file.name);
  }
  write_file(folder / harness.name, harness.bytes);
  // g++ takes a .c file for C++ unless it is told otherwise just before.
  const auto add_c = [&](const fs::path& file) { arguments.insert(arguments.end(), {"-x", "c", file}); };
  add_c(folder / harness.name);
  for (const auto& [name, text] : embedded_files()) {
    if (!name.starts_with("runtime/")) continue;
    fs::create_directories((folder / name).parent_path());
    write_file(folder / name, text);
    if (name.ends_with(".c")) add_c(folder / name);
  }
  return arguments;
}

// The program is static, so that the emulator needs none of the target's libraries.
fs::path build_harness(const loop::Program& program, const Target& target, Backend backend,
                       const fs::path& folder) {
  const auto emit = backend == Backend::Cpp ? emit_cpp : emit_object;
  fs::path harness = folder / "harness";
  Words command = compiler_for(target);
  if (backend == Backend::Cpp) std::ranges::copy(cpu_flags(target), std::back_inserter(command));
  command.insert(command.end(), {"-O2", "-static", "-pthread", "-o", harness});
  std::ranges::copy(write_sources(emit(program, target), harness_file(program), folder),
                    std::back_inserter(command));
  try {
    const ProcessResult result = run_process(command);
    if (result.status != 0) throw Error({}, describe_failure(command, result));
  } catch (const Error& error) {
    throw Error({}, error.what(), fmt::format("set CXX to a C++ compiler for the target '{}'", target.name));
  }
  return harness;
}

}  // namespace

Runner make_harness_runner(const Graph& graph, const CompileOptions& options, Words command) {
  if (options.stream_frames != 0)
    return make_stepping_runner(outline_stream(graph, options), std::move(command));
  const loop::Program outline{.inputs = ports_of(graph.inputs), .outputs = ports_of(graph.outputs)};
  return [outline, command = std::move(command)](std::span<const Tensor> inputs) {
    std::vector<Tensor> outputs;
    outputs.reserve(outline.outputs.size());
    for (const Port& port : outline.outputs) outputs.emplace_back(port.type, port.shape);
    run_harness(command, outline, 1, inputs, outputs);
    return outputs;
  };
}

Runner make_emulated_runner(const Graph& graph, Backend backend, const CompileOptions& options,
                            Words emulator) {
  struct Folder {
    DeferredSignals signals;  // until it is gone
    TemporaryDirectory directory;
  };
  const loop::Program program = compile(graph, options);
  const auto folder = std::make_shared<Folder>();
  emulator.push_back(build_harness(program, options.target, backend, folder->directory.path()));
  // The runner holds on to the folder, since the program is in it.
  return [folder, run = make_harness_runner(graph, options, std::move(emulator))](
             std::span<const Tensor> inputs) { return run(inputs); };
}

}  // namespace convc
