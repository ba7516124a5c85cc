// A stream's ports and histories keep the bits that a float32 would lose.
#include <utility>
#include <vector>

#include "graph/reference/reference.h"
#include "tests/stream/player.h"
#include "tests/support/catch.h"

namespace convc::test {
namespace {

TEST_CASE("a stream delays integers and float64 exactly") {
  const DType type = GENERATE(DType::Int32, DType::Int64, DType::Float64);
  const DType port_type = type == DType::Float64 ? DType::Int64 : type;
  constexpr int64_t frame_count = 24;
  Example example{{.name = "delay"}, {Tensor(port_type, {1, 3, frame_count})}};
  for (int64_t i = 0; i < example.inputs[0].size(); ++i)
    example.inputs[0].set(i, static_cast<double>(1'000'000'007 - i * i));

  // y[t] = x[t] + (x[t - 5] + 16777217), where x is 0 before the signal.
  GraphBuilder b(example.graph);
  const ValueId x = b.cast(b.input({"x", port_type, example.inputs[0].shape()}), type);
  const ValueId padded = b.add(Pad{{{}, {}, {5, 0}}}, {x});
  const ValueId shifted = b.elementwise(Expr::input(0, type) + 16777217, {padded}, type);
  const Expr sum = Expr::input(0, type) + Expr::input(1, type);
  b.output("y", b.cast(b.elementwise(sum, {x, b.slice(shifted, 2, {0, frame_count})}, type), port_type));

  const std::vector<int64_t> expected = reference::run(example.graph, example.inputs)[0].integers();
  REQUIRE(expected[0] == 1'016'777'224);
  for (const auto& [target, backend] : {std::pair{"native", Backend::Llvm}, {"generic", Backend::Cpp}}) {
    INFO(target);
    Player player(example.graph, stream_options(2, target), backend);
    CHECK(player.step_through(example.inputs)[0].integers() == expected);
    CHECK(player.process(example.inputs, [] { return 7; })[0].integers() == expected);
  }
}

}  // namespace
}  // namespace convc::test
