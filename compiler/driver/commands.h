// The commands, each a struct of its options and a function that carries it out. Only command_line.cpp knows
// how the options are spelt. Reports go to standard output, and a failure is thrown.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/runner.h"
#include "tools/tolerances.h"

namespace convc {

enum class ExitStatus : uint8_t { Done = 0, GoldenDiffers = 1, BadInput = 2, Bug = 3 };

struct ModelOptions {
  std::string file;
  std::vector<std::string> shapes;  // NAME=1x3x224x224
  bool random_weights = false;
};

struct KernelOptions {
  std::string target = "native";
  int threads = 1;
  bool optimize_size = false;
  bool reproducible = false;
  bool constant_time = false;
  bool unroll_fully = false;
  int64_t stream_frames = 0;
  std::optional<int> stream_axis;
  bool dump = false;
};

struct InputOptions {
  std::vector<std::string> files;  // [NAME=]FILE
  std::string pixel_range;         // LO:HI
  std::string background;          // black, white or RRGGBB
};

enum class Emit : uint8_t { Cpp, Llvm, Object };

struct CompileCommand {
  ModelOptions model;
  KernelOptions kernels;
  std::string directory;
  Emit emit = Emit::Cpp;
  bool unoptimized = false;
  bool harness = false;
  std::string name;
  std::string depfile;
};

struct RunCommand {
  ModelOptions model;
  KernelOptions kernels;
  Backend backend = Backend::Llvm;
  InputOptions inputs;
  std::vector<std::string> outputs;  // [NAME=]FILE
  std::string labels;
  int top = 5;
  int sample_rate = 0;
};

struct SummaryCommand {
  ModelOptions model;
  KernelOptions kernels;
  bool json = false;
};

struct BenchCommand {
  ModelOptions model;
  KernelOptions kernels;
  Backend backend = Backend::Llvm;
  int rounds = 11;
  bool profile = false;
  bool json = false;
};

struct GoldenRecordCommand {
  ModelOptions model;
  KernelOptions kernels;
  Backend backend = Backend::Llvm;
  std::string directory;
  InputOptions inputs;
  ToleranceOptions tolerance;
  bool force = false;
  bool append = false;
};

struct GoldenCheckCommand {
  ModelOptions model;
  KernelOptions kernels;
  Backend backend = Backend::Llvm;
  std::string directory;
  ToleranceOptions tolerance;
  bool exact = false;
  std::string junit;
  std::string emulator;              // words between spaces
  std::vector<std::string> program;  // starts a harness, which takes the place of a back end
};

struct InspectCommand {
  ModelOptions model;
  KernelOptions kernels;
  InputOptions inputs;
  std::string directory;
  std::string labels;
};

ExitStatus execute(const CompileCommand& command);
ExitStatus execute(const RunCommand& command);
ExitStatus execute(const SummaryCommand& command);
ExitStatus execute(const BenchCommand& command);
ExitStatus execute(const GoldenRecordCommand& command);
ExitStatus execute(const GoldenCheckCommand& command);
ExitStatus execute(const InspectCommand& command);

}  // namespace convc
