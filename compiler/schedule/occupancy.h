// Which offsets are in use during which steps.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

namespace convc {

// A binary tree over the steps, so that a search meets a few merged ranges, and not every tensor that is
// alive.
class Occupancy {
 public:
  explicit Occupancy(int64_t steps);

  // Returns the lowest offset at which `size` is free from the first step to the last, and marks it as used.
  int64_t take(int64_t first_step, int64_t last_step, int64_t size);

 private:
  using Ranges = std::map<int64_t, int64_t>;  // each start with its end; no two touch

  // Node 1 spans all the steps, and nodes 2n and 2n + 1 each half of those of node n.
  struct Node {
    Ranges throughout;  // of what was taken for this node's whole span, and not for its parent's
    Ranges at_times;    // the same, with those of all the nodes below
  };

  int64_t leaves_;
  std::vector<Node> nodes_;
};

}  // namespace convc
