// Evaluates a graph by its definition, in float64 and in exact integers. It shares no arithmetic with the
// kernels, indexing included: a shared mistake would pass every comparison.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "graph/graph.h"

namespace convc::reference {

// Sees each node's result as soon as it is computed, and may change it.
using Observer = std::function<void(const Node& node, std::span<double> result)>;

// Floats stay in float64 between the nodes. They are rounded only by a cast, and to the outputs' types at the
// end.
std::vector<Tensor> run(const Graph& graph, std::span<const Tensor> inputs, const Observer& observe = {});

// One op on constants. `result` gives the shape and the type that inference found. Elements that only move
// keep their bits.
Tensor evaluate(const Op& op, std::span<const Tensor* const> inputs, const Value& result);

}  // namespace convc::reference
