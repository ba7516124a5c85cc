#include "lower/reduction_terms.h"

#include <limits>
#include <numeric>

#include "lower/expression.h"
#include "lower/lane_operations.h"

namespace convc::lower {

Accumulation accumulation_for(Reduce::Kind kind) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  const auto rule = [](double neutral, Val (*combine)(Val, Val)) {
    // So short a chain keeps a sum's error near one rounding.
    return Accumulation{.neutral = neutral, .longest_chain = 64, .combine = combine};
  };
  // Adding the positive zero would change a negative one.
  if (kind == Reduce::Kind::Sum || kind == Reduce::Kind::Mean) return rule(-0.0, loop::operator+);
  if (kind == Reduce::Kind::Product) return rule(1, loop::operator*);
  return kind == Reduce::Kind::Min ? rule(infinity, compute_minimum) : rule(-infinity, compute_maximum);
}

DType choose_term_type(const Kernel& kernel, const Reduction& reduction) {
  const Expr& prologue = reduction.prologue;
  const DType type =
      prologue.is_identity() ? get_loaded_type(kernel.b, kernel.inputs[0].buffer) : prologue.get_type();
  if (is_wide_integer(type)) return reduction.reduce.kind == Reduce::Kind::Mean ? DType::Float32 : type;
  // An arg max holds its indices in the type of its terms.
  const bool has_large_indices = finds_index(reduction.reduce.kind) &&
                                 kernel.inputs[0].layout.extent(reduction.reduce.axes[0]) > (1 << 24);
  return has_large_indices ? DType::Float64 : type;
}

Val load_term(Builder& b, std::span<const View> inputs, const Expr& prologue, const Lanes& at, DType type) {
  std::vector<Val> operands;
  operands.reserve(inputs.size());
  for (const View& input : inputs) operands.push_back(load_exact(b, input, at));
  return b.convert(evaluate(prologue, operands), type);
}

Val fill_up(Val terms, int64_t count, int lanes, double filler) {
  terms = with_lanes(terms, lanes);
  if (count == lanes) return terms;
  std::vector<int> picks(lanes);
  std::iota(picks.begin(), picks.end(), 0);
  for (int64_t lane = count; lane < lanes; ++lane) picks[lane] += lanes;
  return terms.builder->shuffle(terms, make_saturated_constant(*terms.builder, filler, terms.type()), picks);
}

}  // namespace convc::lower
