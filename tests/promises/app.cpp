#include "tests/promises/app.h"

#include <algorithm>

#include <fmt/format.h>

#include "backend/header.h"
#include "frontend/model.h"
#include "graph/compare.h"
#include "graph/reference/reference.h"
#include "graph/seeded_inputs.h"
#include "support/process.h"
#include "tests/support/catch.h"
#include "tests/support/run_quietly.h"
#include "tools/runner.h"

namespace convc::test {
namespace {

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::string port_file(size_t port) {
  return fmt::format("port{}", port);
}

std::string_view text_of(const Tensor& tensor) {
  return {reinterpret_cast<const char*>(tensor.bytes().data()), tensor.bytes().size()};
}

// Defines what programs/network.h declares.
std::string network_source(const loop::Program& program) {
  constexpr std::string_view pattern = R"(#include "network.h"
#include "net.h"

const struct Port ports[] = {{{ports}}};
const int port_count = sizeof ports / sizeof ports[0];

#ifdef NET_STATE_BYTES
const size_t workspace_bytes = NET_STATE_BYTES;

// The signal is one step long. A stream has no use for the pool, so that picks its other entry point.
void run_network(void* const* tensors, void* state, convc_pool* pool) {{
  net_reset(state);
  if (pool) return net_process({tensors}NET_FRAMES, state);
  net_step({tensors}state);
}}
#else
const size_t workspace_bytes = NET_WORKSPACE_BYTES;

void run_network(void* const* tensors, void* workspace, convc_pool* pool) {{
#ifdef NET_THREADS
  if (pool) return net_run_parallel({tensors}workspace, pool);
#endif
  net_run({tensors}workspace);
}}
#endif
)";
  std::string ports;
  std::string tensors;
  for (size_t i = 0; const Port& port : all_ports(program)) {
    const int64_t bytes = traits(port.type).bytes;
    ports += fmt::format("{{{}, {}, {:d}}}, ", element_count(port.shape) * bytes, bytes,
                         i < program.inputs.size());
    tensors += fmt::format("tensors[{}], ", i++);
  }
  return fmt::format(pattern, fmt::arg("ports", ports), fmt::arg("tensors", tensors));
}

}  // namespace

Example example_of(const std::string& spec) {
  Graph graph = load_model(source_dir() / spec, {.random_weights = true}).graph;
  std::vector<Tensor> inputs = seeded_inputs(graph, 1);
  return {std::move(graph), std::move(inputs)};
}

Example medley() {
  Example example = example_of("tests/promises/medley.yaml");
  const std::vector<double> tokens = {3, 11, -12, 0x1p62, -0x1p63};
  for (int64_t i = 0; i < std::ssize(tokens); ++i) example.inputs[1].set(i, tokens[i]);
  return example;
}

App::App(const Example& example, Recipe recipe)
    : recipe_(std::move(recipe)),
      input_count_(example.inputs.size()),
      wanted_(reference::run(example.graph, example.inputs)) {
  Graph graph = example.graph;
  graph.name = "net";
  build(compile(std::move(graph), recipe_.options));
  for (size_t i = 0; i < input_count_; ++i) write(port_file(i), text_of(example.inputs[i]));
  record(recipe_.emulator);
}

void App::build(const loop::Program& program) const {
  const std::vector<GeneratedFile> files = recipe_.emit(program, recipe_.options.target);
  for (const GeneratedFile& file : files) write(file.name, file.bytes);
  write("network.c", network_source(program));
  const Words compiler = Words{recipe_.compiler} + recipe_.flags;
  const std::string& code = files[1].name;
  if (code == "net.cpp") succeed(compiler + Words{"-Wall", "-Wextra", "-c", code});
  if (!recipe_.llvm_attribute.empty()) {
    succeed({"opt-19", "-S", "-passes=forceattrs", "-force-attribute=" + recipe_.llvm_attribute, code, "-o",
             code});
  }
  if (code == "net.ll") succeed(compiler + Words{"-Wno-override-module", "-fPIC", "-c", code});

  // The runtime is built here too, so that it is for the same machine and has the same sanitizers.
  const std::filesystem::path runtime = source_dir() / "runtime";
  const std::filesystem::path programs = source_dir() / "tests/promises/programs";
  Words sources = {"net.o", "network.c", programs / "checks.c"};
  for (const auto& entry : std::filesystem::directory_iterator(runtime / "src")) {
    if (entry.path().extension() == ".c") sources.push_back(entry.path());
  }
  succeed(compiler + sources +
          Words{"-I", runtime / "include", "-I", programs, "-pthread", "-lm",
                "-Wl,--wrap=malloc,--wrap=aligned_alloc", "-o", "checks"});
}

std::string App::record(Words emulator) {
  recipe_.emulator = std::move(emulator);
  for (size_t i = 0; i < wanted_.size(); ++i) {
    write(port_file(input_count_ + i), std::string(wanted_[i].bytes().size(), 0));
  }
  check("record");

  std::string all;
  for (size_t i = 0; i < wanted_.size(); ++i) {
    const std::string bytes = read_file(path() / port_file(input_count_ + i));
    Tensor got(wanted_[i].type(), wanted_[i].shape());
    REQUIRE(bytes.size() == got.bytes().size());
    std::ranges::copy(std::as_bytes(std::span(bytes)), got.bytes().begin());
    const Comparison comparison = compare(got, wanted_[i]);
    INFO(to_string(comparison));
    CHECK(comparison.passed());
    all += bytes;
  }
  return all;
}

std::string App::check(const std::string& name, int64_t calls) const {
  return succeed(recipe_.emulator + Words{"./checks", name, std::to_string(calls)});
}

std::string App::succeed(const Words& command) const {
  return run_quietly(command, path());
}

}  // namespace convc::test
