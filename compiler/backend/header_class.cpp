#include "backend/header_class.h"

#include <fmt/format.h>

#include "backend/header.h"
#include "backend/names.h"

namespace convc {
namespace {

// The ports as the class's methods take them and pass them on.
struct Spans {
  std::string constants;
  std::vector<std::string> parameters;
  std::vector<std::string> arguments;
};

Spans spans_of(const loop::Program& program) {
  constexpr std::string_view constants = R"(  static constexpr std::array<std::size_t, {1}> {0}_shape{{{2}}};
  static constexpr std::size_t {0}_elements = {3};
)";
  const std::vector<Port> ports = all_ports(program);
  const std::vector<std::string> names = port_names(program);
  Spans spans;
  for (size_t i = 0; i < ports.size(); ++i) {
    const Shape& shape = ports[i].shape;
    const int64_t elements = element_count(shape);
    spans.constants += fmt::format(constants, names[i], rank(shape), fmt::join(shape, ", "), elements);
    spans.parameters.push_back(fmt::format("std::span<{}{}, {}> {}",
                                           i < program.inputs.size() ? "const " : "",
                                           traits(ports[i].type).c_type, elements, names[i]));
    spans.arguments.push_back(names[i] + ".data()");
  }
  return spans;
}

// No port's name ends in an underscore, so none hides the member; but one may hide the C function.
std::string run_methods(const loop::Program& program, const Spans& spans) {
  constexpr std::string_view serial = R"(  void run({1}) noexcept {{
    ::{0}_run({2}, memory_.data());
  }}
)";
  constexpr std::string_view parallel = R"(  void run_parallel({1}, convc_pool* pool) noexcept {{
    ::{0}_run_parallel({2}, memory_.data(), pool);
  }}
)";
  const std::string parameters = fmt::to_string(fmt::join(spans.parameters, ", "));
  const std::string arguments = fmt::to_string(fmt::join(spans.arguments, ", "));
  return fmt::format(serial, program.name, parameters, arguments) +
         (program.threads > 1 ? fmt::format(parallel, program.name, parameters, arguments) : "");
}

// The sizes of the tensors of NAME_process depend on the calls before, so no span could check them.
std::string stream_methods(const loop::Program& program, const Spans& spans) {
  constexpr std::string_view pattern = R"(  {0}_network() {{ reset(); }}
  void reset() noexcept {{ ::{0}_reset(memory_.data()); }}
  void step({1}) noexcept {{
    ::{0}_step({2}, memory_.data());
  }}
  void process({3}std::size_t frames) noexcept {{
    ::{0}_process({4}, frames, memory_.data());
  }}
)";
  return fmt::format(pattern, program.name, fmt::join(spans.parameters, ", "),
                     fmt::join(spans.arguments, ", "), port_parameters(program),
                     fmt::join(port_names(program), ", "));
}

}  // namespace

std::string header_class(const loop::Program& program, const Target& target) {
  // `extern "C++"` is for those who include every C header inside `extern "C"`.
  constexpr std::string_view pattern = R"(
#if defined(__cplusplus) && __cplusplus >= 202002L && !defined({no_class})
#if __has_include(<span>)
extern "C++" {{
#include <array>
#include <cstddef>
#include <span>
{includes}
/* Owns a {memory}, {where}. Give each thread that runs the network its own. */
class {name}_network {{
 public:
{constants}  static constexpr std::size_t {memory}_bytes = {macro}_BYTES;

  static bool supported() noexcept {{ return ::{name}_supported() != 0; }}
{methods}
 private:
  {storage};
}};
}}
#endif
#endif
)";
  const std::string memory = program.stream ? "state" : "workspace";
  // A microcontroller may have no heap, and any other machine a workspace too large for a stack.
  const std::string storage =
      target.generic
          ? fmt::format("alignas(std::max_align_t) std::array<std::byte, {}_bytes> memory_{{}}", memory)
          : fmt::format("std::vector<std::byte> memory_ = std::vector<std::byte>({}_bytes)", memory);

  const Spans spans = spans_of(program);
  return fmt::format(
      pattern, fmt::arg("no_class", no_class_macro),
      fmt::arg("includes", target.generic ? "" : "#include <vector>\n"), fmt::arg("memory", memory),
      fmt::arg("where", target.generic ? "inside the object" : "which the constructor allocates"),
      fmt::arg("name", program.name), fmt::arg("macro", to_upper(program.name + "_" + memory)),
      fmt::arg("constants", spans.constants),
      fmt::arg("methods", (program.stream ? stream_methods : run_methods)(program, spans)),
      fmt::arg("storage", storage));
}

}  // namespace convc
