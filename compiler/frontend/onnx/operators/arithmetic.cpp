// Arithmetic, comparisons, logic and casts: the elementwise operators that also take integers.
#include "frontend/onnx/operators/arithmetic.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "frontend/onnx/element_type.h"
#include "frontend/onnx/operators/common.h"
#include "frontend/onnx/operators/uint64.h"

namespace convc::importer {
namespace {

// Opset 6 may align the second operand at `axis`. Later opsets always align the last axes.
Values two_operands(const Call& call) {
  if (!call.has("axis") || call.shape(0) == call.shape(1) || call.size(1) == 1) {
    return {call.input(0), call.input(1)};
  }
  const int axis = call.resolve_axis(call.integer("axis"), call.rank(0));
  Shape aligned = call.shape(1);
  if (axis + rank(aligned) > call.rank(0)) {
    call.fail(fmt::format("{} does not fit into {} from axis {}", format_shape(aligned),
                          format_shape(call.shape(0)), axis));
  }
  aligned.resize(call.rank(0) - axis, 1);
  return {call.input(0), call.builder().reshape(call.input(1), aligned)};
}

Expr specialize_formula(const Expr& formula, const ElementType& operand_type, DType arithmetic_type) {
  const Expr typed = formula.with_type(arithmetic_type);
  return is_uint64(operand_type) ? make_unsigned(typed) : typed;
}

// Keeps the low bits of an integer that is held in a wider type than its own.
Expr keep_stored_bits(const Expr& x, const ElementType& type) {
  if (type.stored.bytes >= traits(x.get_type()).bytes || type.held_as == DType::Bool) return x;
  const auto keep_low_bits = [&](const Expr& value) {
    return Expr::apply(Function::BitwiseAnd, {value, type.highest() - type.lowest()});
  };
  return type.lowest() == 0 ? keep_low_bits(x) : keep_low_bits(x - type.lowest()) + type.lowest();
}

// ONNX leaves a float outside the range undefined. Here it saturates, and a NaN gives 0.
Expr float_to_integer(const Expr& x, const ElementType& to) {
  const DType type = get_accumulator_type(to.held_as);
  const double end = std::min(to.highest() + 1, 0x1p63);
  const double below_end =
      std::floor(x.get_type() == DType::Float32 ? std::nextafter(static_cast<float>(end), 0.0F)
                                                : std::nextafter(end, 0.0));
  const Expr inside = cast(select(equal(x, x), clamp(x, to.lowest(), below_end), 0), type);
  // The highest integer may lie between two floats.
  const double gap = end - below_end - 1;
  return gap == 0 ? inside : inside + cast(less_equal(end, x), type) * gap;
}

Expr convert_float_to_uint64(const Expr& x, const ElementType& to) {
  const Expr is_large = cast(less_equal(0x1p63, x), DType::Int64);
  return select(is_large, flip_sign_bit(float_to_integer(x - 0x1p63, to)), float_to_integer(x, to));
}

Expr convert_to_float(const Expr& x, const ElementType& from, const ElementType& to) {
  Expr result = is_uint64(from) ? convert_uint64_to_float(x, to.held_as) : cast(x, to.held_as);
  if (to.stored.bytes > 2) return result;
  const bool is_bfloat16 = to.stored.kind == StoredType::Kind::BrainFloat;
  return Expr::apply(is_bfloat16 ? Function::RoundToBFloat16 : Function::RoundToFloat16, {result});
}

Expr make_conversion(const Expr& x, const ElementType& from, const ElementType& to) {
  if (&from == &to || from.held_as == DType::Bool) return x;
  if (to.held_as == DType::Bool) return equal(equal(x, 0), 0);
  if (is_float(to.held_as)) return convert_to_float(x, from, to);
  if (is_float(from.held_as)) return is_uint64(to) ? convert_float_to_uint64(x, to) : float_to_integer(x, to);
  const bool fits = to.lowest() <= from.lowest() && from.highest() <= to.highest();
  return fits ? x : keep_stored_bits(cast(x, get_accumulator_type(to.held_as)), to);
}

ValueId convert(GraphBuilder& b, ValueId x, const ElementType& from, const ElementType& to) {
  const Expr input = Expr::input(0, get_arithmetic_type(from.held_as));
  return b.elementwise(make_conversion(input, from, to), {x}, to.held_as);
}

ValueId calculate(const Call& call, const Expr& formula, const Values& operands) {
  call.common_type(operands);
  return importer::calculate(call.builder(), formula, operands, call.get_source_type(0));
}

ValueId unary(const Call& call, const Expr& formula) {
  return calculate(call, formula, {call.input(0)});
}

ValueId binary(const Call& call, const Expr& formula) {
  return calculate(call, formula, two_operands(call));
}

ValueId logical(const Call& call, const Expr& formula) {
  call.bool_input(0);
  return binary(call, formula);
}

ValueId predicate(const Call& call, const Expr& formula) {
  const Values operands = two_operands(call);
  call.common_type(operands);
  return call.builder().elementwise(specialize_comparison(formula, call.get_source_type(0)), operands,
                                    DType::Bool);
}

ValueId fold_inputs(const Call& call, const Expr& formula) {
  const Values operands = call.inputs();
  ValueId result = operands[0];
  for (size_t i = 1; i < operands.size(); ++i) result = calculate(call, formula, {result, operands[i]});
  return result;
}

ValueId mean(const Call& call) {
  call.float_input(0);
  const auto count = static_cast<double>(call.inputs().size());
  return call.builder().elementwise(arg(0) / count, {fold_inputs(call, arg(0) + arg(1))});
}

void validate_divisor(const Call& call) {
  if (!call.is_constant(1) || is_float(call.type(1))) return;
  if (std::ranges::count(call.constant(1, "divisor").integers(), 0) > 0)
    call.fail("an integer is divided by zero");
}

ValueId divide(const Call& call) {
  validate_divisor(call);
  return binary(call, arg(0) / arg(1));
}

// Without 'fmod', the result has the sign of the divisor.
ValueId modulo(const Call& call) {
  validate_divisor(call);
  const Expr divisor = arg(1);
  const Expr rest = remainder(arg(0), divisor);
  if (call.flag("fmod")) return binary(call, rest);
  const Expr has_other_sign = select(less(divisor, 0), less(0, rest), less(rest, 0));
  return binary(call, select(has_other_sign, rest + divisor, rest));
}

// Whether float32 represents every element of the integer input `index` exactly.
bool is_exact_in_float32(const Call& call, int index) {
  constexpr double max_exact_integer = 0x1p24;
  if (call.get_source_type(index).highest() <= max_exact_integer) return true;
  const Tensor* constant = call.builder().graph().constant(call.input(index));
  if (constant == nullptr) return false;
  for (int64_t i = 0; i < constant->size(); ++i) {
    if (std::abs(constant->at(i)) > max_exact_integer) return false;
  }
  return true;
}

// The sign depends on the exponent's lowest bit, which a conversion to a float may round away.
Expr raise_to_integer(DType base_type, const ElementType& exponent_type) {
  const Expr base = Expr::input(0, base_type);
  const Expr exponent = Expr::input(1, exponent_type.held_as);
  const Expr wide_exponent = is_uint64(exponent_type) ? convert_uint64_to_float(exponent, DType::Float64)
                                                      : cast(exponent, DType::Float64);
  const Expr magnitude = cast(pow(cast(abs(base), DType::Float64), wide_exponent), base_type);
  const Expr is_odd = cast(Expr::apply(Function::BitwiseAnd, {exponent, 1}), base_type);
  const Expr is_negative = less(base + 1 / base, 0);  // true for -0 too
  return select(is_odd * is_negative, -magnitude, magnitude);
}

// The exponent may have another type than the base, which gives the result's.
ValueId power(const Call& call) {
  GraphBuilder& b = call.builder();
  const Values operands = two_operands(call);
  const DType base_type = call.type(0);
  const DType exponent_type = call.type(1);
  if (is_float(base_type) && !is_float(exponent_type) && !is_exact_in_float32(call, 1))
    return b.elementwise(raise_to_integer(base_type, call.get_source_type(1)), operands, base_type);
  DType type = base_type == DType::Int64 || exponent_type == DType::Int64 ? DType::Int64 : DType::Int32;
  if (is_float(exponent_type)) type = DType::Float64;
  if (is_float(base_type) && exponent_type != DType::Float64) type = base_type;
  const ValueId result = b.elementwise(pow(arg(0), arg(1)).with_type(type), operands, type);
  return is_float(base_type) ? result : convert(b, result, element_type(type), call.get_source_type(0));
}

ValueId sign(const Call& call) {
  return unary(call, select(less(arg(0), 0), -1, select(less(0, arg(0)), 1, arg(0))));
}

ValueId where(const Call& call) {
  call.bool_input(0);
  const DType type = call.common_type({call.input(1), call.input(2)});
  const Expr formula = select(arg(0), arg(1), arg(2)).with_type(get_arithmetic_type(type));
  return call.builder().elementwise(formula, call.inputs(), type);
}

TypedValue cast_to(const Call& call, const ElementType& to) {
  return {convert(call.builder(), call.input(0), call.get_source_type(0), to), &to};
}

TypedValue translate_cast(const Call& call) {
  return cast_to(call, element_type(call.integer("to"), "the result of Cast", call.builder().where()));
}

}  // namespace

DType get_accumulator_type(DType type) {
  return is_byte(type) ? DType::Int32 : get_arithmetic_type(type);
}

Expr specialize_comparison(const Expr& formula, const ElementType& type) {
  return specialize_formula(formula, type, get_arithmetic_type(type.held_as));
}

ValueId calculate(GraphBuilder& b, const Expr& formula, const Values& operands, const ElementType& type) {
  const Expr result = specialize_formula(formula, type, get_accumulator_type(type.held_as));
  return b.elementwise(is_float(type.held_as) ? result : keep_stored_bits(result, type), operands,
                       type.held_as);
}

Operators arithmetic_operators() {
  using C = const Call&;
  // 'broadcast' only permits what later opsets always do.
  const AttributeRules opset6 = {"axis", "broadcast"};
  return {
      {"Abs", 1, [](C c) { return unary(c, abs(arg(0))); }},
      {"Neg", 1, [](C c) { return unary(c, -arg(0)); }},
      {"Sign", 1, sign},

      {"Add", 2, [](C c) { return binary(c, arg(0) + arg(1)); }, opset6},
      {"Sub", 2, [](C c) { return binary(c, arg(0) - arg(1)); }, opset6},
      {"Mul", 2, [](C c) { return binary(c, arg(0) * arg(1)); }, opset6},
      {"Div", 2, divide, opset6},
      {"Mod", 2, modulo, {"fmod"}},
      {"Pow", 2, power, opset6},

      {"Max", any_count, [](C c) { return fold_inputs(c, max(arg(0), arg(1))); }},
      {"Min", any_count, [](C c) { return fold_inputs(c, min(arg(0), arg(1))); }},
      {"Sum", any_count, [](C c) { return fold_inputs(c, arg(0) + arg(1)); }},
      {"Mean", any_count, mean},

      {"Equal", 2, [](C c) { return predicate(c, equal(arg(0), arg(1))); }, opset6},
      {"Less", 2, [](C c) { return predicate(c, less(arg(0), arg(1))); }, opset6},
      {"Greater", 2, [](C c) { return predicate(c, less(arg(1), arg(0))); }, opset6},
      {"LessOrEqual", 2, [](C c) { return predicate(c, less_equal(arg(0), arg(1))); }},
      {"GreaterOrEqual", 2, [](C c) { return predicate(c, less_equal(arg(1), arg(0))); }},

      {"Not", 1,
       [](C c) { return c.builder().elementwise(equal(arg(0), 0), {c.bool_input(0)}, DType::Bool); }},
      {"And", 2, [](C c) { return logical(c, min(arg(0), arg(1))); }, opset6},
      {"Or", 2, [](C c) { return logical(c, max(arg(0), arg(1))); }, opset6},
      {"Xor", 2, [](C c) { return logical(c, abs(arg(0) - arg(1))); }, opset6},
      {"Where", 3, where},

      // The last two attributes concern only 8-bit floats, which are refused.
      {"Cast", 1, translate_cast, {"to", "round_mode", "saturate"}},
      {"CastLike", 2, [](C c) { return cast_to(c, c.get_source_type(1)); }, {"round_mode", "saturate"}},
  };
}

}  // namespace convc::importer
