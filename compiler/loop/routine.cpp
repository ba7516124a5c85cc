#include "loop/routine.h"

#include <utility>

namespace convc::loop {
namespace {

Count combine(Count::Kind kind, const Count& a, const Count& b) {
  Count result;
  result.kind = kind;
  result.operands = {a, b};
  return result;
}

bool are_numbers(const Count& a, const Count& b) {
  return a.kind == Count::Kind::Number && b.kind == Count::Kind::Number;
}

}  // namespace

Count Count::variable(std::string name) {
  Count result;
  result.kind = Kind::Variable;
  result.name = std::move(name);
  return result;
}

Count Count::saved(int64_t slot) {
  Count result = slot;
  result.kind = Kind::Saved;
  return result;
}

Count operator+(const Count& a, const Count& b) {
  if (are_numbers(a, b)) return a.number + b.number;
  if (a.is(0)) return b;
  return b.is(0) ? a : combine(Count::Kind::Add, a, b);
}

Count operator-(const Count& a, const Count& b) {
  if (are_numbers(a, b)) return a.number - b.number;
  return b.is(0) ? a : combine(Count::Kind::Subtract, a, b);
}

Count operator*(const Count& a, const Count& b) {
  if (are_numbers(a, b)) return a.number * b.number;
  if (a.is(0) || b.is(0)) return 0;
  return b.is(1) ? a : combine(Count::Kind::Multiply, a, b);
}

Count operator/(const Count& a, const Count& b) {
  if (are_numbers(a, b)) return a.number / b.number;
  return b.is(1) ? a : combine(Count::Kind::Divide, a, b);
}

Count operator%(const Count& a, const Count& b) {
  return b.is(1) ? 0 : combine(Count::Kind::Remainder, a, b);
}

Count min(const Count& a, const Count& b) {
  return combine(Count::Kind::Minimum, a, b);
}

}  // namespace convc::loop
