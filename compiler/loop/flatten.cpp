#include "loop/flatten.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "loop/operands.h"
#include "loop/prune.h"
#include "loop/range.h"
#include "support/error.h"
#include "support/overloaded.h"

namespace convc::loop {
namespace {

class Flattener {
 public:
  Flattener(const Function& function, std::span<const std::span<const float>> contents, bool keeps_bits)
      : function_(function),
        contents_(contents),
        keeps_bits_(keeps_bits),
        integers_(function.integers.size()),
        values_(function.values.size()) {}

  FlatFunction run() && {
    ensure(function_.shares == 1, "a function with shares is not unrolled");
    flat_.name = function_.name;
    flat_.description = function_.description;
    execute(function_.body);
    remove_unused(flat_);
    return {std::move(flat_), std::move(sources_)};
  }

 private:
  // ---- Addresses ----

  // It is a constant, unless it comes from the data.
  Index evaluate(const Index& index) const {
    Index result = index.constant;
    for (const auto& [integer, factor] : index.terms) result += integers_[integer] * factor;
    return result;
  }

  int64_t evaluate(const Integer& integer, int64_t operand) const {
    const auto visitor = Overloaded{
        [&](const Quotient& quotient) { return operand / quotient.divisor; },
        [&](const Remainder& remainder) { return operand % remainder.divisor; },
        [&](const Minimum& minimum) { return std::min(operand, minimum.limit); },
        [&](const TableEntry& entry) -> int64_t { return function_.tables[entry.table][operand]; },
        [](const auto&) -> int64_t { throw InternalError("this integer has no operand"); },
    };
    return std::visit(visitor, integer.definition);
  }

  // Buffers that nothing uses any more are left out.
  BufferId buffer_for(BufferId original) {
    auto known = std::ranges::find(sources_, original);
    if (known == sources_.end()) {
      known = sources_.insert(known, original);
      flat_.buffers.push_back(function_.buffers[original]);
    }
    return static_cast<BufferId>(known - sources_.begin());
  }

  // ---- Values ----

  ValueId define(Value value, Operation operation) {
    const auto id = static_cast<ValueId>(flat_.values.size());
    numbers_.push_back(number_of(operation));
    if (numbers_.back()) value.name.clear();  // it reads best as a number
    flat_.values.push_back({std::move(value.name), value.type});
    flat_.body.push_back({Define{id, std::move(operation)}});
    return id;
  }

  // The number that the result is known to equal in every lane.
  std::optional<float> number_of(const Operation& operation) const {
    if (const auto* constant = std::get_if<Constant>(&operation)) return static_cast<float>(constant->value);
    const std::vector<ValueId> operands = operands_of(operation).values;
    if (operands.empty() || std::holds_alternative<Select>(operation)) return std::nullopt;
    const auto* compute = std::get_if<Compute>(&operation);
    const Opcode opcode = compute != nullptr ? compute->opcode : Opcode::Join;
    const std::optional<float> first = numbers_[operands.front()];
    const std::optional<float> last = numbers_[operands.back()];
    if (opcode == Opcode::Multiply && first && last) return *first * *last;
    const bool all_equal = std::ranges::all_of(operands, [&](ValueId id) { return numbers_[id] == first; });
    return (opcode == Opcode::Broadcast || opcode == Opcode::Join) && all_equal ? first : std::nullopt;
  }

  ValueId constants(const Value& value, std::span<const float> lanes) {
    if (lanes.size() == 1) return define(value, Constant{lanes[0]});
    Compute join{Opcode::Join};
    for (const float lane : lanes) join.operands.push_back(define({}, Constant{lane}));
    return define(value, std::move(join));
  }

  ValueId load(const Value& value, const Load& load) {
    const Index index = evaluate(load.index);
    const std::span<const float> known = contents_[load.buffer];
    // Integer weights stay in their table.
    if (known.empty() || !index.is_constant() || value.type.element != DType::Float32)
      return define(value, Load{buffer_for(load.buffer), index});
    return constants(value, known.subspan(index.constant, value.type.lanes));
  }

  bool may_drop(ValueId term) const { return !keeps_bits_ && numbers_[term] == 0.0F; }

  ValueId add(const Value& value, ValueId a, ValueId b) {
    if (may_drop(a)) return b;
    return may_drop(b) ? a : define(value, Compute{Opcode::Add, {a, b}});
  }

  ValueId multiply_add(const Value& value, ValueId a, ValueId b, ValueId sum) {
    for (const auto& [x, tap] : {std::pair(a, b), std::pair(b, a)}) {
      if (may_drop(tap)) return sum;
      if (numbers_[tap] == 1.0F) return add(value, sum, x);
      if (numbers_[tap] != -1.0F) continue;
      return define(value,
                    may_drop(sum) ? Compute{Opcode::Negate, {x}} : Compute{Opcode::Subtract, {sum, x}});
    }
    return define(
        value, may_drop(sum) ? Compute{Opcode::Multiply, {a, b}} : Compute{Opcode::MultiplyAdd, {a, b, sum}});
  }

