// What each kind of statement reads.
#include "loop/operands.h"

#include "tests/support/catch.h"

namespace convc::loop {
namespace {

TEST_CASE("a statement's operands are listed in order", "[loop]") {
  struct Row {
    std::string name;
    Statement statement;
    Operands expected;
  };
  const Index index = Index::of(0) * 4 + Index::of(1) + 9;
  const Function function{.integers = {{"i", Counter{4}},
                                       {"j", Counter{4}},
                                       {"outer", Quotient{index, 3}},
                                       {"source", TableEntry{5, index}},
                                       {"row", Clamped{6, 8}}}};
  const Statement store{Store{2, index, 7}};
  const std::vector<Row> rows = {
      {"quotient", {Let{2}}, {.integers = {0, 1}}},
      {"table entry", {Let{3}}, {.integers = {0, 1}, .tables = {5}}},
      {"clamp", {Let{4}}, {.values = {6}}},
      {"load", {Define{9, Load{2, index}}}, {.integers = {0, 1}, .buffers = {2}}},
      {"arithmetic", {Define{9, Compute{Opcode::MultiplyAdd, {4, 4, 3}}}}, {.values = {4, 4, 3}}},
      {"select", {Define{9, Select{Comparison::Less, 1, 2, 3, 4}}}, {.values = {1, 2, 3, 4}}},
      {"shuffle", {Define{9, Shuffle{1, 2, {0}}}}, {.values = {1, 2}}},
      {"assignment", {Assign{8, 7}}, {.values = {7}}},
      {"store", store, {.values = {7}, .integers = {0, 1}, .buffers = {2}}},
      {"loop", {Loop{0, false, {store}}}, {}},
      {"call",
       {Call{.arguments = {{3, index}, {2, Index::of(1)}}}},
       {.integers = {0, 1, 1}, .buffers = {3, 2}}},
  };
  for (const Row& row : rows) {
    INFO(row.name);
    const Operands operands = operands_of(function, row.statement);
    CHECK(operands.values == row.expected.values);
    CHECK(operands.integers == row.expected.integers);
    CHECK(operands.buffers == row.expected.buffers);
    CHECK(operands.tables == row.expected.tables);
  }
}

}  // namespace
}  // namespace convc::loop
