// What a statement reads, for the code that follows uses through a function.
#pragma once

#include <functional>
#include <vector>

#include "loop/ir.h"

namespace convc::loop {

// Each is listed as often as it is named, and in order.
struct Operands {
  std::vector<ValueId> values;
  std::vector<IntegerId> integers;
  std::vector<BufferId> buffers;  // those that are written, too
  std::vector<int> tables;
};

Operands operands_of(const Operation& operation);

// An Assign does not read its variable, and the operands of a Loop or an If leave out those of its body.
Operands operands_of(const Function& function, const Statement& statement);

// The index that an integer is computed from, or null if it has none.
Index* operand_index(Integer& integer);

// Has the operation read `replacement(value)` in the place of each value, in order.
void replace_values(Operation& operation, const std::function<ValueId(ValueId)>& replacement);

}  // namespace convc::loop
