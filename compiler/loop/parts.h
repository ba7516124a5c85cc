// Functions that do their work by calling parts of themselves in turn.
#pragma once

#include <span>
#include <vector>

#include "loop/ir.h"

namespace convc::loop {

// The parts come with the name, the description and the buffers of the whole. Returns them, and last the
// whole, to stand among a program's functions from `first_position` on. A lone part is the whole.
std::vector<Function> join_parts(std::vector<Function> parts, int first_position);

// A call of a part has no work of its own, so a profile times the calls inside it.
inline bool has_work(const Call& call) {
  return !call.work.algorithm.empty();
}

// Compilers keep an address that two calls share from the one to the other. In one long function, the stack
// would grow with the network, and the time to allocate registers with its square.
constexpr size_t most_calls_in_a_part(bool is_generic) {
  return is_generic ? 32 : 256;  // for 1 KB of stack, or 16
}

// The functions that a back end writes: those of a program, with a long entry cut into parts. The last is
// still the entry. The program must outlive this.
class CutFunctions {
 public:
  CutFunctions(const Program& program, bool is_generic);

  int size() const { return static_cast<int>(kernels_.size() + entry_.size()); }
  const Function& operator[](int position) const;

  // The entry and its parts may call functions that have several shares, and take the pool if there is one.
  bool is_of_entry(int position) const { return position >= std::ssize(kernels_); }
  bool takes_pool(int position) const { return has_pool_ && is_of_entry(position); }

 private:
  std::span<const Function> kernels_;
  std::vector<Function> entry_;  // after any parts
  bool has_pool_;
};

}  // namespace convc::loop
