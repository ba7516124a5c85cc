// Expressions, activations, the ops without a window, and the layers made of several ops. The results of the
// activations and the layers are PyTorch's.
#include <cmath>

#include "graph/activations.h"
#include "graph/layers.h"
#include "tests/graph/net.h"

namespace convc::test {
namespace {

const Expr x = Expr::input(0);
const Expr y = Expr::input(1);

TEST_CASE("an expression holds each step once") {
  CHECK((exp(x) + exp(x)).steps().size() == 3);
  CHECK(x * 2 == x * 2);
  CHECK(x * 2 != 2 * x);
  CHECK(x + nan == x + nan);
  CHECK(x / 0.0 != x / -0.0);
  CHECK((x / 0.0 + x / -0.0).steps().size() == 6);
}

TEST_CASE("substitution equals writing the expression out") {
  CHECK((x - y * 2).substitute(std::vector{y, exp(x)}) == y - exp(x) * 2);
  CHECK((x + y).substitute(std::vector{abs(x), abs(x)}) == abs(x) + abs(x));
  CHECK(y.substitute(std::vector{exp(x), x}) == x);
}

TEST_CASE("expressions as text") {
  CHECK(to_string(max((x + 1) * y, 0.5)) == "max((x0 + 1) * x1, 0.5)");
  CHECK(to_string((x - y) * (x - y)) == "t0 = x0 - x1; t0 * t0");
}

TEST_CASE("primitive functions") {
  struct Row {
    Expr expr;
    Values expected;
  };
  const Row each = GENERATE(values<Row>({
      {-x, {1.5, -0.5, -2.5, nan}},
      {abs(x), {1.5, 0.5, 2.5, nan}},
      {sqrt(x), {nan, 0.7071068, 1.581139, nan}},
      {exp(x), {0.2231302, 1.648721, 12.18249, nan}},
      {log(x), {nan, -0.6931472, 0.9162907, nan}},
      {erf(x), {-0.9661051, 0.5204999, 0.999593, nan}},
      {sin(x), {-0.997495, 0.4794255, 0.5984721, nan}},
      {cos(x), {0.0707372, 0.8775826, -0.8011436, nan}},
      {floor(x), {-2, 0, 2, nan}},
      {ceil(x), {-1, 1, 3, nan}},
      {trunc(x), {-1, 0, 2, nan}},
      {round(x), {-2, 0, 2, nan}},
      {x / y, {-0.75, 1, -2.5, nan}},
      {pow(x, y), {2.25, 0.7071068, 0.4, nan}},
      {max(x, y), {2, 0.5, 2.5, nan}},
      {max(y, x), {2, 0.5, 2.5, nan}},
      {min(x, y), {-1.5, 0.5, -1, nan}},
      {min(y, x), {-1.5, 0.5, -1, nan}},
      {less(x, y), {1, 0, 0, 0}},
      {less_equal(x, y), {1, 1, 0, 0}},
      {equal(x, y), {0, 1, 0, 0}},
      {select(x - y, 7, y), {7, 0.5, 7, 7}},
  }));
  check_op(Elementwise{each.expr}, {row({-1.5, 0.5, 2.5, nan}), row({2, 0.5, -1, 3})}, row(each.expected));
}

TEST_CASE("activations") {
  struct Row {
    std::string_view name;
    Values parameters, expected;
  };
  const std::vector<Row> rows{
      {"identity", {}, {-4, -0.75, 0.25, 2, 7}},
      {"relu", {}, {0, 0, 0.25, 2, 7}},
      {"relu6", {}, {0, 0, 0.25, 2, 6}},
      {"clip", {-1, 3}, {-1, -0.75, 0.25, 2, 3}},
      {"hard_tanh", {}, {-1, -0.75, 0.25, 1, 1}},
      {"leaky_relu", {}, {-0.04, -0.0075, 0.25, 2, 7}},
      {"leaky_relu", {2}, {-8, -1.5, 0.25, 2, 7}},
      {"thresholded_relu", {}, {0, 0, 0, 2, 7}},
      {"elu", {}, {-0.9816844, -0.5276334, 0.25, 2, 7}},
      {"elu", {2}, {-1.963369, -1.055267, 0.25, 2, 7}},
      {"celu", {2}, {-1.729329, -0.6254214, 0.25, 2, 7}},
      {"selu", {}, {-1.725899, -0.927632, 0.2626752, 2.101402, 7.354907}},
      {"gelu", {}, {-0.000126685, -0.1699705, 0.1496766, 1.9545, 7}},
      {"gelu_tanh", {}, {-7.024595e-05, -0.1700394, 0.1496754, 1.954598, 7}},
      {"silu", {}, {-0.07194484, -0.240616, 0.1405441, 1.761594, 6.993623}},
      {"swish", {2}, {-0.001341401, -0.1368191, 0.1556148, 1.964028, 6.999994}},
      {"mish", {}, {-0.07259174, -0.2764947, 0.1695724, 1.943959, 6.999988}},
      {"sigmoid", {}, {0.01798621, 0.3208213, 0.5621765, 0.8807971, 0.9990889}},
      {"log_sigmoid", {}, {-4.01815, -1.136871, -0.5759394, -0.126928, -0.0009114665}},
      {"hard_sigmoid", {}, {0, 0.375, 0.5416667, 0.8333333, 1}},
      {"hard_sigmoid", {0.2, 0.6}, {0, 0.45, 0.65, 1, 1}},
      {"hard_swish", {}, {0, -0.28125, 0.1354167, 1.666667, 7}},
      {"tanh", {}, {-0.9993293, -0.635149, 0.2449187, 0.9640276, 0.9999983}},
      {"softplus", {}, {0.01814993, 0.386871, 0.8259394, 2.126928, 7.000911}},
      {"softplus", {2}, {0.0001677032, 0.1007066, 0.4870385, 2.009075, 7}},
      {"softsign", {}, {-0.8, -0.4285714, 0.2, 0.6666667, 0.875}},
      {"hard_shrink", {}, {-4, -0.75, 0, 2, 7}},
      {"soft_shrink", {}, {-3.5, -0.25, 0, 1.5, 6.5}},
      {"tanh_shrink", {}, {-3.000671, -0.114851, 0.005081338, 1.035972, 6.000002}},
  };
  for (const Row& each : rows) {
    INFO(each.name);
    check_op(Elementwise{activate(each.name, x, each.parameters)}, {row({-4, -0.75, 0.25, 2, 7})},
             row(each.expected));
  }
  for (const Activation& activation : activations()) {
    INFO(activation.name);
    CHECK(std::ranges::count(rows, activation.name, &Row::name) > 0);
  }
  CHECK(find_activation("rellu") == nullptr);
}

TEST_CASE("every activation keeps a NaN, and stays finite on large numbers") {
  for (const Activation& activation : activations()) {
    INFO(activation.name);
    Net net;
    const Tensor got =
        net.run(net.b.elementwise(activate(activation.name, x), {net.input(row({nan, -1e30, 1e30}))}));
    CHECK(std::isnan(got.at(0)));
    CHECK(std::isfinite(got.at(1)));
    CHECK(std::isfinite(got.at(2)));
  }
}

TEST_CASE("elementwise inputs broadcast from their last axes, whatever their types") {
  Net net;
  const ValueId sum =
      net.b.elementwise(x * 10 + y, {net.input(counting({2, 1}, DType::UInt8)), net.input(counting({3}))});
  check_close(net.run(sum), tensor({2, 3}, {11, 12, 13, 21, 22, 23}));
}

TEST_CASE("reductions") {
  using enum Reduce::Kind;
  const Tensor input = tensor({2, 3}, {4, -1, 4, 2, 5, -3});
  check_op(Reduce{Sum, {0}}, {input}, tensor({1, 3}, {6, 4, 1}));
  check_op(Reduce{Mean, {0, 1}}, {input}, tensor({1, 1}, {1.833333}));
  check_op(Reduce{Product, {1}}, {input}, tensor({2, 1}, {-16, -30}));
  check_op(Reduce{Max, {1}}, {input}, tensor({2, 1}, {4, 5}));
  check_op(Reduce{Min, {0}}, {input}, tensor({1, 3}, {2, -1, -3}));
  check_op(Reduce{ArgMax, {1}}, {input}, tensor({2, 1}, {0, 1}, DType::Int64));
  check_op(Reduce{ArgMaxLast, {1}}, {input}, tensor({2, 1}, {2, 1}, DType::Int64));
  check_op(Reduce{Sum, {0, 2}}, {counting({2, 2, 2})}, tensor({1, 2, 1}, {14, 22}));
  check_op(Reduce{Max, {2}}, {row({1, nan, 2})}, row({nan}));
  check_op(Reduce{Min, {2}}, {row({1, nan, 0})}, row({nan}));
  check_op(Reduce{Sum, {0}}, {tensor({2}, {200, 100}, DType::UInt8)}, tensor({1}, {300}));
}

TEST_CASE("ops that move elements keep their type") {
  const DType type = GENERATE(DType::Float32, DType::UInt8, DType::Int8, DType::Int32, DType::Int64);
  const Tensor input = counting({2, 3}, type);
  check_op(Reshape{{3, 1, 2}}, {input}, counting({3, 1, 2}, type));
  check_op(Transpose{{1, 2, 0}}, {counting({2, 2, 2}, type)},
           tensor({2, 2, 2}, {1, 5, 2, 6, 3, 7, 4, 8}, type));
  check_op(Slice{{{1, 3, 0}, {2, 2, -2}}}, {input}, tensor({3, 2}, {6, 4, 6, 4, 6, 4}, type));
  check_op(Pad{{{1, 0}, {0, 1}}, {.value = 9}}, {input},
           tensor({3, 4}, {9, 9, 9, 9, 1, 2, 3, 9, 4, 5, 6, 9}, type));
  check_op(Concat{1}, {input, counting({2, 1}, type)}, tensor({2, 4}, {1, 2, 3, 1, 4, 5, 6, 2}, type));
  check_op(Gather{1}, {input, tensor({2, 2}, {1, -1, 9, -9}, DType::Int32)},
           tensor({2, 2, 2}, {2, 3, 3, 1, 5, 6, 6, 4}, type));
  check_op(Gather{0}, {input, tensor({}, {1}, DType::Int64)}, tensor({3}, {4, 5, 6}, type));
}

TEST_CASE("a type widens to hold what joins it") {
  const Tensor bytes = counting({2}, DType::UInt8);
  check_op(Pad{{{1, 0}}, {.value = -0.5}}, {bytes}, tensor({3}, {-0.5, 1, 2}));
  const auto max_pool = [](int64_t before) {
    return Pool{Pool::Kind::Max, {{.kernel = 2, .padding = {before, 0}}}, {Fill::Kind::Ignore}};
  };
  check_op(max_pool(1), {bytes.reshaped({1, 1, 2})}, counting({1, 1, 2}, DType::UInt8));
  check_op(max_pool(2), {bytes.reshaped({1, 1, 2})}, row({-inf, 1, 2}));
  check_op(Concat{0}, {bytes, tensor({1}, {0.5})}, tensor({3}, {1, 2, 0.5}));
  check_op(Concat{0}, {bytes, tensor({1}, {-7}, DType::Int8)}, tensor({3}, {1, 2, -7}, DType::Int64));
}

TEST_CASE("matrix products") {
  check_op(MatMul{}, {counting({2, 3}), counting({3, 2})}, tensor({2, 2}, {22, 28, 49, 64}));
  check_op(MatMul{}, {counting({2, 1, 1, 2}), counting({1, 2, 2, 1})}, tensor({2, 2, 1, 1}, {5, 11, 11, 25}));
}

TEST_CASE("dense acts on the last axis") {
  Net net;
  const ValueId weights = net.b.constant(counting({2, 3}));
  check_close(net.run(dense(net.b, net.input(counting({3})), weights, {})), tensor({2}, {14, 32}));
  check_close(net.run(dense(net.b, net.input(counting({2, 1, 3})), weights, net.b.constant(counting({2})))),
              tensor({2, 1, 2}, {15, 34, 33, 79}));
}

TEST_CASE("softmax and the normalisations") {
  const Values numbers{1, 2, 4, 8, 3, 5, 0, -2};
  Net net;
  const ValueId matrix = net.input(tensor({2, 4}, numbers));
  SECTION("softmax") {
    check_close(net.run(softmax(net.b, matrix, {0})),
                tensor({2, 4}, {0.1192029, 0.04742587, 0.9820138, 0.9999546, 0.8807971, 0.9525741, 0.01798621,
                                4.539787e-05}));
    check_close(net.run(softmax(net.b, net.input(row({1000, 1000, -inf})), {2, 1})), row({0.5, 0.5, 0}));
  }
  SECTION("log softmax") {
    check_close(net.run(log_softmax(net.b, matrix, {1})),
                tensor({2, 4}, {-7.021474, -6.021474, -4.021474, -0.02147405, -2.133643, -0.1336434,
                                -5.133643, -7.133643}));
  }
  SECTION("layer norm") {
    check_close(net.run(standardize(net.b, matrix, {1}, 0)),
                tensor({2, 4}, {-1.025755, -0.6527534, 0.09325048, 1.585258, 0.557086, 1.299867, -0.557086,
                                -1.299867}));
  }
  SECTION("group norm") {
    check_close(net.run(standardize_groups(net.b, net.input(tensor({1, 4, 2}, numbers)), 2, 0.5)),
                tensor({1, 4, 2}, {-0.9918366, -0.6311687, 0.09016696, 1.532838, 0.5388159, 1.257237,
                                   -0.5388159, -1.257237}));
  }
  SECTION("batch norm") {
    const auto pair = [&](double first, double second) {
      return net.b.constant(tensor({2}, {first, second}));
    };
    const BatchNormParameters parameters{pair(4, -3), pair(10, 20), pair(1, 2), pair(3, 8)};
    check_close(net.run(batch_norm(net.b, net.input(counting({1, 2, 2})), parameters, 1)),
                tensor({1, 2, 2}, {10, 12, 19, 18}));
  }
}

TEST_CASE("depth to space, and back") {
  struct Row {
    BlockOrder order;
    Shape block;
    Tensor expected;
  };
  const Row each = GENERATE(values<Row>({
      {BlockOrder::BlockLast,
       {2, 2},
       tensor({1, 2, 2, 4}, {1, 3, 2, 4, 5, 7, 6, 8, 9, 11, 10, 12, 13, 15, 14, 16})},
      {BlockOrder::BlockFirst,
       {2, 2},
       tensor({1, 2, 2, 4}, {1, 5, 2, 6, 9, 13, 10, 14, 3, 7, 4, 8, 11, 15, 12, 16})},
      {BlockOrder::BlockLast,
       {1, 4},
       tensor({1, 2, 1, 8}, {1, 3, 5, 7, 2, 4, 6, 8, 9, 11, 13, 15, 10, 12, 14, 16})},
  }));
  Net net;
  const Tensor deep = counting({1, 8, 1, 2});
  check_close(net.run(depth_to_space(net.b, net.input(deep), each.block, each.order)), each.expected);
  check_close(net.run(space_to_depth(net.b, net.input(each.expected), each.block, each.order)), deep);
}

TEST_CASE("broadcasting and cropping") {
  Net net;
  check_close(net.run(broadcast_to(net.b, net.input(counting({2, 1})), {2, 2, 2})),
              tensor({2, 2, 2}, {1, 1, 2, 2, 1, 1, 2, 2}));
  check_close(
      net.run(pad_or_crop(net.b, net.input(counting({2, 3})), {{0, -1}, {-1, 2}}, {Fill::Kind::Circular})),
      tensor({1, 4}, {2, 3, 2, 3}));
}

}  // namespace
}  // namespace convc::test
