// A network's layers, as its author wrote them, with their sizes.
#pragma once

#include <string>
#include <vector>

#include "graph/graph.h"
#include "loop/ir.h"
#include "schedule/schedule.h"

namespace convc {

struct LayerSummary {
  std::string name;
  std::string kind;
  Shape output_shape;
  std::vector<Padding> padding;  // for each spatial axis of a window, or each axis of a pad; else empty
  int64_t parameters = 0;        // a tensor that layers share counts under the first
  int64_t multiply_adds = 0;
  bool in_integers = false;   // whether it multiplies 8-bit integers
  std::vector<size_t> nodes;  // positions in the graph; the last gives the layer's result
};

// A layer that left no node in the graph, such as dropout, is not listed.
std::vector<LayerSummary> summarize_layers(const Graph& graph);

struct LayerTotals {
  int64_t parameters = 0;
  int64_t multiply_adds = 0;
};

LayerTotals totals_of(const std::vector<LayerSummary>& layers);

// "[1,1][0,2]": before and after, for each axis.
std::string format_padding(const std::vector<Padding>& padding);

void mark_integer_layers(std::vector<LayerSummary>& layers, const Schedule& schedule);

inline int64_t packed_weight_bytes(const loop::Program& program) {
  return std::ssize(program.weights) * traits(DType::Float32).bytes;
}

}  // namespace convc
