#include "loop/prune.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "loop/operands.h"

namespace convc::loop {
namespace {

// Walks backwards, so that every use of a definition has been seen by the time it is reached.
class Pruner {
 public:
  explicit Pruner(const Function& function)
      : function_(function), used_integers_(function.integers.size()), used_values_(function.values.size()) {}

  void prune(Block& block) {
    Block kept;
    for (Statement& statement : std::views::reverse(block)) {
      if (is_unused(statement)) continue;
      if (Block* body = get_body(statement)) prune(*body);
      use_operands(statement);
      kept.push_back(std::move(statement));
    }
    std::ranges::reverse(kept);
    block = std::move(kept);
  }

 private:
  bool is_unused(const Statement& statement) const {
    if (const auto* let = std::get_if<Let>(&statement.kind)) return !used_integers_[let->integer];
    if (const auto* define = std::get_if<Define>(&statement.kind)) return !used_values_[define->value];
    return false;
  }

  void use_operands(const Statement& statement) {
    const Operands operands = operands_of(function_, statement);
    for (const IntegerId integer : operands.integers) used_integers_[integer] = true;
    for (const ValueId value : operands.values) used_values_[value] = true;
    // Every Assign stays, so its variable must be defined.
    if (const auto* assign = std::get_if<Assign>(&statement.kind)) used_values_[assign->variable] = true;
  }

  const Function& function_;
  std::vector<bool> used_integers_;
  std::vector<bool> used_values_;
};

}  // namespace

void remove_unused(Function& function) {
  Pruner(function).prune(function.body);
}

}  // namespace convc::loop
