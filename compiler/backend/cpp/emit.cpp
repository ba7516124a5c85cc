// Puts NAME.cpp together: the prelude, the kernels, the weights and the functions that NAME.h declares.
#include "backend/emit.h"

#include <algorithm>

#include <fmt/format.h>

#include "backend/cpp/kernel.h"
#include "backend/cpp/routine.h"
#include "backend/cpp/text.h"
#include "backend/cpp/weights.h"
#include "backend/cpu_features.h"
#include "backend/header.h"
#include "backend/header_class.h"
#include "loop/stream.h"
#include "support/error.h"

namespace convc {
namespace {

using cpp_backend::Prelude;

// No name from the model has a capital, so none can hide this.
constexpr std::string_view entry_identifier = "RunLayers";

constexpr std::string_view straight_line_directives = R"(
// GCC would put off each sum until it is stored, and spill all that it reads.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("no-tree-ter")
#endif
)";

bool has_loop(const loop::Function& function) {
  return std::ranges::any_of(function.body, [](const loop::Statement& statement) {
    return std::holds_alternative<loop::Loop>(statement.kind);
  });
}

bool has_straight_line_layers(const loop::Program& program) {
  return (program.stream && program.stream->is_unrolled) || std::ranges::none_of(program.functions, has_loop);
}

std::vector<std::string> identifiers_of(const loop::CutFunctions& functions) {
  Names names = Prelude::scope();
  std::vector<std::string> identifiers(functions.size(), std::string(entry_identifier));
  for (int position = 0; position + 1 < functions.size(); ++position) {
    identifiers[position] = names.add(functions[position].name, "layer");
  }
  return identifiers;
}

std::string runtime_declarations(const loop::Program& program) {
  constexpr std::string_view pattern = R"(
// From libconvc_runtime.a.
extern "C" {{
unsigned {}();
void convc_restore_float_modes(unsigned modes);
int convc_cpu_has(const char* features);
{}}}
)";
  constexpr std::string_view dispatch =
      "void convc_dispatch(convc_pool* pool, void (*task)(void* context, int share), void* context, "
      "int shares);\n";
  return fmt::format(pattern, float_modes_setter(program), program.threads > 1 ? dispatch : "");
}

std::string print_run(const loop::Program& program, const Target& target, Run run,
                      const std::string& weights) {
  std::vector<std::string> arguments = port_names(program);
  Names names;
  for (const std::string& port : arguments) names.reserve(port);
  const std::string aligned = names.add("aligned", "aligned");
  const std::string modes = names.add("modes", "modes");

  arguments.push_back(fmt::format("static_cast<float*>({})", target.generic ? "workspace" : aligned));
  arguments.push_back(weights);
  if (program.threads > 1) arguments.emplace_back(run == Run::Parallel ? "pool" : "nullptr");
  std::string body = cpp_backend::wrap_list(fmt::format("  {}(", entry_identifier), arguments, 6) + ");\n";

  // Scalar code gains nothing from more than malloc's alignment.
  if (!target.generic) {
    constexpr std::string_view pattern =
        R"(  void* const {0} = static_cast<char*>(workspace) + (-reinterpret_cast<uintptr_t>(workspace) & {1});
  const unsigned {2} = {4}();
{3}  convc_restore_float_modes({2});
)";
    body =
        fmt::format(pattern, aligned, loop::buffer_alignment - 1, modes, body, float_modes_setter(program));
  }
  return fmt::format("\nEXPORT {} {{\n{}}}\n", run_signature(program, run), body);
}

// The instructions follow from the compiler's flags and not from the target, so this asks the compiler.
std::string print_supported(const loop::Program& program, const Target& target) {
  if (target.generic)
    return fmt::format("\nEXPORT int {}(void) {{\n  return 1;\n}}\n", supported_name(program));

  constexpr std::string_view pattern = R"(
#define QUOTE(...) #__VA_ARGS__
#define EXPAND_AND_QUOTE(...) QUOTE(__VA_ARGS__)

// Each feature that this file is compiled to use expands to NAME=1.
EXPORT int {}(void) {{
{}));
}}
)";
  std::vector<std::string> features;
  features.reserve(cpu_features.size());
  for (const CpuFeature& feature : cpu_features)
    features.push_back(fmt::format("{}={}", feature.name, feature.macro));
  return fmt::format(pattern, supported_name(program),
                     cpp_backend::wrap_list("  return convc_cpu_has(EXPAND_AND_QUOTE(\n      ", features, 6));
}

}  // namespace

void check_cpp_target(const Target& target) {
  if (!target.portable) return;
  throw Error({}, "the target 'portable' cannot be written as C++, which is built for one CPU at a time",
              "use --emit obj, --emit llvm or --backend llvm, or name a CPU such as x86-64-v3");
}

std::vector<GeneratedFile> emit_cpp(const loop::Program& program, const Target& target) {
  check_cpp_target(target);
  std::vector<GeneratedFile> files = {header_file(program, target)};
  Prelude prelude(target.generic, program.reproducible);
  const loop::CutFunctions functions(program, target.generic);
  const std::vector<std::string> identifiers = identifiers_of(functions);
  // These come first, since the prelude holds only what they use.
  std::string kernels;
  for (int position = 0; position < functions.size(); ++position) {
    kernels += "\n" + print_kernel(functions, position, identifiers, prelude);
  }
  cpp_backend::Weights weights = print_weights(program, prelude);

  std::string source = fmt::format(
      "// The network {0}, for {1}. Generated by convc: do not edit.\n#define {2} 1\n#include \"{0}.h\"\n\n",
      program.name, target.name, no_class_macro);
  source += prelude.directives();
  if (has_straight_line_layers(program)) source += straight_line_directives;
  if (!target.generic) source += runtime_declarations(program);
  source += fmt::format("\nnamespace {{\n{}{}\n}}  // namespace\n", prelude.definitions(), kernels);
  source += weights.definition;
  if (program.stream) {
    for (const loop::Routine& routine : program.stream->routines) {
      source += cpp_backend::print_routine(program, routine, target, identifiers, weights.identifier);
    }
  } else {
    for (const Run run : run_kinds(program)) source += print_run(program, target, run, weights.identifier);
  }
  source += print_supported(program, target);

  files.push_back({program.name + ".cpp", std::move(source)});
  if (weights.file) files.push_back(std::move(*weights.file));
  return files;
}

}  // namespace convc
