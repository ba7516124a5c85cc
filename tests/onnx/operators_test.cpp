// What operators mean, where the third-party cases do not show it: older opsets, and exporters' habits.
#include <cmath>
#include <limits>

#include "tests/onnx/model_file.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();

// One node on one input.
Array run_op(int opset, const std::string& op, const Array& x, const AttributeList& attributes = {}) {
  return ModelFile(opset).input("x", x.shape, x.values).node(op, {"x"}, {"y"}, attributes).run();
}

// One node on an input and a constant.
Array run_op(int opset, const std::string& op, const Array& x, const Array& constant,
             const AttributeList& attributes) {
  ModelFile model(opset);
  model.input("x", x.shape, x.values).floats("c", constant.shape, constant.values);
  return model.node(op, {"x", "c"}, {"y"}, attributes).run();
}

Array index_with(const std::string& op, const Array& x, const Shape& shape, const Ints& indices,
                 const AttributeList& attributes = {}) {
  ModelFile model;
  model.input("x", x.shape, x.values).integers("i", shape, indices);
  return model.node(op, {"x", "i"}, {"y"}, attributes).run();
}

TEST_CASE("opset 6 broadcasts from an axis", "[onnx]") {
  const Array x{{2, 2}, {1, 2, 3, 4}};
  const Array c{{2}, {10, 20}};
  CHECK(run_op(6, "Add", x, c, {{"broadcast", 1}, {"axis", 0}}) == Array{{2, 2}, {11, 12, 23, 24}});
  CHECK(run_op(6, "Add", x, c, {{"axis", 0}}) == Array{{2, 2}, {11, 12, 23, 24}});
  CHECK(run_op(6, "Add", x, {{1, 1}, {10}}, {{"broadcast", 1}, {"axis", 1}}) ==
        Array{{2, 2}, {11, 12, 13, 14}});
  CHECK(run_op(6, "Add", x, c, {{"broadcast", 1}}) == Array{{2, 2}, {11, 22, 13, 24}});
}

TEST_CASE("PRelu's vector follows the channels in opset 6 and the last axis after", "[onnx]") {
  const Array x{{1, 2, 2}, {-1, -1, -1, -1}};
  CHECK(run_op(6, "PRelu", x, {{2}, {2, 3}}, {}) == Array{{1, 2, 2}, {-2, -2, -3, -3}});
  CHECK(run_op(7, "PRelu", x, {{2}, {2, 3}}, {}) == Array{{1, 2, 2}, {-2, -3, -2, -3}});
}

TEST_CASE("the softmax family changes its axes at opset 13", "[onnx]") {
  const Array zeros{{1, 2, 2}, {0, 0, 0, 0}};
  CHECK(run_op(12, "Softmax", zeros) == Array{{1, 2, 2}, {0.25, 0.25, 0.25, 0.25}});
  CHECK(run_op(13, "Softmax", zeros) == Array{{1, 2, 2}, {0.5, 0.5, 0.5, 0.5}});
  CHECK_THROWS_WITH(run_op(12, "Softmax", {{2}, {0, 0}}), contains("axis 1 is out of range for rank 1"));
  const Array x{{1, 2, 2}, {1, 5, 3, 3}};
  CHECK(run_op(12, "Hardmax", x) == Array{{1, 2, 2}, {0, 1, 0, 0}});
  CHECK(run_op(13, "Hardmax", x) == Array{{1, 2, 2}, {0, 1, 1, 0}});
  CHECK(run_op(13, "Hardmax", x, {{"axis", 1}}) == Array{{1, 2, 2}, {0, 1, 1, 0}});
}

TEST_CASE("GroupNormalization scales groups in opset 18 and channels from 21", "[onnx]") {
  const auto normalize = [](int opset, const Floats& scale) {
    ModelFile model(opset);
    model.input("x", {1, 4, 1}, {1, 3, 10, 30}).floats("scale", {std::ssize(scale)}, scale);
    model.floats("bias", {std::ssize(scale)}, Floats(scale.size(), 0));
    return model.node("GroupNormalization", {"x", "scale", "bias"}, {"y"}, {{"num_groups", 2}}).run();
  };
  CHECK(normalize(18, {2, 3}) == Array{{1, 4, 1}, {-2, 2, -3, 3}});
  CHECK(normalize(21, {2, 3, 4, 5}) == Array{{1, 4, 1}, {-2, 3, -4, 5}});
}

