#include "tests/backend/harness.h"

#include <cmath>
#include <cstring>

#include <fmt/format.h>

#include "backend/executable.h"
#include "backend/names.h"
#include "loop/verify.h"
#include "support/process.h"
#include "tests/support/catch.h"
#include "tests/support/test_files.h"

namespace convc::test {
namespace {

// Calls the visitor with a zero of the element's C++ type.
template <class Visitor>
void with_type(DType type, const Visitor& visitor) {
  switch (type) {
    case DType::Float32: return visitor(float{});
    case DType::Float64: return visitor(double{});
    case DType::UInt8:
    case DType::Bool: return visitor(uint8_t{});
    case DType::Int8: return visitor(int8_t{});
    case DType::Int16: return visitor(int16_t{});
    case DType::Int32: return visitor(int32_t{});
    case DType::Int64: return visitor(int64_t{});
  }
}

int64_t byte_count(const Port& port) {
  return element_count(port.shape) * traits(port.type).bytes;
}

std::string encode(const Port& port, const Elements& elements) {
  std::string bytes;
  with_type(port.type, [&](auto zero) {
    for (const double element : elements) {
      const auto value = static_cast<decltype(zero)>(element);
      bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    }
  });
  REQUIRE(std::ssize(bytes) == byte_count(port));
  return bytes;
}

Elements decode(const Port& port, std::string_view bytes) {
  REQUIRE(std::ssize(bytes) == byte_count(port));
  Elements elements;
  with_type(port.type, [&](auto value) {
    for (size_t offset = 0; offset < bytes.size(); offset += sizeof value) {
      std::memcpy(&value, &bytes[offset], sizeof value);
      elements.push_back(static_cast<double>(value));
    }
  });
  return elements;
}

Tensors run_loaded(Executable& executable, const loop::Program& program, const Tensors& inputs) {
  std::vector<std::string> input_bytes(inputs.size());
  std::vector<const void*> input_pointers(inputs.size());
  for (size_t i = 0; i < inputs.size(); ++i) {
    input_bytes[i] = encode(program.inputs[i], inputs[i]);
    input_pointers[i] = input_bytes[i].data();
  }
  std::vector<std::string> output_bytes(program.outputs.size());
  std::vector<void*> output_pointers(program.outputs.size());
  for (size_t i = 0; i < output_bytes.size(); ++i) {
    output_bytes[i].resize(byte_count(program.outputs[i]));
    output_pointers[i] = output_bytes[i].data();
  }
  std::string workspace(program.workspace_bytes(), '\xff');
  executable.run(input_pointers, output_pointers, workspace.data());

  Tensors outputs(output_bytes.size());
  for (size_t i = 0; i < outputs.size(); ++i) outputs[i] = decode(program.outputs[i], output_bytes[i]);
  return outputs;
}

Engine cpp_engine(const std::string& compiler) {
  return {compiler, [compiler](const loop::Program& program, const Target& target, const Tensors& inputs) {
            return run_loaded(*load_cpp(program, target, {compiler, "-Wall", "-Wextra", "-Werror"}), program,
                              inputs);
          }};
}

// Reads each input from a file, and writes the outputs to standard output.
std::string main_source(const loop::Program& program) {
  constexpr std::string_view pattern = R"(#include <stdio.h>
#include <stdlib.h>
#include "generated/{name}.h"

int main(void) {{
  void* workspace = malloc({prefix}_WORKSPACE_BYTES);
{before}  if (!{name}_supported()) return 2;
  {name}_run({arguments}workspace);
{after}  return 0;
}}
)";
  std::string before;
  std::string arguments;
  std::string after;
  for (size_t i = 0; i < program.inputs.size(); ++i) {
    before += fmt::format("  void* in{0} = malloc({1});\n", i, byte_count(program.inputs[i]));
    before += fmt::format("  if (!fread(in{0}, {1}, 1, fopen(\"in{0}\", \"rb\"))) return 1;\n", i,
                          byte_count(program.inputs[i]));
    arguments += fmt::format("in{}, ", i);
  }
  for (size_t i = 0; i < program.outputs.size(); ++i) {
    before += fmt::format("  void* out{} = calloc({}, 1);\n", i, byte_count(program.outputs[i]));
    after += fmt::format("  fwrite(out{}, {}, 1, stdout);\n", i, byte_count(program.outputs[i]));
    arguments += fmt::format("out{}, ", i);
  }
  return fmt::format(pattern, fmt::arg("name", program.name), fmt::arg("prefix", to_upper(program.name)),
                     fmt::arg("before", before), fmt::arg("arguments", arguments), fmt::arg("after", after));
}

}  // namespace

void add_entry_buffers(loop::Builder& builder, const loop::Program& program) {
  for (const Port& port : program.inputs)
    builder.add_buffer({port.name, port.type, element_count(port.shape), false});
  for (const Port& port : program.outputs)
    builder.add_buffer({port.name, port.type, element_count(port.shape), true});
  builder.add_buffer({"workspace", DType::Float32, program.workspace_floats, true});
  builder.add_buffer({"weights", DType::Float32, std::ssize(program.weights), false});
}

loop::Program with_kernel(loop::Program program, const std::function<void(loop::Builder&)>& body,
                          int shares) {
  loop::Builder kernel(shares);
  add_entry_buffers(kernel, program);
  body(kernel);
  loop::Call call{.function = static_cast<int>(program.functions.size())};
  for (int id = 0; id < std::ssize(kernel.function().buffers); ++id) call.arguments.push_back({id, 0});
  program.functions.push_back(std::move(kernel).finish("kernel", ""));

  loop::Builder entry;
  add_entry_buffers(entry, program);
  entry.call(call);
  program.functions.push_back(std::move(entry).finish("entry", ""));
  loop::verify(program);
  return program;
}

std::vector<Engine> loaded_engines() {
  const auto run_jit = [](const loop::Program& program, const Target& target, const Tensors& inputs) {
    return run_loaded(*load_jit(program, target), program, inputs);
  };
  return {{"JIT", run_jit}, cpp_engine("g++"), cpp_engine("clang++-19")};
}

Engine linked_engine(std::string name, Emitter emit, std::vector<Command> commands) {
  const auto run = [emit, commands = std::move(commands)](const loop::Program& program, const Target& target,
                                                          const Tensors& inputs) {
    const Scratch scratch;
    write_files(scratch.path() / "generated", emit(program, target));
    scratch.write("main.c", main_source(program));
    for (size_t i = 0; i < inputs.size(); ++i)
      scratch.write(fmt::format("in{}", i), encode(program.inputs[i], inputs[i]));

    std::string bytes;
    for (const Command& command : commands) bytes = run_quietly(command, scratch.path());
    Tensors outputs;
    for (const Port& port : program.outputs) {
      outputs.push_back(decode(port, bytes.substr(0, byte_count(port))));
      bytes.erase(0, byte_count(port));
    }
    return outputs;
  };
  return {std::move(name), run};
}

void write_files(const std::filesystem::path& folder, const std::vector<GeneratedFile>& files) {
  std::filesystem::create_directories(folder);
  for (const GeneratedFile& file : files) write_file(folder / file.name, file.bytes);
}

void check_identical(const Elements& got, const Elements& want) {
  const auto spell = [](Elements elements) {
    for (double& element : elements) element = std::isnan(element) ? std::abs(element) : element;
    return fmt::format("{}", fmt::join(elements, " "));
  };
  CHECK(spell(got) == spell(want));
}

}  // namespace convc::test
