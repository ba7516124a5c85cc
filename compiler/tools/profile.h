// Times a compiled network call by call, beside the least that each call could take on this machine.
#pragma once

#include <span>
#include <vector>

#include "graph/tensor.h"
#include "loop/ir.h"
#include "support/target.h"

namespace convc {

// A call, or the sum of all that do the same job for one layer, as its bands do.
struct CallProfile {
  loop::Work work;  // with the algorithm of the slowest call
  int count = 1;
  double seconds = 0;  // the median
  // The least that the call could take, were it limited by only one of the two.
  double arithmetic_seconds = 0;
  double memory_seconds = 0;
  double bound = 0;  // the larger of those two, call by call
};

// One for each layer and kind of algorithm, in the order of their first calls.
std::vector<CallProfile> group_bands(const std::vector<CallProfile>& calls);

struct Bandwidth {
  int64_t bytes = 0;  // how much was read over and over
  double bytes_per_second = 0;
};

struct Profile {
  double multiply_adds_per_second = 0;
  std::vector<Bandwidth> bandwidths;  // by ascending size
  std::vector<CallProfile> calls;
};

// Times each kernel's call, and measures what this machine can do with as many threads.
Profile profile(const loop::Program& program, const Target& target, std::span<const Tensor> inputs);

}  // namespace convc
