// What basic work costs, in cycles, on a core with two multiply-add pipes and two load ports.
#pragma once

#include <vector>

#include "schedule/algorithm.h"
#include "support/target.h"

namespace convc {

// Independent sums that it takes to keep the multiply-add pipes full.
constexpr int64_t sums_in_flight = 8;

constexpr double real(int64_t count) {
  return static_cast<double>(count);
}

// A matrix product as the microkernel sees it: scalars [rows, depth] times vectors [depth, columns].
struct Product {
  int64_t rows = 1;
  int64_t columns = 1;
  int64_t depth = 1;
  double loads_per_vector = 1;   // more where the vectors are unaligned or strided
  bool adds_separately = false;  // even if the target fuses a multiply-add of floats
  bool may_pair_terms = false;   // the scalars are floats that lie in pairs, and any order of the sum will do
};

// The same product in 8-bit integers.
Product in_integers(Product product, const IntegerDot& dot);

// The tiles that fit the registers and the product.
std::vector<RegisterTile> register_tiles(const Product& product, const Target& target);

// With all operands in the first-level cache, storing the results included.
double product_cycles(const Product& product, RegisterTile tile, const Target& target);
RegisterTile best_tile(const Product& product, const Target& target);

// Reading `floats` in order from the cache level that can keep a working set of `resident_floats`.
double stream_cycles(double floats, double resident_floats, const Target& target);
// Reading weights for the first time in a run, when other layers have pushed them out of the core's caches.
double cold_cycles(double floats, int64_t model_weights);
// Reading or overwriting what another core has in its cache.
double exchange_cycles(double floats);
// Two activities that overlap, though never perfectly.
double overlapped(double first, double second);

// Of a tensor whose channels lie together, and stay so.
double copy_cycles(const Shape& shape, const Target& target);
// Moving elements between layouts with different contiguous axes.
double rearrange_cycles(const Shape& shape, const Target& target);

}  // namespace convc
