#include "loop/range.h"

#include <algorithm>

#include "support/overloaded.h"

namespace convc::loop {
namespace {

Range range_of(const Function& function, const Integer& integer) {
  const auto visitor = Overloaded{
      [](const Counter& counter) { return Range{0, counter.count - 1}; },
      [&](const Share&) { return Range{0, function.shares - 1}; },
      [&](const Quotient& quotient) {
        const Range dividend = range_of(function, quotient.dividend);
        return Range{dividend.low / quotient.divisor, dividend.high / quotient.divisor};
      },
      [&](const Remainder& remainder) {
        return Range{0, std::min(range_of(function, remainder.dividend).high, remainder.divisor - 1)};
      },
      [&](const Minimum& minimum) {
        const Range index = range_of(function, minimum.index);
        return Range{std::min(index.low, minimum.limit), std::min(index.high, minimum.limit)};
      },
      [&](const TableEntry& entry) {
        const auto [low, high] = std::ranges::minmax(function.tables[entry.table]);
        return Range{low, high};
      },
      [](const Clamped& clamped) { return Range{0, clamped.count - 1}; },
  };
  return std::visit(visitor, integer.definition);
}

}  // namespace

Range range_of(const Function& function, const Index& index) {
  Range sum{index.constant, index.constant};
  for (const Index::Term& term : index.terms) {
    const Range range = range_of(function, function.integers[term.integer]);
    sum.low += std::min(range.low * term.factor, range.high * term.factor);
    sum.high += std::max(range.low * term.factor, range.high * term.factor);
  }
  return sum;
}

int64_t turns_of(const Function& function, const Loop& loop) {
  return std::get<Counter>(function.integers[loop.counter].definition).count;
}

}  // namespace convc::loop
