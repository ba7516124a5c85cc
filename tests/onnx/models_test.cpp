// A model's structure: its ports and shapes, branches and functions, and what is refused.
#include <algorithm>
#include <cmath>
#include <limits>
#include <sstream>

#include "tests/onnx/model_file.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

TEST_CASE("ports and layers keep the model's names", "[onnx]") {
  ModelFile model;
  model.input("in:0", {2}).input("w", {2}).floats("w", {2}, {1, 2}).node("Add", {"in:0", "w"}, {"sum"});
  model.merge(R"(graph { node { name: "/act" op_type: "Relu" input: "sum" output: "y" } })");
  const Graph graph = model.load().graph;
  CHECK(graph.name == "net");
  REQUIRE(graph.inputs.size() == 1);  // an input with an initializer is a constant
  CHECK(graph.inputs[0].port.name == "in:0");
  REQUIRE(graph.nodes.size() == 2);
  CHECK(graph.nodes[0].layer->name == "sum");
  CHECK(graph.nodes[1].layer->name == "/act");
  CHECK(graph.nodes[1].layer->kind == "Relu");
}

TEST_CASE("open axes", "[onnx]") {
  ModelFile model;
  model.input("a", {-1, 3, -1}).input("b", {-1, 3, 1}).node("Add", {"a", "b"}, {"y"});
  const auto shape_of_b = [&](const Shape& a) { return model.load({{{"a", a}}}).graph.inputs[1].port.shape; };
  CHECK(shape_of_b({1, 3, 5}) == Shape{1, 3, 1});
  CHECK(shape_of_b({4, 3, 5}) == Shape{4, 3, 1});

  CHECK_THAT(model.error(), contains("--shape a=1x3x<axis2>"));
  CHECK_THAT(model.error({{{"a", {1, 4, 5}}}}),
             contains("1x4x5, but the model fixes it as <axis0>x3x<axis2>"));
  CHECK_THAT(model.error({{{"a", {1, 3}}}}), contains("1x3, but the model fixes it"));
  CHECK_THAT(model.error({{{"c", {1}}}}), contains("no such input; its inputs are: a, b"));
}

TEST_CASE("a model is embedded on the caller's values", "[onnx]") {
  ModelFile model;
  model.input("x", {-1, 2}).node("Transpose", {"x"}, {"y"});
  Graph graph;
  GraphBuilder builder(graph);
  const std::vector<ValueId> fitting{builder.input({"a", DType::Float32, {5, 2}})};
  const EmbeddedModel embedded = embed_onnx(builder, model.save(), fitting);
  REQUIRE(embedded.outputs.size() == 1);
  CHECK(embedded.outputs[0].name == "y");
  CHECK(builder.shape(embedded.outputs[0].value) == Shape{2, 5});
  CHECK(embedded.files == std::vector{model.save()});

  const std::vector<ValueId> bytes{builder.input({"b", DType::UInt8, {5, 2}})};
  CHECK_THROWS_WITH(embed_onnx(builder, model.save(), bytes), contains("but is given 5x2 uint8"));
  CHECK_THROWS_WITH(embed_onnx(builder, model.save(), {}), contains("has 1 inputs, but is given 0"));
}

TEST_CASE("one error lists everything that is not supported", "[onnx]") {
  ModelFile model;
  model.input("x", {1, 1, 4, 4}).node("LSTM", {"x"}, {"a"}).node("LSTM", {"a"}, {"b"});
  model.node("my.Relu", {"b"}, {"c"}).node("Relu", {"c", "c"}, {"d"}, {{"slope", 0.1}});
  model.node("Pad", {"d"}, {"e"}, {{"mode", "mirror"}}).node("MaxPool", {"e"}, {"f", "y"});
  CHECK_THAT(model.error(), contains("the model uses what convc does not support:\n"
                                     "  Pad with mode = mirror, in node 'e'\n"
                                     "  Relu with 2 inputs, in node 'd'\n"
                                     "  Relu with attribute 'slope', in node 'd'\n"
                                     "  operator LSTM, in nodes 'a', 'b'\n"
                                     "  operator my.Relu, in node 'c'\n"
                                     "  output 1 of MaxPool, in node 'f';"));
}

TEST_CASE("an optional output that nothing uses is no obstacle", "[onnx]") {
  CHECK(ModelFile().input("x", {1}, {3}).node("Dropout", {"x"}, {"y", "mask"}).run() == Array{{1}, {3}});
}

