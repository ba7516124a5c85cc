// A random graph while it grows, with the values that it computes from its inputs.
//
// A fair test needs a graph that float32 can compute within the tolerance. So the reference computes each new
// node twice, once with a little noise on all that it reads, and a step that magnifies the noise is taken
// back. The code under test has no say in this.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "graph/builder.h"
#include "tests/property/random.h"

namespace convc::test {

// A graph, and a tensor for each of its inputs.
struct Example {
  Graph graph;
  std::vector<Tensor> inputs;
};

class Draft {
 public:
  explicit Draft(uint64_t seed) : random(seed) {}

  Random random;
  Example example;
  GraphBuilder b{example.graph};

  Tensor uniform(const Shape& shape, double low, double high, DType type = DType::Float32);
  ValueId constant(const Shape& shape, double low, double high) {
    return b.constant(uniform(shape, low, high));
  }
  ValueId input(Tensor tensor);

  // Keeps what the step adds, unless it gives nothing, does not fit its input, is too large or is
  // ill-conditioned. Returns whether it was kept.
  bool attempt(const std::function<std::optional<ValueId>()>& step);

  // The results of the kept steps that later steps may read: those that are finite.
  const std::vector<ValueId>& results() const { return results_; }

  // Whether float32 holds the value with no error, so that a discontinuous function of it has one right
  // answer.
  bool is_exact(ValueId id) const;

  // A factor that brings large values back to about 1. It is 1 for a value of the step under way.
  double damping(ValueId id) const;

 private:
  struct Sample {
    Tensor clean;
    Tensor noisy;
    bool exact = false;
  };

  bool admit(const Node& node);
  Tensor with_noise(Tensor tensor);

  std::map<ValueId, Sample> samples_;  // of all but the constants
  std::vector<ValueId> results_;
};

}  // namespace convc::test
