#include "loop/builder.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "loop/prune.h"
#include "loop/range.h"
#include "support/arithmetic.h"

namespace convc::loop {
namespace {

constexpr IntegerId share_integer = 0;

// Writes the index as divisor * quotient + remainder by sorting its terms; the remainder may still be large.
Division split_terms(const Index& index, int64_t divisor) {
  Division parts{floor_div(index.constant, divisor), floor_mod(index.constant, divisor)};
  for (const Index::Term& term : index.terms) {
    if (term.factor % divisor == 0) {
      parts.quotient += Index::of(term.integer) * (term.factor / divisor);
    } else {
      parts.remainder += Index::of(term.integer) * term.factor;
    }
  }
  return parts;
}

}  // namespace

Type Val::type() const {
  return builder->function().values[id].type;
}

Val Val::constant(double value) const {
  return builder->constant(value, type());
}

Builder::Builder(int shares, bool reproducible) : reproducible_(reproducible), scopes_(1) {
  function_.shares = shares;
  if (shares > 1) add_integer({"share", Share{}}, 0);
}

BufferId Builder::add_buffer(Buffer buffer) {
  function_.buffers.push_back(std::move(buffer));
  return static_cast<BufferId>(function_.buffers.size() - 1);
}

Function Builder::finish(std::string name, std::string description) && {
  function_.name = std::move(name);
  function_.description = std::move(description);
  function_.body = std::move(scopes_.front().block);
  remove_unused(function_);
  put_in_order(function_, strands_);
  return std::move(function_);
}

void Builder::repeat(std::string name, int64_t count, const Body& body) {
  add_loop(std::move(name), count, false, body);
}

void Builder::repeat_shared(std::string name, int64_t count, const Body& body) {
  add_loop(std::move(name), count, shares() > 1, body);
}

void Builder::add_loop(std::string name, int64_t count, bool shared, const Body& body) {
  if (count == 0) return;
  if (count == 1 && !shared) {
    body(0);
    return;
  }
  const IntegerId counter = add_integer({std::move(name), Counter{count}}, scopes_.size());
  scopes_.emplace_back();
  body(count == 1 ? Index(0) : Index::of(counter));
  Loop loop{counter, shared, std::move(scopes_.back().block)};
  scopes_.pop_back();
  scopes_.back().block.push_back({std::move(loop)});
}

void Builder::run_if(Val condition, const std::function<void()>& body) {
  scopes_.emplace_back();
  body();
  If branch{condition.id, std::move(scopes_.back().block)};
  scopes_.pop_back();
  scopes_.back().block.push_back({std::move(branch)});
}

void Builder::call(Call call) {
  scopes_.back().block.push_back({std::move(call)});
}

void Builder::interleave(size_t count, const std::function<void(size_t)>& body) {
  ++interleavings_;
  for (size_t i = 0; i < count; ++i) {
    const auto first = std::ssize(strands_);
    body(i);
    std::fill(strands_.begin() + first, strands_.end(), Strand{interleavings_, static_cast<int>(i)});
  }
}

IntegerId Builder::add_integer(Integer integer, size_t depth) {
  function_.integers.push_back(std::move(integer));
  integer_depths_.push_back(depth);
  return static_cast<IntegerId>(function_.integers.size() - 1);
}

size_t Builder::depth_of(const Index& index) const {
  size_t depth = 0;
  for (const Index::Term& term : index.terms) depth = std::max(depth, integer_depths_[term.integer]);
  return depth;
}

// An open loop joins its parent's block only when it closes, so a Let added to an outer scope precedes it.
Index Builder::let(std::string name, Definition definition, size_t depth) {
  Scope& scope = scopes_[depth];
  for (const IntegerId known : scope.lets) {
    if (function_.integers[known].definition == definition) return Index::of(known);
  }
  const IntegerId integer = add_integer({std::move(name), std::move(definition)}, depth);
  scope.lets.push_back(integer);
  scope.block.push_back({Let{integer}});
  return Index::of(integer);
}

Index Builder::share() const {
  return shares() == 1 ? Index(0) : Index::of(share_integer);
}

Division Builder::divide(const Index& dividend, int64_t divisor) {
  auto [whole, rest] = split_terms(dividend, divisor);
  const Range range = range_of(function_, rest);
  const int64_t lowest = floor_div(range.low, divisor);
  whole += lowest;
  rest += -lowest * divisor;
  if (floor_div(range.high, divisor) == lowest) return {whole, rest};
  const Division division = divide_reduced(rest, divisor);
  return {whole + division.quotient, division.remainder};
}

// With r below g, (g * a + r) / (g * d) is a / d. That keeps r, often a lane or a row of a tile, out of the
// division, so that neighbours stay a constant distance apart.
Division Builder::divide_reduced(const Index& dividend, int64_t divisor) {
  std::set<int64_t, std::greater<>> candidates;
  for (const Index::Term& term : dividend.terms) candidates.insert(std::gcd(term.factor, divisor));
  for (const int64_t common : candidates) {
    const auto [coarse, fine] = split_terms(dividend, common);
    const Range range = range_of(function_, fine);
    if (common == 1 || range.low < 0 || range.high >= common) continue;
    const Division division = divide(coarse, divisor / common);
    return {division.quotient, division.remainder * common + fine};
  }
  const size_t depth = depth_of(dividend);
  return {let("outer", Quotient{dividend, divisor}, depth),
          let("inner", Remainder{dividend, divisor}, depth)};
}

Index Builder::minimum(const Index& index, int64_t limit) {
  const Range range = range_of(function_, index);
  if (range.high <= limit) return index;
  if (range.low >= limit) return limit;
  return let("start", Minimum{index, limit}, depth_of(index));
}

Index Builder::table_entry(const std::vector<int32_t>& table, const Index& position) {
  if (position.is_constant()) return table[position.constant];
  auto known = std::ranges::find(function_.tables, table);
  if (known == function_.tables.end()) known = function_.tables.insert(known, table);
  const int id = static_cast<int>(known - function_.tables.begin());
  return let("source", TableEntry{id, position}, depth_of(position));
}

Index Builder::clamped(Val value, int64_t count) {
  return let("row", Clamped{value.id, count}, scopes_.size() - 1);
}

Val Builder::define(Type type, Operation operation) {
  const auto id = static_cast<ValueId>(function_.values.size());
  function_.values.push_back({.type = type});
  strands_.emplace_back();
  scopes_.back().block.push_back({Define{id, std::move(operation)}});
  return {this, id};
}

Val Builder::constant(double value, Type type) {
  return define(type, Constant{value});
}

Val Builder::load(BufferId buffer, const Index& index, int lanes) {
  return define({function_.buffers[buffer].element, lanes}, Load{buffer, index});
}

void Builder::store(BufferId buffer, const Index& index, Val value) {
  scopes_.back().block.push_back({Store{buffer, index, value.id}});
}

void Builder::prefetch(BufferId buffer, const Index& index) {
  scopes_.back().block.push_back({Prefetch{buffer, index}});
}

Val Builder::variable(std::string name, Val initial) {
  const Val result = named(std::move(name), compute(Opcode::Copy, {initial}));
  function_.values[result.id].is_variable = true;
  return result;
}

void Builder::assign(Val variable, Val value) {
  scopes_.back().block.push_back({Assign{variable.id, value.id}});
}

Val Builder::named(std::string name, Val value) {
  function_.values[value.id].name = std::move(name);
  return value;
}

Val Builder::compute(Opcode opcode, std::initializer_list<Val> operands) {
  Compute operation{opcode, {}};
  for (const Val operand : operands) operation.operands.push_back(operand.id);
  return define(operands.begin()->type(), std::move(operation));
}

Val Builder::select(Comparison comparison, Val left, Val right, Val then, Val otherwise) {
  return define(then.type(), Select{comparison, left.id, right.id, then.id, otherwise.id});
}

Val Builder::dot_add(Val a, Val b, Val sums) {
  if (sums.lanes() > 1) return define(sums.type(), Compute{Opcode::DotAdd, {a.id, b.id, sums.id}});
  for (int term = 0; term < a.lanes(); ++term) {
    const auto widened = [&](Val factor) { return convert(extract(factor, term, 1), DType::Int32); };
    sums = multiply_add(widened(a), widened(b), sums);
  }
  return sums;
}

Val Builder::convert(Val value, DType element) {
  if (value.type().element == element) return value;
  return define({element, value.lanes()}, Compute{Opcode::Convert, {value.id}});
}

Val Builder::narrow(Val first, Val second, DType element) {
  const Compute operation{Opcode::Convert,
                          {convert(first, DType::Int32).id, convert(second, DType::Int32).id}};
  return define({element, 2 * first.lanes()}, operation);
}

Val Builder::reinterpret(Val value, DType element) {
  const auto lanes = static_cast<int>(value.type().bytes() / traits(element).bytes);
  return define({element, lanes}, Compute{Opcode::Reinterpret, {value.id}});
}

Val Builder::broadcast(Val scalar, int lanes) {
  if (lanes == 1) return scalar;
  return define({scalar.type().element, lanes}, Compute{Opcode::Broadcast, {scalar.id}});
}

Val Builder::join(std::span<const Val> parts) {
  if (parts.size() == 1) return parts.front();
  Compute operation{Opcode::Join, {}};
  for (const Val part : parts) operation.operands.push_back(part.id);
  Type type = parts.front().type();
  type.lanes *= static_cast<int>(parts.size());
  return define(type, std::move(operation));
}

Val Builder::shuffle(Val first, Val second, std::vector<int> picks) {
  const Type type{first.type().element, static_cast<int>(picks.size())};
  return define(type, Shuffle{first.id, second.id, std::move(picks)});
}

Val Builder::extract(Val vector, int first_lane, int lanes) {
  if (lanes == vector.lanes()) return vector;
  std::vector<int> picks(lanes);
  std::iota(picks.begin(), picks.end(), first_lane);
  return shuffle(vector, vector, std::move(picks));
}

Val operator-(Val x) {
  return x.builder->compute(Opcode::Negate, {x});
}

Val operator+(Val a, Val b) {
  return a.builder->compute(Opcode::Add, {a, b});
}

Val operator-(Val a, Val b) {
  return a.builder->compute(Opcode::Subtract, {a, b});
}

Val operator*(Val a, Val b) {
  return a.builder->compute(Opcode::Multiply, {a, b});
}

Val operator/(Val a, Val b) {
  return a.builder->compute(Opcode::Divide, {a, b});
}

Val multiply_add(Val a, Val b, Val c) {
  return a.builder->compute(Opcode::MultiplyAdd, {a, b, c});
}

}  // namespace convc::loop