TEST_CASE("batch norm in training mode is refused, as each opset spells it", "[onnx]") {
  const auto error = [](int opset, const Names& outputs, const AttributeList& attributes) {
    ModelFile model(opset);
    model.input("x", {2, 1}).floats("c", {1}, {1});
    return model.node("BatchNormalization", {"x", "c", "c", "c", "c"}, outputs, attributes).error();
  };
  CHECK_THAT(error(6, {"y"}, {{"is_test", 0}}), contains("training mode is not supported"));
  CHECK_THAT(error(6, {"y"}, {}), contains("training mode is not supported"));
  CHECK(error(6, {"y"}, {{"is_test", 2}}) == "no error");
  CHECK_THAT(error(11, {"y", "a", "b", "c1", "d"}, {}), contains("training mode is not supported"));
  CHECK_THAT(error(15, {"y"}, {{"training_mode", 1}}), contains("with training_mode = 1"));
  CHECK(error(11, {"y", "", ""}, {}) == "no error");
}

TEST_CASE("a wrong node is named, with the cause", "[onnx]") {
  struct Row {
    const char* op;
    Names inputs;
    AttributeList attributes;
    const char* error;
  };
  const std::vector<Row> rows = {
      {"Relu", {"ghost"}, {}, "tensor 'ghost' is used, but no input, initializer or node gives it"},
      {"Relu", {"y"}, {}, "the graph has a cycle"},
      {"Add", {"x"}, {}, "Add: input 1 is missing"},
      {"Add", {"x", "five"}, {}, "Add: the inputs must have one type, but are float32 and int64"},
      {"Exp", {"five"}, {}, "Exp: input 'five' is int64, but only floats"},
      {"Elu", {"x"}, {{"alpha", 1}}, "Elu: attribute 'alpha' must be a float"},
      {"Concat", {"x"}, {}, "Concat: attribute 'axis' is missing"},
      {"Softmax", {"x"}, {{"axis", 3}}, "Softmax: axis 3 is out of range for rank 3"},
      {"Conv", {"x", "x"}, {}, "Conv: the weights must be constant, but 'x' is known only at run time"},
      {"Conv", {"x", "nan"}, {}, "Conv: the weights must be finite, but element 0 of 'nan' is nan"},
      {"MatMul", {"w", "nan"}, {}, "MatMul: the weights must be finite"},
      {"Conv",
       {"x", "w"},
       {{"kernel_shape", Ints{3}}},
       "Conv: 'kernel_shape' is 3, but the weights are 1x1x1"},
      {"Conv", {"x", "w"}, {{"pads", Ints{1}}}, "Conv: 'pads' has 1 numbers, but the input (1x1x4) needs 2"},
      {"Conv", {"x", "w"}, {{"strides", Ints{0}}}, "stride is 0"},
      {"Conv",
       {"x", "w"},
       {{"auto_pad", "VALID"}, {"pads", Ints{1, 1}}},
       "Conv: 'auto_pad' pads an axis by 0"},
      {"Gather", {"x", "five"}, {{"axis", 2}}, "Gather: index 5 is out of range for an axis of 4"},
      {"Split", {"x", "five"}, {{"axis", 2}}, "Split: cannot split an axis of 4 into 1 outputs of sizes [5]"},
      {"Squeeze", {"x"}, {{"axes", Ints{2}}}, "Squeeze: axis 2 of 1x1x4 is not 1"},
      {"Dropout", {"x", "w", "five"}, {}, "Dropout: training mode is not supported"},
      {"And", {"x", "x"}, {}, "And: input 'x' is float32, but only bools"},
      {"Not", {"five"}, {}, "Not: input 'five' is int64, but only bools"},
      {"Where", {"x", "x", "x"}, {}, "Where: input 'x' is float32, but only bools"},
      {"Clip", {"five", "w"}, {}, "Clip: the inputs must have one type"},
      {"Concat", {"zero", "w"}, {{"axis", 0}}, "Concat: the inputs must have one type"},
      {"Range", {"zero", "five", "w"}, {}, "Range: the inputs must have one type"},
      {"Pad",
       {"five"},
       {{"pads", Ints{0, 1}}, {"value", 0.5}},
       "Pad: the value 0.5 is not of the input's type"},
      {"ReduceSum", {"x"}, {{"keepdims", 2}}, "ReduceSum: attribute 'keepdims' is 2, but must be 0 or 1"},
      {"Elu", {"x"}, {{"alpha", std::nan("")}}, "Elu: attribute 'alpha' is nan, but must be finite"},
      {"PRelu", {"x", "nan"}, {}, "PRelu: the slope must be finite"},
      {"MatMul", {"nan", "x"}, {}, "MatMul: the weights must be finite"},
      {"BatchNormalization", {"x", "w", "w", "nan", "w"}, {}, "BatchNormalization: the mean must be finite"},
      {"InstanceNormalization", {"x", "nan", "w"}, {}, "InstanceNormalization: the scale must be finite"},
      {"LayerNormalization", {"x", "w", "nan"}, {}, "LayerNormalization: the bias must be finite"},
      {"Constant", {}, {{"value_int", 1}, {"value_float", 2.0}}, "Constant: the node has several values"},
      {"Split",
       {"five"},
       {{"split", Ints{1}}, {"num_outputs", 2}},
       "Split: 'num_outputs' is 2, but the node has 1"},
      {"ConvTranspose", {"x", "w"}, {{"output_shape", Ints{0}}}, "ConvTranspose: 'output_shape' holds 0"},
      {"ConvTranspose",
       {"x", "w"},
       {{"output_shape", Ints{1, 2, 4}}},
       "ConvTranspose: 'output_shape' has 2 channels"},
      {"MaxPool",
       {"x"},
       {{"kernel_shape", Ints{5}}},
       "window spans 5 (kernel 5, dilation 1) but the padded input is 4"},
      {"Cast", {"x"}, {{"to", 8}}, "the result of Cast has ONNX element type 8"},
      {"Div", {"five", "zero"}, {}, "Div: an integer is divided by zero"},
      {"Range", {"zero", "five", "zero"}, {}, "Range: the step is 0"},
      {"Range", {"w", "nan", "w"}, {}, "Range: cannot count from 1 to nan in steps of 1"},
      {"ConstantOfShape", {"huge"}, {}, "a tensor of 1000000x1000000 is past the limit"},
  };
  for (const Row& row : rows) {
    ModelFile model;
    model.input("x", {1, 1, 4}).floats("w", {1, 1, 1}, {1});
    model.floats("nan", {1, 1, 1}, {std::numeric_limits<float>::quiet_NaN()});
    model.integers("zero", {1}, {0}).integers("five", {1}, {5}).integers("huge", {2}, {1'000'000, 1'000'000});
    CHECK_THAT(model.node(row.op, row.inputs, {"y"}, row.attributes).error(),
               contains(std::string("[y] ") + row.error));
  }
}

