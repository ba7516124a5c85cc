// A function comes out the same in whatever order its arithmetic was asked for.
#include "loop/builder.h"
#include "tests/support/catch.h"

namespace convc::loop {
namespace {

constexpr BufferId in = 0;
constexpr BufferId out = 1;

Function build(const std::function<void(Builder&)>& body) {
  Builder b;
  b.add_buffer({"in", DType::Float32, 1000});
  b.add_buffer({"out", DType::Float32, 1000, true});
  body(b);
  return std::move(b).finish("f", "");
}

// Two operands, evaluated as GCC or as Clang would.
template <class First, class Second>
auto evaluate(bool backwards, First first, Second second) {
  if (!backwards) return std::pair{first(), second()};
  const auto last = second();
  return std::pair{first(), last};
}

Function with_arguments(bool backwards) {
  return build([&](Builder& b) {
    b.repeat("i", 20, [&](const Index& i) {
      const auto [row, column] = evaluate(
          backwards, [&] { return b.table_entry({3, 1, 2}, b.divide(i, 7).quotient); },
          [&] { return b.table_entry({5, 4, 0, 9}, b.minimum(i, 3)); });
      const auto term = [&b](const Index& at, double factor) {
        const Val x = b.named("x", b.load(in, at, 4));
        return x * x.constant(factor);
      };
      const Index at = row + column;
      const auto [left, right] =
          evaluate(backwards, [&] { return term(at, 2); }, [&] { return term(at + 4, 3); });
      b.store(out, i * 4, left - right);
    });
  });
}

TEST_CASE("the order in which arguments are evaluated leaves no trace", "[loop]") {
  const Function forwards = with_arguments(false);
  const Function backwards = with_arguments(true);
  CHECK(forwards.body == backwards.body);
  CHECK(forwards.values == backwards.values);
  CHECK(forwards.integers == backwards.integers);
  CHECK(forwards.tables == backwards.tables);
}

TEST_CASE("named loads come first, and interleaved chains take turns", "[loop]") {
  const Function function = build([](Builder& b) {
    const std::vector<Val> loaded{b.named("d", b.load(in, 0, 1)), b.named("d", b.load(in, 1, 1))};
    std::vector<Val> roots(2);
    b.interleave(2, [&](size_t i) { roots[i] = b.compute(Opcode::Sqrt, {-loaded[i]}); });
    b.store(out, 0, roots[1] - roots[0]);
  });
  // The second chain is read first, so its values are 0 to 2.
  const Block expected{{Define{3, Load{in, 0}}},
                       {Define{0, Load{in, 1}}},
                       {Define{4, Compute{Opcode::Negate, {3}}}},
                       {Define{1, Compute{Opcode::Negate, {0}}}},
                       {Define{5, Compute{Opcode::Sqrt, {4}}}},
                       {Define{2, Compute{Opcode::Sqrt, {1}}}},
                       {Define{6, Compute{Opcode::Subtract, {2, 5}}}},
                       {Store{out, 0, 6}}};
  CHECK(function.body == expected);
}

}  // namespace
}  // namespace convc::loop
