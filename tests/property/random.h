// Seeded choices that are the same with every standard library, which <random>'s distributions are not.
//
// The order in which a call's arguments are evaluated differs between compilers, so two draws share a
// statement only inside braces.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <random>
#include <span>
#include <utility>
#include <vector>

namespace convc::test {

class Random {
 public:
  explicit Random(uint64_t seed) : engine_(seed) {}

  // Both ends are included.
  template <class Integer = int64_t>
  Integer between(int64_t low, int64_t high) {
    return static_cast<Integer>(low + static_cast<int64_t>(engine_() % (high - low + 1)));
  }

  double real(double low, double high) {
    return low + (high - low) * (static_cast<double>(engine_() >> 11) * 0x1p-53);
  }
  bool chance(double probability) { return real(0, 1) < probability; }

  template <class Items>
  auto pick(const Items& items) {
    return std::data(items)[between(0, std::ssize(items) - 1)];
  }

  template <class Item>
  Item pick(std::initializer_list<Item> items) {
    return pick(std::span(items));
  }

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (int64_t i = std::ssize(items) - 1; i > 0; --i) std::swap(items[i], items[between(0, i)]);
  }

  int64_t divisor_of(int64_t number) {
    std::vector<int64_t> divisors;
    for (int64_t candidate = 1; candidate <= number; ++candidate) {
      if (number % candidate == 0) divisors.push_back(candidate);
    }
    return pick(divisors);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace convc::test