TEST_CASE("an instance norm of regrouped channels is a group norm", "[onnx]") {
  const auto normalize = [](const Shape& shape) {
    ModelFile model;
    model.input("x", shape, {1, 3, 1, 3, 10, 10, 30, 30}).integers("groups", {3}, {1, 2, 4});
    model.floats("scale", {2}, {2, 3})
        .floats("bias", {2}, {0, 1})
        .node("Reshape", {"x", "groups"}, {"grouped"});
    return model.node("InstanceNormalization", {"grouped", "scale", "bias"}, {"y"}).run();
  };
  const Shape shape = GENERATE(Shape{1, 4, 2}, Shape{1, 2, 2, 2}, Shape{1, 1, 8}, Shape{2, 2, 2});
  CHECK(normalize(shape) == Array{{1, 2, 4}, {-2, 2, -2, 2, -2, -2, 4, 4}});
}

TEST_CASE("BatchNormalization with spatial = 0 has parameters for each pixel", "[onnx]") {
  ModelFile model(7);
  model.input("x", {1, 1, 2}, {5, 5}).floats("scale", {1, 2}, {1, 3}).floats("bias", {1, 2}, {0, 1});
  model.floats("mean", {1, 2}, {1, 3}).floats("variance", {1, 2}, {4, 1});
  model.node("BatchNormalization", {"x", "scale", "bias", "mean", "variance"}, {"y"}, {{"spatial", 0}});
  CHECK(model.run() == Array{{1, 1, 2}, {2, 7}});
}

TEST_CASE("in opset 6, spatial = 0 leaves the parameters with the channels", "[onnx]") {
  ModelFile model(6);
  model.input("x", {1, 1, 2}, {5, 9}).floats("one", {1}, {1}).floats("four", {1}, {4});
  model.node("BatchNormalization", {"x", "one", "one", "one", "four"}, {"y"},
             {{"spatial", 0}, {"is_test", 1}});
  CHECK(model.run() == Array{{1, 1, 2}, {3, 5}});
}

TEST_CASE("Dropout trains by default in opset 6 alone", "[onnx]") {
  const Array x{{1}, {3}};
  CHECK_THROWS_WITH(run_op(6, "Dropout", x), contains("training mode is not supported"));
  CHECK(run_op(6, "Dropout", x, {{"is_test", 1}}) == x);
  CHECK(run_op(6, "Dropout", x, {{"ratio", 0.0}}) == x);
  CHECK(run_op(7, "Dropout", x) == x);
}

TEST_CASE("a bound that Clip lacks is the largest float", "[onnx]") {
  const Array x{{2}, {-infinity, infinity}};
  CHECK(run_op(6, "Clip", x, {{"max", 6.0}}).values == Floats{-3.4028235e38, 6});
  CHECK(run_op(13, "Clip", x, {{}, {0}}, {}).values == Floats{0, 3.4028235e38});
}

TEST_CASE("Mod by an infinity", "[onnx]") {
  const Array x{{3}, {-2, 0, 3}};
  CHECK(run_op(13, "Mod", x, {{}, {infinity}}, {{"fmod", 1}}).values == Floats{-2, 0, 3});
  CHECK(run_op(28, "Mod", x, {{}, {infinity}}, {}).values == Floats{infinity, 0, 3});
  CHECK(run_op(28, "Mod", x, {{}, {-infinity}}, {}).values == Floats{-2, 0, -infinity});
  CHECK(std::isnan(run_op(28, "Mod", {{}, {infinity}}, {{}, {infinity}}, {}).values[0]));
}

TEST_CASE("Squeeze drops every axis of 1 only if it is given no list", "[onnx]") {
  CHECK(run_op(13, "Squeeze", {{1, 2}, {1, 2}}).shape == Shape{2});
  CHECK(index_with("Squeeze", {{1, 2}, {1, 2}}, {0}, {}).shape == Shape{1, 2});
}

