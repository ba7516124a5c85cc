#include "loop/print.h"

#include <fmt/format.h>

#include "support/overloaded.h"

namespace convc::loop {
namespace {

std::string_view name_of(Opcode opcode) {
  switch (opcode) {
    case Opcode::Copy: return "copy";
    case Opcode::Negate: return "negate";
    case Opcode::Sqrt: return "sqrt";
    case Opcode::Add: return "add";
    case Opcode::Subtract: return "subtract";
    case Opcode::Multiply: return "multiply";
    case Opcode::Divide: return "divide";
    case Opcode::MultiplyAdd: return "multiply_add";
    case Opcode::DotAdd: return "dot_add";
    case Opcode::And: return "and";
    case Opcode::Or: return "or";
    case Opcode::Xor: return "xor";
    case Opcode::ShiftLeft: return "shift_left";
    case Opcode::ShiftRight: return "shift_right";
    case Opcode::Convert: return "convert";
    case Opcode::Reinterpret: return "reinterpret";
    case Opcode::Broadcast: return "broadcast";
    case Opcode::Join: return "join";
  }
  return "?";
}

// Null if there is no such position.
template <class T>
const T* find(const std::vector<T>& items, int position) {
  return position >= 0 && position < std::ssize(items) ? &items[position] : nullptr;
}

// Names may repeat, so each is followed by its position.
template <class T>
std::string label(const std::vector<T>& items, int position, char separator) {
  const T* item = find(items, position);
  return fmt::format("{}{}{}", item ? item->name : "?", separator, position);
}

class Printer {
 public:
  explicit Printer(const Function& function) : function_(function) {}

  std::string line(const Statement& statement) const {
    const auto visitor = Overloaded{
        [&](const Let& let) {
          return fmt::format("let {} = {}", integer(let.integer), definition(let.integer));
        },
        [&](const Define& define) {
          return fmt::format("{} = {}", declaration(define.value), operation(define.operation));
        },
        [&](const Assign& assign) {
          return fmt::format("{} = {}", value(assign.variable), value(assign.value));
        },
        [&](const Store& store) {
          return fmt::format("{} = {}", element(store.buffer, store.index), value(store.value));
        },
        [&](const Prefetch& prefetch) { return "prefetch " + element(prefetch.buffer, prefetch.index); },
        [&](const Loop& loop) {
          return fmt::format("{}for {} in {}", loop.shared ? "shared " : "", integer(loop.counter),
                             definition(loop.counter));
        },
        [&](const If& branch) { return "if " + value(branch.condition); },
        [&](const Call& call) {
          std::vector<std::string> arguments;
          arguments.reserve(call.arguments.size());
          for (const auto& [buffer, offset] : call.arguments)
            arguments.push_back("&" + element(buffer, offset));
          return fmt::format("call {}({})", call.function, fmt::join(arguments, ", "));
        },
    };
    return std::visit(visitor, statement.kind);
  }

  std::string signature() const {
    std::vector<std::string> parameters;
    for (int id = 0; id < std::ssize(function_.buffers); ++id) {
      const Buffer& buffer = function_.buffers[id];
      parameters.push_back(fmt::format("{}: {}{}[{}]", label(function_.buffers, id, '@'),
                                       buffer.writable ? "writable " : "", traits(buffer.element).name,
                                       buffer.size));
    }
    return fmt::format("{}({})", function_.name, fmt::join(parameters, ", "));
  }

  void append(std::string& text, const Block& block, int depth) const {
    for (const Statement& statement : block) {
      text += fmt::format("{:{}}{}\n", "", 2 * depth, line(statement));
      if (const Block* body = get_body(statement)) append(text, *body, depth + 1);
    }
  }

 private:
  std::string integer(IntegerId id) const { return label(function_.integers, id, '#'); }
  std::string value(ValueId id) const { return label(function_.values, id, '%'); }

  std::string index(const Index& index) const {
    return to_string(index, [&](IntegerId id) { return integer(id); });
  }

  std::string element(BufferId buffer, const Index& position) const {
    return fmt::format("{}[{}]", label(function_.buffers, buffer, '@'), index(position));
  }