  // `then` if the scalar condition is nonzero. It masks bits, since a C++ compiler would turn a select into a
  // branch, move the arithmetic of `then` into it, and keep all that this reads on the stack.
  ValueId blend(const Value& value, ValueId condition, ValueId then, ValueId otherwise) {
    const Value bits{.type = {DType::Int32, value.type.lanes}};
    const auto apply = [&](Opcode opcode, std::vector<ValueId> operands) {
      return define(bits, Compute{opcode, std::move(operands)});
    };
    const ValueId zero = define({}, Constant{0});
    const ValueId minus_one = define({}, Constant{-1});
    const ValueId truth = define({}, Select{Comparison::NotEqual, condition, zero, minus_one, zero});
    const ValueId mask =
        apply(Opcode::Broadcast, {define({.type = {DType::Int32}}, Compute{Opcode::Convert, {truth}})});
    const ValueId then_bits = apply(Opcode::Reinterpret, {then});
    const ValueId other_bits = apply(Opcode::Reinterpret, {otherwise});
    const ValueId changes = apply(Opcode::And, {apply(Opcode::Xor, {then_bits, other_bits}), mask});
    return define(value, Compute{Opcode::Reinterpret, {apply(Opcode::Xor, {other_bits, changes})}});
  }

  ValueId compute(const Value& value, Operation operation) {
    if (const auto* loaded = std::get_if<Load>(&operation)) return load(value, *loaded);
    replace_values(operation, [&](ValueId id) { return values_[id]; });
    if (const auto* arithmetic = std::get_if<Compute>(&operation)) {
      const std::vector<ValueId>& x = arithmetic->operands;
      const bool is_float = value.type.element == DType::Float32;
      if (arithmetic->opcode == Opcode::Copy) return x[0];
      if (is_float && arithmetic->opcode == Opcode::Add) return add(value, x[0], x[1]);
      if (is_float && arithmetic->opcode == Opcode::MultiplyAdd) return multiply_add(value, x[0], x[1], x[2]);
      // A sum may start with a plain product, which is a term like the others.
      if (is_float && arithmetic->opcode == Opcode::Multiply && !keeps_bits_)
        return multiply_add(value, x[0], x[1], define(value, Constant{0}));
    }
    return define(value, std::move(operation));
  }

  // ---- Statements ----

  void execute(const Block& block) {
    for (const Statement& statement : block)
      std::visit([&](const auto& kind) { this->execute(kind); }, statement.kind);
  }

  void execute(const Let& let) {
    Integer integer = function_.integers[let.integer];
    if (Index* operand = operand_index(integer)) {
      *operand = evaluate(*operand);
      if (operand->is_constant()) {
        integers_[let.integer] = evaluate(integer, operand->constant);
        return;
      }
    }
    ensure(!std::holds_alternative<TableEntry>(integer.definition), "no table is indexed by data");
    if (auto* clamped = std::get_if<Clamped>(&integer.definition)) clamped->value = values_[clamped->value];
    const auto id = static_cast<IntegerId>(flat_.integers.size());
    flat_.integers.push_back(std::move(integer));
    flat_.body.push_back({Let{id}});
    integers_[let.integer] = Index::of(id);
  }

  void execute(const Define& define) {
    values_[define.value] = compute(function_.values[define.value], define.operation);
  }

  // The name keeps the value on a line of its own, so that the sums of a tile still take turns.
  void execute(const Assign& assign) {
    const ValueId id = values_[assign.value];
    values_[assign.variable] = id;
    std::string& name = flat_.values[id].name;
    if (name.empty() && !numbers_[id]) name = function_.values[assign.variable].name;
  }

  void execute(const Store& store) {
    flat_.body.push_back({Store{buffer_for(store.buffer), evaluate(store.index), values_[store.value]}});
  }

  void execute(const Loop& loop) {
    const int64_t count = turns_of(function_, loop);
    for (int64_t turn = 0; turn < count; ++turn) {
      integers_[loop.counter] = turn;
      execute(loop.body);
    }
  }

  // The body always runs, and each variable that it assigned then selects between its two values.
  void execute(const If& branch) {
    const ValueId condition = values_[branch.condition];
    const std::vector<ValueId> before = values_;
    execute(branch.body);
    for (size_t id = 0; id < values_.size(); ++id) {
      const Value& variable = function_.values[id];
      if (!variable.is_variable || values_[id] == before[id]) continue;
      // A variable that is local to the body has no earlier value, but nothing reads its blend either.
      values_[id] = blend(variable, condition, values_[id], before[id]);
    }
  }

  static void execute(const Prefetch& /*prefetch*/) {}
  static void execute(const Call& /*call*/) { throw InternalError("a function that calls is not unrolled"); }

  const Function& function_;
  std::span<const std::span<const float>> contents_;
  bool keeps_bits_;
  std::vector<Index> integers_;  // what each of the original's stands for at present
  std::vector<ValueId> values_;  // likewise
  Function flat_;
  std::vector<BufferId> sources_;
  std::vector<std::optional<float>> numbers_;  // for each of the flat function's values
};

}  // namespace

FlatFunction flatten(const Function& function, std::span<const std::span<const float>> contents,
                     bool keeps_bits) {
  return Flattener(function, contents, keeps_bits).run();
}

}  // namespace convc::loop
