// Integer expressions that address memory: a constant plus constant multiples of integers of known range.
#pragma once

#include <cstdint>
#include <vector>

namespace convc::loop {

using IntegerId = int;  // a position in Function::integers

struct Index {
  struct Term {
    IntegerId integer = 0;
    int64_t factor = 1;
    bool operator==(const Term&) const = default;
  };

  Index() = default;
  Index(int64_t value) : constant(value) {}  // NOLINT(google-explicit-constructor): a number is an index
  static Index of(IntegerId integer);

  bool is_constant() const { return terms.empty(); }
  Index& operator+=(const Index& other);
  bool operator==(const Index&) const = default;

  std::vector<Term> terms;  // by ascending integer; no factor is zero
  int64_t constant = 0;
};

Index operator+(Index a, const Index& b);
Index operator-(Index a, const Index& b);
Index operator*(Index a, int64_t factor);

}  // namespace convc::loop
