#include "loop/order.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "loop/operands.h"
#include "support/overloaded.h"

namespace convc::loop {
namespace {

// Gives things new numbers, in the order in which they are added.
class Numbering {
 public:
  explicit Numbering(size_t count) : numbers_(count, -1) {}

  bool has(int id) const { return numbers_[id] >= 0; }
  int operator()(int id) const { return numbers_[id]; }

  void add(int id) {
    if (has(id)) return;
    numbers_[id] = static_cast<int>(order_.size());
    order_.push_back(id);
  }

  template <class Item>
  std::vector<Item> arrange(std::vector<Item> items) const {
    std::vector<Item> arranged;
    arranged.reserve(order_.size());
    for (const int id : order_) arranged.push_back(std::move(items[id]));
    return arranged;
  }

 private:
  std::vector<int> numbers_;
  std::vector<int> order_;
};

bool may_move(const Function& function, const Statement& statement) {
  const auto* let = std::get_if<Let>(&statement.kind);
  if (let != nullptr) return !std::holds_alternative<Clamped>(function.integers[let->integer].definition);
  const auto* define = std::get_if<Define>(&statement.kind);
  return define != nullptr && !function.values[define->value].is_variable;
}

// Numbers each value and integer after its operands, starting from the statements that do not move.
class Renumberer {
 public:
  explicit Renumberer(Function& function)
      : function_(function),
        operations_(function.values.size()),
        values_(function.values.size()),
        integers_(function.integers.size()),
        tables_(function.tables.size()) {}

  // Returns the values' new numbers.
  Numbering run() && {
    for (IntegerId id = 0; id < std::ssize(function_.integers); ++id) {
      if (std::holds_alternative<Share>(function_.integers[id].definition)) integers_.add(id);
    }
    number(function_.body);
    function_.values = values_.arrange(std::move(function_.values));
    function_.integers = integers_.arrange(std::move(function_.integers));
    function_.tables = tables_.arrange(std::move(function_.tables));
    for (Integer& integer : function_.integers) rename(integer);
    rename(function_.body);
    return std::move(values_);
  }

 private:
  void number(const Block& block) {
    for (const Statement& statement : block) {
      const auto* define = std::get_if<Define>(&statement.kind);
      if (define != nullptr) operations_[define->value] = &define->operation;
      if (may_move(function_, statement)) continue;
      number(operands_of(function_, statement));
      if (define != nullptr) values_.add(define->value);
      if (const auto* let = std::get_if<Let>(&statement.kind)) integers_.add(let->integer);
      if (const auto* loop = std::get_if<Loop>(&statement.kind)) integers_.add(loop->counter);
      if (const Block* body = get_body(statement)) number(*body);
    }
  }

  void number(Operands operands) {
    // An index lists its integers in the order in which they were made, which is what must not matter.
    std::erase_if(operands.integers, [&](IntegerId id) { return integers_.has(id); });
    std::ranges::sort(operands.integers, {}, [&](IntegerId id) { return spelling(id); });
    for (const IntegerId id : operands.integers) {
      number(operands_of(function_, {Let{id}}));
      integers_.add(id);
    }
    for (const int table : operands.tables) tables_.add(table);
    for (const ValueId id : operands.values) {
      if (values_.has(id)) continue;
      number(operands_of(*operations_[id]));
      values_.add(id);
    }
  }

  // Text that tells integers apart without their old numbers.
  std::string spelling(IntegerId id) const {
    if (integers_.has(id)) return fmt::format("#{}", integers_(id));
    const auto visitor = Overloaded{
        [&](const Quotient& x) { return fmt::format("{} / {}", spelling(x.dividend), x.divisor); },
        [&](const Remainder& x) { return fmt::format("{} % {}", spelling(x.dividend), x.divisor); },
        [&](const Minimum& x) { return fmt::format("{} min {}", spelling(x.index), x.limit); },
        [&](const TableEntry& x) {
          return fmt::format("{} of {}", spelling(x.position), function_.tables[x.table]);
        },
        [](const auto& /*numbered before any use*/) { return std::string(); },
    };
    return std::visit(visitor, function_.integers[id].definition);
  }

