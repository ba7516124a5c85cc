// The loop IR: counted loops over loads, stores and vector arithmetic. It is all that a back end sees.
//
// Integers, which only address memory, are kept apart from values, which hold data, so that the range of
// every index is known at compile time. The only branch is If, and no store depends on it.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "loop/index.h"
#include "support/dtype.h"
#include "support/port.h"

namespace convc::loop {

using ValueId = int;   // a position in Function::values
using BufferId = int;  // a position in Function::buffers

// One lane is a scalar; more are a power of two. Arithmetic is on Float32, Float64, Int32 and Int64, and
// vectors of Int16 add and subtract too. The other element types are only loaded, stored, converted,
// rearranged, and multiplied by DotAdd.
struct Type {
  DType element = DType::Float32;
  int lanes = 1;
  int64_t bytes() const { return traits(element).bytes * lanes; }
  bool operator==(const Type&) const = default;
};

// ---- Integers ----

struct Counter {  // a loop's variable, from 0 to count - 1
  int64_t count = 1;
  bool operator==(const Counter&) const = default;
};
struct Share {  // which of the function's shares is running
  bool operator==(const Share&) const = default;
};
struct Quotient {  // the dividend is never negative
  Index dividend;
  int64_t divisor = 1;
  bool operator==(const Quotient&) const = default;
};
struct Remainder {  // the dividend is never negative
  Index dividend;
  int64_t divisor = 1;
  bool operator==(const Remainder&) const = default;
};
struct Minimum {
  Index index;
  int64_t limit = 0;
  bool operator==(const Minimum&) const = default;
};
struct TableEntry {
  int table = 0;  // a position in Function::tables
  Index position;
  bool operator==(const TableEntry&) const = default;
};
struct Clamped {  // an Int32 scalar, forced into 0 to count - 1
  ValueId value = 0;
  int64_t count = 1;
  bool operator==(const Clamped&) const = default;
};

struct Integer {
  std::string name;  // a hint, like every name in a function: a lower-case identifier that may repeat
  std::variant<Counter, Share, Quotient, Remainder, Minimum, TableEntry, Clamped> definition;
  bool operator==(const Integer&) const = default;
};

// ---- Values ----

struct Value {
  std::string name;  // empty for a temporary
  Type type;
  bool is_variable = false;  // may be assigned; an operand reads what it holds when the statement runs
  bool operator==(const Value&) const = default;
};

// clang-format off
enum class Opcode : uint8_t {
  Copy, Negate, Sqrt,                // one operand of the result's type
  Add, Subtract, Multiply, Divide,   // two; integers wrap, and a quotient is truncated and must exist
  MultiplyAdd,                       // a * b + c, fused where the target and the program allow
  DotAdd,                            // a . b + c: see below
  And, Or, Xor, ShiftLeft,           // two integers; Xor also takes bytes
  ShiftRight,                        // two integers; keeps the sign
  Convert,                           // lane by lane, as a C cast; a float fits the result
  Reinterpret,                       // the same bytes, as another type
  Broadcast,                         // a scalar to every lane
  Join,                              // operands of one type, end to end
};
// clang-format on

// In DotAdd, c and the result are Int32 vectors. a and b hold 8-bit or 16-bit integers, a whole number of
// them for each lane of c, whose products that lane takes in. Nothing saturates.

// A Convert from Int32 to bytes saturates, and may take two vectors end to end. One from byte to byte keeps
// the bits.

// All but NotEqual are false for a NaN.
enum class Comparison : uint8_t { Less, LessEqual, Equal, NotEqual };

struct Constant {  // the same in every lane; may be infinite or NaN
  double value = 0;
  bool operator==(const Constant&) const = default;
};
struct Load {  // consecutive elements, which need only the element's alignment
  BufferId buffer = 0;
  Index index;
  bool operator==(const Load&) const = default;
};
struct Compute {
  Opcode opcode = Opcode::Copy;
  std::vector<ValueId> operands;
  bool operator==(const Compute&) const = default;
};
struct Select {  // lane by lane, on four operands of the result's type
  Comparison comparison = Comparison::Less;
  ValueId left = 0, right = 0, then = 0, otherwise = 0;
  bool operator==(const Select&) const = default;
};
struct Shuffle {  // picks from two vectors of one type laid end to end; one pick gives a scalar
  ValueId first = 0, second = 0;
  std::vector<int> picks;
  bool operator==(const Shuffle&) const = default;
};

using Operation = std::variant<Constant, Load, Compute, Select, Shuffle>;

// ---- Statements ----
// What a statement defines is visible to the rest of its block.

struct Statement;
using Block = std::vector<Statement>;

struct Let {  // computes an integer that is neither a Counter nor the Share
  IntegerId integer = 0;
  bool operator==(const Let&) const = default;
};
struct Define {
  ValueId value = 0;
  Operation operation;
  bool operator==(const Define&) const = default;
};
struct Assign {
  ValueId variable = 0, value = 0;
  bool operator==(const Assign&) const = default;
};
struct Store {
  BufferId buffer = 0;
  Index index;
  ValueId value = 0;
  bool operator==(const Store&) const = default;
};
struct Prefetch {  // only a hint, so the index may lie outside the buffer
  BufferId buffer = 0;
  Index index;
  bool operator==(const Prefetch&) const = default;
};
struct Loop {
  IntegerId counter = 0;
  // Share s of n runs only the iterations from count * s / n up to count * (s + 1) / n.
  bool shared = false;
  Block body;
  bool operator==(const Loop&) const;
};
// Runs the body if the condition, a Float32 scalar, is nonzero or NaN. Back ends treat that as unlikely.
// The body's only effect is to assign Float32 variables, so straight-line code can replace it with selects.
struct If {
  ValueId condition = 0;
  Block body;
  bool operator==(const If&) const;
};

// What a profile says about a call.
struct Work {
  std::string layer;  // text from the model
  std::string algorithm;
  int64_t multiply_adds = 0;  // those that the algorithm performs
  int64_t bytes = 0;          // read and written at the least
  bool operator==(const Work&) const = default;
};

// Runs every share of the callee, in any order or at once, and waits for them all.
struct Call {
  // The workspace and the weights are counted in floats, but the callee may see a part of them as integers.
  struct Argument {
    BufferId buffer = 0;
    Index offset;
    bool operator==(const Argument&) const = default;
  };
  int function = 0;                 // a position in Program::functions, before the caller's
  std::vector<Argument> arguments;  // one for each of the callee's buffers
  Work work;
  bool operator==(const Call&) const = default;
};

struct Statement {
  std::variant<Let, Define, Assign, Store, Prefetch, Loop, If, Call> kind;
  bool operator==(const Statement&) const = default;
};

inline bool Loop::operator==(const Loop&) const = default;
inline bool If::operator==(const If&) const = default;

// The body of a Loop or an If, as const as the statement. Null for other statements.
template <class AnyStatement>
auto get_body(AnyStatement& statement) -> decltype(&std::get<Loop>(statement.kind).body) {
  if (auto* loop = std::get_if<Loop>(&statement.kind)) return &loop->body;
  if (auto* branch = std::get_if<If>(&statement.kind)) return &branch->body;
  return nullptr;
}

// ---- Functions ----

// A pointer parameter. No element that is written through one is used through another.
struct Buffer {
  std::string name;
  DType element = DType::Float32;
  int64_t size = 0;  // in elements
  bool writable = false;

