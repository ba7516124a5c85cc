// Counts how often a function's live statements read each thing. What is never read is not printed, since a
// compiler would warn of it, and what is read once may be printed in place.
#pragma once

#include <vector>

#include "loop/ir.h"

namespace convc::cpp_backend {

struct Uses {
  std::vector<int> values;
  std::vector<int> integers;
  std::vector<int> buffers;
  std::vector<int> tables;
  int share = 0;
  bool operator==(const Uses&) const = default;
};

Uses count_uses(const loop::Function& function, bool with_prefetches);

// Whether it is std::max or std::min of `otherwise` and `then`.
bool picks_an_extreme(const loop::Select& select);

// The values that the operation's C++ reads, in order. An extreme reads those two once each, and a shuffle
// with one pick reads only the vector that it picks from.
std::vector<loop::ValueId> printed_operands(const loop::Function& function, const loop::Operation& operation);

}  // namespace convc::cpp_backend
