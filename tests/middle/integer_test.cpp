// The integer form of quantised layers: how it is found, and that it is exact.
#include <algorithm>

#include "graph/integer_weights.h"
#include "graph/quantization.h"
#include "passes/passes.h"
#include "schedule/schedule.h"
#include "tests/graph/net.h"
#include "tests/middle/network.h"
#include "tests/property/harness.h"

namespace convc::test {
namespace {

using Numbers = std::vector<double>;

Tensor filters_of(const Shape& shape, const std::vector<float>& weights) {
  return Tensor::of_floats(shape, weights);
}

TEST_CASE("quantised weights are recovered from their floats", "[integers]") {
  struct Row {
    const char* name;
    std::vector<float> weights;  // two filters
    std::vector<int64_t> integers;
    Numbers scales;
    Numbers shifts;
  };
  const Row row = GENERATE(values<Row>({
      {"one scale", {0.5, -63.5, 1, 0}, {1, -127, 2, 0}, {0.5, 0.5}, {0, 0}},
      {"a scale for each filter", {127, 1, 0.375, -0.125}, {127, 1, 3, -1}, {1, 0.125}, {0, 0}},
      {"the lowest byte", {-128, 127, 1, 1}, {-128, 127, 1, 1}, {1, 1}, {0, 0}},
      {"a zero point", {200, -55, 1, 0}, {127, -128, 1, 0}, {1, 1}, {73, 0}},
      {"a pruned filter", {0, 0, 0.375, -0.125}, {0, 0, 3, -1}, {0.125, 0.125}, {0, 0}},
      {"zeros", {0, 0, 0, 0}, {0, 0, 0, 0}, {1, 1}, {0, 0}},
  }));
  INFO(row.name);
  const IntegerWeights found =
      as_integers(filters_of({2, 2}, row.weights)).value_or(IntegerWeights{Tensor(DType::Int8, {})});
  CHECK(found.integers.integers() == row.integers);
  CHECK(found.scales == row.scales);
  CHECK(found.shifts == row.shifts);
}

TEST_CASE("weights that need more than 8 bits stay floats", "[integers]") {
  CHECK_FALSE(as_integers(filters_of({1, 3}, {200, -56, 1})));
  CHECK_FALSE(as_integers(filters_of({1, 2}, {1, 0.333F})));
}

struct Quantized : Network {
  // Each element is the type's lowest or its highest, where a saturating multiply would go wrong.
  Tensor extremes(DType type, const Shape& shape) {
    const Tensor draws = uniform(shape, -1, 3);
    Tensor bytes(type, shape);
    for (int64_t i = 0; i < bytes.size(); ++i) bytes.set(i, draws.at(i) < 0 ? -1000 : 1000);
    return bytes;
  }

  ValueId integer_conv(ValueId x, int64_t filters, const Conv& op) {
    const Shape shape = weights_for(x, filters, op).shape();
    const ValueId weights = b.constant(extremes(DType::Int8, shape));
    return b.add(op, {x, dequantize(b, weights, {DType::Int8})});
  }
};

TEST_CASE_METHOD(Quantized, "tensors stay bytes between quantised layers", "[integers]") {
  const Quantization inner{DType::Int8, 512, -128};
  const auto requantized = [&](ValueId y) { return dequantize(b, quantize(b, y, inner), inner); };
  const ValueId x = dequantize(b, input(extremes(DType::UInt8, {1, 4, 6, 6})), {DType::UInt8, 0.5, 3});
  const ValueId first = requantized(relu(integer_conv(x, 8, {same_window(2, 3)})));
  const ValueId pooled =
      requantized(b.add(Pool{Pool::Kind::Max, same_window(2, 3), {Fill::Kind::Ignore}}, {first}));
  const ValueId joined = requantized(b.concat({first, pooled}, 1));
  output(quantize(b, integer_conv(joined, 4, {same_window(2, 1)}), inner));

  std::vector<std::string> epilogues;
  CompileOptions options{.target = native_with_lanes(8)};
  options.on_schedule = [&](const Schedule& schedule) {
    for (const Step& step : schedule.steps) {
      CHECK(is_byte(schedule.storages[step.output.storage].element));
      if (weights_of(step.algorithm) != nullptr) epilogues.push_back(to_string(step.epilogue));
    }
  };
  compile(graph(), options);
  CHECK(epilogues == std::vector<std::string>{"saturate((float32(x0) + x1) * 0.0009765625, -128, -128, 127)",
                                              "saturate(float32(x0) + x1, -128, -128, 127)"});
}

TEST_CASE_METHOD(Quantized, "a dequantised zero is exactly zero", "[integers]") {
  Tensor bytes(DType::UInt8, {2});
  bytes.set(0, 77);
  bytes.set(1, 78);
  const ValueId x = dequantize(b, input(bytes), {DType::UInt8, 0.1, 77});
  output(quantize(b, b.elementwise(equal(Expr::input(0), 0), {x}), {DType::UInt8}));
  const std::vector<Tensor> results = run_compiled(example, {.target = native_with_lanes(8)}, Backend::Llvm);
  CHECK(results[0].integers() == std::vector<int64_t>{1, 0});
}

TEST_CASE_METHOD(Quantized, "integer convolutions are exact", "[integers]") {
  struct Row {
    IntegerDot dot;
    int lanes;
    Shape input;
    const char* algorithm;
  };
  const IntegerDot words{2, DType::Int16};
  const Row row = GENERATE_COPY(values<Row>({
      {words, 8, {1, 40, 9, 11}, "integer winograd F(2x2, 3x3)"},
      {words, 4, {2, 48, 7, 8}, "integer winograd F(2x2, 3x3)"},
      {words, 16, {1, 56, 12, 13}, "integer winograd F(2x2, 3x3)"},
      {words, 8, {1, 3, 9, 11}, "integer direct"},
      {{4, DType::UInt8}, 16, {1, 19, 5, 7}, "integer direct"},
      {{4, DType::Int8}, 4, {1, 19, 5, 7}, "integer direct"},
      {{1, DType::Int16}, 4, {1, 19, 5, 7}, "integer direct"},
  }));
  const DType type = GENERATE(DType::UInt8, DType::Int8);
  const int threads = type == DType::Int8 ? 2 : 1;
  INFO(row.algorithm << ", " << row.lanes << " lanes, " << traits(type).name);
  const ValueId x = dequantize(b, input(extremes(type, row.input)), {type, 1, 5});
  output(integer_conv(x, 67, {same_window(2, 3)}));

  CompileOptions options{.target = native_with_lanes(row.lanes), .threads = threads};
  options.target.dot = row.dot;
  std::string steps;
  options.on_schedule = [&](const Schedule& schedule) { steps = to_string(schedule); };
  const Backend backend = row.lanes == 8 && threads == 1 ? Backend::Cpp : Backend::Llvm;
  CHECK(run_compiled(example, options, backend) == reference::run(graph(), example.inputs));
  CHECK(steps.find(row.algorithm) != std::string::npos);
}

}  // namespace
}  // namespace convc::test
