// The quantised operators, on numbers small enough to work out from their definitions.
#include <limits>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tests/onnx/model_file.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

using onnx_type::int32;
using onnx_type::int8;
using onnx_type::uint8;
constexpr int int16 = 5;
constexpr float infinity = std::numeric_limits<float>::infinity();

// An input of the node under test.
struct Operand {
  enum class Kind : uint8_t { Constant, Input, LeftOut };
  Kind kind = Kind::LeftOut;
  int type = onnx_type::float32;
  Array array;
};

Operand in(int type, const Shape& shape, const Floats& values) {
  return {Operand::Kind::Input, type, {shape, values}};
}

Operand fixed(int type, const Shape& shape, const Floats& values) {
  return {Operand::Kind::Constant, type, {shape, values}};
}

Operand floats(const Shape& shape, const Floats& values) {
  return in(onnx_type::float32, shape, values);
}

Operand scale(float value) {
  return fixed(onnx_type::float32, {}, {value});
}

Operand scales(const Floats& values) {
  return fixed(onnx_type::float32, {std::ssize(values)}, values);
}

Operand zero(int type, float value) {
  return fixed(type, {}, {value});
}

// The operands are named in0, in1 and so on.
struct OneNode : ModelFile {
  OneNode(const std::string& op, const std::vector<Operand>& operands, const AttributeList& attributes = {},
          const Names& outputs = {"y"})
      : ModelFile(21) {
    Names names;
    for (const auto& [kind, type, array] : operands) {
      names.push_back(kind == Operand::Kind::LeftOut ? "" : fmt::format("in{}", names.size()));
      if (kind == Operand::Kind::Input) input(names.back(), array.shape, array.values, type);
      if (kind != Operand::Kind::Constant) continue;
      merge(fmt::format("graph {{ initializer {{ name: '{}' data_type: {} dims: [{}] {}_data: [{}] }} }}",
                        names.back(), type, fmt::join(array.shape, ", "),
                        type == onnx_type::float32 ? "float" : "int32", fmt::join(array.values, ", ")));
    }
    node(op, names, outputs, attributes);
  }

  DType type() const { return load().graph.outputs[0].port.type; }
};

Array run_op(const std::string& op, const std::vector<Operand>& operands,
             const AttributeList& attributes = {}) {
  return OneNode(op, operands, attributes).run();
}

TEST_CASE("QuantizeLinear rounds ties to even, adds the zero point and saturates", "[onnx]") {
  const std::string op = GENERATE("QuantizeLinear", "com.microsoft.QuantizeLinear");
  const Operand x = floats({7}, {1, 3, 5, -3, 1000, -1000, infinity});
  CHECK(run_op(op, {x, scale(2), zero(int8, 1)}) == Array{{7}, {1, 3, 3, -1, 127, -128, 127}});
  CHECK(run_op(op, {x, scale(2)}) == Array{{7}, {0, 2, 2, 0, 255, 0, 255}});
  CHECK(run_op(op, {x, floats({}, {2}), in(uint8, {1}, {9})}) == Array{{7}, {9, 11, 11, 7, 255, 0, 255}});
}

TEST_CASE("QuantizeLinear divides constant weights in float32", "[onnx]") {
  // Each quotient is the tie -127.5 in float32, and just short of it in float64.
  const Operand weights = fixed(onnx_type::float32, {2}, {-3, -7});
  const Operand steps = scales({0.023529412F, 0.05490196F});
  CHECK(run_op("QuantizeLinear", {weights, steps, fixed(int8, {2}, {0, 0})}, {{"axis", 0}}) ==
        Array{{2}, {-128, -128}});
}

TEST_CASE("a pruned filter may have a scale of zero", "[onnx]") {
  const Operand zeros = fixed(int8, {2}, {0, 0});
  CHECK(run_op("DequantizeLinear", {fixed(int8, {2}, {5, 7}), scales({0, 2}), zeros}, {{"axis", 0}}) ==
        Array{{2}, {0, 14}});
  CHECK(run_op("DequantizeLinear", {fixed(int32, {2}, {5, 7}), scale(0)}) == Array{{2}, {0, 0}});
  CHECK(run_op("QLinearConv",
               {in(uint8, {1, 1, 2}, {3, 4}), scale(1), zero(uint8, 0), fixed(int8, {2, 1, 1}, {5, 7}),
                scales({0, 2}), zeros, scale(1), zero(uint8, 9), fixed(int32, {2}, {100, 1})}) ==
        Array{{1, 2, 2}, {9, 9, 53, 67}});
}

