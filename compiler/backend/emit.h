// Turns a verified loop program into the files that a user builds. Nothing here touches the disk.
#pragma once

#include <string>
#include <vector>

#include "loop/ir.h"
#include "support/target.h"

namespace convc {

struct GeneratedFile {
  std::string name;  // without a folder
  std::string bytes;
};

// Throws an Error if C++ cannot be written for the target.
void check_cpp_target(const Target& target);

// NAME.h, NAME.cpp and, unless the weights are small enough for the source, NAME.cpp.HASH.bin.
std::vector<GeneratedFile> emit_cpp(const loop::Program& program, const Target& target);

// NAME.h and NAME.ll.
std::vector<GeneratedFile> emit_llvm(const loop::Program& program, const Target& target);

// The same before any LLVM pass has run, which follows the loop IR line by line.
std::vector<GeneratedFile> emit_unoptimized_llvm(const loop::Program& program, const Target& target);

// NAME.h and NAME.o.
std::vector<GeneratedFile> emit_object(const loop::Program& program, const Target& target);

}  // namespace convc
