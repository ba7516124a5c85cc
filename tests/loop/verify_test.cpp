// The verifier accepts a program that touches the very ends of its buffers, and rejects each small change to
// it.
#include "loop/verify.h"

#include <functional>

#include "loop/print.h"
#include "support/error.h"
#include "tests/support/catch.h"

namespace convc::loop {
namespace {

using test::contains;

// The positions of things in the kernel.
constexpr BufferId in = 0;
constexpr BufferId out = 1;
constexpr IntegerId i = 0;
constexpr IntegerId j = 1;
constexpr ValueId sum = 0;
constexpr ValueId x = 1;
constexpr ValueId total = 2;

Program valid_program() {
  const Type vector{DType::Float32, 4};
  const Block loop_body = {{Let{j}},
                           {Define{x, Load{in, Index::of(j) * 4}}},
                           {Define{total, Compute{Opcode::Add, {sum, x}}}},
                           {Assign{sum, total}}};
  const Function kernel{
      .name = "conv1",
      .buffers = {{"in", DType::Float32, 12, false}, {"out", DType::Float32, 4, true}},
      .tables = {{2, 0, 1}},
      .integers = {{"i", Counter{3}}, {"j", TableEntry{0, Index::of(i)}}},
      .values = {{"sum", vector, true}, {"x", vector}, {"", vector}},
      .body = {{Define{sum, Constant{0}}}, {Loop{i, false, loop_body}}, {Store{out, 0, sum}}}};
  const Function entry{.name = "entry",
                       .buffers = {{"image", DType::Float32, 14, false},
                                   {"scores", DType::Float32, 4, true},
                                   {"workspace", DType::Float32, 0, true},
                                   {"weights", DType::Float32, 0, false}},
                       .body = {{Call{0, {{0, 2}, {1, 0}}}}}};
  return {.name = "net",
          .inputs = {{"image", DType::Float32, {14}}},
          .outputs = {{"scores", DType::Float32, {4}}},
          .functions = {kernel, entry}};
}

// The parts of the program that a fault is put in.
struct Parts {
  Program program = valid_program();
  Function& kernel = program.functions[0];
  Function& entry = program.functions[1];
  Loop& loop = std::get<Loop>(kernel.body[1].kind);
  Store& store = std::get<Store>(kernel.body[2].kind);
  Call& call = std::get<Call>(entry.body[0].kind);
  decltype(Integer::definition)& j_is = kernel.integers[j].definition;
  Operation& x_is = std::get<Define>(loop.body[1].kind).operation;
  Operation& total_is = std::get<Define>(loop.body[2].kind).operation;
};

struct Fault {
  std::function<void(Parts&)> plant;
  std::string message;
};

void check_rejected(const std::vector<Fault>& faults) {
  for (const Fault& fault : faults) {
    INFO(fault.message);
    Parts parts;
    fault.plant(parts);
    CHECK_THROWS_AS(verify(parts.program), InternalError);
    CHECK_THROWS_WITH(verify(parts.program), contains(fault.message));
  }
}

TEST_CASE("a valid program is accepted and printed", "[loop]") {
  CHECK_NOTHROW(verify(valid_program()));
  CHECK_THAT(to_string(valid_program()), contains(R"(
function 0: conv1(in@0: float32[12], out@1: writable float32[4])
  table0 = [2, 0, 1]
  var sum%0: float32x4 = 0
  for i#0 in 0..3
    let j#1 = table0[i#0]
    x%1: float32x4 = in@0[j#1 * 4]
    %2: float32x4 = add(sum%0, x%1)
    sum%0 = %2
  out@1[0] = sum%0
)"));
}

TEST_CASE("a prefetch may lie outside its buffer", "[loop]") {
  Parts parts;
  parts.kernel.body.push_back({Prefetch{in, 1000}});
  CHECK_NOTHROW(verify(parts.program));
}

TEST_CASE("an access outside its buffer is rejected", "[loop]") {
  check_rejected({
      {[](Parts& p) { p.x_is = Load{in, Index::of(j) * 4 + 1}; },
       "function 'conv1' at `x%1: float32x4 = in@0[j#1 * 4 + 1]`: it reaches elements 1 to 12, but there are "
       "12"},
      {[](Parts& p) { p.x_is = Load{in, Index(7) - Index::of(j) * 4}; }, "elements -1 to 10"},
      {[](Parts& p) { p.store.index = 1; }, "elements 1 to 4, but there are 4"},
      {[](Parts& p) { p.kernel.tables[0][1] = 3; }, "elements 4 to 15"},
      {[](Parts& p) { p.kernel.integers[i].definition = Counter{4}; }, "elements 0 to 3, but there are 3"},
      {[](Parts& p) { p.j_is = Quotient{Index::of(i) * 3, 2}; }, "elements 0 to 15"},
      {[](Parts& p) { p.j_is = Remainder{Index::of(i) * 3, 4}; }, "elements 0 to 15"},
      {[](Parts& p) { p.j_is = Minimum{Index::of(i) * 2, 3}; }, "elements 0 to 15"},
      {[](Parts& p) { p.j_is = Quotient{Index::of(i) - 1, 2}; }, "the dividend may be negative"},
      {[](Parts& p) { p.j_is = Remainder{Index::of(i) - 1, 2}; }, "the dividend may be negative"},
      {[](Parts& p) { p.j_is = Remainder{Index::of(i), 0}; }, "the divisor is not positive"},
      {[](Parts& p) { p.store.buffer = in; }, "the buffer is read-only"},
  });
}

TEST_CASE("what is out of scope is rejected", "[loop]") {
  check_rejected({
      {[](Parts& p) { p.store.value = x; }, "value 1 is not in scope"},
      {[](Parts& p) { p.total_is = Compute{Opcode::Negate, {total}}; }, "value 2 is not in scope"},
      {[](Parts& p) { p.store.index = Index::of(i); }, "integer 0 is not in scope"},
      {[](Parts& p) { p.store.index = Index::of(j); }, "integer 1 is not in scope"},
      {[](Parts& p) { p.j_is = Minimum{Index::of(j), 1}; }, "integer 1 is not in scope"},
      {[](Parts& p) { p.loop.body.push_back({Let{j}}); }, "it is defined twice"},
      {[](Parts& p) { p.store.value = 9; }, "there is no value 9"},
      {[](Parts& p) { p.store.buffer = -1; }, "there is no buffer -1"},
      {[](Parts& p) { p.kernel.tables.clear(); }, "there is no table 0"},
      {[](Parts& p) { p.j_is = Counter{3}; }, "only a loop defines a counter"},
      {[](Parts& p) { p.loop.counter = j; }, "a loop needs a counter"},
      {[](Parts& p) { p.loop.shared = true, p.loop.body.push_back({Loop{i, true}}); },
       "a shared loop is inside another"},
  });
}

TEST_CASE("a branch that stores, or that has no scalar condition, is rejected", "[loop]") {
  const auto store_in_branch = [](Parts& p) {
    const auto condition = static_cast<ValueId>(p.kernel.values.size());
    p.kernel.values.emplace_back();
    p.kernel.body.push_back({Define{condition, Constant{1}}});
    p.kernel.body.push_back({If{condition, {{Store{out, 0, sum}}}}});
  };
  check_rejected({
      {store_in_branch, "a store is inside an If"},
      {[](Parts& p) { p.kernel.body.push_back({If{sum, {}}}); }, "the condition is not a Float32 scalar"},
      {[](Parts& p) { p.kernel.body.push_back({If{x, {}}}); }, "value 1 is not in scope"},
  });
}

TEST_CASE("a wrong type is rejected", "[loop]") {
  check_rejected({
      {[](Parts& p) { p.kernel.values[x].type.lanes = 3; }, "not a power of two"},
      {[](Parts& p) { p.kernel.values[x].type.lanes = 2; }, "the operands differ in type"},
      {[](Parts& p) { p.kernel.values[x].type.element = DType::Int32; },
       "the buffer has another element type"},
      {[](Parts& p) { p.kernel.values[sum].is_variable = false; }, "only a variable is assigned"},
      {[](Parts& p) { p.total_is = Compute{Opcode::Add, {x}}; }, "do not suit the opcode"},
      {[](Parts& p) { p.total_is = Compute{Opcode::And, {x, x}}; }, "do not suit the opcode"},
      {[](Parts& p) { p.total_is = Compute{Opcode::Broadcast, {x}}; }, "do not suit the opcode"},
      {[](Parts& p) { p.total_is = Compute{Opcode::Join, {x, x}}; }, "do not suit the opcode"},
      {[](Parts& p) { p.total_is = Shuffle{x, x, {0, 1, 2, 8}}; }, "a pick is out of range"},
      {[](Parts& p) { p.total_is = Shuffle{x, x, {0, 1}}; }, "not what the picks make"},
      {[](Parts& p) { p.j_is = Clamped{sum, 3}; }, "only an Int32 scalar is clamped"},
      {[](Parts& p) {
         p.kernel.values[total].type.lanes = 2, p.total_is = Select{Comparison::Less, x, x, x, x};
       },
       "another type than the result"},
      {[](Parts& p) { p.kernel.values[total].type.lanes = 2, p.total_is = Constant{1}; },
       "another type than the variable"},
      {[](Parts& p) { p.kernel.values[x].type.element = DType::UInt8, p.x_is = Constant{256}; },
       "does not fit its type"},
  });
}

TEST_CASE("a wrong call or entry is rejected", "[loop]") {
  const auto call_shares_from_a_kernel = [](Parts& p) {
    p.kernel.shares = 2;
    const Function middle = p.entry;
    p.program.functions.push_back(middle);
  };
  check_rejected({
      {[](Parts& p) { p.call.arguments[0].offset = 3; }, "elements 3 to 14, but there are 14"},
      {[](Parts& p) { p.call.arguments[1].buffer = 0; }, "a read-only buffer is passed as a writable one"},
      {[](Parts& p) { p.call.arguments.pop_back(); }, "another number of arguments"},
      {[](Parts& p) { p.call.function = 1; }, "the callee does not come before the caller"},
      {call_shares_from_a_kernel, "only the entry calls a function with several shares"},
      {[](Parts& p) { p.program.inputs[0].shape = {13}; }, "elements 0 to 13, but there are 13"},
      {[](Parts& p) { p.program.inputs[0].type = DType::UInt8; }, "another element type"},
      {[](Parts& p) { p.entry.buffers[2].size = 1; }, "but there are 0"},
      {[](Parts& p) { p.entry.buffers[3].writable = true; },
       "a read-only buffer is passed as a writable one"},
      {[](Parts& p) { p.entry.buffers.pop_back(); }, "the entry's buffers are not"},
      {[](Parts& p) { p.entry.body.push_back({Prefetch{}}); }, "the entry holds only calls"},
  });
}

}  // namespace
}  // namespace convc::loop
