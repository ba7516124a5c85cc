// Quantised operators. Each dequantises its inputs, calls the translation of its float twin, and quantises
// the result. A later pass finds what can be computed in integers.
#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "frontend/onnx/element_type.h"
#include "frontend/onnx/operators/common.h"
#include "frontend/onnx/operators/scales.h"
#include "graph/integer_conv.h"
#include "graph/layers.h"
#include "graph/quantization.h"

namespace convc::importer {
namespace {

// What a twin gets in place of one of the node's inputs, whose name its errors use.
struct Operand {
  int input = 0;
  ValueId value = 0;
};
using Operands = std::vector<Operand>;

// Translates the node as another operator. `node` is the call's own, or a copy with other attributes.
ValueId translate_as(std::string_view twin, const Call& call, const Operands& operands, SourceNode node) {
  Values values;
  node.inputs.clear();
  for (const Operand& operand : operands) {
    node.inputs.push_back(call.node().inputs[operand.input]);
    values.emplace_back(operand.value);
  }
  const auto translate = std::get<Operator::FirstOutput>(find_operator(twin)->translate);
  return translate(call.as(node, values));
}

ValueId translate_as(std::string_view twin, const Call& call, const Operands& operands) {
  return translate_as(twin, call, operands, call.node());
}

// A tensor that is followed by its one scale and its zero point.
Operand activation(const Call& call, int index) {
  return {index, dequantized(call, index, {index + 1, index + 2})};
}

// The result's scale is at `index`, and its zero point follows. Without that it has the type of input `like`.
ValueId requantized(const Call& call, ValueId y, int index, int like = 0) {
  return quantized(call, y, {index, index + 1}, call.type(like));
}

// Into and out of 8 bits.

Scales written_scales(const Call& call) {
  const int64_t block_size = call.integer("block_size", 0);
  if (block_size < 0) call.fail(fmt::format("'block_size' is {}, but cannot be negative", block_size));
  return {.scale = 1, .zero_point = 2, .axis = call.integer("axis", 1), .block_size = block_size};
}

DType quantized_type(const Call& call) {
  const int64_t code = call.integer("output_dtype", 0);
  if (code == 0) return DType::UInt8;
  const ElementType& type = element_type(code, "the result of QuantizeLinear", call.builder().where());
  if (!is_byte(type.held_as)) {
    call.fail(fmt::format("'output_dtype' is {}, but must be int8 or uint8", type.name),
              "quantise the model to 8 bits");
  }
  if (call.has_input(2) && call.type(2) != type.held_as) {
    call.fail(
        fmt::format("'output_dtype' is {}, but the zero point is {}", type.name, traits(call.type(2)).name));
  }
  return type.held_as;
}

ValueId quantize_linear(const Call& call) {
  const ValueId x = call.type(0) == DType::Int32 ? call.input(0) : call.float32_input(0);
  return quantized(call, x, written_scales(call), quantized_type(call));
}

ValueId dequantize_linear(const Call& call) {
  return dequantized_integers(call, 0, written_scales(call));
}

// Gives the bytes, the scale and the zero point. The 256 steps span the elements and zero.
Values dynamic_quantize_linear(const Call& call) {
  GraphBuilder& b = call.builder();
  const ValueId x = call.float32_input(0);
  const auto extreme = [&](Reduce::Kind kind) {
    return b.reshape(reduce(b, kind, x, all_axes(call.rank(0))), {});
  };
  const ValueId least = extreme(Reduce::Kind::Min);
  const ValueId most = extreme(Reduce::Kind::Max);
  const Expr span = max(arg(1), 0) - min(arg(0), 0);
  const ValueId scale = b.elementwise(select(equal(span, 0), 1, span / byte_steps), {least, most});
  const ValueId zero_point =
      b.elementwise(saturate(-arg(0) / arg(1), 0, 0, byte_steps), {least, scale}, DType::UInt8);
  return {quantize(b, x, scale, zero_point), scale, zero_point};
}

// Windows.

// Lets `layer`, which wants the channels at axis 1, act on x, which has them last if `is_last`.
template <class Layer>
ValueId with_channels_first(const Call& call, bool is_last, ValueId x, Layer layer) {
  if (!is_last) return layer(x);
  call.require_rank(0, 3);
  GraphBuilder& b = call.builder();
  return to_channels_last(b, layer(to_channels_first(b, x)));
}

Operand filters(const Call& call, int index, const Scales& scales) {
  if (scales.scale) call.constant(*scales.scale, "scale of the weights");
  if (call.has_input(scales.zero_point)) call.constant(scales.zero_point, "zero point of the weights");
  return {index, dequantized(call, index, scales)};
}

// A bias counts in steps of the product of the two operands' scales, which are inputs 1 and 4.
Operand bias(const Call& call, int index) {
  if (call.type(index) != DType::Int32) {
    call.fail(fmt::format("the bias is {}, but must be int32", traits(call.type(index)).name));
  }
  GraphBuilder& b = call.builder();
  const auto as_vector = [&](int scale) {
    return b.reshape(call.input(scale), {element_count(call.shape(scale))});
  };
  return {index, b.elementwise(arg(0) * arg(1) * arg(2), {call.input(index), as_vector(1), as_vector(4)})};
}

ValueId conv_with_bias(const Call& call, ValueId x, const Operand& weights) {
  Operands operands{{0, x}, weights};
  if (!call.has_input(8)) return translate_as("Conv", call, operands);
  GraphBuilder& b = call.builder();
  const Operand addend = bias(call, 8);
  if (b.is_constant(addend.value)) {
    operands.push_back(addend);
    return translate_as("Conv", call, operands);
  }
  const ValueId sums = translate_as("Conv", call, operands);
  return combine_into(call, arg(0) + arg(1), sums, per_channel(b, addend.value, call.rank(0)));
}

ValueId qlinear_conv(const Call& call) {
  const ValueId input = activation(call, 0).value;
  const Operand weights = filters(call, 3, {.scale = 4, .zero_point = 5, .axis = 0});
  const auto conv = [&](ValueId x) { return conv_with_bias(call, x, weights); };
  return requantized(call, with_channels_first(call, call.flag("channels_last"), input, conv), 6);
}

ValueId conv_integer(const Call& call) {
  const ValueId zero_point = get_zero_point(call, 0, {.zero_point = 2});
  call.constant(1, "weights");
  if (call.has_input(3)) call.constant(3, "zero point of the weights");
  const ValueId weights = subtract_zero_point(call, 1, {.zero_point = 3, .axis = 0});
  return convolve_integers(call.builder(), read_conv_attributes(call), call.input(0), zero_point, weights);
}

ValueId pool_as(std::string_view twin, const Call& call, bool channels_last, ValueId input) {
  const auto pool = [&](ValueId x) { return translate_as(twin, call, {{0, x}}); };
  return with_channels_first(call, channels_last, input, pool);
}

ValueId qlinear_pool(std::string_view twin, const Call& call) {
  return requantized(call, pool_as(twin, call, call.flag("channels_last"), activation(call, 0).value), 3);
}

// Matrix products. The left operand may have a scale for each row, and the right one for each column.

Operand rows(const Call& call, int index, std::optional<int> scale, int zero_point) {
  return {index, dequantized(call, index,
                             {.scale = scale, .zero_point = zero_point, .axis = -2, .broadcasts = true})};
}

Operand columns(const Call& call, int index, std::optional<int> scale, int zero_point) {
  return {index, dequantized(call, index,
                             {.scale = scale, .zero_point = zero_point, .axis = -1, .broadcasts = true})};
}

ValueId qlinear_matmul(const Call& call) {
  return requantized(call, translate_as("MatMul", call, {rows(call, 0, 1, 2), columns(call, 3, 4, 5)}), 6);
}

ValueId matmul_integer(const Call& call) {
  GraphBuilder& b = call.builder();
  const Scales per_row{.zero_point = 2, .axis = -2, .broadcasts = true};
  const ValueId right = subtract_zero_point(call, 1, {.zero_point = 3, .axis = -1, .broadcasts = true});
  const ValueId zero_point = get_zero_point(call, 0, per_row);
  Shape shape = call.shape(0);
  const bool is_dense = b.is_constant(right) && call.rank(1) == 2 && call.size(1) > 0 && !shape.empty() &&
                        shape.back() == call.shape(1)[0] && element_count(b.shape(zero_point)) == 1;
  if (!is_dense)
    return translate_as("MatMul", call, {{0, subtract_zero_point(call, 0, per_row)}, {1, right}});

  const ValueId x = b.reshape(call.input(0), {call.size(0) / shape.back(), shape.back()});
  shape.back() = call.shape(1)[1];
  return b.reshape(convolve_integers(b, Conv{}, x, zero_point, b.transpose(right, {1, 0})), shape);
}

// Its alpha scales the bias too. Without a scale for the result, that stays in floats.
ValueId qgemm(const Call& call) {
  const Scales per_unit{.scale = 4, .zero_point = 5, .axis = call.flag("transB") ? 0 : 1};
  Operands operands{activation(call, 0), {3, dequantized(call, 3, per_unit)}};
  if (call.has_input(6)) operands.push_back(bias(call, 6));
  SourceNode gemm = call.node();
  gemm.attributes["beta"] = call.real("alpha", 1);
  const ValueId y = translate_as("Gemm", call, operands, std::move(gemm));
  return call.has_input(7) ? requantized(call, y, 7) : y;
}

// The rest.

ValueId qlinear_unary(std::string_view twin, const Call& call) {
  return requantized(call, translate_as(twin, call, {activation(call, 0)}), 3);
}

ValueId qlinear_binary(std::string_view twin, const Call& call) {
  return requantized(call, translate_as(twin, call, {activation(call, 0), activation(call, 3)}), 6);
}

// The meaning of the axis depends on the opset, which the node records.
ValueId qlinear_softmax(const Call& call) {
  SourceNode softmax = call.node();
  softmax.opset = call.integer("opset");
  return requantized(call, translate_as("Softmax", call, {activation(call, 0)}, std::move(softmax)), 3);
}

ValueId qlinear_concat(const Call& call) {
  Operands parts{activation(call, 2)};
  for (int index = 5; index < std::ssize(call.node().inputs); index += 3)
    parts.push_back(activation(call, index));
  return requantized(call, translate_as("Concat", call, parts), 0, 2);
}

ValueId qlinear_where(const Call& call) {
  const Operands operands{{0, call.input(0)}, activation(call, 1), activation(call, 4)};
  return requantized(call, translate_as("Where", call, operands), 7, 1);
}

// The attributes of a convolution or a pool, and more.
AttributeRules attributes_of(std::string_view twin, AttributeRules more = {}) {
  const Operators twins = convolution_operators();
  const AttributeRules& own = std::ranges::find(twins, twin, &Operator::name)->attributes;
  more.insert(more.end(), own.begin(), own.end());
  return more;
}

}  // namespace

Operators quantized_operators() {
  using C = const Call&;
  return {
      // 'saturate' concerns only 8-bit floats, which are refused. Floats of any precision are float32 here.
      {"QuantizeLinear", 3, quantize_linear, {"axis", "block_size", "output_dtype", "precision", "saturate"}},
      {"DequantizeLinear", 3, dequantize_linear, {"axis", "block_size", "output_dtype=0|1|10|16"}},
      {"DynamicQuantizeLinear", 1, dynamic_quantize_linear},
      {"com.microsoft.QuantizeLinear", 3, quantize_linear, {"axis"}},
      {"com.microsoft.DequantizeLinear", 3, dequantize_linear, {"axis"}},

      {"ConvInteger", 4, conv_integer, attributes_of("Conv")},
      {"QLinearConv", 9, qlinear_conv, attributes_of("Conv")},
      {"com.microsoft.QLinearConv", 9, qlinear_conv, attributes_of("Conv", {"channels_last"})},
      {"com.microsoft.NhwcMaxPool", 1, [](C c) { return pool_as("MaxPool", c, true, c.input(0)); },
       attributes_of("MaxPool")},
      {"com.microsoft.QLinearAveragePool", 5, [](C c) { return qlinear_pool("AveragePool", c); },
       attributes_of("AveragePool", {"channels_last"})},
      {"com.microsoft.QLinearGlobalAveragePool",
       5,
       [](C c) { return qlinear_pool("GlobalAveragePool", c); },
       {"channels_last"}},

      {"MatMulInteger", 4, matmul_integer},
      {"QLinearMatMul", 8, qlinear_matmul},
      {"com.microsoft.QGemm", 9, qgemm, {"alpha", "transA", "transB"}},

      {"com.microsoft.QLinearAdd", 8, [](C c) { return qlinear_binary("Add", c); }},
      {"com.microsoft.QLinearMul", 8, [](C c) { return qlinear_binary("Mul", c); }},
      {"com.microsoft.QLinearLeakyRelu", 5, [](C c) { return qlinear_unary("LeakyRelu", c); }, {"alpha"}},
      {"com.microsoft.QLinearSigmoid", 5, [](C c) { return qlinear_unary("Sigmoid", c); }},
      {"com.microsoft.QLinearSoftmax", 5, qlinear_softmax, {"axis", "opset"}},
      {"com.microsoft.QLinearConcat", any_count, qlinear_concat, {"axis"}},
      {"com.microsoft.QLinearWhere", 9, qlinear_where},
  };
}

}  // namespace convc::importer
