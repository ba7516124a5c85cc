// Element types mean what the model says. Each case is run by the reference, and also folded as constants.
#include <cmath>
#include <limits>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "graph/reference/reference.h"
#include "tests/onnx/model_file.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

using namespace onnx_type;

constexpr int64_t int64_max = std::numeric_limits<int64_t>::max();
constexpr int64_t int64_min = std::numeric_limits<int64_t>::min();
constexpr int64_t int32_max = 2147483647;
constexpr int64_t int32_min = -2147483648;
constexpr float infinity = std::numeric_limits<float>::infinity();

Tensor run_model(const ModelFile& model, const std::vector<Tensor>& inputs = {}) {
  return reference::run(model.load().graph, inputs).front();
}

// One node on vectors that are cast from int64 to `type`, as inputs and then as constants.
void check_integer_op(const std::string& op, int type, const std::vector<Ints>& operands,
                      const Ints& expected, const AttributeList& attributes = {}) {
  for (const bool is_constant : {false, true}) {
    INFO(op << " of type " << type << (is_constant ? ", folded" : ""));
    ModelFile model;
    std::vector<Tensor> inputs;
    Names names;
    for (const Ints& values : operands) {
      const std::string source = fmt::format("source{}", names.size());
      const Shape shape{std::ssize(values)};
      if (is_constant) {
        model.integers(source, shape, values);
      } else {
        model.input(source, shape, {}, int64);
        inputs.push_back(Tensor::of_integers(shape, values));
      }
      names.push_back(source + "_typed");
      model.node("Cast", {source}, {names.back()}, {{"to", type}});
    }
    CHECK(run_model(model.node(op, names, {"y"}, attributes), inputs).integers() == expected);
  }
}

Floats cast_floats(const Floats& values, int type) {
  ModelFile model;
  model.input("x", {std::ssize(values)}, values).node("Cast", {"x"}, {"narrow"}, {{"to", type}});
  return model.node("Cast", {"narrow"}, {"y"}, {{"to", float32}}).run().values;
}

ModelFile& add_float64(ModelFile& model, const std::string& name, double value) {
  return model.merge(
      fmt::format("graph {{ initializer {{ name: '{}' data_type: 11 double_data: {} }} }}", name, value));
}

TEST_CASE("the sign of a float's power follows the parity of a large integer exponent", "[onnx][types]") {
  const Floats bases{-1, -1, -1, -2, -0.0F, 10};
  const Ints exponents{16777217, 16777218, int64_max, -3, -16777217, 9};
  const Floats expected{-1, 1, -1, -0.125, -infinity, 1e9F};
  const bool is_constant = GENERATE(false, true);
  ModelFile model;
  model.input("x", {6});
  std::vector<Tensor> inputs{Tensor::of_floats({6}, bases)};
  if (is_constant) {
    model.integers("exponents", {6}, exponents);
  } else {
    model.input("exponents", {6}, {}, int64);
    inputs.push_back(Tensor::of_integers({6}, exponents));
  }
  CHECK(to_array(run_model(model.node("Pow", {"x", "exponents"}, {"y"}), inputs)).values == expected);
}

TEST_CASE("integer arithmetic wraps in its own type", "[onnx][types]") {
  check_integer_op("Add", uint8, {{200, 255}, {100, 1}}, {44, 0});
  check_integer_op("Sub", uint8, {{3}, {5}}, {254});
  check_integer_op("Mul", int8, {{100, -128}, {3, -1}}, {44, -128});
  check_integer_op("Mul", int16, {{300}, {300}}, {24464});
  check_integer_op("Mul", uint16, {{65535}, {65535}}, {1});
  check_integer_op("Add", int32, {{int32_max, 16777216}, {1, 1}}, {int32_min, 16777217});
  check_integer_op("Mul", uint32, {{4294967295}, {4294967295}}, {1});
  check_integer_op("Add", int64, {{int64_max, 9007199254740992}, {1, 1}}, {int64_min, 9007199254740993});
  check_integer_op("Abs", int32, {{int32_min, -16777217}}, {int32_min, 16777217});
  check_integer_op("Neg", int8, {{-128, 5}}, {-128, -5});
  check_integer_op("Pow", int64, {{3, 2, -1, 5}, {39, 64, -3, -1}}, {4052555153018976267, 0, -1, 0});
  check_integer_op("Equal", int64, {{int64_max, 7}, {int64_max - 1, 7}}, {0, 1});
  check_integer_op("Max", int64, {{int64_max - 1}, {int64_max - 2}}, {int64_max - 1});
}

