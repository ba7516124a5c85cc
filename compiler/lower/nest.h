// Loop nests over a kernel's results. What is left after the whole tiles gets code of its own, so no loop
// tests for an edge.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "lower/epilogue.h"
#include "lower/view.h"
#include "schedule/algorithm.h"

namespace convc::lower {

struct Tiling {
  std::string name;
  int64_t extent = 1;
  int64_t tile = 1;
  bool may_be_shared = true;
};

struct Span {
  Index start;
  int64_t count = 1;
  Index number;  // of the tile
};
using Spans = std::vector<Span>;

Position starts_of(const Spans& spans);

// The span cut into vectors, placed along `axis` at `position`.
std::vector<Lanes> vectors_of(const Span& span, Position position, int axis, int lanes);

void for_each_tile(Builder& b, const Tiling& tiling, const std::function<void(const Span&)>& body);

// The tiles must be independent, since one of the loops is divided among the function's shares. A kernel with
// several shares writes all its results from here.
void for_each_result_tile(Builder& b, const std::vector<Tiling>& tilings,
                          const std::function<void(const Spans&)>& body);

// Computes and stores every result in the order in which they lie, `unroll` vectors to a turn.
void compute_each_vector(Builder& b, const Epilogue& epilogue, int vector_axis, int lanes, int unroll,
                         const std::function<Val(const Lanes&)>& compute);

// Visits every position in `shape`. The last axes are unrolled, up to `unroll` positions to a turn. `body`
// gets all the positions of a turn at once.
void for_each_turn(Builder& b, const std::string& name, const Shape& shape, int64_t unroll,
                   const std::function<void(const std::vector<Position>&)>& body);

// Values that take in one term for each position of a shape.
struct Accumulation {
  size_t count = 1;
  int lanes = 1;
  DType element = DType::Float32;
  double neutral = 0;
  int64_t longest_chain = usual_longest_chain;
  Val (*combine)(Val, Val) = loop::operator+;
  using Turn = std::function<void(const std::vector<Position>& turn, const std::vector<Val>& variables)>;
  // Takes one turn's terms into the variables.
  Turn add_turn;
  // If set, it does so for the first turn of a short sum, and may overwrite the variables instead. Clearing
  // them would hold up the multiply-add pipes for as long as several terms do.
  Turn first_turn;
};

// Rounding errors grow with the length of a sum, so a very long one of floats is taken in parts.
std::vector<Val> accumulate(Builder& b, const Shape& shape, int64_t unroll, const Accumulation& accumulation);

}  // namespace convc::lower
