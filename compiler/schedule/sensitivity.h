// Finds the networks that magnify rounding errors, and how little their convolutions may then round.
//
// An error is counted in units of what a sum of `unit_terms` products rounds, relative to its size.
#pragma once

#include <algorithm>
#include <cmath>
#include <map>

#include "graph/graph.h"

namespace convc {

constexpr int64_t unit_terms = 64;

// The error of a sum grows with the root of its length.
inline double estimate_sum_error(int64_t term_count) {
  return std::sqrt(static_cast<double>(std::max(term_count, unit_terms)) / unit_terms);
}

// The most error for the convolutions of each layer. Those that are not listed need no special care.
using ErrorLimits = std::map<const Layer*, double>;

// From the shapes, with the worst of the usual weights. If not, there are no limits to find.
bool may_magnify_errors(const Graph& graph);

// The graph's norms are folded. If it may not be evaluated, or that would take long, the limits are those for
// the worst weights.
ErrorLimits find_error_limits(const Graph& graph, bool may_evaluate);

}  // namespace convc
