#include "backend/cpp/routine.h"

#include <map>

#include <fmt/format.h>

#include "backend/cpp/expression.h"
#include "backend/cpp/text.h"
#include "backend/header.h"
#include "backend/names.h"
#include "backend/stream_header.h"

namespace convc::cpp_backend {
namespace {

using loop::Count;

class RoutinePrinter {
 public:
  RoutinePrinter(const loop::Program& program, const std::vector<std::string>& identifiers,
                 const std::string& weights)
      : program_(program), identifiers_(identifiers), weights_(weights), ports_(port_names(program)) {
    for (const std::string& port : ports_) names_.reserve(port);
    variables_[loop::frames_parameter] = loop::frames_parameter;
    floats_ = names_.add("floats", "floats");
  }

  std::string run(const loop::Routine& routine, const Target& target) && {
    if (target.generic) {
      // Scalar code gains nothing from more than malloc's alignment.
      lines_.add("float* const {} = static_cast<float*>(state);", floats_);
      print(routine.body);
    } else {
      find_floats(routine.kind == loop::Routine::Kind::Reset);
      const std::string modes = names_.add("modes", "modes");
      lines_.add("const unsigned {} = ::{}();", modes, float_modes_setter(program_));
      print(routine.body);
      lines_.add("::convc_restore_float_modes({});", modes);
    }
    return fmt::format("\nEXPORT {} {{\n{}}}\n", routine_signature(program_, routine.kind), lines_.text());
  }

 private:
  void find_floats(bool resets) {
    const std::string bytes = names_.add("bytes", "bytes");
    lines_.add("unsigned char* const {} = static_cast<unsigned char*>(state);", bytes);
    if (resets) {
      lines_.add("// The floats are aligned here, and stay at the same distance in any copy of the state.");
      lines_.add("{}[0] = static_cast<unsigned char>(reinterpret_cast<uintptr_t>(state));", bytes);
    }
    lines_.add("float* const {0} = reinterpret_cast<float*>({1} + {2} - ({1}[0] & {3}));", floats_, bytes,
               most_state_offset, state_address_mask);
  }

  // ---- Counts ----

  // In parentheses if it binds less tightly than `least`.
  std::string text(const Count& count, Precedence least = Precedence::Conditional) const {
    const auto within = [&](Precedence precedence, const std::string& inner) {
      return precedence < least ? "(" + inner + ")" : inner;
    };
    const auto binary = [&](Precedence precedence, std::string_view sign) {
      const Precedence right = precedence == Precedence::Sum ? Precedence::Product : Precedence::Primary;
      return within(precedence, fmt::format("{} {} {}", text(count.operands[0], precedence), sign,
                                            text(count.operands[1], right)));
    };
    switch (count.kind) {
      case Count::Kind::Number: return std::to_string(count.number);
      case Count::Kind::Variable: return variables_.at(count.name);
      case Count::Kind::Saved: return fmt::format("static_cast<size_t>({}[{}])", floats_, count.number);
      case Count::Kind::Add: return binary(Precedence::Sum, "+");
      case Count::Kind::Subtract: return binary(Precedence::Sum, "-");
      case Count::Kind::Multiply: return binary(Precedence::Product, "*");
      case Count::Kind::Divide: return binary(Precedence::Product, "/");
      case Count::Kind::Remainder: return binary(Precedence::Product, "%");
      case Count::Kind::Minimum: break;
    }
    return within(Precedence::Conditional,
                  fmt::format("{0} < {1} ? {0} : {1}", text(count.operands[0], Precedence::Sum),
                              text(count.operands[1], Precedence::Sum)));
  }

  // ---- Actions ----

  void print(const loop::Actions& actions) {
    for (const loop::Action& action : actions) {
      std::visit([&](const auto& kind) { this->print(kind); }, action.kind);
    }
  }

  void print_body(const loop::Actions& body) {
    lines_.add_block([&] { print(body); });
  }

  // Returns whether the variable is new.
  bool name(const std::string& variable) {
    if (variables_.contains(variable)) return false;
    variables_[variable] = names_.add(variable, "i");
    return true;
  }

  void print(const loop::Set& set) {
    const bool is_new = name(set.variable);
    lines_.add("{}{} = {};", is_new ? "size_t " : "", variables_[set.variable], text(set.value));
  }

  void print(const loop::Save& save) {
    lines_.add("{}[{}] = static_cast<float>({});", floats_, save.slot, text(save.value));
  }

  void print(const loop::Guard& guard) {
    const std::string left = text(guard.left, Precedence::Sum);
    const std::string right = text(guard.right, Precedence::Sum);
    switch (guard.kind) {
      case loop::Guard::Kind::IfEqual: lines_.add("if ({} == {}) {{", left, right); break;
      case loop::Guard::Kind::IfAtMost: lines_.add("if ({} <= {}) {{", left, right); break;
      case loop::Guard::Kind::WhileLess: lines_.add("while ({} < {}) {{", left, right); break;
    }
    print_body(guard.body);
  }

  void print(const loop::Repeat& repeat) {
    name(repeat.counter);
    lines_.add("for (size_t {0} = 0; {0} < {1}; ++{0}) {{", variables_[repeat.counter],
               text(repeat.count, Precedence::Sum));
    print_body(repeat.body);
  }

  void print(const loop::Transfer& transfer) {
    const std::string in_port = fmt::format("{}[{}]", ports_[transfer.port], text(transfer.in_port));
    const DType type = all_ports(program_)[transfer.port].type;
    const DType staged_type = get_arithmetic_type(type);
    std::string in_state = fmt::format("{}[{}]", floats_, text(transfer.in_state));
    if (staged_type != DType::Float32)
      in_state = fmt::format("*reinterpret_cast<{}*>(&{})", traits(staged_type).c_type, in_state);
    const auto converted = [&](DType to, const std::string& element) {
      return type == staged_type ? element : fmt::format("static_cast<{}>({})", traits(to).c_type, element);
    };
    if (transfer.port < std::ssize(program_.inputs)) {
      lines_.add("{} = {};", in_state, converted(staged_type, in_port));
    } else {
      lines_.add("{} = {};", in_port, converted(type, in_state));
    }
  }

  // The name is qualified, since a port may have the same.
  void print(const loop::Invoke& invoke) {
    const bool is_entry = invoke.function + 1 == std::ssize(program_.functions);
    std::vector<std::string> arguments = is_entry ? ports_ : std::vector<std::string>();
    arguments.insert(arguments.end(), {floats_, weights_});
    lines_.add("{});", wrap_list(fmt::format("::{}(", identifiers_[invoke.function]), arguments, 6));
  }

  const loop::Program& program_;
  const std::vector<std::string>& identifiers_;
  const std::string& weights_;
  std::vector<std::string> ports_;
  Names names_;
  std::string floats_;
  std::map<std::string, std::string> variables_;  // their identifiers
  Lines lines_;
};

}  // namespace

std::string print_routine(const loop::Program& program, const loop::Routine& routine, const Target& target,
                          const std::vector<std::string>& identifiers, const std::string& weights) {
  return RoutinePrinter(program, identifiers, weights).run(routine, target);
}

}  // namespace convc::cpp_backend