TEST_CASE("integer division truncates", "[onnx][types]") {
  check_integer_op("Div", int32, {{-7, int32_max, int32_min}, {2, 3, -1}}, {-3, 715827882, int32_min});
  check_integer_op("Div", int64, {{int64_max, int64_min}, {10, -1}}, {922337203685477580, int64_min});
  check_integer_op("Mod", int64, {{-7, 7, int64_max, int64_min}, {3, -3, 10, -1}}, {2, -2, 7, 0});
  check_integer_op("Mod", int32, {{-7, 7}, {3, -3}}, {-1, 1}, {{"fmod", 1}});
}

TEST_CASE("uint64 is unsigned from 2^63 on, where its int64 port is negative", "[onnx][types]") {
  check_integer_op("Less", uint64, {{-1, 1}, {1, -1}}, {0, 1});
  check_integer_op("Div", uint64, {{-1, -1, -2}, {10, -2, -1}}, {1844674407370955161, 1, 0});
  check_integer_op("Mod", uint64, {{-1, -1}, {10, -2}}, {5, 1});
  check_integer_op("ReduceMax", uint64, {{-2, 7}}, {-2});
  check_integer_op("ArgMin", uint64, {{-2, 7}}, {1});
}

TEST_CASE("integer reductions and products are exact", "[onnx][types]") {
  check_integer_op("ReduceSum", int32, {{int32_max, 2}}, {int32_min + 1});
  check_integer_op("ReduceProd", int64, {{3037000499, 3037000499}}, {9223372030926249001});
  check_integer_op("ReduceMean", int64, {{-9007199254740993, -9007199254740994}}, {-9007199254740993});
  check_integer_op("ReduceMean", int64, {{int64_max, int64_max - 3}}, {int64_max - 2});
  check_integer_op("ReduceMean", int32, {{4, -1}}, {1});
  check_integer_op("ReduceMin", int64, {{int64_max, int64_max - 1}}, {int64_max - 1});
  check_integer_op("ArgMax", int64, {{int64_max - 1, int64_max}}, {1});
  check_integer_op("ArgMin", int64, {{0, int64_min, int64_min + 1}}, {1});
  check_integer_op("MatMul", int32, {{16777217, 2}, {3, 1}}, {50331653});
}

TEST_CASE("the maximum of no int32 elements is the lowest int32", "[onnx][types]") {
  ModelFile model;
  model.integers("none", {0}, {}).node("Cast", {"none"}, {"x"}, {{"to", int32}});
  CHECK(run_model(model.node("ReduceMax", {"x"}, {"y"})).integers() == Ints{int32_min});
}

TEST_CASE("a cast to an integer wraps an integer, and truncates and saturates a float", "[onnx][types]") {
  check_integer_op("Identity", int32, {{4294967301, 2147483648}}, {5, int32_min});
  check_integer_op("Identity", int16, {{65535, 32768}}, {-1, -32768});
  const auto cast_to = [](int type) {
    const Floats values{-2.9F, 1e30F, -1e30F, std::nanf("")};
    ModelFile model;
    model.input("x", {4}).node("Cast", {"x"}, {"y"}, {{"to", type}});
    return run_model(model, {Tensor::of_floats({4}, values)}).integers();
  };
  CHECK(cast_to(int64) == Ints{-2, int64_max, int64_min, 0});
  CHECK(cast_to(int32) == Ints{-2, int32_max, int32_min, 0});
  CHECK(cast_to(uint8) == Ints{0, 255, 0, 0});
}

