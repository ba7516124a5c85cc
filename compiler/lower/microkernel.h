// The one register-tile microkernel, which every convolution and matrix product calls.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "lower/view.h"
#include "schedule/algorithm.h"
#include "support/target.h"

namespace convc::lower {

// Memory to prefetch, a little in each step of the sum.
struct Lookahead {
  loop::BufferId buffer = 0;
  Index start;
  int64_t elements = 0;
};

// One term of the sum: its position in the depth, and its number in row-major order, in which a pair is one.
struct Term {
  Position position;
  Index number;
};

struct TileProduct {
  int64_t rows = 1;
  int64_t vectors = 1;
  int lanes = 1;  // the columns in a vector
  Shape depth;    // the loops of the sum, outermost first
  int64_t longest_chain = usual_longest_chain;
  std::function<Val(int64_t row, const Term&)> scalar;
  std::function<Val(int64_t vector, const Term&)> vector;
  std::function<Val(int64_t vector)> bias;  // if set, it is added to the sums of every row; not with pairs
  std::vector<Lookahead> lookaheads;
  DType element = DType::Float32;  // of the factors and the sums, unless `dot` is set
  // If set, the sums are Int32, and each term is a dot product: a "scalar" has this many lanes, and a vector
  // this many for each sum.
  std::optional<IntegerDot> dot;
  // As in RegisterTile. With two, the last loop of the depth is even, and each Term is the first of a pair: a
  // "scalar" has two lanes, and a vector two for each column.
  int terms = 1;
  bool skips_absent_taps = false;  // the vectors are weights of a Conv with `has_absent_taps`
};

// The shape of the product that spans `columns` with the target's vectors. The caller supplies the rest.
TileProduct product_across(int64_t rows, int64_t columns, Shape depth, int target_lanes, int terms = 1);

using TileSums = std::vector<std::vector<Val>>;  // by row, then by vector

// sums[r][v] is the sum over the depth of scalar(r) * vector(v). It stays in registers: the caller stores it,
// and at an edge asks for a smaller tile. With pairs, every two vectors give one of sums.
TileSums multiply_tile(Builder& b, const TileProduct& product);

// sum + x * weight. The first term of a sum needs no addition.
Val add_product(Val sum, Val x, Val weight, bool is_first);

// The columns in each vector of a tile that spans `columns`.
int tile_lanes(int64_t columns, int target_lanes);

}  // namespace convc::lower
