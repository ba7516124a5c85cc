#include "lower/microkernel.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "lower/nest.h"
#include "schedule/machine_model.h"
#include "support/arithmetic.h"
#include "support/error.h"
#include "support/target.h"

namespace convc::lower {
namespace {

// A short sum is unrolled whole; a long one enough to hide the loop's own instructions.
int64_t terms_per_turn(const TileProduct& product, const Shape& depth) {
  constexpr int64_t short_sum = 128;
  constexpr int64_t long_sum_turn = 48;
  const int64_t sums = product.rows * product.vectors;
  if (product.lanes == 1 && sums >= sums_in_flight) return 1;
  const int64_t last = depth.empty() ? 1 : depth.back();
  return last * sums <= short_sum ? short_sum / sums : std::max<int64_t>(long_sum_turn / sums, 4);
}

// A pair of floats, or the few integers of one dot product, are broadcast as one word.
Val in_every_lane(Builder& b, Val scalar, int lanes) {
  if (scalar.lanes() == 1 || lanes == 1) return b.broadcast(scalar, lanes);
  const DType element = scalar.type().element;
  const Val word = b.reinterpret(scalar, element == DType::Float32 ? DType::Int64 : DType::Int32);
  return b.reinterpret(b.broadcast(word, lanes), element);
}

// Adds neighbouring lanes, which makes one vector of every two.
std::vector<Val> join_pairs(Builder& b, const std::vector<Val>& sums) {
  std::vector<Val> joined;
  for (size_t v = 0; v < sums.size(); v += 2) {
    const bool is_alone = v + 1 == sums.size();
    const auto every_other = [&](int first) {
      std::vector<int> picks(is_alone ? sums[v].lanes() / 2 : sums[v].lanes());
      for (int lane = 0; lane < std::ssize(picks); ++lane) picks[lane] = first + 2 * lane;
      return b.shuffle(sums[v], sums[is_alone ? v : v + 1], picks);
    };
    joined.push_back(every_other(0) + every_other(1));
  }
  return joined;
}

// Zero in the lanes whose weight is -0, since a product with an infinity or a NaN would not be.
Val mask_absent_taps(Builder& b, Val x, Val weight) {
  const Val weight_bits = b.reinterpret(weight, DType::Int32);
  const Val negative_zero = weight_bits.constant(std::numeric_limits<int32_t>::min());
  const Val masked = b.select(loop::Comparison::Equal, weight_bits, negative_zero, weight_bits.constant(0),
                              b.reinterpret(x, DType::Int32));
  return b.reinterpret(masked, DType::Float32);
}

void add_term(Builder& b, const TileProduct& product, const Term& term, std::span<const Val> sums,
              bool is_first) {
  const auto scalar = [&](int64_t r) {
    return b.named("x", in_every_lane(b, product.scalar(r, term), product.lanes));
  };
  const auto vector = [&](int64_t v) {
    const Val loaded = product.vector(v, term);
    return b.named(
        "w", product.dot ? b.convert(loaded, product.dot->weight()) : with_lanes(loaded, sums[0].lanes()));
  };
  const auto add = [&](int64_t r, int64_t v, Val x, Val w) {
    const Val sum = sums[r * product.vectors + v];
    if (product.skips_absent_taps) x = mask_absent_taps(b, x, w);
    b.assign(sum, product.dot ? b.dot_add(x, w, sum) : add_product(sum, x, w, is_first));
  };

  // One kind of factor stays in registers while the other passes. In a flat tile, that is the scalars.
  std::vector<Val> kept;
  if (product.rows * 2 < product.vectors) {
    for (int64_t r = 0; r < product.rows; ++r) kept.push_back(scalar(r));
    for (int64_t v = 0; v < product.vectors; ++v) {
      const Val w = vector(v);
      for (int64_t r = 0; r < product.rows; ++r) add(r, v, kept[r], w);
    }
    return;
  }
  for (int64_t v = 0; v < product.vectors; ++v) kept.push_back(vector(v));
  for (int64_t r = 0; r < product.rows; ++r) {
    const Val x = scalar(r);
    for (int64_t v = 0; v < product.vectors; ++v) add(r, v, x, kept[v]);
  }
}

void prefetch(Builder& b, const Lookahead& lookahead, int64_t depth, const Index& first_term, int64_t terms) {
  const DType element = b.function().buffers[lookahead.buffer].element;
  const int64_t line = cache_line_floats * elements_in_float(element);
  const int64_t per_term = ceil_div(lookahead.elements, depth);
  for (int64_t done = 0; done < terms * per_term; done += line) {
    b.prefetch(lookahead.buffer, lookahead.start + first_term * per_term + done);
  }
}

}  // namespace

TileProduct product_across(int64_t rows, int64_t columns, Shape depth, int target_lanes, int terms) {
  const int in_vector = target_lanes / terms;
  return {.rows = rows,
          .vectors = ceil_div(columns, in_vector),
          .lanes = tile_lanes(columns, in_vector),
          .depth = std::move(depth),
          .terms = terms};
}

TileSums multiply_tile(Builder& b, const TileProduct& product) {
  Shape loops = product.depth;
  if (product.terms > 1) {
    ensure(loops.back() % product.terms == 0, "the terms of a sum pair up");
    loops.back() /= product.terms;
  }
  const int64_t depth = element_count(loops);
  const Layout numbering = Layout::row_major(loops);
  const auto term_at = [&](const Position& position) {
    Term term{position, offset_of(b, numbering, position)};
    if (product.terms > 1) term.position.back() = position.back() * product.terms;
    return term;
  };

  // A small tile takes the terms in turn into several sets of sums, so that none waits for its last result.
  const int64_t size = product.rows * product.vectors;
  const int64_t most_sets = b.is_reproducible() ? 1 : ceil_div(depth, sums_in_flight);
  const int64_t sets = std::clamp<int64_t>(sums_in_flight / size, 1, most_sets);

  Accumulation accumulation{.count = static_cast<size_t>(sets * size),
                            .lanes = product.lanes * product.terms,
                            .longest_chain = product.longest_chain};
  accumulation.element = product.dot ? DType::Int32 : product.element;
  // Between the last product and the store, an addition holds up the next tile. So a short sum takes its bias
  // early, where that hides behind the products.
  bool awaits_bias = product.bias != nullptr;
  const auto add_bias = [&](const std::vector<Val>& sums) {
    if (!std::exchange(awaits_bias, false)) return;
    for (int64_t i = 0; i < size; ++i)
      b.assign(sums[i], sums[i] + with_lanes(product.bias(i % product.vectors), product.lanes));
  };
  const auto add_turn = [&](bool is_first, const std::vector<Position>& turn, const std::vector<Val>& sums) {
    for (const Lookahead& lookahead : product.lookaheads)
      prefetch(b, lookahead, depth, offset_of(b, numbering, turn[0]), std::ssize(turn));
    for (int64_t i = 0; i < std::ssize(turn); ++i) {
      add_term(b, product, term_at(turn[i]), std::span(sums).subspan(i % sets * size), is_first && i < sets);
      if (is_first && (i > 0 || turn.size() == 1)) add_bias(sums);
    }
  };
  accumulation.add_turn = std::bind_front(add_turn, false);
  if (product.lanes > 1) accumulation.first_turn = std::bind_front(add_turn, true);
  std::vector<Val> sums = accumulate(b, loops, terms_per_turn(product, loops), accumulation);
  add_bias(sums);
  for (int64_t i = size; i < sets * size; ++i) sums[i % size] = sums[i % size] + sums[i];

  TileSums by_row(product.rows);
  for (int64_t i = 0; i < size; ++i) by_row[i / product.vectors].push_back(sums[i]);
  if (product.terms == 1) return by_row;
  for (std::vector<Val>& row : by_row) row = join_pairs(b, row);
  return by_row;
}

// A product alone can be a negative zero, where the sum would be a positive one.
Val add_product(Val sum, Val x, Val weight, bool is_first) {
  return is_first && !sum.builder->is_reproducible() ? x * weight : multiply_add(x, weight, sum);
}

int tile_lanes(int64_t columns, int target_lanes) {
  return lanes_for(std::min<int64_t>(columns, target_lanes));
}

}  // namespace convc::lower
