// Each pass leaves the ops that passes.h promises, and the numbers that the graph gave before.
#include "passes/passes.h"

#include <algorithm>
#include <functional>
#include <map>

#include "graph/layers.h"
#include "tests/graph/net.h"
#include "tests/middle/network.h"

namespace convc::test {
namespace {

using OpCounts = std::map<std::string_view, int>;

bool accept_any_conv(const Conv& /*conv*/, const Tensor& /*weights*/) {
  return true;
}

// Ends the network at `result` and runs the pass on it.
void check_pass(Network& net, ValueId result, const std::function<void(Graph&)>& pass,
                const OpCounts& expected) {
  net.output(result);
  Graph& graph = net.graph();
  const std::vector<Tensor> before = reference::run(graph, net.example.inputs);
  pass(graph);
  verify(graph, "the pass");
  INFO(to_string(graph));

  OpCounts counts;
  for (const Node& node : graph.nodes) ++counts[op_name(node.op)];
  CHECK(counts == expected);
  const std::vector<Tensor> after = reference::run(graph, net.example.inputs);
  for (size_t i = 0; i < before.size(); ++i) check_close(after.at(i), before[i]);
}

template <class Kind>
const Node& first_node(const Graph& graph) {
  const auto found = std::ranges::find_if(
      graph.nodes, [](const Node& node) { return std::holds_alternative<Kind>(node.op); });
  REQUIRE(found != graph.nodes.end());
  return *found;
}

Pad pad_pixels(int64_t amount, Fill fill = {}) {
  return {{{}, {}, {amount, amount}, {amount, amount}}, fill};
}

// Each case starts from one input.
struct Passes : Network {
  ValueId x = image({1, 4, 6, 6});