  std::string spelling(const Index& index) const {
    std::vector<std::string> terms;
    terms.reserve(index.terms.size());
    for (const auto& [id, factor] : index.terms)
      terms.push_back(fmt::format("{} * {}", factor, spelling(id)));
    std::ranges::sort(terms);
    return fmt::format("({} + {})", index.constant, fmt::join(terms, " + "));
  }

  void rename(Index& index) const {
    for (Index::Term& term : index.terms) term.integer = integers_(term.integer);
    std::ranges::sort(index.terms, {}, &Index::Term::integer);
  }

  void rename(Integer& integer) const {
    if (Index* operand = operand_index(integer)) rename(*operand);
    if (auto* entry = std::get_if<TableEntry>(&integer.definition)) entry->table = tables_(entry->table);
    if (auto* clamped = std::get_if<Clamped>(&integer.definition)) clamped->value = values_(clamped->value);
  }

  void rename(Block& block) const {
    const auto visitor = Overloaded{
        [&](Let& let) { let.integer = integers_(let.integer); },
        [&](Define& define) {
          define.value = values_(define.value);
          replace_values(define.operation, std::cref(values_));
          if (auto* load = std::get_if<Load>(&define.operation)) rename(load->index);
        },
        [&](Assign& assign) { assign = {values_(assign.variable), values_(assign.value)}; },
        [&](Store& store) {
          store.value = values_(store.value);
          rename(store.index);
        },
        [&](Prefetch& prefetch) { rename(prefetch.index); },
        [&](Loop& loop) {
          loop.counter = integers_(loop.counter);
          rename(loop.body);
        },
        [&](If& branch) {
          branch.condition = values_(branch.condition);
          rename(branch.body);
        },
        [&](Call& call) {
          for (Call::Argument& argument : call.arguments) rename(argument.offset);
        },
    };
    for (Statement& statement : block) std::visit(visitor, statement.kind);
  }

  Function& function_;
  std::vector<const Operation*> operations_;
  Numbering values_;
  Numbering integers_;
  Numbering tables_;
};

// Sorts each run of statements that may move. Whatever is numbered lower by now is never a reader of what is
// numbered higher.
class Sorter {
 public:
  Sorter(const Function& function, std::vector<Strand> strands)
      : function_(function), strands_(std::move(strands)), turns_(strands_.size()) {
    std::map<std::pair<int, int>, int64_t> lengths;
    for (size_t id = 0; id < strands_.size(); ++id)
      turns_[id] = lengths[{strands_[id].interleaving, strands_[id].number}]++;
  }

  void sort(Block& block) const {
    for (auto first = block.begin(); first != block.end();) {
      if (Block* body = get_body(*first)) sort(*body);
      const std::optional<int> run = run_of(*first);
      const auto end = std::find_if(first + 1, block.end(),
                                    [&](const Statement& next) { return !run || run_of(next) != run; });
      std::ranges::sort(first, end, {}, [&](const Statement& statement) { return place_of(statement); });
      first = end;
    }
  }

 private:
  // Neighbours for which this is the same are one run.
  std::optional<int> run_of(const Statement& statement) const {
    if (!may_move(function_, statement)) return std::nullopt;
    const auto* define = std::get_if<Define>(&statement.kind);
    return define != nullptr ? strands_[define->value].interleaving : 0;
  }

  std::array<int64_t, 4> place_of(const Statement& statement) const {
    if (const auto* let = std::get_if<Let>(&statement.kind)) return {0, let->integer};
    const auto& [id, operation] = std::get<Define>(statement.kind);
    const auto* load = std::get_if<Load>(&operation);
    if (load != nullptr && !function_.values[id].name.empty())
      return {1, load->buffer, load->index.constant, id};
    return {2, turns_[id], strands_[id].number};
  }

  const Function& function_;
  std::vector<Strand> strands_;
  std::vector<int64_t> turns_;  // each value's position in its strand
};

}  // namespace

void put_in_order(Function& function, std::span<const Strand> strands) {
  const Numbering values = Renumberer(function).run();
  Sorter(function, values.arrange(std::vector(strands.begin(), strands.end()))).sort(function.body);
}

}  // namespace convc::loop
