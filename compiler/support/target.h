// What the compiler knows about the machine that will run the kernels.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "support/dtype.h"

namespace convc {

constexpr int64_t cache_line_floats = 16;

// How the CPU multiplies narrow integers: each 32-bit lane of a sum takes in `terms` products at once.
struct IntegerDot {
  int terms = 1;
  DType input = DType::Int16;

  DType weight() const { return input == DType::Int16 ? input : DType::Int8; }
  bool operator==(const IntegerDot&) const = default;
};

struct Target {
  // What the back ends generate code for.
  std::string name;  // as resolved: never "native"
  std::string triple;
  std::string cpu;
  std::vector<std::string> features;  // in LLVM's spelling: "+avx2"
  bool portable = false;              // for every CPU of the architecture
  bool generic = false;               // ISO C++ with no vector types and no runtime

  // What the schedule is chosen from. With 1, 4, 8 or 16 lanes it gives right code on any CPU.
  int lanes = 4;       // floats in a vector register
  int registers = 16;  // vector registers that a kernel may fill
  bool has_fma = false;
  IntegerDot dot;
  int64_t l1_bytes = int64_t{32} << 10;
  int64_t l2_bytes = int64_t{512} << 10;

  // `portable` is the baseline of its architecture, and lists here the higher levels, from low to high. Each
  // gets a version of the network.
  std::vector<Target> upgrades;
};

}  // namespace convc