TEST_CASE("no scale of an old resize is passed over", "[onnx]") {
  const Array x{{1, 1, 1, 2}, {0, 4}};
  const Array twice{{4}, {1, 1, 1, 2}};
  CHECK_THROWS_WITH(run_op(9, "Upsample", x, twice, {{"scales", Floats{1, 1, 1, 3}}}),
                    contains("one way only"));
  CHECK_THROWS_WITH(run_op(7, "Upsample", x, {{"scales", twice.values}, {"width_scale", 3.0}}),
                    contains("one way only"));
  CHECK_THROWS_WITH(run_op(9, "Upsample", x, {{4}, {1, 1, 1, 0.5}}, {}), contains("must be at least 1"));
  ModelFile model(10);
  model.input("x", x.shape)
      .floats("scales", {4}, twice.values)
      .node("Resize", {"x", "scales", "scales"}, {"y"});
  CHECK_THAT(model.error(), contains("before opset 11 the scales are the only other input"));
}

TEST_CASE("resizing changes its defaults at opset 11", "[onnx]") {
  const Array x{{1, 1, 1, 2}, {0, 4}};
  const Array twice{{4}, {1, 1, 1, 2}};
  const Array asymmetric{{1, 1, 1, 4}, {0, 2, 4, 4}};
  CHECK(run_op(6, "Upsample", x, {{"mode", "bilinear"}, {"height_scale", 1.0}, {"width_scale", 2.0}}) ==
        asymmetric);
  CHECK(run_op(7, "Upsample", x, {{"mode", "linear"}, {"scales", twice.values}}) == asymmetric);
  CHECK(run_op(9, "Upsample", x, twice, {{"mode", "linear"}}) == asymmetric);
  CHECK(run_op(10, "Resize", x, twice, {{"mode", "linear"}}) == asymmetric);
  CHECK(run_op(10, "Resize", {{4}, {1, 2, 3, 4}}, {{1}, {0.6}}, {}) == Array{{2}, {1, 3}});

  ModelFile model(11);
  model.input("x", x.shape, x.values).floats("empty", {0}, {}).floats("scales", {4}, twice.values);
  model.node("Resize", {"x", "empty", "scales"}, {"y"}, {{"mode", "linear"}});
  CHECK(model.run() == Array{{1, 1, 1, 4}, {0, 1, 3, 4}});
}

TEST_CASE("a scale that float32 rounds down still gives the intended size", "[onnx]") {
  CHECK(run_op(10, "Resize", {{10}, Floats(10, 1)}, {{1}, {0.7}}, {}).shape == Shape{7});
}

TEST_CASE("tf_half_pixel_for_nn leaves the other axes in place", "[onnx]") {
  ModelFile model(11);
  model.input("x", {2, 1}, {1, 2}).integers("sizes", {2}, {2, 2});
  model.node("Resize", {"x", "", "", "sizes"}, {"y"},
             {{"coordinate_transformation_mode", "tf_half_pixel_for_nn"}, {"nearest_mode", "ceil"}});
  CHECK(model.run() == Array{{2, 2}, {1, 1, 2, 2}});
}

TEST_CASE("ConvTranspose cuts its odd element where auto_pad says", "[onnx]") {
  const Array x{{1, 1, 2}, {1, 10}};
  const Array w{{1, 1, 3}, {1, 2, 3}};
  const auto transposed = [&](AttributeList attributes) {
    attributes.emplace_back("strides", Ints{2});
    return run_op(17, "ConvTranspose", x, w, attributes).values;
  };
  CHECK(transposed({}) == Floats{1, 2, 13, 20, 30});
  CHECK(transposed({{"auto_pad", "SAME_UPPER"}}) == Floats{1, 2, 13, 20});
  CHECK(transposed({{"auto_pad", "SAME_LOWER"}}) == Floats{2, 13, 20, 30});
  CHECK(transposed({{"output_shape", Ints{1, 1, 4}}}) == Floats{2, 13, 20, 30});
  CHECK(transposed({{"output_shape", Ints{6}}}) == Floats{1, 2, 13, 20, 30, 0});
}

