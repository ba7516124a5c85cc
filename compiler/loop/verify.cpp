#include "loop/verify.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "loop/print.h"
#include "loop/range.h"
#include "support/error.h"

namespace convc::loop {
namespace {

constexpr Type int32_scalar{DType::Int32, 1};

bool is_arithmetic(DType element) {
  return is_float(element) || is_wide_integer(element);
}

bool can_hold(DType element, double value) {
  const auto is_integer_in = [&](double low, double end) {
    return value == std::trunc(value) && value >= low && value < end;
  };
  switch (element) {
    case DType::Float32:
    case DType::Float64: return true;
    case DType::UInt8: return is_integer_in(0, 256);
    case DType::Int8: return is_integer_in(-128, 128);
    case DType::Int16: return is_integer_in(-0x1p15, 0x1p15);
    case DType::Int32: return is_integer_in(-0x1p31, 0x1p31);
    case DType::Int64: return is_integer_in(-0x1p63, 0x1p63);
    case DType::Bool: return is_integer_in(0, 2);
  }
  return false;
}

// Whether the opcode makes the result from this many operands of this type.
bool is_well_typed(Opcode opcode, Type result, Type operand, int64_t count) {
  const bool same = operand == result;
  const bool floats = same && is_float(result.element);
  const bool integers = same && is_wide_integer(result.element);
  const bool words = same && result.element == DType::Int16 && result.lanes > 1;
  switch (opcode) {
    case Opcode::Copy: return count == 1 && same;
    case Opcode::Negate: return count == 1 && (floats || integers);
    case Opcode::Sqrt: return count == 1 && floats;
    case Opcode::Add:
    case Opcode::Subtract: return count == 2 && (floats || integers || words);
    case Opcode::Multiply:
    case Opcode::Divide: return count == 2 && (floats || integers);
    case Opcode::MultiplyAdd: return count == 3 && (floats || integers);
    case Opcode::DotAdd: return false;  // see is_dot_product
    case Opcode::Xor: return count == 2 && same && (integers || is_byte(result.element));
    case Opcode::And:
    case Opcode::Or:
    case Opcode::ShiftLeft:
    case Opcode::ShiftRight: return count == 2 && integers;
    case Opcode::Convert: {
      const bool takes_pair = operand.element == DType::Int32 && operand.lanes > 1 && is_byte(result.element);
      return (count == 1 || (count == 2 && takes_pair)) && operand.lanes * count == result.lanes;
    }
    case Opcode::Reinterpret:
      return count == 1 && operand.bytes() == result.bytes() && result.element != DType::Bool;
    case Opcode::Broadcast: return count == 1 && operand == Type{result.element, 1};
    case Opcode::Join: return operand.element == result.element && operand.lanes * count == result.lanes;
  }
  return false;
}

bool is_dot_product(Type result, Type a, Type b, Type sums) {
  const auto is_narrow = [](Type type) { return is_byte(type.element) || type.element == DType::Int16; };
  return result == sums && sums.element == DType::Int32 && sums.lanes > 1 && is_narrow(a) && is_narrow(b) &&
         a.lanes == b.lanes && a.lanes >= sums.lanes;
}

bool is_multiple(const Index& index, int64_t divisor) {
  const auto is_divisible = [&](int64_t number) { return number % divisor == 0; };
  return is_divisible(index.constant) && std::ranges::all_of(index.terms, is_divisible, &Index::Term::factor);
}

enum class Visibility : uint8_t { NotYetDefined, Visible, OutOfScope };

class FunctionVerifier {
 public:
  FunctionVerifier(const Program& program, int position)
      : program_(program),
        position_(position),
        function_(program.functions[position]),
        integers_(function_.integers.size()),
        values_(function_.values.size()) {}

  void run() {
    require(function_.shares >= 1, "it has no share");
    for (size_t id = 0; id < integers_.size(); ++id) {
      if (std::holds_alternative<Share>(function_.integers[id].definition))
        integers_[id] = Visibility::Visible;
    }
    if (is_entry()) check_entry();
    check(function_.body);
  }

 private:
  [[noreturn]] void fail(std::string_view cause) const {
    const std::string place = statement_ ? fmt::format(" at `{}`", to_string(function_, *statement_)) : "";
    throw InternalError(fmt::format("invalid loop IR in function '{}'{}: {}", function_.name, place, cause));
  }

  void require(bool holds, std::string_view cause) const {
    if (!holds) fail(cause);
  }

  template <class T>
  const T& at(const std::vector<T>& items, int position, std::string_view kind) const {
    if (position < 0 || position >= std::ssize(items)) fail(fmt::format("there is no {} {}", kind, position));
    return items[position];
  }

