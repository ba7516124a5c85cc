// Small loop programs, and every way to run one.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "backend/emit.h"
#include "loop/builder.h"
#include "tests/support/run_quietly.h"

namespace convc::test {

// The elements of each port, whatever its type.
using Elements = std::vector<double>;
using Tensors = std::vector<Elements>;

// Adds the entry's buffers: the inputs, the outputs, the workspace and the weights.
void add_entry_buffers(loop::Builder& builder, const loop::Program& program);

// Adds a kernel that has the entry's buffers, and an entry that calls it. The ports must be set by now.
loop::Program with_kernel(loop::Program program, const std::function<void(loop::Builder&)>& body,
                          int shares = 1);

struct Engine {
  std::string name;
  std::function<Tensors(const loop::Program&, const Target&, const Tensors& inputs)> run;
};

// The JIT, and C++ under GCC and Clang with warnings as errors.
std::vector<Engine> loaded_engines();

using Command = std::vector<std::string>;
using Emitter = std::vector<GeneratedFile> (*)(const loop::Program&, const Target&);

// Writes the emitter's files to generated/, and a C program that calls them to main.c. The commands, run
// beside main.c, make a program of them, which the last one starts.
Engine linked_engine(std::string name, Emitter emit, std::vector<Command> commands);

void write_files(const std::filesystem::path& folder, const std::vector<GeneratedFile>& files);

// Requires the same numbers, with NaN equal to NaN and -0 unequal to 0.
void check_identical(const Elements& got, const Elements& want);

}  // namespace convc::test
