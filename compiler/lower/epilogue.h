// What every kernel does with a vector of results: apply the fused expression, and store.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "graph/expr.h"
#include "lower/view.h"

namespace convc::lower {

struct Result {
  Lanes at;
  Val value;
};

struct Epilogue {
  Expr expr = Expr::input(0);  // of the result, then the operands
  std::vector<View> operands;
  View output;

  // The output's layout comes first. A kernel that numbers its results in another way changes them all alike.
  std::vector<Layout*> layouts();
  Epilogue viewed(const std::function<Layout(const Layout&)>& view) const;

  // If all that the expression does with the bare result is to add an operand that varies along this axis
  // alone, returns that operand, which the kernel must now add itself.
  std::optional<View> take_bias(int channel_axis);

  void store(Builder& b, const std::vector<Result>& given) const;
};

}  // namespace convc::lower