TEST_CASE("a cast through 16 bits rounds to nearest even", "[onnx][types]") {
  CHECK(cast_floats({2049, 2051, 65519, -65520, 0x1p-25F, 0x3p-25F, 0.1F}, float16) ==
        Floats{2048, 2052, 65504, -infinity, 0, 0x1p-23F, 0.0999755859375F});
  CHECK(cast_floats({257, 259, 0x1.ffp127F, 0.1F}, bfloat16) == Floats{256, 260, infinity, 0.10009765625F});

  ModelFile model;
  model.input("x", {1}, {2049}).input("half", {1}, {0}, float16).node("Relu", {"half"}, {"like"});
  CHECK(model.node("CastLike", {"x", "like"}, {"y"}).run().values == Floats{2048});
}

TEST_CASE("constants fold in their own float type", "[onnx][types]") {
  const auto [type, expected] = GENERATE(table<int, float>({{float32, 0}, {float64, 1}}));
  ModelFile model;
  model.floats("large", {}, {16777216}).floats("one", {}, {1});
  model.node("Cast", {"large"}, {"a"}, {{"to", type}}).node("Cast", {"one"}, {"b"}, {{"to", type}});
  model.node("Add", {"a", "b"}, {"sum"}).node("Sub", {"sum", "a"}, {"y"});
  CHECK(model.run().values == Floats{expected});
  CHECK(model.load().graph.outputs[0].port.type == DType::Float32);
}

TEST_CASE("Range counts in its own type", "[onnx][types]") {
  ModelFile model;
  model.node("Range", {"start", "limit", "delta"}, {"y"});
  SECTION("float32") {
    model.floats("start", {}, {-0.8F}).floats("limit", {}, {0.4F}).floats("delta", {}, {0.05F});
    CHECK(model.run().shape == Shape{25});
  }
  SECTION("float64") {
    add_float64(add_float64(add_float64(model, "start", 1), "limit", 1.3), "delta", 0.1);
    CHECK(model.run().shape == Shape{4});
  }
  SECTION("int64") {
    model.integers("start", {}, {int64_max - 4})
        .integers("limit", {}, {int64_max})
        .integers("delta", {}, {3});
    CHECK(run_model(model).integers() == Ints{int64_max - 4, int64_max - 1});
  }
}

TEST_CASE("a palette and a pad value keep every bit", "[onnx][types]") {
  ModelFile model;
  model.input("ids", {2}, {}, int64).integers("palette", {2}, {4278255361, int64_min + 1});
  model.integers("pads", {2}, {1, -1}).integers("value", {}, {int64_max});
  model.node("Gather", {"palette", "ids"}, {"colors"}).node("Pad", {"colors", "pads", "value"}, {"y"});
  CHECK(run_model(model, {Tensor::of_integers({2}, Ints{1, 0})}).integers() ==
        Ints{int64_max, int64_min + 1});
}

TEST_CASE("float Mod is exact", "[onnx][types]") {
  ModelFile model;
  model.input("x", {2}, {1e9, -1e9}).floats("divisor", {}, {7});
  CHECK(model.node("Mod", {"x", "divisor"}, {"y"}, {{"fmod", 1}}).run().values == Floats{6, -6});
}

TEST_CASE("ConvInteger and MatMulInteger are exact above 2^24", "[onnx][types]") {
  constexpr int64_t depth = 1001;
  const bool is_conv = GENERATE(true, false);
  const Shape shape = is_conv ? Shape{1, 1, depth} : Shape{1, depth};
  ModelFile model;
  model.input("x", shape, {}, uint8).input("x_zero", {}, {}, uint8);
  model.integers("w64", is_conv ? shape : Shape{depth, 1}, Ints(depth, 254)).integers("w_zero64", {}, {1});
  model.node("Cast", {"w64"}, {"w"}, {{"to", uint8}}).node("Cast", {"w_zero64"}, {"w_zero"}, {{"to", uint8}});
  model.node(is_conv ? "ConvInteger" : "MatMulInteger", {"x", "w", "x_zero", "w_zero"}, {"y"});
  std::vector<Tensor> inputs{Tensor(DType::UInt8, shape), Tensor(DType::UInt8, {})};
  for (int64_t i = 0; i < depth; ++i) inputs[0].set(i, 255);
  inputs[1].set(0, 2);
  CHECK(run_model(model, inputs).integers() == Ints{64073009});
}

}  // namespace
}  // namespace convc::test