TEST_CASE("weights in another framework's order are recognised", "[onnx]") {
  const auto error = [](const std::string& op, const Shape& x, const Shape& w) {
    ModelFile model;
    return model.input("x", x).floats("w", w, Floats(element_count(w))).node(op, {"x", "w"}, {"y"}).error();
  };
  CHECK_THAT(error("Conv", {1, 2, 9, 9}, {3, 3, 2, 4}),
             contains("[y] Conv: the weights (3x3x2x4) do not fit the input (1x2x9x9); the weights look like "
                      "those of Keras"));
  CHECK_THAT(error("ConvTranspose", {1, 2, 9, 9}, {3, 3, 4, 2}),
             contains("the weights look like those of Keras"));
  CHECK_THAT(error("Conv", {1, 2, 9, 9}, {2, 4, 3, 3}), contains("first two axes look swapped"));
  CHECK_THAT(error("Conv", {1, 9, 9, 2}, {4, 2, 3, 3}), contains("the input looks like that of Keras"));
  CHECK_THAT(error("Conv", {1, 2, 9, 9}, {4, 5, 3, 3}),
             contains("the weights (4x5x3x3) take 5 channels but the input (1x2x9x9) has 2"));
  CHECK_THAT(error("Gemm", {1, 2}, {4, 2}), contains("the second looks transposed"));
}

TEST_CASE("the graph as a whole is checked", "[onnx]") {
  ModelFile model;
  model.input("x", {1}, {-2});
  SECTION("nodes may come in any order") {
    CHECK(model.node("Relu", {"a"}, {"y"}).node("Neg", {"x"}, {"a"}).run() == Array{{1}, {2}});
  }
  SECTION("a cycle is blamed on one of its nodes") {
    model.node("Relu", {"a"}, {"y"}).node("Add", {"x", "a"}, {"a"});
    CHECK_THAT(model.error(), contains("[a] the graph has a cycle"));
  }
  SECTION("a name has one source") {
    CHECK_THAT(model.node("Relu", {"x"}, {"y"}).node("Neg", {"x"}, {"y"}).error(), contains("defined twice"));
  }
  SECTION("an output has a source") {
    CHECK_THAT(model.error(), contains("tensor 'y' is used, but no"));
  }
  SECTION("an output has the type that it declares") {
    model.merge(R"(graph { output { name: "best" type { tensor_type { elem_type: 1 } } } })");
    CHECK_THAT(model.node("Relu", {"x"}, {"y"}).node("ArgMax", {"x"}, {"best"}).error(),
               contains("output 'best' is declared as float32, but the model computes it as int64"));
  }
  SECTION("an attribute holds what it declares") {
    const auto [attribute, error] = GENERATE(table<std::string, std::string>({
        {"type: FLOAT i: 2", "[y] attribute 'alpha' holds another kind of value than it declares"},
        {R"(type: FLOAT ref_attr_name: "a")",
         "[y] an attribute refers to 'a', but the node is in no function"},
        {"type: TENSOR t { data_type: 1 }", "[y] the tensor is scalar float32 and so needs 4 bytes"},
    }));
    model.merge(R"(graph { node { op_type: "Elu" input: "x" output: "y" attribute { name: "alpha" )" +
                attribute + "}}}");
    CHECK_THAT(model.error(), contains(error));
  }
  SECTION("of two opsets, the higher holds") {
    ModelFile twice(11);
    twice.merge(R"(opset_import { domain: "ai.onnx" version: 13 })").input("x", {1, 2, 1}, {0, 0});
    CHECK(twice.node("Softmax", {"x"}, {"y"}).run().values == Floats{1, 1});
  }
  SECTION("the opset is known") {
    CHECK_THAT(ModelFile(5).error(), contains("opset 5, but convc reads opsets 6 to"));
    CHECK_THAT(ModelFile(99).error(), contains("opset 99"));
  }
}

