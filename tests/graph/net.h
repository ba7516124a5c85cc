// A graph under construction with the tensors for its inputs, and short ways to write and check tensors.
#pragma once

#include <limits>
#include <numeric>
#include <string>
#include <vector>

#include "graph/builder.h"
#include "graph/compare.h"
#include "graph/reference/reference.h"
#include "tests/support/catch.h"

namespace convc::test {

constexpr double inf = std::numeric_limits<double>::infinity();
constexpr double nan = std::numeric_limits<double>::quiet_NaN();

using Values = std::vector<double>;

inline Tensor tensor(const Shape& shape, const Values& values, DType type = DType::Float32) {
  Tensor result(type, shape);
  ensure(result.size() == std::ssize(values), "a test lists every element");
  for (int64_t i = 0; i < result.size(); ++i) result.set(i, values[i]);
  return result;
}

inline Tensor row(const Values& values) {
  return tensor({1, 1, std::ssize(values)}, values);
}

// 1, 2, 3, ...
inline Tensor counting(const Shape& shape, DType type = DType::Float32) {
  Values values(element_count(shape));
  std::iota(values.begin(), values.end(), 1);
  return tensor(shape, values, type);
}

// Expected values are written to seven digits.
inline void check_close(const Tensor& got, const Tensor& want) {
  const Comparison comparison = compare(got, want, {.relative = 1e-6, .absolute = 0});
  INFO(to_string(comparison));
  CHECK(comparison.passed());
}

struct Net {
  Graph graph;
  GraphBuilder b{graph};
  std::vector<Tensor> inputs;

  ValueId input(const Tensor& values) {
    inputs.push_back(values);
    return declare(values.shape(), values.type());
  }

  // An input of a graph that is never run.
  ValueId declare(const Shape& shape, DType type = DType::Float32) { return b.input({"x", type, shape}); }

  ValueId zeros(const Shape& shape) { return b.constant(Tensor(DType::Float32, shape)); }

  Tensor run(ValueId result) {
    b.output("y", result);
    verify(graph, "the test");
    return reference::run(graph, inputs).back();
  }
};

// Checks the op twice: with its first input known only at run time, and folded.
inline void check_op(const Op& op, const std::vector<Tensor>& tensors, const Tensor& want) {
  INFO(to_string(op));
  Net net;
  std::vector<ValueId> inputs;
  inputs.reserve(tensors.size());
  for (const Tensor& each : tensors) inputs.push_back(net.b.constant(each));
  const Tensor* folded = net.b.constant_of(net.b.add(op, inputs));
  REQUIRE(folded != nullptr);
  check_close(*folded, want);

  inputs[0] = net.input(tensors[0]);
  check_close(net.run(net.b.add(op, inputs)), want);
}

}  // namespace convc::test
