// A temporary that is read once is held back and printed inside the expression that reads it. It is printed
// as a constant of its own only when something that it reads is about to change, or when a block begins.
#include "backend/cpp/kernel.h"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "backend/cpp/expression.h"
#include "backend/cpp/text.h"
#include "backend/cpp/uses.h"
#include "backend/reloads.h"
#include "loop/print.h"
#include "loop/range.h"
#include "support/error.h"
#include "support/overloaded.h"

namespace convc::cpp_backend {
namespace {

constexpr size_t longest_held_expression = 72;

// What an expression reads that may change.
struct Reads {
  std::set<loop::ValueId> variables;
  std::set<loop::BufferId> buffers;
};

struct Held {
  Expression expression;
  Reads reads;
};

class KernelPrinter {
 public:
  KernelPrinter(const loop::CutFunctions& functions, int position,
                const std::vector<std::string>& identifiers, Prelude& prelude)
      : functions_(functions),
        function_(functions[position]),
        has_pool_(functions.takes_pool(position)),
        identifier_(identifiers[position]),
        identifiers_(identifiers),
        prelude_(prelude),
        uses_(count_uses(function_, /*with_prefetches=*/!prelude.is_generic())),
        reloads_(find_reloads(function_)),
        integers_(function_.integers.size()),
        values_(function_.values.size()) {}

  std::string run() && {
    reserve_callees(function_.body);
    for (size_t id = 0; id < integers_.size(); ++id) {
      if (std::holds_alternative<loop::Share>(function_.integers[id].definition)) integers_[id] = share();
    }

    const std::string opening = fmt::format("KERNEL void {}(", identifier_);
    const std::string heading = comment_lines(function_.description) + wrap_list(opening, parameters(), 4);
    print_tables();
    print(function_.body);
    return heading + ") {\n" + lines_.text() + "}\n";
  }

 private:
  std::string share() const { return function_.shares > 1 ? "share" : "0"; }

  // So that no local name hides one.
  void reserve_callees(const loop::Block& block) {
    for (const loop::Statement& statement : block) {
      if (const auto* call = std::get_if<loop::Call>(&statement.kind))
        names_.reserve(identifiers_[call->function]);
      if (const auto* loop = std::get_if<loop::Loop>(&statement.kind)) reserve_callees(loop->body);
    }
  }

  // Not __restrict: compilers would then hoist loads out of the loops and park them on the stack, without
  // bound.
  std::vector<std::string> parameters() {
    const auto name_if = [](bool is_used, const std::string& name) {
      return is_used ? name : "/*" + name + "*/";
    };
    std::vector<std::string> list;
    for (size_t id = 0; id < function_.buffers.size(); ++id) {
      const loop::Buffer& buffer = function_.buffers[id];
      buffers_.push_back(names_.add(buffer.name, "buffer"));
      list.push_back(fmt::format("{}{}* {}", buffer.writable ? "" : "const ", prelude_.type({buffer.element}),
                                 name_if(uses_.buffers[id] > 0, buffers_[id])));
    }
    if (function_.shares > 1) list.push_back("long " + name_if(uses_.share > 0, "share"));
    if (has_pool_) list.emplace_back("[[maybe_unused]] convc_pool* pool");
    return list;
  }

  void print_tables() {
    for (size_t table = 0; table < function_.tables.size(); ++table) {
      tables_.push_back(names_.add("table", "table"));
      if (uses_.tables[table] == 0) continue;
      std::vector<std::string> entries;
      for (const int32_t entry : function_.tables[table]) entries.push_back(std::to_string(entry));
      const std::string opening =
          fmt::format("static const {} {}[] = {{", prelude_.type({DType::Int32}), tables_.back());
      lines_.add("{}}};", wrap_list(opening, entries, 6));
    }
  }

  // ---- Integers and addresses ----

  std::string index(const loop::Index& index) const {
    return to_string(index, [&](loop::IntegerId id) { return integers_[id]; });
  }

  std::string factor(const loop::Index& value) const {
    const std::string text = index(value);
    return text.find(' ') == std::string::npos ? text : "(" + text + ")";
  }

  std::string element(loop::BufferId buffer, const loop::Index& position) const {
    return fmt::format("{}[{}]", buffers_[buffer], index(position));
  }

  std::string address(loop::BufferId buffer, const loop::Index& position) const {
    return position == loop::Index(0) ? buffers_[buffer] : "&" + element(buffer, position);
  }

  std::string definition(const loop::Integer& integer) {
    const auto visitor = Overloaded{
        [](const loop::Counter&) -> std::string { throw InternalError("a Let defines a counter"); },
        [&](const loop::Share&) { return share(); },
        [&](const loop::Quotient& quotient) {
          return fmt::format("{} / {}", factor(quotient.dividend), quotient.divisor);
        },
        [&](const loop::Remainder& rest) {
          return fmt::format("{} % {}", factor(rest.dividend), rest.divisor);
        },
        [&](const loop::Minimum& least) {
          return fmt::format("{0} < {1} ? {0} : {1}", index(least.index), least.limit);
        },
        [&](const loop::TableEntry& entry) {
          return fmt::format("{}[{}]", tables_[entry.table], index(entry.position));
        },
        [&](const loop::Clamped& clamped) {
          // It is printed thrice, so it needs a name.
          if (held_.contains(clamped.value)) declare(clamped.value, take(clamped.value));
          return fmt::format("{0} < 0 ? 0 : {0} < {1} ? {0} : {1}", values_[clamped.value].text,
                             clamped.count - 1);
        },
    };
    return std::visit(visitor, integer.definition);
  }

