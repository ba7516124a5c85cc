#include "loop/operands.h"

#include <algorithm>
#include <utility>

#include "support/overloaded.h"

namespace convc::loop {
namespace {

Operands with_index(const Index& index, Operands operands = {}) {
  for (const Index::Term& term : index.terms) operands.integers.push_back(term.integer);
  return operands;
}

Operands operands_of_integer(const Integer& integer) {
  const auto visitor = Overloaded{
      [](const Counter&) { return Operands{}; },
      [](const Share&) { return Operands{}; },
      [](const Quotient& quotient) { return with_index(quotient.dividend); },
      [](const Remainder& remainder) { return with_index(remainder.dividend); },
      [](const Minimum& minimum) { return with_index(minimum.index); },
      [](const TableEntry& entry) { return with_index(entry.position, {.tables = {entry.table}}); },
      [](const Clamped& clamped) { return Operands{.values = {clamped.value}}; },
  };
  return std::visit(visitor, integer.definition);
}

Operands operands_of_call(const Call& call) {
  Operands operands;
  for (const auto& [buffer, offset] : call.arguments) {
    operands.buffers.push_back(buffer);
    operands = with_index(offset, std::move(operands));
  }
  return operands;
}

}  // namespace

Operands operands_of(const Operation& operation) {
  const auto visitor = Overloaded{
      [](const Constant&) { return Operands{}; },
      [](const Load& load) { return with_index(load.index, {.buffers = {load.buffer}}); },
      [](const Compute& compute) { return Operands{.values = compute.operands}; },
      [](const Select& select) {
        return Operands{.values = {select.left, select.right, select.then, select.otherwise}};
      },
      [](const Shuffle& shuffle) { return Operands{.values = {shuffle.first, shuffle.second}}; },
  };
  return std::visit(visitor, operation);
}

Operands operands_of(const Function& function, const Statement& statement) {
  const auto visitor = Overloaded{
      [&](const Let& let) { return operands_of_integer(function.integers[let.integer]); },
      [](const Define& define) { return operands_of(define.operation); },
      [](const Assign& assign) { return Operands{.values = {assign.value}}; },
      [](const Store& store) {
        return with_index(store.index, {.values = {store.value}, .buffers = {store.buffer}});
      },
      [](const Prefetch& prefetch) { return with_index(prefetch.index, {.buffers = {prefetch.buffer}}); },
      [](const Loop&) { return Operands{}; },
      [](const If& branch) { return Operands{.values = {branch.condition}}; },
      [](const Call& call) { return operands_of_call(call); },
  };
  return std::visit(visitor, statement.kind);
}

Index* operand_index(Integer& integer) {
  const auto visitor = Overloaded{
      [](Counter&) -> Index* { return nullptr; },
      [](Share&) -> Index* { return nullptr; },
      [](Quotient& quotient) { return &quotient.dividend; },
      [](Remainder& remainder) { return &remainder.dividend; },
      [](Minimum& minimum) { return &minimum.index; },
      [](TableEntry& entry) { return &entry.position; },
      [](Clamped&) -> Index* { return nullptr; },
  };
  return std::visit(visitor, integer.definition);
}

void replace_values(Operation& operation, const std::function<ValueId(ValueId)>& replacement) {
  const auto replace = [&](auto&... values) { ((values = replacement(values)), ...); };
  const auto visitor = Overloaded{
      [](Constant&) {},
      [](Load&) {},
      [&](Compute& compute) { std::ranges::for_each(compute.operands, replace); },
      [&](Select& select) { replace(select.left, select.right, select.then, select.otherwise); },
      [&](Shuffle& shuffle) { replace(shuffle.first, shuffle.second); },
  };
  std::visit(visitor, operation);
}

}  // namespace convc::loop
