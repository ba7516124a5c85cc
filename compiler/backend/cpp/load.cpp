// Builds generated C++ with the system's compiler, and loads it into this process.
#include <algorithm>
#include <cstdlib>
#include <iterator>

#include <convc/abi.h>
#include <dlfcn.h>
#include <fmt/format.h>

#include "backend/emit.h"
#include "backend/executable.h"
#include "backend/header.h"
#include "backend/invoker.h"
#include "backend/stream_calls.h"
#include "backend/target.h"
#include "support/deferred_signals.h"
#include "support/error.h"
#include "support/files.h"
#include "support/process.h"

namespace convc {
namespace {

// The shared object borrows this process's runtime, so that convc need not find libconvc_runtime.a.
constexpr std::string_view harness_pattern = R"(#include "{name}.h"

using Task = void (*)(void*, int);
struct convc_pool;

extern "C" {{
unsigned (*host_set_float_modes)();
void (*host_restore_float_modes)(unsigned);
int (*host_cpu_has)(const char*);
void (*host_dispatch)(convc_pool*, Task, void*, int);

unsigned {set_modes}() {{ return host_set_float_modes(); }}
void convc_restore_float_modes(unsigned modes) {{ host_restore_float_modes(modes); }}
int convc_cpu_has(const char* features) {{ return host_cpu_has(features); }}
void convc_dispatch(convc_pool* pool, Task task, void* context, int shares) {{
  host_dispatch(pool, task, context, shares);
}}

void {invoke}([[maybe_unused]] const void* const* inputs, void* const* outputs, void* workspace,
              [[maybe_unused]] convc_pool* pool) {{
  {run}({arguments});
}}
{process}}}
)";

constexpr std::string_view process_pattern = R"(
void {}(const void* const* inputs, void* const* outputs, size_t frames, void* state) {{
  {}({}frames, state);
}}
)";

std::string harness(const loop::Program& program) {
  std::string arguments;
  for (size_t i = 0; i < program.inputs.size(); ++i) {
    arguments +=
        fmt::format("static_cast<const {}*>(inputs[{}]), ", traits(program.inputs[i].type).c_type, i);
  }
  for (size_t i = 0; i < program.outputs.size(); ++i) {
    arguments += fmt::format("static_cast<{}*>(outputs[{}]), ", traits(program.outputs[i].type).c_type, i);
  }
  const std::string process = fmt::format(process_pattern, invoke_process_symbol,
                                          routine_name(program, loop::Routine::Kind::Process), arguments);
  const Run run = run_kinds(program).back();
  arguments += run == Run::Parallel ? "workspace, pool" : "workspace";
  return fmt::format(harness_pattern, fmt::arg("name", program.name), fmt::arg("invoke", invoke_symbol),
                     fmt::arg("run", run_name(program, run)), fmt::arg("arguments", arguments),
                     fmt::arg("set_modes", float_modes_setter(program)),
                     fmt::arg("process", program.stream ? process : ""));
}

// Returns the path of the shared object.
std::filesystem::path build(const loop::Program& program, const Target& target,
                            std::vector<std::string> command, const std::filesystem::path& folder) {
  for (const GeneratedFile& file : emit_cpp(program, target)) write_file(folder / file.name, file.bytes);
  const std::filesystem::path source = folder / (program.name + ".cpp");
  const std::filesystem::path harness_source = folder / (program.name + ".harness.cpp");
  std::filesystem::path library = folder / (program.name + ".so");
  write_file(harness_source, harness(program));

  std::ranges::copy(cpu_flags(target), std::back_inserter(command));
  command.insert(command.end(),
                 {"-O2", "-fPIC", "-shared", "-Wl,-Bsymbolic", source, harness_source, "-o", library});
  const ProcessResult result = run_process(command);
  if (result.status != 0) {
    throw Error({}, describe_failure(command, result),
                "set CXX to GCC 12 or later or to Clang, or use --backend llvm");
  }
  return library;
}

class CppExecutable final : public Executable {
 public:
  CppExecutable(const loop::Program& program, const Target& target, const std::vector<std::string>& compiler)
      : invoker_(program, target) {
    const TemporaryDirectory folder;
    library_.reset(dlopen(build(program, target, compiler, folder.path()).c_str(), RTLD_NOW | RTLD_LOCAL));
    if (!library_) throw Error({}, fmt::format("cannot load the compiled C++: {}", dlerror()));
    lend("host_set_float_modes",
         program.flushes_denormals() ? &convc_set_float_modes : &convc_set_ieee_float_modes);
    lend("host_restore_float_modes", &convc_restore_float_modes);
    lend("host_cpu_has", &convc_cpu_has);
    lend("host_dispatch", &convc_dispatch);
    invoke_ = reinterpret_cast<InvokeFunction*>(find(invoke_symbol));
  }

  void run(std::span<const void* const> inputs, std::span<void* const> outputs, void* workspace) override {
    invoker_.call(invoke_, inputs, outputs, workspace);
  }

  void* find(const std::string& name) const override {
    void* address = dlsym(library_.get(), name.c_str());
    ensure(address != nullptr, "the harness defines its symbols");
    return address;
  }

 private:
  template <class Function>
  void lend(const char* name, Function* function) const {
    *static_cast<Function**>(find(name)) = function;
  }

  struct Close {
    void operator()(void* library) const { dlclose(library); }
  };

  Invoker invoker_;
  std::unique_ptr<void, Close> library_;
  InvokeFunction* invoke_ = nullptr;
};

}  // namespace

std::vector<std::string> cpu_flags(const Target& target) {
  if (target.cpu.empty() || target.cpu == "generic") return {};
  // The compiler may be older than this CPU, and not know its name.
  const Target host = resolve_target("native");
  const bool is_host = target.cpu == host.cpu && target.features == host.features;
  const bool is_x86 = target.triple.starts_with("x86_64");
  return {fmt::format("{}={}", is_x86 ? "-march" : "-mcpu", is_host ? "native" : target.cpu)};
}

std::vector<std::string> system_compiler(const std::string& otherwise) {
  const char* variable = std::getenv("CXX");
  std::vector<std::string> words = split_words(variable ? variable : "");
  if (words.empty()) words.push_back(otherwise);
  return words;
}

std::unique_ptr<Executable> load_cpp(const loop::Program& program, const Target& target,
                                     const std::vector<std::string>& compiler) {
  const DeferredSignals signals;  // until the temporary folder is gone
  return std::make_unique<CppExecutable>(program, target, compiler);
}

}  // namespace convc
