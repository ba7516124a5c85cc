// NAME.h: the C interface that every back end implements.
#pragma once

#include <string>
#include <vector>

#include "backend/emit.h"
#include "loop/ir.h"
#include "support/target.h"

namespace convc {

enum class Run : uint8_t { Serial, Parallel };

// NAME_run, and NAME_run_parallel if the program has several threads.
std::vector<Run> run_kinds(const loop::Program& program);

// That of a stream is NAME_step.
std::string run_name(const loop::Program& program, Run run);
std::string supported_name(const loop::Program& program);

// The runtime's function that sets the floating-point modes under which the program runs.
const char* float_modes_setter(const loop::Program& program);

// The inputs and then the outputs.
std::vector<Port> all_ports(const loop::Program& program);

// Their identifiers. None is the name of another parameter.
std::vector<std::string> port_names(const loop::Program& program);

// "const float* image, float* scores, "
std::string port_parameters(const loop::Program& program);

// "void NAME_run(const float* image, float* scores, void* workspace)"
std::string run_signature(const loop::Program& program, Run run);

// A program for the generic target has one thread.
GeneratedFile header_file(const loop::Program& program, const Target& target);

}  // namespace convc