TEST_CASE("operators that the third-party cases lack", "[onnx]") {
  const Array x{{4}, {-2, -0.25, 0, 3}};
  CHECK(run_op(17, "Sign", x) == Array{{4}, {-1, -1, 0, 1}});
  CHECK(run_op(17, "ThresholdedRelu", {{2}, {1, 1.5}}) == Array{{2}, {0, 1.5}});
  CHECK(run_op(17, "Shrink", x, {{"bias", 1.0}}) == Array{{4}, {-1, 0, 0, 2}});
  CHECK(run_op(17, "Sin", {{1}, {0.5}}) == Array{{1}, {0.4794255}});
  CHECK(run_op(17, "Cos", {{1}, {0.5}}) == Array{{1}, {0.8775826}});
  CHECK(run_op(17, "Erfc", {{1}, {0.5}}) == Array{{1}, {0.4795001}});
  CHECK(run_op(17, "IsNaN", {{2}, {NAN, infinity}}) == Array{{2}, {1, 0}});
  CHECK(run_op(17, "IsInf", {{2}, {-infinity, infinity}}, {{"detect_negative", 0}}) == Array{{2}, {0, 1}});
  CHECK(run_op(17, "Mod", {{2}, {-7, 7}}, {{}, {3}}, {{"fmod", 1}}) == Array{{2}, {-1, 1}});
  CHECK(run_op(17, "GreaterOrEqual", x, {{}, {0}}, {}) == Array{{4}, {0, 0, 1, 1}});
  CHECK(run_op(17, "Less", x, {{}, {0}}, {}) == Array{{4}, {1, 1, 0, 0}});

  const Array row{{1, 1, 3}, {3, -4, 12}};
  CHECK(run_op(17, "GlobalLpPool", row) == Array{{1, 1, 1}, {13}});
  CHECK(run_op(18, "LpPool", row, {{"kernel_shape", Ints{2}}, {"strides", Ints{2}}, {"ceil_mode", 1}}) ==
        Array{{1, 1, 2}, {5, 12}});
  CHECK(run_op(17, "ReduceL1", row, {{"keepdims", 0}}) == Array{{}, {19}});
  CHECK(run_op(17, "ReduceProd", row) == Array{{1, 1, 1}, {-144}});
  CHECK(run_op(17, "ReduceSumSquare", row) == Array{{1, 1, 1}, {169}});
  CHECK(run_op(17, "ReduceLogSum", row) == Array{{1, 1, 1}, {2.3978953}});
  CHECK(run_op(17, "ReduceLogSumExp", {{2}, {1000, 1000}}) == Array{{1}, {1000.6931}});
  CHECK(run_op(17, "ReduceLogSumExp", {{2}, {-infinity, -infinity}}) == Array{{1}, {-infinity}});
  CHECK(run_op(17, "MeanVarianceNormalization", {{1, 1, 1, 2}, {2, 8}}) == Array{{1, 1, 1, 2}, {-1, 1}});
  CHECK(run_op(23, "RMSNormalization", {{2}, {1, 7}}, {{2}, {5, 10}}, {}) == Array{{2}, {1, 14}});
  CHECK(run_op(17, "LpNormalization", {{2}, {0, 0}}) == Array{{2}, {0, 0}});
}

TEST_CASE("LRN of an even size looks further after a channel than before it", "[onnx]") {
  const AttributeList attributes{{"size", 2}, {"alpha", 2.0}, {"beta", 0.5}, {"bias", 0.0}};
  CHECK(run_op(17, "LRN", {{1, 2, 1, 1}, {3, 4}}, attributes) == Array{{1, 2, 1, 1}, {0.6, 1}});
}