  bool is_entry() const { return position_ + 1 == std::ssize(program_.functions); }

  void check_entry() const {
    std::vector<Buffer> given;
    given.reserve(function_.buffers.size());
    for (const Port& port : program_.inputs)
      given.push_back({"", port.type, element_count(port.shape), false});
    for (const Port& port : program_.outputs)
      given.push_back({"", port.type, element_count(port.shape), true});
    given.push_back({"", DType::Float32, program_.workspace_floats, true});
    given.push_back({"", DType::Float32, std::ssize(program_.weights), false});

    require(function_.shares == 1, "the entry has several shares");
    require(function_.buffers.size() == given.size(),
            "the entry's buffers are not the inputs, the outputs, the workspace and the weights");
    for (size_t i = 0; i < given.size(); ++i) check_argument(function_.buffers[i], given[i], 0);
  }

  // ---- Scopes ----

  void check(const Block& block) {
    for (const Statement& statement : block) {
      statement_ = &statement;
      require(!is_entry() || program_.stream || std::holds_alternative<Call>(statement.kind),
              "the entry holds only calls");
      std::visit([&](const auto& kind) { check(kind); }, statement.kind);
    }
    for (const Statement& statement : block) {
      if (const auto* let = std::get_if<Let>(&statement.kind))
        integers_[let->integer] = Visibility::OutOfScope;
      if (const auto* define = std::get_if<Define>(&statement.kind))
        values_[define->value] = Visibility::OutOfScope;
    }
  }

  void make_visible(Visibility& visibility) const {
    require(visibility == Visibility::NotYetDefined, "it is defined twice");
    visibility = Visibility::Visible;
  }

  Type type_of(ValueId id) const {
    if (at(values_, id, "value") != Visibility::Visible) fail(fmt::format("value {} is not in scope", id));
    return function_.values[id].type;
  }

  // ---- Bounds ----

  Range range(const Index& index) const {
    for (const Index::Term& term : index.terms) {
      if (at(integers_, term.integer, "integer") != Visibility::Visible) {
        fail(fmt::format("integer {} is not in scope", term.integer));
      }
    }
    return range_of(function_, index);
  }

  void check_bounds(const Index& index, int64_t width, int64_t size) const {
    const auto [low, high] = range(index);
    if (low < 0 || high + width > size) {
      fail(fmt::format("it reaches elements {} to {}, but there are {}", low, high + width - 1, size));
    }
  }

  void check_access(const Buffer& buffer, const Index& index, Type type) const {
    require(buffer.element == type.element, "the buffer has another element type");
    check_bounds(index, type.lanes, buffer.size);
  }

  void check_argument(const Buffer& parameter, const Buffer& given, const Index& offset) const {
    const bool is_raw_memory = given.element == DType::Float32;
    require(!is_raw_memory || is_multiple(offset, floats_for(parameter.element, 1)),
            "an argument's offset is not aligned for its parameter's element type");
    require(parameter.element == given.element || is_raw_memory,
            "an argument has another element type than its parameter");
    require(given.writable || !parameter.writable, "a read-only buffer is passed as a writable one");
    check_bounds(offset, is_raw_memory ? parameter.floats() : parameter.size, given.size);
  }

  // ---- Integers ----

  void check_division(const Index& dividend, int64_t divisor) const {
    require(divisor >= 1, "the divisor is not positive");
    require(range(dividend).low >= 0, "the dividend may be negative");
  }

  void check(const Counter& /*counter*/) const { fail("only a loop defines a counter"); }
  void check(const Share& /*share*/) const { fail("the share needs no definition"); }
  void check(const Quotient& quotient) const { check_division(quotient.dividend, quotient.divisor); }
  void check(const Remainder& remainder) const { check_division(remainder.dividend, remainder.divisor); }
  void check(const Minimum& minimum) const { range(minimum.index); }

  void check(const TableEntry& entry) const {
    check_bounds(entry.position, 1, std::ssize(at(function_.tables, entry.table, "table")));
  }

  void check(const Clamped& clamped) const {
    require(type_of(clamped.value) == int32_scalar, "only an Int32 scalar is clamped");
    require(clamped.count >= 1, "the range is empty");
  }

  // ---- Operations ----

  void check(const Constant& constant, Type result) const {
    require(can_hold(result.element, constant.value), "the constant does not fit its type");
  }

  void check(const Load& load, Type result) const {
    check_access(at(function_.buffers, load.buffer, "buffer"), load.index, result);
  }