  // ---- Values ----

  // The value as an operand, and what it reads.
  Expression take(loop::ValueId id, Reads& reads) {
    auto held = held_.extract(id);
    if (held.empty()) {
      if (function_.values[id].is_variable) reads.variables.insert(id);
      return values_[id];
    }
    reads.variables.merge(held.mapped().reads.variables);
    reads.buffers.merge(held.mapped().reads.buffers);
    return std::move(held.mapped().expression);
  }

  Expression take(loop::ValueId id) {
    Reads ignored;
    return take(id, ignored);
  }

  void declare(loop::ValueId id, const Expression& expression) {
    const loop::Value& value = function_.values[id];
    values_[id] = {names_.add(value.name, "t")};
    lines_.add("{}{} {} = {};", value.is_variable ? "" : "const ", prelude_.type(value.type),
               values_[id].text, expression.text);
  }

  template <class Predicate>
  void declare_held_if(Predicate is_affected) {
    std::vector<loop::ValueId> affected;
    for (const auto& [id, held] : held_) {
      if (is_affected(held.reads)) affected.push_back(id);
    }
    for (const loop::ValueId id : affected) declare(id, take(id));
  }

  void declare_all_held() {
    declare_held_if([](const Reads&) { return true; });
  }

  Held evaluate(const loop::Operation& operation, loop::Type result) {
    Reads reads;
    std::vector<Expression> operands;
    loop::Type operand_type;
    for (const loop::ValueId id : printed_operands(function_, operation)) {
      operands.push_back(take(id, reads));
      operand_type = function_.values[id].type;
    }
    const auto visitor = Overloaded{
        [&](const loop::Constant& constant) { return constant_expression(prelude_, constant.value, result); },
        [&](const loop::Load& load) -> Expression {
          reads.buffers.insert(load.buffer);
          if (result.lanes == 1) return {element(load.buffer, load.index)};
          return {fmt::format("{}<{}>({})", prelude_.helper(Helper::Load), prelude_.type(result),
                              address(load.buffer, load.index))};
        },
        [&](const loop::Compute& compute) {
          if (compute.opcode == loop::Opcode::Broadcast && reloads_.contains(compute.operands[0])) {
            return Expression{fmt::format("{}<{}>({})", prelude_.helper(Helper::Reload),
                                          prelude_.type(result), operands[0].text)};
          }
          return compute_expression(prelude_, compute.opcode, operands, operand_type, result);
        },
        [&](const loop::Select& select) { return select_expression(prelude_, select, operands); },
        [&](const loop::Shuffle& shuffle) {
          return shuffle_expression(prelude_, shuffle.picks, operands, operand_type);
        },
    };
    Expression expression = std::visit(visitor, operation);
    return {std::move(expression), std::move(reads)};
  }

  // ---- Statements ----

  void print(const loop::Block& block) {
    for (const loop::Statement& statement : block)
      std::visit([&](const auto& kind) { this->print(kind); }, statement.kind);
  }

  void print(const loop::Let& let) {
    if (uses_.integers[let.integer] == 0) return;
    const loop::Integer& integer = function_.integers[let.integer];
    const std::string text = definition(integer);
    integers_[let.integer] = names_.add(integer.name, "i");
    lines_.add("const long {} = {};", integers_[let.integer], text);
  }

  void print(const loop::Define& define) {
    const int uses = uses_.values[define.value];
    if (uses == 0) return;
    const loop::Value& value = function_.values[define.value];
    Held result = evaluate(define.operation, value.type);
    const bool is_temporary = value.name.empty() && !value.is_variable;
    if (is_temporary && !result.expression.lane.empty()) {
      values_[define.value] = std::move(result.expression);  // a constant is printed wherever it is read
    } else if (is_temporary && uses == 1 && result.expression.text.size() <= longest_held_expression) {
      held_.emplace(define.value, std::move(result));
    } else {
      declare(define.value, result.expression);
    }
  }

  void print(const loop::Assign& assign) {
    if (uses_.values[assign.variable] == 0) return;
    const Expression value = take(assign.value);
    declare_held_if([&](const Reads& reads) { return reads.variables.contains(assign.variable); });
    const std::string& name = values_[assign.variable].text;
    const loop::Type type = function_.values[assign.variable].type;
    const bool is_float32_vector = type.element == DType::Float32 && type.lanes > 1;
    if (value.base == name && !value.factors.empty() && is_float32_vector) {
      lines_.add("{}({}, {});", prelude_.helper(Helper::AddProduct), name, value.factors);
    } else if (value.base == name) {
      lines_.add("{} += {};", name, value.increment);
    } else if (value.text != name) {
      lines_.add("{} = {};", name, value.text);
    }
  }