TEST_CASE("constant indices pick from a tensor", "[onnx]") {
  const Array x{{2, 3}, {1, 2, 3, 4, 5, 6}};
  CHECK(index_with("Gather", x, {}, {-1}, {{"axis", 1}}) == Array{{2}, {3, 6}});
  CHECK(index_with("Gather", x, {3}, {2, 0, 1}, {{"axis", 1}}) == Array{{2, 3}, {3, 1, 2, 6, 4, 5}});
  CHECK(index_with("GatherElements", x, {2, 2}, {2, 0, -2, 1}, {{"axis", 1}}) == Array{{2, 2}, {3, 1, 5, 5}});
  CHECK(index_with("GatherND", x, {2, 2}, {1, 0, 0, 2}) == Array{{2}, {4, 3}});
  CHECK(index_with("GatherND", x, {2, 1}, {2, 0}, {{"batch_dims", 1}}) == Array{{2}, {3, 4}});

  const auto scatter = [&](const std::string& op, const Shape& shape, const Ints& indices) {
    ModelFile model;
    model.input("x", x.shape, x.values).integers("i", shape, indices).floats("updates", {1, 3}, {7, 8, 9});
    return model.node(op, {"x", "i", "updates"}, {"y"}).run();
  };
  CHECK(scatter("ScatterND", {1, 1}, {0}) == Array{{2, 3}, {7, 8, 9, 4, 5, 6}});
  CHECK(scatter("ScatterElements", {1, 3}, {1, 0, 1}) == Array{{2, 3}, {1, 8, 3, 7, 5, 9}});
}

TEST_CASE("CumSum runs either way", "[onnx]") {
  const Array x{{1, 5}, {1, 2, 3, 4, 5}};
  CHECK(index_with("CumSum", x, {}, {1}) == Array{{1, 5}, {1, 3, 6, 10, 15}});
  CHECK(index_with("CumSum", x, {}, {-1}, {{"reverse", 1}}) == Array{{1, 5}, {15, 14, 12, 9, 5}});
}

TEST_CASE("slices take the extremes of int64 and may be empty", "[onnx]") {
  using Limits = std::numeric_limits<int64_t>;
  ModelFile model;
  model.input("x", {3}, {1, 2, 3})
      .integers("most", {1}, {Limits::max()})
      .integers("least", {1}, {Limits::min()});
  model.integers("back", {1}, {-1});
  model.node("Slice", {"x", "most", "least", "", "back"}, {"reversed"});
  model.node("Slice", {"x", "most", "most"}, {"nothing"});
  model.node("Slice", {"x", "least", "most", "", "most"}, {"first"});
  model.node("Concat", {"reversed", "nothing", "first"}, {"y"}, {{"axis", 0}});
  CHECK(model.run() == Array{{4}, {3, 2, 1, 1}});
}

TEST_CASE("of no bools, the largest is false and the smallest true", "[onnx]") {
  const auto reduce_rows = [](const std::string& op, const Shape& shape, const Ints& values) {
    ModelFile model(20);
    model.integers("x", shape, values).integers("axes", {1}, {1});
    model.node("Cast", {"x"}, {"bools"}, {{"to", onnx_type::boolean}});
    return model.node(op, {"bools", "axes"}, {"y"}).run().values;
  };
  CHECK(reduce_rows("ReduceMax", {2, 0}, {}) == Floats{0, 0});
  CHECK(reduce_rows("ReduceMin", {2, 0}, {}) == Floats{1, 1});
  CHECK(reduce_rows("ReduceMax", {3, 2}, {0, 0, 0, 1, 1, 1}) == Floats{0, 1, 1});
  CHECK(reduce_rows("ReduceMin", {3, 2}, {0, 0, 0, 1, 1, 1}) == Floats{0, 0, 1});
}

TEST_CASE("integer arithmetic and casts follow C, and Mod follows Python", "[onnx]") {
  const auto with_three = [](const std::string& op) {
    ModelFile model;
    return model.integers("x", {2}, {-7, 7}).integers("c", {}, {3}).node(op, {"x", "c"}, {"y"}).run().values;
  };
  CHECK(with_three("Div") == Floats{-2, 2});
  CHECK(with_three("Mod") == Floats{2, 1});

  const auto cast = [](int to) {
    return run_op(17, "Cast", {{4}, {-1.9, 0, 2.9, 300}}, {{"to", to}}).values;
  };
  CHECK(cast(onnx_type::int32) == Floats{-1, 0, 2, 300});
  CHECK(cast(onnx_type::uint8) == Floats{0, 0, 2, 255});
  CHECK(cast(onnx_type::boolean) == Floats{1, 0, 1, 1});

  ModelFile model;
  model.input("x", {2}, {100, 200}, onnx_type::uint8).node("Cast", {"x"}, {"y"}, {{"to", onnx_type::int8}});
  CHECK(model.run().values == Floats{100, -56});
}