  void check(const Compute& compute, Type result) const {
    require(!compute.operands.empty(), "there is no operand");
    const Type operand = type_of(compute.operands.front());
    if (const auto& x = compute.operands; compute.opcode == Opcode::DotAdd && x.size() == 3) {
      require(is_dot_product(result, operand, type_of(x[1]), type_of(x[2])),
              "the types do not suit a dot product");
      return;
    }
    for (const ValueId id : compute.operands) require(type_of(id) == operand, "the operands differ in type");
    require(is_well_typed(compute.opcode, result, operand, std::ssize(compute.operands)),
            "the operands do not suit the opcode and the result");
  }

  void check(const Select& select, Type result) const {
    require(is_arithmetic(result.element), "only floats, Int32 and Int64 are compared");
    for (const ValueId id : {select.left, select.right, select.then, select.otherwise}) {
      require(type_of(id) == result, "an operand has another type than the result");
    }
  }

  void check(const Shuffle& shuffle, Type result) const {
    const Type source = type_of(shuffle.first);
    require(type_of(shuffle.second) == source, "the operands differ in type");
    require(source.lanes > 1, "only vectors are shuffled");
    require(result == Type{source.element, static_cast<int>(shuffle.picks.size())},
            "the result is not what the picks make");
    for (const int pick : shuffle.picks)
      require(pick >= 0 && pick < 2 * source.lanes, "a pick is out of range");
  }

  // ---- Statements ----

  void check(const Let& let) {
    const Integer& integer = at(function_.integers, let.integer, "integer");
    std::visit([&](const auto& definition) { check(definition); }, integer.definition);
    make_visible(integers_[let.integer]);
  }

  void check(const Define& define) {
    const Type type = at(function_.values, define.value, "value").type;
    require(type.lanes >= 1 && std::has_single_bit(static_cast<unsigned>(type.lanes)),
            "the lanes are not a power of two");
    std::visit([&](const auto& operation) { check(operation, type); }, define.operation);
    make_visible(values_[define.value]);
  }

  void check(const Assign& assign) const {
    require(type_of(assign.variable) == type_of(assign.value),
            "the value has another type than the variable");
    require(function_.values[assign.variable].is_variable, "only a variable is assigned");
    require(!in_branch_ || type_of(assign.variable).element == DType::Float32,
            "an If assigns a variable that is not Float32");
  }

  void check(const Store& store) const {
    const Buffer& buffer = at(function_.buffers, store.buffer, "buffer");
    require(buffer.writable, "the buffer is read-only");
    require(!in_branch_, "a store is inside an If");
    check_access(buffer, store.index, type_of(store.value));
  }

  void check(const Prefetch& prefetch) const {
    at(function_.buffers, prefetch.buffer, "buffer");
    range(prefetch.index);
  }

  void check(const Loop& loop) {
    const auto* counter = std::get_if<Counter>(&at(function_.integers, loop.counter, "integer").definition);
    require(counter != nullptr && counter->count >= 1, "a loop needs a counter with a positive count");
    // Both loops would skip the iterations of other shares, so some would never run.
    require(!(loop.shared && in_shared_loop_), "a shared loop is inside another");

    const bool was_in_shared_loop = std::exchange(in_shared_loop_, in_shared_loop_ || loop.shared);
    make_visible(integers_[loop.counter]);
    check(loop.body);
    integers_[loop.counter] = Visibility::OutOfScope;
    in_shared_loop_ = was_in_shared_loop;
  }

  void check(const If& branch) {
    require(type_of(branch.condition) == Type{DType::Float32, 1}, "the condition is not a Float32 scalar");
    const bool was_in_branch = std::exchange(in_branch_, true);
    check(branch.body);
    in_branch_ = was_in_branch;
  }

  void check(const Call& call) const {
    require(!in_branch_, "a call is inside an If");
    require(call.function >= 0 && call.function < position_, "the callee does not come before the caller");
    const Function& callee = program_.functions[call.function];
    require(callee.shares == 1 || is_entry(), "only the entry calls a function with several shares");
    require(call.arguments.size() == callee.buffers.size(), "the callee takes another number of arguments");
    for (size_t i = 0; i < call.arguments.size(); ++i) {
      const auto& [buffer, offset] = call.arguments[i];
      check_argument(callee.buffers[i], at(function_.buffers, buffer, "buffer"), offset);
    }
  }

  const Program& program_;
  int position_;
  const Function& function_;
  std::vector<Visibility> integers_;
  std::vector<Visibility> values_;
  const Statement* statement_ = nullptr;  // the one being checked
  bool in_shared_loop_ = false;
  bool in_branch_ = false;
};

}  // namespace

void verify(const Program& program) {
  ensure(!program.functions.empty(), "a loop program has an entry");
  ensure(program.threads >= 1, "a loop program has a thread");
  for (int position = 0; position < std::ssize(program.functions); ++position) {
    FunctionVerifier(program, position).run();
  }
}

}  // namespace convc::loop
