// Chooses the algorithms of a graph's convolutions, with what only the whole graph shows: that the bands of a
// layer pose the same problem, and how much room is left for the larger weights of fast convolution.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <vector>

#include "schedule/cost_model.h"

namespace convc {

// The floats by which the graph's weights can grow within the limit on packed weights. May be negative.
int64_t spare_weights(const Graph& graph);

// Whether a pass that trades larger weights for speed has room to multiply them all by this.
bool has_room_to_grow(const Graph& graph, int64_t factor);

class ConvChoices {
 public:
  ConvChoices(const ScheduleOptions& options, int64_t spare) : options_(options), spare_(spare) {}

  Algorithm choose(const Conv& conv, const std::shared_ptr<const Tensor>& weights,
                   const WindowProblem& problem);

 private:
  struct Choice {
    Conv conv;
    WindowProblem problem;
    Algorithm algorithm;
  };
  // Of one tensor of weights.
  struct History {
    std::vector<Choice> choices;
    std::set<Shape> transforms;  // the outputs along each axis, of those that have their room
  };

  bool find_room(const FastConv& fast, History& history);

  const ScheduleOptions& options_;
  int64_t spare_;
  std::map<const Tensor*, History> histories_;
};

}  // namespace convc