TEST_CASE("QuantizeLinear's type is its zero point's, or output_dtype, or uint8", "[onnx]") {
  const Operand x = floats({1}, {-3});
  CHECK(OneNode("QuantizeLinear", {x, scale(1), zero(int8, 0)}).type() == DType::Int8);
  CHECK(OneNode("QuantizeLinear", {x, scale(1)}, {{"output_dtype", int8}}).type() == DType::Int8);
  CHECK(OneNode("QuantizeLinear", {x, scale(1)}).type() == DType::UInt8);
}

TEST_CASE("scales are for a tensor, an axis or blocks", "[onnx]") {
  const Operand x = fixed(int8, {2, 2}, {-128, 0, 3, 5});
  const Operand zeros = fixed(int8, {2}, {0, 1});
  const std::string op = GENERATE("DequantizeLinear", "com.microsoft.DequantizeLinear");
  CHECK(run_op(op, {x, scales({0.5, 2}), zeros}, {{"axis", 0}}) == Array{{2, 2}, {-64, 0, 4, 8}});
  CHECK(run_op(op, {x, scales({0.5, 2}), zeros}) == Array{{2, 2}, {-64, -2, 1.5, 8}});
  CHECK(run_op(op, {fixed(int32, {2}, {70000, -3}), scales({0.5})}) == Array{{2}, {35000, -1.5}});
  CHECK(run_op(op, {fixed(int16, {1}, {300}), scale(2), zero(int16, 100)}) == Array{{1}, {400}});

  // The second block of each row is short.
  const Operand block_scales = floats({2, 2}, {1, 2, 3, 4});
  const Operand block_zeros = fixed(uint8, {2, 2}, {0, 1, 2, 3});
  const AttributeList blocks{{"axis", -1}, {"block_size", 2}};
  const Array bytes{{2, 3}, {1, 2, 3, 4, 5, 6}};
  const Array reals{{2, 3}, {1, 2, 4, 6, 9, 12}};
  CHECK(run_op("DequantizeLinear", {in(uint8, {2, 3}, bytes.values), block_scales, block_zeros}, blocks) ==
        reals);
  CHECK(run_op("QuantizeLinear", {floats({2, 3}, reals.values), block_scales, block_zeros}, blocks) == bytes);
}

TEST_CASE("DynamicQuantizeLinear spans the elements and zero", "[onnx]") {
  const auto output = [](const Floats& x, const Names& outputs) {
    return OneNode("DynamicQuantizeLinear", {floats({3}, x)}, {}, outputs).run();
  };
  CHECK(output({-10, 1, 117.5}, {"y", "s", "z"}) == Array{{3}, {0, 22, 255}});
  CHECK(output({-10, 1, 117.5}, {"q", "y", "z"}) == Array{{}, {0.5}});
  CHECK(output({-10, 1, 117.5}, {"q", "s", "y"}) == Array{{}, {20}});
  CHECK(output({2, 4, 510}, {"y", "s", "z"}) == Array{{3}, {1, 2, 255}});
  CHECK(output({-2, -4, -510}, {"y", "s", "z"}) == Array{{3}, {254, 253, 0}});
  CHECK(output({0, 0, 0}, {"q", "y", "z"}) == Array{{}, {1}});
}

TEST_CASE("quantised convolutions pad with the zero point", "[onnx]") {
  // Less their zero points, x is 2, 4, -2 and the filters are 1, 2 and -2, 0.
  const Floats x{12, 14, 8};
  const Operand w = fixed(int8, {2, 1, 2}, {1, 2, -1, 1});
  const Operand w_zeros = fixed(int8, {2}, {0, 1});
  const AttributeList pads{{"pads", Ints{1, 0}}};
  const OneNode sums("ConvInteger", {in(uint8, {1, 1, 3}, x), w, zero(uint8, 10), w_zeros}, pads);
  CHECK(sums.run() == Array{{1, 2, 3}, {4, 10, 0, 0, -4, -8}});
  CHECK(sums.type() == DType::Int32);

  std::vector<Operand> operands{in(uint8, {1, 1, 3}, x),
                                scale(0.5),
                                zero(uint8, 10),
                                w,
                                scales({1, 2}),
                                w_zeros,
                                scale(0.5),
                                zero(uint8, 100),
                                fixed(int32, {2}, {1, -3})};
  const Array y{{1, 2, 3}, {105, 111, 101, 94, 86, 78}};
  CHECK(run_op("QLinearConv", operands, pads) == y);
  operands[1] = floats({}, {0.5});
  CHECK(run_op("QLinearConv", operands, pads) == y);
  operands[0] = in(uint8, {1, 3, 1}, x);
  CHECK(run_op("com.microsoft.QLinearConv", operands, {pads[0], {"channels_last", 1}}) ==
        Array{{1, 3, 2}, {105, 94, 111, 86, 101, 78}});
}