TEST_CASE("narrow constant integers keep their low bits", "[onnx]") {
  const auto narrowed = [](int type, const Ints& values, const std::string& op) {
    ModelFile model;
    model.integers("wide", {std::ssize(values)}, values).node("Cast", {"wide"}, {"a"}, {{"to", type}});
    return model.node(op, {"a", "a"}, {"y"}).run().values;
  };
  CHECK(narrowed(onnx_type::int32, {std::numeric_limits<int64_t>::max(), 4'294'967'301}, "Max") ==
        Floats{-1, 5});
  CHECK(narrowed(onnx_type::uint8, {200}, "Add") == Floats{144});
  CHECK(narrowed(onnx_type::int8, {100}, "Sum") == Floats{-56});
  CHECK(narrowed(onnx_type::int32, {2'147'483'647}, "Mul") == Floats{1});
}

TEST_CASE("logic chooses between tensors", "[onnx]") {
  const auto choose = [](const std::string& op) {
    ModelFile model;
    model.input("a", {4}, {0, 0, 1, 1}, onnx_type::boolean).input("b", {4}, {0, 1, 0, 1}, onnx_type::boolean);
    model.floats("yes", {}, {7}).floats("no", {}, {-7}).node(op, {"a", "b"}, {"c"}).node("Not", {"c"}, {"d"});
    return model.node("Where", {"d", "no", "yes"}, {"y"}).run().values;
  };
  CHECK(choose("And") == Floats{-7, -7, -7, 7});
  CHECK(choose("Or") == Floats{-7, 7, 7, 7});
  CHECK(choose("Xor") == Floats{-7, 7, 7, -7});
}

TEST_CASE("shape arithmetic leaves no node", "[onnx]") {
  ModelFile model;
  model.input("x", {2, 3}, {0, 0, 0, 10, 10, 10}).integers("zero", {}, {0}).integers("one", {}, {1});
  model.node("Size", {"x"}, {"size"}).node("Range", {"zero", "size", "one"}, {"ramp"});
  model.node("Shape", {"x"}, {"shape"}).node("Reshape", {"ramp", "shape"}, {"grid"});
  model.node("CastLike", {"grid", "x"}, {"offsets"}).node("Add", {"x", "offsets"}, {"y"});
  CHECK(model.run() == Array{{2, 3}, {0, 1, 2, 13, 14, 15}});
  CHECK(model.load().graph.nodes.size() == 1);
}

TEST_CASE("a product with constant weights is a dense layer", "[onnx]") {
  ModelFile model;
  model.input("x", {1, 2}, {1, 2}).floats("w", {2, 2}, {1, 2, 3, 4}).floats("c", {1, 2}, {1, 2});
  Floats expected{7, 10};
  SECTION("MatMul") {
    model.node("MatMul", {"x", "w"}, {"y"});
  }
  SECTION("Gemm, with its factors folded") {
    model.node("Gemm", {"x", "w", "c"}, {"y"}, {{"alpha", 2.0}, {"beta", 10.0}});
    expected = {24, 40};
  }
  CHECK(model.run() == Array{{1, 2}, expected});
  const Graph graph = model.load().graph;
  REQUIRE(graph.nodes.size() == 1);
  CHECK(std::holds_alternative<Conv>(graph.nodes[0].op));
}

TEST_CASE("ONNX Runtime's fused operators add before they activate", "[onnx]") {
  ModelFile model;
  model.input("x", {1, 1, 2}, {1, -1}).floats("w", {1, 1, 1}, {2});
  model.node("com.microsoft.FusedConv", {"x", "w", "", "x"}, {"y"},
             {{"activation", "Clip"}, {"activation_params", Floats{-2.5, 6}}});
  CHECK(model.run() == Array{{1, 1, 2}, {3, -2.5}});
  CHECK(run_op(17, "com.microsoft.FusedGemm", {{1, 1}, {2}}, {{1, 2}, {1, -1}},
               {{"activation", "LeakyRelu"}, {"activation_alpha", 0.5}}) == Array{{1, 2}, {2, -1}});
}

}  // namespace
}  // namespace convc::test