TEST_CASE("If imports only the branch that is taken", "[onnx]") {
  const auto build = [](ModelFile& model, const std::string& left) -> ModelFile& {
    model.merge(R"(graph { node { op_type: "If" input: "same" output: "y"
      attribute { name: "then_branch" type: GRAPH
        g { node { op_type: "Neg" input: "outer" output: "t" } output { name: "t" } } }
      attribute { name: "else_branch" type: GRAPH
        g { node { op_type: "LSTM" input: "outer" output: "e" } output { name: "e" } } } } })");
    model.input("x", {1}, {3}).floats("one", {}, {1}).floats("two", {}, {2});
    return model.node("Equal", {left, "one"}, {"same"}).node("Abs", {"x"}, {"outer"});
  };
  ModelFile model;
  SECTION("true") {
    CHECK(build(model, "one").run() == Array{{1}, {-3}});
  }
  SECTION("false") {
    CHECK_THAT(build(model, "two").error(), contains("operator LSTM, in node 'e'"));
  }
  SECTION("unknown") {
    CHECK_THAT(build(model, "x").error(), contains("the condition must be constant"));
  }
}

TEST_CASE("a model's own functions are inlined", "[onnx]") {
  ModelFile model;
  model.input("x", {1, 2, 1}, {-8, -8});
  SECTION("with their attributes and defaults") {
    model.merge(R"(functions { domain: "my" name: "Leak" input: "x" output: "y"
      node { op_type: "LeakyRelu" input: "x" output: "y"
             attribute { name: "alpha" type: FLOAT ref_attr_name: "slope" } } })");
    model.function_default("slope", 0.5);
    model.node("my.Leak", {"x"}, {"a"}).node("my.Leak", {"a"}, {"y"}, {{"slope", 0.25}});
    CHECK(model.run().values == Floats{-1, -1});
    CHECK(model.load().graph.nodes[0].layer->name == "a/y");
  }
  SECTION("in their own opset") {
    model.merge(R"(functions { domain: "my" name: "F" input: "p" output: "q" opset_import { version: 11 }
      node { op_type: "Softmax" input: "p" output: "q" } })");
    CHECK(model.node("my.F", {"x"}, {"y"}).run().values == Floats{0.5, 0.5});
  }
  SECTION("unless a call gives an attribute that the function lacks") {
    model.merge(R"(functions { domain: "my" name: "F" input: "p" output: "p" attribute: "slope" })");
    CHECK_THAT(model.node("my.F", {"x"}, {"y"}, {{"slop", 1}}).error(),
               contains("[y] function 'my.F' has no attribute 'slop'"));
  }
  SECTION("unless they are recursive") {
    model.merge(R"(functions { domain: "my" name: "F" input: "p" output: "q"
      node { domain: "my" op_type: "F" input: "p" output: "q" } })");
    CHECK_THAT(model.node("my.F", {"x"}, {"y"}).error(), contains("function 'my.F' is recursive"));
  }
}

// The names in backquotes in the first column of the page's operator table.
Names documented_operators() {
  const std::string page = read_file(source_dir() / "docs" / "onnx.md");
  const size_t start = page.find("## Operators");
  std::istringstream section(page.substr(start, page.find("\n## ", start) - start));
  Names names;
  for (std::string line; std::getline(section, line);) {
    if (!line.starts_with("| `")) continue;
    std::istringstream cell(line.substr(0, line.find('|', 1)));
    for (std::string name; std::getline(cell, name, '`') && std::getline(cell, name, '`');)
      names.push_back(name);
  }
  std::ranges::sort(names);
  return names;
}

TEST_CASE("docs/onnx.md lists exactly the operators that are implemented", "[onnx]") {
  CHECK(documented_operators() == onnx_operators());
}

}  // namespace
}  // namespace convc::test
