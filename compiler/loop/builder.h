// Writes one function of the loop IR.
//
// A C++ `for` around builder calls runs inside the compiler, so it unrolls. `repeat` stays a loop in the
// output.
//
// Arithmetic, loads and indices may be nested in any C++ expression, since `finish` puts them in order. What
// loops, stores, clamps, adds a buffer or sets a variable happens in the order of the calls, so it must not
// stand in an argument list beside another call of the builder.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "loop/ir.h"
#include "loop/order.h"

namespace convc::loop {

class Builder;

// A value together with its builder, so that arithmetic reads as arithmetic.
struct Val {
  Builder* builder = nullptr;
  ValueId id = 0;

  Type type() const;
  int lanes() const { return type().lanes; }
  Val constant(double value) const;  // of this value's type
};

struct Division {
  Index quotient;
  Index remainder;
};

class Builder {
 public:
  explicit Builder(int shares = 1, bool reproducible = false);

  int shares() const { return function_.shares; }
  // Whether the order of each sum must follow from shapes alone, and not from tiles, vectors or layouts.
  bool is_reproducible() const { return reproducible_; }
  const Function& function() const { return function_; }
  BufferId add_buffer(Buffer buffer);

  // Drops whatever nothing uses, and orders the rest as order.h says.
  Function finish(std::string name, std::string description) &&;

  // ---- Control ----
  using Body = std::function<void(const Index&)>;
  void repeat(std::string name, int64_t count, const Body& body);
  // Divides the iterations among the function's shares.
  void repeat_shared(std::string name, int64_t count, const Body& body);
  // Adds an If. The body may only assign Float32 variables.
  void run_if(Val condition, const std::function<void()>& body);
  void call(Call call);
  // Takes one statement from each body in turn, so that long chains of arithmetic overlap in the processor.
  // The bodies compute values alone, and none uses another's.
  void interleave(size_t count, const std::function<void(size_t)>& body);

  // ---- Integers ----
  // Each is simplified with the ranges of its operands, and computed once, in the outermost loop possible.
  Index share() const;
  Division divide(const Index& dividend, int64_t divisor);
  Index minimum(const Index& index, int64_t limit);
  Index table_entry(const std::vector<int32_t>& table, const Index& position);
  Index clamped(Val value, int64_t count);

  // ---- Values ----
  Val constant(double value, Type type);
  Val load(BufferId buffer, const Index& index, int lanes);
  void store(BufferId buffer, const Index& index, Val value);
  void prefetch(BufferId buffer, const Index& index);

  Val variable(std::string name, Val initial);
  void assign(Val variable, Val value);
  Val named(std::string name, Val value);

  Val compute(Opcode opcode, std::initializer_list<Val> operands);  // the result has the operands' type
  Val select(Comparison comparison, Val left, Val right, Val then, Val otherwise);
  Val dot_add(Val a, Val b, Val sums);
  Val convert(Val value, DType element);
  Val narrow(Val first, Val second, DType element);  // two vectors as one of bytes
  Val reinterpret(Val value, DType element);
  Val broadcast(Val scalar, int lanes);
  Val join(std::span<const Val> parts);
  Val shuffle(Val first, Val second, std::vector<int> picks);
  Val extract(Val vector, int first_lane, int lanes);

 private:
  using Definition = decltype(Integer::definition);

  struct Scope {
    Block block;
    std::vector<IntegerId> lets;
  };

  void add_loop(std::string name, int64_t count, bool shared, const Body& body);
  IntegerId add_integer(Integer integer, size_t depth);
  Index let(std::string name, Definition definition, size_t depth);
  size_t depth_of(const Index& index) const;
  Division divide_reduced(const Index& dividend, int64_t divisor);
  Val define(Type type, Operation operation);

  Function function_;
  bool reproducible_;
  std::vector<Scope> scopes_;           // the open blocks, outermost first
  std::vector<size_t> integer_depths_;  // the scope in which each integer is known
  std::vector<Strand> strands_;         // of each value
  int interleavings_ = 0;
};

Val operator-(Val x);
Val operator+(Val a, Val b);
Val operator-(Val a, Val b);
Val operator*(Val a, Val b);
Val operator/(Val a, Val b);
Val multiply_add(Val a, Val b, Val c);

}  // namespace convc::loop