  std::string declaration(ValueId id) const {
    const Value* declared = find(function_.values, id);
    if (!declared) return value(id);
    return fmt::format("{}{}: {}x{}", declared->is_variable ? "var " : "", value(id),
                       traits(declared->type.element).name, declared->type.lanes);
  }

  std::string definition(IntegerId id) const {
    const auto visitor = Overloaded{
        [](const Counter& counter) { return fmt::format("0..{}", counter.count); },
        [](const Share&) { return std::string("share"); },
        [&](const Quotient& quotient) {
          return fmt::format("({}) / {}", index(quotient.dividend), quotient.divisor);
        },
        [&](const Remainder& rest) { return fmt::format("({}) mod {}", index(rest.dividend), rest.divisor); },
        [&](const Minimum& minimum) {
          return fmt::format("min({}, {})", index(minimum.index), minimum.limit);
        },
        [&](const TableEntry& entry) {
          return fmt::format("table{}[{}]", entry.table, index(entry.position));
        },
        [&](const Clamped& clamped) {
          return fmt::format("clamp({}, 0..{})", value(clamped.value), clamped.count);
        },
    };
    const Integer* defined = find(function_.integers, id);
    return defined ? std::visit(visitor, defined->definition) : "?";
  }

  std::string operation(const Operation& operation) const {
    const auto visitor = Overloaded{
        [](const Constant& constant) { return fmt::format("{}", constant.value); },
        [&](const Load& load) { return element(load.buffer, load.index); },
        [&](const Compute& compute) {
          std::vector<std::string> operands;
          operands.reserve(compute.operands.size());
          for (const ValueId operand : compute.operands) operands.push_back(value(operand));
          return fmt::format("{}({})", name_of(compute.opcode), fmt::join(operands, ", "));
        },
        [&](const Select& select) {
          return fmt::format("{} {} {} ? {} : {}", value(select.left), to_string(select.comparison),
                             value(select.right), value(select.then), value(select.otherwise));
        },
        [&](const Shuffle& shuffle) {
          return fmt::format("shuffle({}, {}, [{}])", value(shuffle.first), value(shuffle.second),
                             fmt::join(shuffle.picks, ", "));
        },
    };
    return std::visit(visitor, operation);
  }

  const Function& function_;
};

}  // namespace

std::string_view to_string(Comparison comparison) {
  switch (comparison) {
    case Comparison::Less: return "<";
    case Comparison::LessEqual: return "<=";
    case Comparison::Equal: return "==";
    case Comparison::NotEqual: return "!=";
  }
  return "?";
}

std::string to_string(const Index& index, const std::function<std::string(IntegerId)>& name) {
  std::string text;
  const auto append_sign = [&](int64_t number) {
    if (!text.empty()) {
      text += number < 0 ? " - " : " + ";
    } else if (number < 0) {
      text += "-";
    }
  };
  for (const auto& [integer, factor] : index.terms) {
    append_sign(factor);
    text += name(integer);
    if (std::abs(factor) != 1) text += fmt::format(" * {}", std::abs(factor));
  }
  if (index.constant != 0 || text.empty()) {
    append_sign(index.constant);
    text += std::to_string(std::abs(index.constant));
  }
  return text;
}

std::string to_string(const Function& function, const Statement& statement) {
  return Printer(function).line(statement);
}

std::string to_string(const Program& program) {
  std::string text = fmt::format("program {}: threads {}, workspace floats {}, weights {}\n", program.name,
                                 program.threads, program.workspace_floats, program.weights.size());
  for (size_t position = 0; position < program.functions.size(); ++position) {
    const Function& function = program.functions[position];
    const Printer printer(function);
    text += fmt::format("\nfunction {}: {}", position, printer.signature());
    text += function.shares == 1 ? "\n" : fmt::format(" in {} shares\n", function.shares);
    for (size_t table = 0; table < function.tables.size(); ++table) {
      text += fmt::format("  table{} = [{}]\n", table, fmt::join(function.tables[table], ", "));
    }
    printer.append(text, function.body, 1);
  }
  return text;
}

}  // namespace convc::loop
