#include "lower/integer_planes.h"

#include <algorithm>
#include <cmath>

#include "lower/toom_cook_transforms.h"
#include "support/arithmetic.h"

namespace convc::lower {
namespace {

constexpr IntegerDot word_dot{2, DType::Int16};

// By pair of channels, by tap, and by channel in the pair.
std::vector<int64_t> term_order(int64_t pairs, int64_t taps) {
  std::vector<int64_t> order;
  for (int64_t pair = 0; pair < pairs; ++pair) {
    for (int64_t tap = 0; tap < taps; ++tap)
      order.insert(order.end(), {2 * pair * taps + tap, (2 * pair + 1) * taps + tap});
  }
  return order;
}

// The matrix of F(2, 3) holds halves, so this applies twice it.
Val add_doubled(Val sum, double scale, Val tap) {
  for (int times = 0; times < std::abs(2 * scale); ++times) sum = scale > 0 ? sum + tap : sum - tap;
  return sum;
}

}  // namespace

Val load_words(Builder& b, loop::BufferId scratch, const Index& index, int words, DType element) {
  const Val value = b.load(scratch, index, words);
  return element == DType::Float32 ? value : b.reinterpret(value, element);
}

void store_words(Builder& b, loop::BufferId scratch, const Index& index, Val value) {
  b.store(scratch, index,
          value.type().element == DType::Float32 ? value : b.reinterpret(value, DType::Float32));
}

IntegerPlanes::IntegerPlanes(Kernel& kernel, const FastConv& fast, const Packing& packing, Index start)
    : b_(kernel.b),
      fast_(fast),
      scratch_(kernel.scratch),
      start_(std::move(start)),
      pairs_(fast.words()),
      taps_(fast.weights->size() / fast.weights->shape()[0] / fast.weights->shape()[1]),
      sizes_(scratch_of(fast, pairs_)),
      packed_(kernel, *fast.weights, 1, term_order(pairs_, taps_), packing, word_dot.terms) {}

Index IntegerPlanes::place(const Index& plane, const Index& pair, int64_t vector) const {
  return start_ + plane * sizes_.weight_plane + pair * sizes_.sum_row + vector * fast_.lanes;
}

void IntegerPlanes::transform(const Span& filters) const {
  const Panels panels = packed_.panels(0, filters);
  const int lanes = tile_lanes(filters.count, fast_.lanes);
  b_.repeat("pair", pairs_, [&](const Index& pair) {
    for (int64_t vector = 0; vector < ceil_div(filters.count, fast_.lanes); ++vector) {
      std::vector<Val> values(taps_);
      for (int64_t tap = 0; tap < taps_; ++tap) {
        const Val bytes = panels.load(b_, pair * taps_ + tap, vector * fast_.lanes, lanes);
        values[tap] = b_.named("g", b_.convert(bytes, DType::Int16));
      }
      values = transform_weights(fast_.transforms, values, values[0].constant(0), add_doubled);
      for (int64_t plane = 0; plane < std::ssize(values); ++plane)
        store_words(b_, scratch_, place(plane, pair, vector), values[plane]);
    }
  });
}

void IntegerPlanes::supply(TileProduct& product, const Span& filters, const Index& plane, const Index& tile,
                           int64_t tiles) const {
  product.dot = word_dot;
  product.vector = [this, plane, lanes = product.lanes](int64_t vector, const Term& term) {
    return load_words(b_, scratch_, place(plane, term.number, vector), lanes, DType::Int16);
  };
  const int64_t share = ceil_div(sizes_.sum_row * 2 * pairs_ * taps_, products_per_patch(fast_) * tiles);
  const Index next = packed_.start(0, filters.start + filters.count);
  product.lookaheads = {{packed_.buffer(), next + (plane * tiles + tile) * share, share}};
}

// Each transformed axis doubled the weights.
Val IntegerPlanes::correct_sums(Val sums) const {
  const auto doublings =
      std::ssize(fast_.transforms) - std::ranges::count_if(fast_.transforms, &ToomCook::is_identity);
  return b_.compute(loop::Opcode::ShiftRight, {sums, sums.constant(static_cast<double>(doublings))});
}

}  // namespace convc::lower
