#include "backend/cpp/uses.h"

#include <algorithm>
#include <ranges>
#include <variant>

#include "loop/operands.h"

namespace convc::cpp_backend {
namespace {

// One walk from the last statement to the first. A statement is live if it writes memory, or if what it
// defines is read later, or was read in the walk before: a loop reads a variable ahead of its assignment.
class Walk {
 public:
  Walk(const loop::Function& function, bool with_prefetches, const Uses& before)
      : function_(function), with_prefetches_(with_prefetches), before_(before), uses_(none(function)) {
    count(function.body);
  }

  static Uses none(const loop::Function& function) {
    return {std::vector<int>(function.values.size()), std::vector<int>(function.integers.size()),
            std::vector<int>(function.buffers.size()), std::vector<int>(function.tables.size())};
  }

  const Uses& uses() const { return uses_; }

 private:
  bool is_live(loop::ValueId id) const { return uses_.values[id] > 0 || before_.values[id] > 0; }

  bool is_live(const loop::Statement& statement) const {
    if (const auto* let = std::get_if<loop::Let>(&statement.kind)) return uses_.integers[let->integer] > 0;
    if (const auto* define = std::get_if<loop::Define>(&statement.kind)) return is_live(define->value);
    if (const auto* assign = std::get_if<loop::Assign>(&statement.kind)) return is_live(assign->variable);
    return with_prefetches_ || !std::holds_alternative<loop::Prefetch>(statement.kind);
  }

  void count(const loop::Block& block) {
    for (const loop::Statement& statement : std::views::reverse(block)) {
      const auto* loop = std::get_if<loop::Loop>(&statement.kind);
      if (loop != nullptr && loop->shared) ++uses_.share;
      if (const loop::Block* body = get_body(statement)) count(*body);
      if (is_live(statement)) count_operands(statement);
    }
  }

  void count_operands(const loop::Statement& statement) {
    loop::Operands operands = loop::operands_of(function_, statement);
    if (const auto* define = std::get_if<loop::Define>(&statement.kind)) {
      operands.values = printed_operands(function_, define->operation);
    }
    for (const loop::ValueId value : operands.values) ++uses_.values[value];
    for (const loop::BufferId buffer : operands.buffers) ++uses_.buffers[buffer];
    for (const int table : operands.tables) ++uses_.tables[table];
    for (const loop::IntegerId integer : operands.integers) {
      ++uses_.integers[integer];
      if (std::holds_alternative<loop::Share>(function_.integers[integer].definition)) ++uses_.share;
    }
  }

  const loop::Function& function_;
  bool with_prefetches_;
  const Uses& before_;
  Uses uses_;
};

}  // namespace

Uses count_uses(const loop::Function& function, bool with_prefetches) {
  Uses uses = Walk::none(function);
  while (true) {
    Uses next = Walk(function, with_prefetches, uses).uses();
    if (next == uses) return next;
    uses = std::move(next);
  }
}

bool picks_an_extreme(const loop::Select& select) {
  return select.comparison == loop::Comparison::Less &&
         std::minmax(select.left, select.right) == std::minmax(select.then, select.otherwise);
}

std::vector<loop::ValueId> printed_operands(const loop::Function& function,
                                            const loop::Operation& operation) {
  const auto* select = std::get_if<loop::Select>(&operation);
  if (select != nullptr && picks_an_extreme(*select)) return {select->otherwise, select->then};
  const auto* shuffle = std::get_if<loop::Shuffle>(&operation);
  if (shuffle != nullptr && shuffle->picks.size() == 1) {
    const bool picks_from_first = shuffle->picks[0] < function.values[shuffle->first].type.lanes;
    return {picks_from_first ? shuffle->first : shuffle->second};
  }
  return loop::operands_of(operation).values;
}

}  // namespace convc::cpp_backend