  ValueId indices(const std::vector<int64_t>& list) {
    return b.constant(Tensor::of_integers({std::ssize(list)}, list));
  }
  ValueId normalize(ValueId y) {
    const auto parameter = [&] { return constant({b.shape(y)[1]}, 0.5, 2); };
    return batch_norm(b, y, {parameter(), parameter(), parameter(), parameter()}, 1e-5);
  }
};

TEST_CASE_METHOD(Passes, "remove_dead_nodes frees what no output needs", "[passes]") {
  relu(conv(x, 3, 3));
  check_pass(*this, relu(x), remove_dead_nodes, {{"elementwise", 1}});
  CHECK(graph().values.size() == 2);
}

TEST_CASE_METHOD(Passes, "merge_duplicates", "[passes]") {
  const auto branch = [&](Fill::Kind fill) { return relu(b.add(pad_pixels(1, {fill}), {x})); };
  const ValueId first = branch(Fill::Kind::Reflect);
  SECTION("merges whole chains") {
    check_pass(*this, sum(first, branch(Fill::Kind::Reflect)), merge_duplicates,
               {{"pad", 1}, {"elementwise", 2}});
  }
  SECTION("builds a concat on an earlier one that it extends") {
    const ValueId second = branch(Fill::Kind::Circular);
    output(b.concat({first, second}, 1));
    const ValueId longer = b.concat({first, second, branch(Fill::Kind::Replicate)}, 1);
    check_pass(*this, longer, merge_duplicates, {{"pad", 3}, {"elementwise", 3}, {"concat", 2}});
    CHECK(graph().nodes.back().inputs[0] == graph().outputs[0].value);
  }
  SECTION("tells attributes apart") {
    check_pass(*this, sum(first, branch(Fill::Kind::Circular)), merge_duplicates,
               {{"pad", 2}, {"elementwise", 3}});
  }
}

TEST_CASE_METHOD(Passes, "specialize_ops", "[passes]") {
  const auto check = [&](ValueId y, const OpCounts& expected) {
    check_pass(*this, y, specialize_ops, expected);
  };
  SECTION("a pool over everything is a reduction") {
    const Pool::Kind kind = GENERATE(Pool::Kind::Max, Pool::Kind::Mean);
    check(b.add(Pool{kind, {{.kernel = 6}, {.kernel = 6}}}, {x}), {{"reduce", 1}});
  }
  SECTION("a pool over less stays") {
    check(b.add(Pool{Pool::Kind::Max, {{.kernel = 6}, {.kernel = 5}}}, {x}), {{"pool", 1}});
  }
  SECTION("evenly spaced indices are a slice") {
    check(b.add(Gather{3}, {x, indices({-1, 3, 1})}), {{"slice", 1}});
  }
  SECTION("other constant indices are a resize") {
    check(b.add(Gather{3}, {x, indices({0, 1, 4})}), {{"resize", 1}});
  }
  SECTION("repeated pixels are views") {
    check(upsample(x), {{"reshape", 4}, {"slice", 2}});
  }
  SECTION("an interpolation enlarges the width, and then the height") {
    check(upsample(x, GENERATE(Interpolation::Mode::Linear, Interpolation::Mode::Cubic)), {{"resize", 2}});
    CHECK(b.shape(first_node<Resize>(graph()).output) == Shape{1, 4, 6, 12});
  }
  SECTION("a product with one column is a sum") {
    check(b.add(MatMul{}, {x, constant({1, 1, 6, 1}, -1, 1)}), {{"elementwise", 1}, {"reduce", 1}});
  }
}

TEST_CASE_METHOD(Passes, "fold_upsampling", "[passes]") {
  const auto check = [&](ValueId y, const OpCounts& expected) {
    check_pass(*this, y, fold_upsampling, expected);
  };
  SECTION("folds with every fill") {
    using enum Fill::Kind;
    const Fill::Kind fill = GENERATE(Constant, Replicate, Reflect, Symmetric, Circular);
    check(conv(upsample(x), 3, Conv{same_window(2, 3), {fill}}), {{"pad", 1}, {"conv_transpose", 1}});
  }
  SECTION("folds through a pad") {
    const ValueId padded = b.add(pad_pixels(1, {Fill::Kind::Reflect}), {upsample(x)});
    check(conv(padded, 3, Conv{{{.kernel = 3}, {.kernel = 3}}}), {{"pad", 1}, {"conv_transpose", 1}});
  }
  SECTION("runs a pointwise convolution on the small tensor") {
    check(conv(upsample(x), 3, 1), {{"conv", 1}, {"resize", 1}});
    CHECK(b.shape(first_node<Conv>(graph()).output) == Shape{1, 3, 6, 6});
  }
  SECTION("leaves a mirror that reaches past the edge's repeats") {
    check(conv(upsample(x), 3, Conv{same_window(2, 5), {Fill::Kind::Reflect}}), {{"resize", 1}, {"conv", 1}});
  }
  SECTION("leaves an interpolation") {
    check(conv(upsample(x, Interpolation::Mode::Linear), 3, 3), {{"resize", 1}, {"conv", 1}});
  }
}

TEST_CASE_METHOD(Passes, "lower_transposed_convs makes filters for each phase", "[passes]") {
  const int64_t groups = GENERATE(1, 2);
  const ValueId y = b.add(ConvTranspose{Window(2, {.kernel = 4, .stride = 2, .padding = {1, 1}}), groups},
                          {x, constant({4, 6 / groups, 4, 4}, -1, 1)});
  check_pass(*this, y, lower_transposed_convs,
             {{"pad", 1}, {"conv", 1}, {"reshape", 2}, {"transpose", 1}, {"slice", 1}});
  CHECK(b.shape(first_node<Conv>(graph()).inputs[1]) == Shape{24, 4 / groups, 2, 2});
}

TEST_CASE_METHOD(Passes, "lower_transposed_convs multiplies by no zero tap", "[passes]") {
  const ValueId y =
      b.add(ConvTranspose{Window(2, {.kernel = 3, .stride = 2})}, {x, constant({4, 6, 3, 3}, -1, 1)});
  check_pass(*this, y, lower_transposed_convs,
             {{"pad", 1}, {"slice", 4}, {"conv", 4}, {"concat", 3}, {"reshape", 2}, {"transpose", 1}});
  int64_t weight_count = 0;
  for (const Node& node : graph().nodes) {
    if (std::holds_alternative<Conv>(node.op)) weight_count += element_count(b.shape(node.inputs[1]));
  }
  CHECK(weight_count == 216);
}

TEST_CASE_METHOD(Passes, "simplify_views", "[passes]") {
  const auto check = [&](ValueId y, const OpCounts& expected) {
    check_pass(*this, y, simplify_views, expected);
  };
  SECTION("cancels transposes around an activation") {
    check(b.transpose(relu(b.transpose(x, {0, 2, 3, 1})), {0, 3, 1, 2}), {{"elementwise", 1}});
  }
  SECTION("joins transposes that do not cancel") {
    check(b.transpose(b.transpose(x, {0, 2, 3, 1}), {1, 0, 2, 3}), {{"transpose", 1}});
  }
  SECTION("cancels a shuffle of single pixels") {
    check(depth_to_space(b, x, {1, 1}, BlockOrder::BlockFirst), {});
  }
  SECTION("cancels reshapes") {
    check(b.reshape(b.reshape(x, {12, 12}), {1, 4, 6, 6}), {});
  }
  SECTION("moves a batch norm before a pixel shuffle") {
    const ValueId shuffled = depth_to_space(b, conv(x, 8, 1), {2, 2}, BlockOrder::BlockLast);
    check(normalize(shuffled), {{"conv", 1}, {"elementwise", 1}, {"reshape", 2}, {"transpose", 1}});
    CHECK(first_node<Elementwise>(graph()).inputs[0] == first_node<Conv>(graph()).output);
  }
}

TEST_CASE_METHOD(Passes, "fold_batch_norm", "[passes]") {
  const auto check = [&](ValueId y, const OpCounts& expected) {
    check_pass(*this, y, fold_batch_norm, expected);
  };
  const ValueId y = conv(x, 3, 3);
  SECTION("folds one after another") {
    check(normalize(normalize(y)), {{"conv", 1}});
  }
  SECTION("gives a bias to a convolution without one") {
    const Conv depthwise{.window = same_window(2, 3), .groups = 4};
    check(normalize(b.add(depthwise, {x, b.constant(weights_for(x, 4, depthwise))})), {{"conv", 1}});
  }
  SECTION("leaves a convolution that has another reader") {
    output(y);
    check(normalize(y), {{"conv", 1}, {"elementwise", 1}});
  }
  SECTION("leaves what is not linear") {
    check(normalize(relu(y)), {{"conv", 1}, {"elementwise", 2}});
  }
  SECTION("leaves a shift that differs between pixels") {
    check(sum(y, constant({1, 1, 6, 6}, -1, 1)), {{"conv", 1}, {"elementwise", 1}});
  }
}

TEST_CASE_METHOD(Passes, "split_phases makes a thick convolution of stride 1", "[passes]") {
  const auto check = [&](ValueId y, const Shape& phases, const OpCounts& expected, const Shape& weights) {
    check_pass(
        *this, y, [&](Graph& changed) { split_phases(changed, {{y, phases}}, accept_any_conv); }, expected);
    const Node& node = first_node<Conv>(graph());
    CHECK(b.shape(node.inputs[1]) == weights);
    for (const WindowAxis& axis : std::get<Conv>(node.op).window) CHECK(axis.stride == 1);
  };
  const OpCounts between_shuffles{{"pad", 1}, {"conv", 1}, {"reshape", 4}, {"transpose", 2}};
  SECTION("from the phases of the output") {
    const ValueId y = conv(x, 3, Conv{same_window(2, 5), {Fill::Kind::Reflect}});
    check(y, {2, 2}, between_shuffles, {12, 16, 3, 3});
  }
  SECTION("from the phases of the stride") {
    check(conv(x, 3, Conv{same_window(2, 3, 2)}), {1, 1}, between_shuffles, {3, 16, 2, 2});
  }
}

TEST_CASE_METHOD(Passes, "pool_before_convs", "[passes]") {
  const auto last_op_after = [&](const Op& pool, int64_t kernel) {
    check_pass(*this, b.add(pool, {conv(x, 3, kernel)}), pool_before_convs,
               {{"conv", 1}, {op_name(pool), 1}});
    return op_name(graph().nodes.back().op);
  };
  const Window halves(2, {.kernel = 2, .stride = 2});
  SECTION("moves a mean pool") {
    CHECK(last_op_after(Pool{Pool::Kind::Mean, halves}, 1) == "conv");
  }
  SECTION("moves a global mean") {
    CHECK(last_op_after(Reduce{Reduce::Kind::Mean, {2, 3}}, 1) == "conv");
  }
  SECTION("leaves a max pool") {
    CHECK(last_op_after(Pool{Pool::Kind::Max, halves}, 1) == "pool");
  }
  SECTION("leaves a padded mean") {
    CHECK(last_op_after(Pool{Pool::Kind::Mean, same_window(2, 3, 3)}, 1) == "pool");
  }
  SECTION("leaves windows that overlap") {
    CHECK(last_op_after(Pool{Pool::Kind::Mean, Window(2, {.kernel = 3})}, 1) == "pool");
  }
  SECTION("leaves a wider window") {
    CHECK(last_op_after(Pool{Pool::Kind::Mean, halves}, 3) == "pool");
  }
}

TEST_CASE_METHOD(Passes, "merge_branches", "[passes]") {
  const auto check = [&](ValueId y, const OpCounts& expected) {
    check_pass(*this, y, merge_branches, expected);
  };
  SECTION("puts a small window inside a large one") {
    const int64_t stride = GENERATE(1, 2);
    check(sum(conv(x, 3, Conv{same_window(2, 1, stride)}), conv(x, 3, Conv{same_window(2, 3, stride)})),
          {{"conv", 1}});
  }
  SECTION("finds the branches in a longer sum") {
    const ValueId first = sum(conv(x, 4, 1), x);
    const ValueId second = sum(first, conv(x, 4, 5));
    check(sum(second, conv(x, 4, 3)), {{"conv", 1}, {"elementwise", 1}});
  }
  SECTION("leaves windows of which neither holds the other") {
    const Conv dilated{Window(2, {.kernel = 3, .dilation = 2, .padding = {2, 2}})};
    check(sum(conv(x, 3, 3), conv(x, 3, dilated)), {{"conv", 2}, {"elementwise", 1}});
  }
  SECTION("leaves different fills") {
    const Conv mirrored{same_window(2, 5), {Fill::Kind::Reflect}};
    check(sum(conv(x, 3, 3), conv(x, 3, mirrored)), {{"conv", 2}, {"elementwise", 1}});
  }
}

TEST_CASE_METHOD(Passes, "skip_padding", "[passes]") {
  const auto check = [&](const WindowAxis& axis, const std::vector<int64_t>& cuts, const OpCounts& expected) {
    const ValueId y = conv(x, 3, Conv{{axis, {}}});
    const Stretches stretches{stretches_of(axis, 6, b.shape(y)[2], cuts), stretches_of({}, 6, 6)};
    check_pass(*this, y, [&](Graph& changed) { skip_padding(changed, {{y, stretches}}); }, expected);
  };
  SECTION("drops the taps that never reach the input") {
    check({.kernel = 3, .dilation = 6, .padding = {6, 6}}, {}, {{"conv", 1}});
    CHECK(b.shape(first_node<Conv>(graph()).inputs[1]) == Shape{3, 4, 1, 1});
  }
  SECTION("gives each stretch its own taps") {
    const WindowAxis axis{.kernel = 3, .dilation = 4, .padding = {4, 4}};
    REQUIRE(padding_edges(axis, 6, 6) == std::vector<int64_t>{2, 4});
    check(axis, {2, 4}, {{"slice", 1}, {"conv", 3}, {"concat", 1}});
    CHECK(b.shape(first_node<Conv>(graph()).inputs[1]) == Shape{3, 4, 2, 1});
  }
  SECTION("has no stretch for outputs that see only padding") {
    CHECK(stretches_of({.padding = {2, 0}}, 6, 8, std::vector<int64_t>{2}).empty());
  }
}

TEST_CASE_METHOD(Passes, "wrap_signals puts a signal's taps in rows", "[passes]") {
  const int64_t dilation = GENERATE(1, 3);
  const WindowAxis axis{.kernel = 11, .dilation = dilation, .padding = {5 * dilation, 5 * dilation}};
  const ValueId y = conv(image({2, 4, 50}), 6, Conv{{axis}, {Fill::Kind::Reflect}, 2});
  check_pass(*this, y, [&](Graph& changed) { wrap_signals(changed, {{y, 4}}, accept_any_conv); },
             {{"pad", 2}, {"reshape", 2}, {"slice", 4}, {"concat", 1}, {"conv", 1}});
  CHECK(b.shape(first_node<Conv>(graph()).inputs[1]) == Shape{6, 2, 3, 4});
}

TEST_CASE_METHOD(Passes, "distribute_over_concats", "[passes]") {
  const ValueId joined = b.concat({relu(conv(x, 3, 1)), conv(x, 5, 1)}, 1);
  SECTION("gives each part its share of the operands") {
    check_pass(*this, normalize(joined), distribute_over_concats,
               {{"conv", 2}, {"elementwise", 2}, {"concat", 1}});
    CHECK(op_name(graph().nodes.back().op) == "concat");
  }
  SECTION("stops in a long chain of concats") {
    ValueId chain = joined;
    for (int link = 0; link < 20; ++link) chain = b.concat({chain, conv(x, 1, 1)}, 1);
    check_pass(*this, relu(chain), distribute_over_concats,
               {{"conv", 22}, {"elementwise", 2}, {"concat", 21}});
  }
  SECTION("leaves a concat that has another reader") {
    output(joined);
    check_pass(*this, normalize(joined), distribute_over_concats,
               {{"conv", 2}, {"elementwise", 2}, {"concat", 1}});
    CHECK(op_name(graph().nodes.back().op) == "elementwise");
  }
}

TEST_CASE_METHOD(Passes, "separate_pads", "[passes]") {
  const auto check = [&](ValueId y, const OpCounts& expected) {
    check_pass(*this, y, separate_pads, expected);
    for (const Node& node : graph().nodes) {
      Window window;
      if (const auto* op = std::get_if<Conv>(&node.op)) window = op->window;
      if (const auto* op = std::get_if<Pool>(&node.op)) window = op->window;
      for (const WindowAxis& axis : window) CHECK((axis.padding == Padding{} && axis.overhang == 0));
    }
  };
  SECTION("keeps a mirror of a mirror apart") {
    const Fill mirror{Fill::Kind::Reflect};
    check(conv(b.add(pad_pixels(2, mirror), {x}), 3, Conv{same_window(2, 3), mirror}),
          {{"pad", 2}, {"conv", 1}});
  }
  SECTION("takes out a max pool's padding and overhang") {
    const Window window(2, {.kernel = 3, .stride = 2, .padding = {1, 1}, .overhang = 1});
    check(b.add(Pool{Pool::Kind::Max, window, {Fill::Kind::Ignore}}, {x}), {{"pad", 2}, {"pool", 1}});
  }
  SECTION("divides once for a mean that leaves the padding out") {
    check(b.add(Pool{Pool::Kind::Mean, same_window(2, 3), {Fill::Kind::Ignore}}, {x}),
          {{"pad", 1}, {"pool", 1}, {"elementwise", 1}});
  }
}

TEST_CASE_METHOD(Passes, "fuse_elementwise", "[passes]") {
  const auto check = [&](ValueId y, const OpCounts& expected) {
    check_pass(*this, y, fuse_elementwise, expected);
  };
  SECTION("joins a bias, a residual and an activation") {
    check(relu(sum(conv(x, 4, 3), x)), {{"conv", 1}, {"elementwise", 1}});
    CHECK(first_node<Conv>(graph()).inputs.size() == 2);
  }
  SECTION("joins a value that one expression reads twice") {
    const ValueId twice = sum(x, x);
    check(sum(relu(twice), twice), {{"elementwise", 1}});
  }
  SECTION("keeps a value that is also an output") {
    const ValueId kept = relu(x);
    output(kept);
    check(sum(kept, x), {{"elementwise", 2}});
  }
  SECTION("does not compute a broadcast value again for each element") {
    check(sum(x, relu(image({1, 4, 1, 1}))), {{"elementwise", 2}});
  }
}

}  // namespace
}  // namespace convc::test
