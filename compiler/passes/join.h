// Writes several elementwise nodes as one.
#pragma once

#include <functional>

#include "passes/rewrite.h"

namespace convc {

// Adds a node whose expression is that of `node` and of the inner values that lead to it. Those are made by
// elementwise nodes too.
ValueId join_elementwise(Rewriter& r, const Node& node, const std::function<bool(ValueId)>& is_inner);

}  // namespace convc