  // No element is used through two buffers once it is written, so only loads from this one are affected.
  void print(const loop::Store& store) {
    const Expression value = take(store.value);
    declare_held_if([&](const Reads& reads) { return reads.buffers.contains(store.buffer); });
    if (function_.values[store.value].type.lanes == 1) {
      lines_.add("{} = {};", element(store.buffer, store.index), value.text);
    } else {
      lines_.add("{}({}, {});", prelude_.helper(Helper::Store), address(store.buffer, store.index),
                 value.text);
    }
  }

  void print(const loop::Prefetch& prefetch) {
    if (!prelude_.is_generic())
      lines_.add("__builtin_prefetch({});", address(prefetch.buffer, prefetch.index));
  }

  bool starts_sums(const loop::Block& block) const {
    return std::ranges::any_of(block, [&](const loop::Statement& statement) {
      const auto* define = std::get_if<loop::Define>(&statement.kind);
      return define != nullptr && function_.values[define->value].is_variable;
    });
  }

  void print(const loop::Loop& loop) {
    declare_all_held();
    const Names outer_names = names_;
    const loop::Integer& counter = function_.integers[loop.counter];
    const int64_t count = turns_of(function_, loop);
    std::string first = "0";
    std::string end = std::to_string(count);
    if (loop.shared && function_.shares > 1) {
      first = fmt::format("share * {} / {}", count, function_.shares);
      end = fmt::format("(share + 1) * {} / {}", count, function_.shares);
    }

    integers_[loop.counter] = names_.add(counter.name, "i");
    lines_.add("{0}for (long {1} = {2}; {1} < {3}; ++{1}) {{", prelude_.is_generic() ? "" : "ROLLED ",
               integers_[loop.counter], first, end);
    lines_.add_block([&] {
      if (!prelude_.is_generic() && starts_sums(loop.body)) lines_.add("FREE_REGISTERS();");
      print(loop.body);
    });
    names_ = outer_names;
  }

  void print(const loop::If& branch) {
    declare_all_held();
    const Names outer_names = names_;
    const std::string test = values_[branch.condition].text + " != 0";
    lines_.add("if ({}) {{", prelude_.is_generic() ? test : fmt::format("__builtin_expect({}, 0)", test));
    lines_.add_block([&] { print(branch.body); });
    names_ = outer_names;
  }

  std::string argument(const loop::Call::Argument& given, const loop::Buffer& parameter) {
    std::string pointer = address(given.buffer, given.offset);
    if (parameter.element == function_.buffers[given.buffer].element) return pointer;
    return fmt::format("reinterpret_cast<{}{}*>({})", parameter.writable ? "" : "const ",
                       prelude_.type({parameter.element}), pointer);
  }

  void print(const loop::Call& call) {
    declare_all_held();
    const loop::Function& callee = functions_[call.function];
    const int shares = callee.shares;
    std::vector<std::string> arguments;
    arguments.reserve(call.arguments.size() + 1);
    for (size_t i = 0; i < call.arguments.size(); ++i) {
      arguments.push_back(argument(call.arguments[i], callee.buffers[i]));
    }
    if (shares > 1) arguments.emplace_back("share");
    if (functions_.takes_pool(call.function)) arguments.emplace_back("pool");
    const std::string statement =
        fmt::format("{}({});", identifiers_[call.function], fmt::join(arguments, ", "));

    // Identical layers share the function of the first, so the others say who they are.
    const bool is_borrowed = !call.work.layer.empty() && call.work.layer != callee.name;
    const std::string remark = is_borrowed ? "  // " + comment_text(call.work.layer) : "";
    if (shares == 1) {
      lines_.add("{}{}", statement, remark);
    } else if (has_pool_) {
      lines_.add("{}(pool, {}, [=](int share) {{ {} }});{}", prelude_.helper(Helper::RunShares), shares,
                 statement, remark);
    } else {
      lines_.add("for (int share = 0; share < {}; ++share) {}{}", shares, statement, remark);
    }
  }

  const loop::CutFunctions& functions_;
  const loop::Function& function_;
  bool has_pool_;
  const std::string& identifier_;
  const std::vector<std::string>& identifiers_;
  Prelude& prelude_;
  Uses uses_;
  std::set<loop::ValueId> reloads_;
  Names names_ = Prelude::scope();
  std::vector<std::string> buffers_;
  std::vector<std::string> tables_;
  std::vector<std::string> integers_;
  std::vector<Expression> values_;  // a name or a constant
  std::map<loop::ValueId, Held> held_;
  Lines lines_;
};

}  // namespace

std::string print_kernel(const loop::CutFunctions& functions, int position,
                         const std::vector<std::string>& identifiers, Prelude& prelude) {
  return KernelPrinter(functions, position, identifiers, prelude).run();
}

}  // namespace convc::cpp_backend
