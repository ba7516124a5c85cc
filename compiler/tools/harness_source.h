// The harness: a small C program that links a network, so that another process can run it.
//
// It prints a line that describes the ports, reads the inputs' bytes from standard input, and writes the
// outputs' bytes to standard output. A stream takes one step after another until the input ends.
#pragma once

#include <string>
#include <string_view>

#include "backend/emit.h"

namespace convc {

// Starts that line. The number changes with the protocol, since another release may have written a harness.
constexpr std::string_view harness_greeting = "convc harness 1: ";

// The rest of the line.
std::string describe_ports(const loop::Program& program);

std::string harness_file_name(const std::string& network);

// NAME_harness.c, which is C99 and C++.
GeneratedFile harness_file(const loop::Program& program);

}  // namespace convc
