// The Reduce family, ArgMax, ArgMin and CumSum.
#include <algorithm>
#include <limits>

#include "frontend/onnx/operators/arithmetic.h"
#include "frontend/onnx/operators/common.h"
#include "frontend/onnx/operators/uint64.h"
#include "graph/layers.h"

namespace convc::importer {
namespace {

using Kind = Reduce::Kind;

Axes reduced_axes(const Call& call) {
  Axes axes = call.resolve_axes(call.list("axes", 1, Integers()), call.rank(0));
  if (axes.empty() && !call.flag("noop_with_empty_axes")) return all_axes(call.rank(0));
  return axes;
}

ValueId drop_unless_kept(const Call& call, ValueId result, const Axes& axes) {
  if (call.flag("keepdims", true)) return result;
  Shape shape;
  for (int axis = 0; axis < call.rank(0); ++axis) {
    if (std::ranges::count(axes, axis) == 0) shape.push_back(call.shape(0)[axis]);
  }
  return call.builder().reshape(result, shape);
}

// after(reduce(before(x))), in the input's type.
ValueId reduction(const Call& call, Kind kind, const Expr& before = arg(0), const Expr& after = arg(0)) {
  GraphBuilder& b = call.builder();
  const ElementType& type = call.get_source_type(0);
  const Axes axes = reduced_axes(call);
  const ValueId terms =
      b.cast(calculate(b, before, {call.input(0)}, type), get_accumulator_type(type.held_as));
  return drop_unless_kept(call, calculate(b, after, {reduce(b, kind, terms, axes)}, type), axes);
}

// Maps the order of the input's type to the order of the type that holds it, or back.
ValueId map_order(const Call& call, ValueId x) {
  if (!is_uint64(call.get_source_type(0))) return x;
  return call.builder().elementwise(flip_sign_bit(Expr::input(0, DType::Int64)), {x}, DType::Int64);
}

ValueId reduce_extreme(const Call& call, Kind kind) {
  GraphBuilder& b = call.builder();
  const DType type = call.type(0);
  const Axes axes = reduced_axes(call);
  // The largest of no elements is minus infinity, which is 0 as a byte but true as a bool.
  const ValueId x = b.cast(map_order(call, call.input(0)), type == DType::Bool ? DType::UInt8 : type);
  return drop_unless_kept(call, b.cast(map_order(call, reduce(b, kind, x, axes)), type), axes);
}

ValueId float_sum(const Call& call, const Expr& before, const Expr& after) {
  call.float_input(0);
  return reduction(call, Kind::Sum, before, after);
}

// The mean of integers is truncated. Their quotients and remainders are summed apart, so that nothing
// overflows.
ValueId reduce_mean(const Call& call) {
  if (is_float(call.type(0))) return reduction(call, Kind::Mean);
  GraphBuilder& b = call.builder();
  const Axes axes = reduced_axes(call);
  double count = 1;
  for (const int axis : axes) count *= static_cast<double>(call.shape(0)[axis]);
  const ElementType& type = call.get_source_type(0);
  const ElementType& wide_type = is_uint64(type) ? type : element_type(DType::Int64);
  const auto sum_terms = [&](const Expr& term) {
    return reduce(b, Kind::Sum, calculate(b, term, {call.input(0)}, wide_type), axes);
  };
  const Values sums{sum_terms(arg(0) / count), sum_terms(remainder(arg(0), count))};
  const Expr quotient = arg(0) + arg(1) / count;
  const Expr rest = remainder(arg(1), count);
  const Expr toward_zero = less(quotient, 0) * less(0, rest) - less(0, quotient) * less(rest, 0);
  return drop_unless_kept(call, b.cast(calculate(b, quotient + toward_zero, sums, wide_type), type.held_as),
                          axes);
}

// Shifted by the largest element so that nothing overflows, unless that is infinite itself.
ValueId reduce_log_sum_exp(const Call& call) {
  GraphBuilder& b = call.builder();
  const ValueId x = call.float_input(0);
  const Axes axes = reduced_axes(call);
  const Expr is_finite = less(abs(arg(0)), std::numeric_limits<double>::infinity());
  const ValueId shift = b.elementwise(select(is_finite, arg(0), 0), {reduce(b, Kind::Max, x, axes)});
  const ValueId sum = reduce(b, Kind::Sum, b.elementwise(exp(arg(0) - arg(1)), {x, shift}), axes);
  return drop_unless_kept(call, b.elementwise(log(arg(0)) + arg(1), {sum, shift}), axes);
}

TypedValue position_of_largest(const Call& call, ValueId x) {
  const Axes axes{call.resolve_axis(call.integer("axis", 0), call.rank(0))};
  const Kind kind = call.flag("select_last_index") ? Kind::ArgMaxLast : Kind::ArgMax;
  return {drop_unless_kept(call, reduce(call.builder(), kind, map_order(call, x), axes), axes),
          &element_type(DType::Int64)};
}

TypedValue arg_min(const Call& call) {
  const DType type = get_arithmetic_type(call.type(0));
  const Expr x = Expr::input(0, type);
  // Negation would overflow for the lowest integer.
  return position_of_largest(call,
                             call.builder().elementwise(is_float(type) ? -x : -1 - x, {call.input(0)}, type));
}

// Each round adds the sums from twice as far back.
ValueId cumulative_sum(const Call& call) {
  GraphBuilder& b = call.builder();
  const Integers written = call.constant_integers(1, "axis");
  if (written.size() != 1) call.fail("the axis must be one number");
  const int axis = call.resolve_axis(written[0], call.rank(0));
  const auto shifted = [&](ValueId x, int64_t distance) {
    std::vector<Padding> amounts(call.rank(0));
    amounts[axis] = call.flag("reverse") ? Padding{-distance, distance} : Padding{distance, -distance};
    return pad_or_crop(b, x, amounts, {});
  };
  ValueId sums = call.input(0);
  for (int64_t distance = 1; distance < call.shape(0)[axis]; distance *= 2) {
    sums = calculate(b, arg(0) + arg(1), {sums, shifted(sums, distance)}, call.get_source_type(0));
  }
  return sums;
}

}  // namespace

Operators reduction_operators() {
  using C = const Call&;
  const AttributeRules of_reduce = {"axes", "keepdims", "noop_with_empty_axes"};
  const AttributeRules of_arg = {"axis", "keepdims", "select_last_index"};
  return {
      {"ArgMax", 1, [](C c) { return position_of_largest(c, c.input(0)); }, of_arg},
      {"ArgMin", 1, arg_min, of_arg},
      {"CumSum", 2, cumulative_sum, {"exclusive=0", "reverse"}},
      {"ReduceL1", 2, [](C c) { return reduction(c, Kind::Sum, abs(arg(0))); }, of_reduce},
      {"ReduceL2", 2, [](C c) { return float_sum(c, arg(0) * arg(0), sqrt(arg(0))); }, of_reduce},
      {"ReduceLogSum", 2, [](C c) { return float_sum(c, arg(0), log(arg(0))); }, of_reduce},
      {"ReduceLogSumExp", 2, reduce_log_sum_exp, of_reduce},
      {"ReduceMax", 2, [](C c) { return reduce_extreme(c, Kind::Max); }, of_reduce},
      {"ReduceMean", 2, reduce_mean, of_reduce},
      {"ReduceMin", 2, [](C c) { return reduce_extreme(c, Kind::Min); }, of_reduce},
      {"ReduceProd", 2, [](C c) { return reduction(c, Kind::Product); }, of_reduce},
      {"ReduceSum", 2, [](C c) { return reduction(c, Kind::Sum); }, of_reduce},
      {"ReduceSumSquare", 2, [](C c) { return reduction(c, Kind::Sum, arg(0) * arg(0)); }, of_reduce},
  };
}

}  // namespace convc::importer