TEST_CASE("quantised matrix products take a scale for each row and column", "[onnx]") {
  // Less their zero points, they are [[1, 2], [1, 2]] and [[1, 1], [3, 3]].
  const Operand a = in(uint8, {2, 2}, {1, 2, 3, 4});
  const Operand a_zeros = fixed(uint8, {2}, {0, 2});
  const Operand b = GENERATE(fixed(int8, {2, 2}, {1, 2, 3, 4}), in(int8, {2, 2}, {1, 2, 3, 4}));
  const Operand b_zeros = fixed(int8, {2}, {0, 1});
  CHECK(run_op("MatMulInteger", {a, b, a_zeros, b_zeros}) == Array{{2, 2}, {7, 7, 7, 7}});
  CHECK(run_op("MatMulInteger", {a, b}) == Array{{2, 2}, {7, 10, 15, 22}});
  CHECK(run_op("MatMulInteger", {a, b, fixed(uint8, {2, 1}, {0, 2})}) == Array{{2, 2}, {7, 10, 7, 10}});
  CHECK(run_op("QLinearMatMul", {a, scales({1, 2}), a_zeros, b, scales({1, 3}), b_zeros, scale(1),
                                 zero(int8, -1)}) == Array{{2, 2}, {6, 20, 13, 41}});
}

TEST_CASE("QGemm scales its bias by alpha, and may give floats", "[onnx]") {
  // The sums with the bias are 15 and 1.
  std::vector<Operand> operands{in(uint8, {1, 2}, {2, 3}),         scale(0.5),     zero(uint8, 1),
                                fixed(int8, {2, 2}, {1, 2, 3, 4}), scales({1, 4}), fixed(int8, {2}, {0, 0}),
                                fixed(int32, {2}, {10, -10})};
  const AttributeList attributes{{"transB", 1}, {"alpha", 2.0}};
  CHECK(run_op("com.microsoft.QGemm", operands, attributes) == Array{{1, 2}, {15, 4}});
  operands.insert(operands.end(), {scale(0.25), zero(uint8, 3)});
  CHECK(run_op("com.microsoft.QGemm", operands, attributes) == Array{{1, 2}, {63, 19}});
}

TEST_CASE("ONNX Runtime's operators on one quantised tensor", "[onnx]") {
  // x stands for -4, 0, 2, 6, and the result counts quarters from 20.
  const auto run = [](const std::string& op, const Shape& shape, const AttributeList& attributes = {}) {
    return run_op("com.microsoft." + op,
                  {in(int8, shape, {-1, 1, 2, 4}), scale(2), zero(int8, 1), scale(0.25), zero(int8, 20)},
                  attributes);
  };
  CHECK(run("QLinearLeakyRelu", {4}, {{"alpha", 0.5}}) == Array{{4}, {12, 20, 28, 44}});
  CHECK(run("QLinearSigmoid", {4}) == Array{{4}, {20, 22, 24, 24}});
  CHECK(run("QLinearSoftmax", {1, 2, 2}, {{"axis", 1}, {"opset", 13}}) == Array{{1, 2, 2}, {20, 20, 24, 24}});
  CHECK(run("QLinearSoftmax", {1, 2, 2}, {{"axis", 1}, {"opset", 12}}) == Array{{1, 2, 2}, {20, 20, 20, 24}});
  CHECK(run("QLinearGlobalAveragePool", {1, 2, 2}) == Array{{1, 2, 1}, {12, 36}});
  CHECK(run("QLinearGlobalAveragePool", {1, 2, 2}, {{"channels_last", 1}}) == Array{{1, 1, 2}, {16, 32}});
  CHECK(run("QLinearAveragePool", {1, 1, 4},
            {{"kernel_shape", Ints{2}}, {"pads", Ints{1, 0}}, {"count_include_pad", 1}}) ==
        Array{{1, 1, 4}, {12, 12, 24, 36}});
  CHECK(run_op("com.microsoft.NhwcMaxPool", {in(int8, {1, 2, 2}, {-1, 5, 2, -4})},
               {{"kernel_shape", Ints{2}}}) == Array{{1, 1, 2}, {2, 5}});
}

