// What the builder folds, drops and refuses, and what is said about a finished graph.
#include <functional>

#include "graph/layers.h"
#include "graph/resize.h"
#include "tests/graph/net.h"

namespace convc::test {
namespace {

const Expr x = Expr::input(0);
const Expr y = Expr::input(1);

constexpr int64_t largest = std::numeric_limits<int64_t>::max();

TEST_CASE("Int64 constants fold exactly") {
  constexpr int64_t odd = 9'007'199'254'740'993;  // the first integer that float64 lacks
  Net net;
  GraphBuilder& b = net.b;
  const auto integers = [&](const Shape& values) {
    return b.constant(Tensor::of_integers({rank(values)}, values));
  };
  const auto folded = [&](ValueId value) { return b.constant_of(value)->integers(); };

  const ValueId big = integers({odd, largest, -largest});
  CHECK(folded(b.elementwise((x - y).with_type(DType::Int64), {big, integers({-2, 1, 1})}, DType::Int64)) ==
        Shape{9'007'199'254'740'995, largest - 1, -largest - 1});
  CHECK(folded(b.elementwise((x / 3).with_type(DType::Int64), {big}, DType::Int64)) ==
        Shape{3'002'399'751'580'331, 3'074'457'345'618'258'602, -3'074'457'345'618'258'602});
  CHECK(folded(b.elementwise(equal(x, y).with_type(DType::Int64), {big, integers({odd - 1, largest, 0})},
                             DType::Bool)) == Shape{0, 1, 0});
  CHECK(folded(b.add(Reduce{Reduce::Kind::Product, {0}}, {integers({3, 3'002'399'751'580'331})})) ==
        Shape{odd});
  CHECK(folded(b.slice(b.concat({big, big}, 0), 0, {3, 2, -3})) == Shape{odd, odd});
  CHECK(folded(b.add(Gather{0}, {big, integers({largest, 0})})) == Shape{-largest, odd});
  CHECK(net.graph.nodes.empty());
}

TEST_CASE("an op that changes nothing adds no node") {
  Net net;
  GraphBuilder& b = net.b;
  const ValueId input = net.declare({3, 3});
  CHECK(b.reshape(input, {3, 3}) == input);
  CHECK(b.transpose(input, {0, 1}) == input);
  CHECK(b.slice(input, 1, {0, 3, 1}) == input);
  CHECK(b.concat({net.zeros({0}), input}, 1) == input);
  CHECK(b.add(Pad{{{}, {}}}, {input}) == input);
  CHECK(b.add(Resize{{resize_axis(0, 3, 3, 1, {})}}, {input}) == input);
  CHECK(b.elementwise(x, {input}) == input);
  CHECK(b.constant_of(b.slice(input, 0, {0, 0, 1})) != nullptr);
  CHECK(net.graph.nodes.empty());

  CHECK(b.transpose(input, {1, 0}) != input);
  CHECK(b.slice(input, 1, {2, 3, -1}) != input);
  CHECK(b.slice(input, 1, {0, 3, 0}) != input);
  CHECK(b.elementwise(x, {input}, DType::Int32) != input);
}

struct Refusal {
  std::string message;
  std::function<void(Net&)> build;
};

// An op on an input of the first shape, and constants of the others.
std::function<void(Net&)> adding(const Op& op, const std::vector<Shape>& shapes) {
  return [=](Net& net) {
    std::vector<ValueId> inputs;
    inputs.reserve(shapes.size());
    for (const Shape& shape : shapes)
      inputs.push_back(inputs.empty() ? net.declare(shape) : net.zeros(shape));
    net.b.add(op, inputs);
  };
}

void check_refusals(const std::vector<Refusal>& refusals) {
  for (const Refusal& refusal : refusals) {
    INFO(refusal.message);
    Net net;
    net.b.set_layer(std::make_shared<Layer>(Layer{.where = {"net.yaml", 14, 5}}));
    try {
      refusal.build(net);
      FAIL_CHECK("nothing was refused");
    } catch (const Error& error) {
      CHECK_THAT(error.what(), contains(refusal.message));
      CHECK(error.where().line == 14);
    }
  }
}

TEST_CASE("an op that does not fit is refused with its numbers") {
  const auto pool = [](WindowAxis axis) { return adding(Pool{.window = {axis}}, {{1, 1, 5}}); };
  const Window three{{.kernel = 3}};
  check_refusals({
      {"window spans 9 (kernel 5, dilation 2) but the padded input is 7 (1 + 5 + 1)",
       pool({.kernel = 5, .dilation = 2, .padding = {1, 1}})},
      {"stride is 0 but must be at least 1", pool({.stride = 0})},
      {"padding is -1 but must be at least 0", pool({.padding = {0, -1}})},
      {"a 1-D window needs an input of 3 axes", adding(Pool{.window = three}, {{1, 1, 5, 5}})},
      {"the weights (2x3x3) take 3 channels but the input (1x4x5) has 4",
       adding(Conv{three}, {{1, 4, 5}, {2, 3, 3}})},
      {"has 2 in each of 2 groups", adding(Conv{three, {}, 2}, {{1, 4, 5}, {2, 4, 3}})},
      {"the 4 input channels do not divide into 3 groups",
       adding(Conv{three, {}, 3}, {{1, 4, 5}, {3, 1, 3}})},
      {"the 3 filters do not divide into 2 groups", adding(Conv{three, {}, 2}, {{1, 4, 5}, {3, 2, 3}})},
      {"groups is 0", adding(Conv{three, {}, 0}, {{1, 4, 5}, {3, 2, 3}})},
      {"the kernel is 3 but the weights (2x4x5)", adding(Conv{three}, {{1, 4, 5}, {2, 4, 5}})},
      {"the weights (2) have 1 axes", adding(Conv{three}, {{1, 4, 5}, {2}})},
      {"the bias is 3 but there are 2 filters", adding(Conv{three}, {{1, 4, 5}, {2, 4, 3}, {3}})},
      {"the weights (2x4) must be known at compile time",
       [](Net& net) { net.b.add(Conv{}, {net.declare({1, 4}), net.declare({2, 4})}); }},
      {"padding cuts 4 (2 + 2) from a result of 4",
       adding(ConvTranspose{{{.kernel = 3, .padding = {2, 2}}}}, {{1, 1, 2}, {1, 1, 3}})},
      {"cannot combine 2x3 and 2x4: axis 1 is 3 in one and 4 in the other",
       adding(Elementwise{x + y}, {{2, 3}, {2, 4}})},
      {"there is no axis 2 in 2x3", adding(Reduce{.axes = {2}}, {{2, 3}})},
      {"[1, 1], must ascend without repeats", adding(Reduce{.axes = {1, 1}}, {{2, 3}})},
      {"cannot reshape 2x3 (6 elements) to 4x2 (8 elements)", adding(Reshape{{4, 2}}, {{2, 3}})},
      {"a tensor has a negative size in its shape -2x-3", adding(Reshape{{-2, -3}}, {{2, 3}})},
      {"the order [0, 0] must name each of the 2 axes", adding(Transpose{{0, 0}}, {{2, 3}})},
      {"cannot take 3 elements from 1 in steps of 2: axis 0 of 5 has 5", adding(Slice{{{1, 3, 2}}}, {{5}})},
      {"along axis 0: axis 1 is 3 in one and 4 in the other", adding(Concat{0}, {{2, 3}, {2, 4}})},
      {"the first has 3 columns but the second has 2 rows", adding(MatMul{}, {{2, 3}, {2, 3}})},
      {"the indices (2) are float32", adding(Gather{0}, {{5}, {2}})},
  });
}

TEST_CASE("a layer that does not fit is refused with its numbers") {
  const auto zeros_as_batch_norm = [](Net& net, int64_t channels) {
    const ValueId vector = net.zeros({channels});
    batch_norm(net.b, net.declare({1, 3}), {vector, vector, vector, vector}, 0);
  };
  check_refusals({
      {"the weights (4x5) must be units x features",
       [](Net& net) { dense(net.b, net.declare({1, 4}), net.zeros({4, 5}), {}); }},
      {"the scale is 2 but the input (1x3) has 3 channels", [&](Net& net) { zeros_as_batch_norm(net, 2); }},
      {"channel 0 has a variance of 0 and epsilon is 0", [&](Net& net) { zeros_as_batch_norm(net, 3); }},
      {"the 6 channels do not divide into 4 groups",
       [](Net& net) { standardize_groups(net.b, net.declare({1, 6}), 4, 0); }},
      {"the 6 channels do not divide into blocks of 4 (2x2)",
       [](Net& net) { depth_to_space(net.b, net.declare({1, 6, 2, 2}), {2, 2}, BlockOrder::BlockLast); }},
      {"axis 2 of 1x1x5 is 5, which does not divide into blocks of 2",
       [](Net& net) { space_to_depth(net.b, net.declare({1, 1, 5}), {2}, BlockOrder::BlockLast); }},
      {"the amounts -2 and -1 crop all 3 elements",
       [](Net& net) { pad_or_crop(net.b, net.declare({3}), {{-2, -1}}, {}); }},
  });
}

TEST_CASE("sizes past a limit are refused before anything is allocated") {
  const auto chain = [](Net& net) {
    ValueId value = net.declare({1});
    for (int i = 0; i <= 100'000; ++i) value = net.b.add(Reduce{.axes = {0}}, {value});
  };
  check_refusals({
      {"9 axes, past the limit of 8", [](Net& net) { net.declare(Shape(9, 1)); }},
      {"65536x32768 is past the limit of 2147483647 elements", [](Net& net) { net.declare({65536, 32768}); }},
      {"past the limit of 2147483647 elements",
       [](Net& net) { net.declare({int64_t{1} << 32, int64_t{1} << 32}); }},
      {"past the limit of 2147483647",
       adding(Pool{.window = {{.kernel = largest, .dilation = largest}}}, {{1, 1, 5}})},
      {"each must be from 0 to 2147483647", adding(Pad{{{largest, largest}}}, {{5}})},
      {"cannot take 3 elements", adding(Slice{{{0, 3, -largest - 1}}}, {{5}})},
      {"takes 8000000000 bytes, past the limit of 1500000000",
       [](Net& net) { broadcast_to(net.b, net.zeros({}), {2'000'000'000}); }},
      {"takes 2000000000 taps", [](Net& net) { resize_axis(0, 2, 2'000'000'000, 1e9, {}, net.b.where()); }},
      {"past the limit of 100000 nodes", chain},
  });
}

Graph small_graph() {
  Net net;
  net.b.set_layer(std::make_shared<Layer>(Layer{.name = "two\nlines"}));
  const Conv conv{{{.kernel = 3, .stride = 2, .padding = {1, 0}}}, {Fill::Kind::Reflect}, 2};
  const ValueId input = net.declare({1, 4, 8});
  const ValueId features = net.b.add(conv, {input, net.zeros({6, 2, 3})});
  net.b.output("y", net.b.elementwise(max(x, 0), {features}));
  return net.graph;
}

TEST_CASE("a graph as text") {
  CHECK(to_string(small_graph()) == R"(%0 = input "x" : float32 1x4x8
%2 = conv(kernel 3, stride 2, padding 1:0, reflect, groups 2) %0 %1[6x2x3] : float32 1x6x4  # "two\nlines"
%3 = elementwise(max(x0, 0)) %2 : float32 1x6x4  # "two\nlines"
output "y" = %3
)");
}

TEST_CASE("multiply-adds") {
  const auto count = [](const Op& op, const std::vector<Shape>& shapes) {
    Net net;
    adding(op, shapes)(net);
    return multiply_adds(net.graph, net.graph.nodes.back());
  };
  CHECK(count(Conv{{{.kernel = 3}}, {}, 2}, {{2, 4, 7}, {6, 2, 3}}) == 360);
  CHECK(count(ConvTranspose{{{.kernel = 3, .stride = 2}}, 2}, {{1, 4, 7}, {4, 5, 3}}) == 420);
  CHECK(count(MatMul{}, {{7, 2, 3}, {1, 3, 5}}) == 210);
  CHECK(count(Elementwise{x * x}, {{7}}) == 0);
}

TEST_CASE("the verifier blames the stage that broke a graph") {
  const auto verify_after = [](const std::function<void(Graph&)>& change) {
    Graph graph = small_graph();
    change(graph);
    verify(graph, "fusion");
  };
  CHECK_NOTHROW(verify_after([](Graph&) {}));
  CHECK_THROWS_WITH(verify_after([](Graph& graph) { std::swap(graph.nodes[0], graph.nodes[1]); }),
                    "the graph is broken after fusion: %3 = elementwise: %2 is read before it is computed");
  CHECK_THROWS_WITH(verify_after([](Graph& graph) { graph.values[2].shape[2] = 5; }),
                    contains("%2 is float32 1x6x5 but should be float32 1x6x4"));
  CHECK_THROWS_WITH(verify_after([](Graph& graph) { graph.nodes[1].output = 2; }),
                    contains("%2 is defined twice"));
  CHECK_THROWS_WITH(verify_after([](Graph& graph) { graph.outputs[0].value = 9; }),
                    contains("there is no value %9"));
  CHECK_THROWS_AS(verify_after([](Graph& graph) { std::get<Conv>(graph.nodes[0].op).groups = 3; }),
                  InternalError);
}

TEST_CASE("the reference keeps float64 between nodes, and any value may be an output") {
  Net net;
  const ValueId input = net.input(row({1}));
  const ValueId raised = net.b.elementwise(x + 1e9, {input});
  const ValueId lowered = net.b.elementwise(x - 1e9, {raised});
  for (const ValueId value : {lowered, input, raised, lowered, net.zeros({2})}) net.b.output("y", value);
  CHECK(reference::run(net.graph, net.inputs) ==
        std::vector{row({1}), row({1}), row({1e9}), row({1}), tensor({2}, {0, 0})});
}

}  // namespace
}  // namespace convc::test