  int64_t floats() const { return floats_for(element, size); }
  bool operator==(const Buffer&) const = default;
};

struct Function {
  std::string name;         // text from the model, so a back end makes an identifier of it
  std::string description;  // lines for a comment; also holds text from the model
  int shares = 1;           // only the entry calls a function with several
  std::vector<Buffer> buffers;
  std::vector<std::vector<int32_t>> tables;
  std::vector<Integer> integers;
  std::vector<Value> values;
  Block body;
};

constexpr int64_t buffer_alignment = 64;  // of the workspace and the weights, in bytes

struct Stream;

struct Program {
  std::string name;  // a C identifier
  std::vector<Port> inputs;
  std::vector<Port> outputs;
  int threads = 1;  // with more than one, NAME_run_parallel is generated too
  // Every operation is rounded by itself, as IEEE 754 has it: nothing is fused, and denormals are kept.
  bool reproducible = false;
  bool needs_denormals = false;  // an output depends on a denormal constant
  int64_t workspace_floats = 0;
  std::vector<float> weights;
  bool has_integer_weights = false;  // then some of those floats only hold the bytes of other types
  // The last is the entry. Its buffers are the inputs, the outputs, the workspace and the weights, and its
  // body holds only calls.
  std::vector<Function> functions;
  // The same network for each of the target's upgrades. They use this program's weights and have none of
  // their own, and its workspace is large enough for any of them.
  std::vector<Program> upgrades;
  std::shared_ptr<const Stream> stream;  // if set, the entry is one step, and may hold more than calls

  bool flushes_denormals() const { return !reproducible && !needs_denormals; }

  // Includes the slack for aligning what the caller hands in.
  int64_t workspace_bytes() const { return workspace_floats * int64_t{sizeof(float)} + buffer_alignment; }
};

}  // namespace convc::loop
