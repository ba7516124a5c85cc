#include "loop/split.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

#include "loop/operands.h"

namespace convc::loop {
namespace {

constexpr int64_t usual_statements = 1000;
constexpr int64_t leeway = 200;
// Only floats are carried, so no cut falls where anything else is alive.
constexpr int64_t cannot_be_carried = int64_t{1} << 32;

// Writes the parts one after another.
class Splitter {
 public:
  explicit Splitter(const Function& flat)
      : flat_(flat), constants_(flat.values.size()), last_uses_(flat.values.size()) {
    // Constants are defined anew in each part that reads them.
    for (const Statement& statement : flat.body) {
      const auto* define = std::get_if<Define>(&statement.kind);
      const auto* constant = define != nullptr ? std::get_if<Constant>(&define->operation) : nullptr;
      if (constant != nullptr) {
        constants_[define->value] = constant;
      } else {
        statements_.push_back(&statement);
      }
    }
    measure_cuts();
  }

  std::vector<Function> run() && {
    for (int64_t first = 0; parts_.empty() || first < std::ssize(statements_);) {
      const int64_t end = end_of_part(first);
      write_part(first, end);
      first = end;
    }
    for (Function& part : parts_) {
      if (carry_floats_ > 0) part.buffers.push_back({"carry", DType::Float32, carry_floats_, true});
    }
    return std::move(parts_);
  }

 private:
  // Walks backwards, so that the first use that it meets is the last.
  void measure_cuts() {
    std::vector<bool> is_used(flat_.integers.size());
    const auto cost_of = [&](ValueId id) {
      const Type type = flat_.values[id].type;
      return type.element == DType::Float32 ? type.lanes : cannot_be_carried;
    };
    cut_costs_.resize(statements_.size() + 1);
    for (int64_t position = std::ssize(statements_) - 1; position >= 0; --position) {
      const Statement& statement = *statements_[position];
      int64_t cost = cut_costs_[position + 1];
      if (const auto* define = std::get_if<Define>(&statement.kind)) cost -= cost_of(define->value);
      if (std::holds_alternative<Let>(statement.kind)) cost -= cannot_be_carried;

      const Operands operands = operands_of(flat_, statement);
      for (const ValueId id : operands.values) {
        if (constants_[id] != nullptr || last_uses_[id] > 0) continue;
        last_uses_[id] = position;
        cost += cost_of(id);
      }
      for (const IntegerId id : operands.integers) {
        if (!is_used[id]) cost += cannot_be_carried;
        is_used[id] = true;
      }
      cut_costs_[position] = cost;
    }
  }

  // Where the fewest floats are alive, and among those places the nearest to the usual length.
  int64_t end_of_part(int64_t first) const {
    const int64_t usual = first + usual_statements;
    if (std::ssize(statements_) <= usual + leeway) return std::ssize(statements_);
    const auto merit = [&](int64_t cut) { return std::pair(cut_costs_[cut], std::abs(cut - usual)); };
    int64_t best = usual;
    for (int64_t cut = usual - leeway; cut <= usual + leeway || cut_costs_[best] >= cannot_be_carried;
         ++cut) {
      if (merit(cut) < merit(best)) best = cut;
    }
    return best;
  }

  void write_part(int64_t first, int64_t end) {
    parts_.push_back({.name = flat_.name, .description = flat_.description, .buffers = flat_.buffers});
    const auto carry = static_cast<BufferId>(flat_.buffers.size());

    local_ids_.clear();
    for (const auto& [id, slot] : std::exchange(slots_, {})) define(id, Load{carry, slot});
    for (int64_t position = first; position < end; ++position) copy(*statements_[position]);

    int64_t floats = 0;
    for (const auto& [id, local] : local_ids_) {
      if (last_uses_[id] < end) continue;
      slots_[id] = floats;
      parts_.back().body.push_back({Store{carry, floats, local}});
      floats += flat_.values[id].type.lanes;
    }
    carry_floats_ = std::max(carry_floats_, floats);
  }

  ValueId define(ValueId id, Operation operation) {
    Function& part = parts_.back();
    const auto local = static_cast<ValueId>(part.values.size());
    part.values.push_back(flat_.values[id]);
    part.body.push_back({Define{local, std::move(operation)}});
    return local_ids_[id] = local;
  }

  ValueId read(ValueId id) { return local_ids_.contains(id) ? local_ids_[id] : define(id, *constants_[id]); }

  Index read(Index index) const {
    for (Index::Term& term : index.terms) term.integer = local_integers_.at(term.integer);
    return index;
  }

  void copy(const Statement& statement) {
    Function& part = parts_.back();
    if (const auto* let = std::get_if<Let>(&statement.kind)) {
      Integer integer = flat_.integers[let->integer];
      if (Index* operand = operand_index(integer)) *operand = read(*operand);
      if (auto* clamped = std::get_if<Clamped>(&integer.definition)) clamped->value = read(clamped->value);
      const auto local = static_cast<IntegerId>(part.integers.size());
      local_integers_[let->integer] = local;
      part.integers.push_back(std::move(integer));
      part.body.push_back({Let{local}});
    } else if (const auto* store = std::get_if<Store>(&statement.kind)) {
      const ValueId value = read(store->value);
      part.body.push_back({Store{store->buffer, read(store->index), value}});
    } else {
      auto [id, operation] = std::get<Define>(statement.kind);
      replace_values(operation, [&](ValueId operand) { return read(operand); });
      if (auto* load = std::get_if<Load>(&operation)) load->index = read(load->index);
      define(id, std::move(operation));
    }
  }

  const Function& flat_;
  std::vector<const Constant*> constants_;    // for each value that is one
  std::vector<const Statement*> statements_;  // all the others
  std::vector<int64_t> last_uses_;            // of each value: a position in statements_
  std::vector<int64_t> cut_costs_;            // the floats that are alive before each statement

  std::vector<Function> parts_;
  std::map<ValueId, ValueId> local_ids_;  // in the latest part
  std::map<IntegerId, IntegerId> local_integers_;
  std::map<ValueId, int64_t> slots_;  // where that part leaves what later ones read
  int64_t carry_floats_ = 0;
};

}  // namespace

std::vector<Function> split(const Function& flat) {
  return Splitter(flat).run();
}

}  // namespace convc::loop
