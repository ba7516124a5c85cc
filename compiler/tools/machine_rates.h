// The most that this machine can do with a target's vectors, found by timing tiny loop programs.
#pragma once

#include <cstdint>

#include "support/target.h"

namespace convc {

// Multiply-adds of single floats in a second, over all the threads.
double measure_multiply_add_rate(const Target& target, int threads);

// Bytes in a second, when the threads between them read `bytes` over and over.
double measure_read_rate(const Target& target, int threads, int64_t bytes);

}  // namespace convc
