// Seeded random networks that can stream.
#pragma once

#include "tests/property/draft.h"

namespace convc::test {

struct StreamKind {
  int64_t frames = 1;        // the total stride divides this
  bool looks_ahead = false;  // or else the network is causal
};

// Its signals have 384 frames.
Example random_stream(uint64_t seed, StreamKind kind);

}  // namespace convc::test
