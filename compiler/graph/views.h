// The ops that compute nothing, and only say where elements lie.
#pragma once

#include "graph/op.h"

namespace convc {

inline bool is_view(const Op& op) {
  return std::holds_alternative<Reshape>(op) || std::holds_alternative<Transpose>(op) ||
         std::holds_alternative<Slice>(op);
}

// Its inputs can be computed inside its result.
inline bool holds_its_inputs(const Op& op) {
  return std::holds_alternative<Pad>(op) || std::holds_alternative<Concat>(op);
}

inline bool only_places_elements(const Op& op) {
  return is_view(op) || holds_its_inputs(op);
}

}  // namespace convc
