// The public functions of a stream. They walk along tensors whose length is known only at run time, which the
// loop IR cannot, so they have a small language of their own: sizes, branches, copies and calls.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace convc::loop {

// An expression of type size_t.
struct Count {
  enum class Kind : uint8_t {
    Number,
    Variable,
    Saved,  // what a Save put in the state's float at `number`
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Minimum,
  };

  Count(int64_t value = 0) : number(value) {}  // NOLINT(google-explicit-constructor): a number is a count
  static Count variable(std::string name);
  static Count saved(int64_t slot);

  bool is(int64_t value) const { return kind == Kind::Number && number == value; }

  Kind kind = Kind::Number;
  int64_t number = 0;
  std::string name;
  std::vector<Count> operands;
};

// These leave out what has no effect.
Count operator+(const Count& a, const Count& b);
Count operator-(const Count& a, const Count& b);
Count operator*(const Count& a, const Count& b);
Count operator/(const Count& a, const Count& b);
Count operator%(const Count& a, const Count& b);
Count min(const Count& a, const Count& b);

struct Action;
using Actions = std::vector<Action>;

struct Set {  // the first for each variable also declares it, for the rest of its block
  std::string variable;
  Count value;
};
struct Save {  // the value is below 2^24
  int64_t slot = 0;
  Count value;
};
struct Guard {
  enum class Kind : uint8_t { IfEqual, IfAtMost, WhileLess };
  Kind kind = Kind::IfEqual;
  Count left, right;
  Actions body;
};
struct Repeat {
  std::string counter;
  Count count;
  Actions body;
};
// One element, from an input to the state, or from there to an output. The state holds it in the port's
// arithmetic type, at an offset that counts floats.
struct Transfer {
  int port = 0;  // among the inputs and then the outputs
  Count in_port;
  Count in_state;
};
struct Invoke {  // the entry takes the ports, the state and the weights; any other function, the last two
  int function = 0;
};

struct Action {
  std::variant<Set, Save, Guard, Repeat, Transfer, Invoke> kind;
};

struct Routine {
  // The parameters are the ports unless it resets, then the variable `frames` if it processes, and the state.
  enum class Kind : uint8_t { Reset, Step, Process };
  Kind kind = Kind::Reset;
  Actions body;
};

constexpr const char* frames_parameter = "frames";

}  // namespace convc::loop