TEST_CASE("ONNX Runtime's operators on two quantised tensors", "[onnx]") {
  // They stand for -1, 3 and 4, 8. A zero point that is left out is 0.
  const auto around = [](std::vector<Operand> before, const std::vector<Operand>& after) {
    before.insert(
        before.end(),
        {in(uint8, {2}, {8, 16}), scale(0.5), zero(uint8, 10), fixed(uint8, {2}, {1, 2}), scale(4), {}});
    before.insert(before.end(), after.begin(), after.end());
    return before;
  };
  const std::vector<Operand> result{scale(0.5), zero(uint8, 5)};
  CHECK(run_op("com.microsoft.QLinearAdd", around({}, result)) == Array{{2}, {11, 27}});
  CHECK(run_op("com.microsoft.QLinearAdd", around({}, {scale(1)})) == Array{{2}, {3, 11}});
  CHECK(run_op("com.microsoft.QLinearMul", around({}, result)) == Array{{2}, {0, 53}});
  CHECK(run_op("com.microsoft.QLinearConcat", around(result, {}), {{"axis", 0}}) ==
        Array{{4}, {3, 11, 13, 21}});
  CHECK(run_op("com.microsoft.QLinearWhere", around({in(onnx_type::boolean, {2}, {1, 0})}, result)) ==
        Array{{2}, {3, 21}});
}

TEST_CASE("plain operators keep 8-bit tensors as they are", "[onnx]") {
  const Operand x = in(int8, {1, 1, 2}, {-128, -125});
  CHECK(run_op("MaxPool", {x}, {{"kernel_shape", Ints{2}}, {"pads", Ints{1, 1}}}) ==
        Array{{1, 1, 3}, {-128, -125, -125}});
  CHECK(run_op("Clip", {x, zero(int8, -126)}) == Array{{1, 1, 2}, {-126, -125}});
  CHECK(run_op("Pad", {x, fixed(int32, {6}, {0, 0, 1, 0, 0, 0}), zero(int8, 7)}) ==
        Array{{1, 1, 3}, {7, -128, -125}});
  const OneNode resize("Resize", {x, {}, scales({1, 1, 2})}, {{"mode", "linear"}});
  CHECK(resize.run() == Array{{1, 1, 4}, {-128, -127, -126, -125}});
  CHECK(resize.type() == DType::Int8);
}

TEST_CASE("a wrong scale or zero point is named, with the cause", "[onnx]") {
  struct Row {
    std::string op;
    std::vector<Operand> operands;
    AttributeList attributes;
    std::string message;
  };
  const Operand x = floats({1, 3}, {});
  const Operand bytes = in(uint8, {1, 1, 3}, {});
  const Operand w = fixed(int8, {1, 1, 1}, {1});
  const Operand one = scale(1);
  const std::string quantize = "QuantizeLinear";
  const std::vector<Row> rows{
      {quantize, {x, scale(-1)}, {}, "a scale must be finite and >= 0, but 'in1' holds -1"},
      {quantize, {x, scales({1, -2, 1})}, {}, "'in1' holds -2"},
      {"DequantizeLinear", {bytes, scale(infinity)}, {}, "'in1' holds inf"},
      {quantize,
       {x, scales({1, 2})},
       {},
       "'in1' has shape 2, but for a tensor of 1x3 it must be one number, or 3"},
      {quantize, {x, scales({1, 2})}, {{"block_size", 2}}, "it must be 1x2, with blocks of 2"},
      {quantize, {x, one}, {{"block_size", -1}}, "'block_size' is -1"},
      {quantize, {x, one, zero(int16, 0)}, {}, "'in2' is int16, uint16 or int32, but must be int8 or uint8"},
      {quantize, {x, one}, {{"output_dtype", int16}}, "'output_dtype' is int16, but must be int8 or uint8"},
      {quantize, {x, one}, {{"output_dtype", 22}}, "element type 22 (int4), which is not supported"},
      {quantize, {x, one, zero(uint8, 0)}, {{"output_dtype", int8}}, "is int8, but the zero point is uint8"},
      {"DequantizeLinear", {x, one}, {}, "'in0' is float32, but must be int8 or uint8"},
      {"DequantizeLinear",
       {bytes, one, zero(int8, 0)},
       {},
       "'in0' is uint8, but its zero point 'in2' is int8"},
      {"ConvInteger",
       {bytes, in(int8, {1, 1, 1}, {})},
       {},
       "ConvInteger: the weights must be constant, but 'in1'"},
      {"ConvInteger", {bytes, w, fixed(uint8, {3}, {1, 2, 3})}, {}, "it must be one number"},
      {"QLinearConv",
       {bytes, one, {}, w, floats({}, {}), {}, one},
       {},
       "the scale of the weights must be constant"},
      {"QLinearConv",
       {bytes, one, {}, w, one, {}, one, {}, scales({1})},
       {},
       "the bias is float32, but must be int32"},
      {"com.microsoft.QLinearConcat", {one, {}, bytes}, {{"axis", 0}}, "input 3 is missing"},
  };
  for (const Row& row : rows)
    CHECK_THAT(OneNode(row.op, row.operands, row.attributes).error(), contains(row.message));
}

}  // namespace
}  // namespace convc::test
