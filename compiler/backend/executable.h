// A loop program as machine code in this process. It keeps no reference to the program.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "loop/ir.h"
#include "support/target.h"

namespace convc {

class Executable {
 public:
  virtual ~Executable() = default;

  // Calls NAME_run or, if the program has several threads, NAME_run_parallel on a pool of its own.
  // The workspace has Program::workspace_bytes().
  virtual void run(std::span<const void* const> inputs, std::span<void* const> outputs, void* workspace) = 0;

  // The address of a symbol that the program defines.
  virtual void* find(const std::string& name) const = 0;
};

class ProfiledExecutable : public Executable {
 public:
  // The seconds that each call that has work took in the latest run, in order.
  virtual std::vector<double> call_seconds() const = 0;
};

// Of a program and its upgrades, the one that this machine runs, and its level.
struct Version {
  const loop::Program& program;
  const Target& target;
};
Version version_on_host(const loop::Program& program, const Target& target);

// Each of these throws an Error if this machine cannot run the target.

// Compiles with LLVM, and links with its ORC JIT.
std::unique_ptr<Executable> load_jit(const loop::Program& program, const Target& target);
std::unique_ptr<ProfiledExecutable> load_profiled_jit(const loop::Program& program, const Target& target);

// What tells GCC or Clang to build for the target's CPU.
std::vector<std::string> cpu_flags(const Target& target);

// The words of $CXX, if it has any.
std::vector<std::string> system_compiler(const std::string& otherwise = "c++");

// Builds the generated C++ into a shared object in a temporary folder, and loads it.
std::unique_ptr<Executable> load_cpp(const loop::Program& program, const Target& target,
                                     const std::vector<std::string>& compiler = system_compiler());

}  // namespace convc
