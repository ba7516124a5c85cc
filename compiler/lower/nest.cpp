#include "lower/nest.h"

#include <algorithm>
#include <utility>

#include "schedule/space.h"
#include "support/arithmetic.h"

namespace convc::lower {
namespace {

void tile_loop(Builder& b, const Tiling& tiling, bool shared, const std::function<void(const Span&)>& body) {
  const auto repeat = shared ? &Builder::repeat_shared : &Builder::repeat;
  const int64_t whole = tiling.extent / tiling.tile;
  const int64_t rest = tiling.extent % tiling.tile;
  (b.*repeat)(tiling.name, whole, [&](const Index& i) { body({i * tiling.tile, tiling.tile, i}); });
  if (rest > 0) (b.*repeat)(tiling.name, 1, [&](const Index&) { body({whole * tiling.tile, rest, whole}); });
}

// The outermost loop that divides about evenly, or else the one that comes nearest.
size_t loop_to_share(const std::vector<Tiling>& tilings, int shares) {
  constexpr double even_enough = 0.87;
  const auto balance = [&](const Tiling& tiling) {
    if (!tiling.may_be_shared) return 0.0;
    // The last share also takes the rest.
    const int64_t most =
        ceil_div(tiling.extent / tiling.tile, shares) * tiling.tile + tiling.extent % tiling.tile;
    return std::min(even_enough, static_cast<double>(tiling.extent) / static_cast<double>(most * shares));
  };
  return std::ranges::max_element(tilings, {}, balance) - tilings.begin();
}

void nest(Builder& b, const std::vector<Tiling>& tilings, std::optional<size_t> shared, Spans& spans,
          const std::function<void(const Spans&)>& body) {
  const size_t level = spans.size();
  if (level == tilings.size()) {
    body(spans);
    return;
  }
  tile_loop(b, tilings[level], level == shared, [&](const Span& span) {
    spans.push_back(span);
    nest(b, tilings, shared, spans, body);
    spans.pop_back();
  });
}

std::vector<Position> positions_in(const Spans& spans) {
  std::vector<Position> positions(1);
  for (const Span& span : spans) {
    std::vector<Position> longer;
    for (const Position& position : positions) {
      for (int64_t i = 0; i < span.count; ++i) longer.emplace_back(position).push_back(span.start + i);
    }
    positions = std::move(longer);
  }
  return positions;
}

// The turn, for a part of the shape that begins at `start` along the axis.
Accumulation::Turn moved(const Accumulation::Turn& turn, int axis, const Index& start) {
  return [=](std::vector<Position> positions, const std::vector<Val>& variables) {
    for (Position& position : positions) position[axis] += start;
    turn(positions, variables);
  };
}

int first_long_axis(const Shape& shape) {
  return static_cast<int>(std::ranges::find_if(shape, [](int64_t extent) { return extent > 1; }) -
                          shape.begin());
}

void take_turns(Builder& b, const Shape& shape, int64_t unroll, const Accumulation::Turn& turn,
                const std::vector<Val>& sums) {
  for_each_turn(b, "k", shape, unroll,
                [&](const std::vector<Position>& positions) { turn(positions, sums); });
}

void take_all_turns(Builder& b, Shape shape, int64_t unroll, const Accumulation& accumulation,
                    const std::vector<Val>& sums) {
  // In a longer sum, the first turn is not worth code of its own.
  constexpr int64_t short_sum = 256;
  const int64_t terms = element_count(shape);
  if (accumulation.first_turn && terms <= unroll) {
    take_turns(b, shape, unroll, accumulation.first_turn, sums);
    return;
  }
  const int axis = first_long_axis(shape);
  if (!accumulation.first_turn || terms > short_sum || terms / shape[axis] > unroll) {
    take_turns(b, shape, unroll, accumulation.add_turn, sums);
    return;
  }
  // The first turn takes what does not fill a whole one.
  const int64_t terms_per_row = terms / shape[axis];
  const int64_t rows_per_turn = unroll / terms_per_row;
  Shape first = shape;
  first[axis] = (shape[axis] - 1) % rows_per_turn + 1;
  shape[axis] -= first[axis];
  take_turns(b, first, unroll, accumulation.first_turn, sums);
  take_turns(b, shape, unroll, moved(accumulation.add_turn, axis, first[axis]), sums);
}

}  // namespace

Position starts_of(const Spans& spans) {
  Position position(spans.size());
  std::ranges::transform(spans, position.begin(), &Span::start);
  return position;
}

std::vector<Lanes> vectors_of(const Span& span, Position position, int axis, int lanes) {
  std::vector<Lanes> vectors;
  for (int64_t done = 0; done < span.count; done += lanes) {
    position[axis] = span.start + done;
    vectors.push_back({position, axis, std::min<int64_t>(lanes, span.count - done)});
  }
  return vectors;
}

void for_each_tile(Builder& b, const Tiling& tiling, const std::function<void(const Span&)>& body) {
  tile_loop(b, tiling, false, body);
}

void for_each_result_tile(Builder& b, const std::vector<Tiling>& tilings,
                          const std::function<void(const Spans&)>& body) {
  Spans spans;
  if (tilings.empty()) {
    b.repeat_shared("once", 1, [&](const Index&) { body(spans); });
    return;
  }
  nest(b, tilings, loop_to_share(tilings, b.shares()), spans, body);
}

void compute_each_vector(Builder& b, const Epilogue& epilogue, int vector_axis, int lanes, int unroll,
                         const std::function<Val(const Lanes&)>& compute) {
  const Layout& layout = epilogue.output.layout;
  const Axes order = storage_order(layout);
  const int vector_level = order.empty() ? 0 : inverse_order(order)[vector_axis];
  std::vector<Tiling> tilings(order.size());
  int64_t room = unroll;  // the innermost axes share it
  for (int level = layout.rank() - 1; level >= 0; --level) {
    const int64_t extent = layout.extent(order[level]);
    const int64_t step = level == vector_level ? lanes : 1;
    tilings[level] = {"i", extent, room * step};
    room = std::max<int64_t>(room / ceil_div(extent, step), 1);
  }

  for_each_result_tile(b, tilings, [&](const Spans& spans) {
    Spans starts;
    for (const int level : inverse_order(order)) starts.push_back(spans[level]);
    const Span run = spans.empty() ? Span{} : std::exchange(starts[vector_axis], {});
    std::vector<Result> results;
    for (const Position& position : positions_in(starts)) {
      // A scalar has no axis to run along.
      const auto vectors =
          spans.empty() ? std::vector<Lanes>(1) : vectors_of(run, position, vector_axis, lanes);
      for (Lanes vector : vectors) {
        if (vector.count > 1)
          vector = whole_vector(vector, lanes_for(vector.count), layout.extent(vector_axis));
        results.push_back({vector, compute(vector)});
      }
    }
    epilogue.store(b, results);
  });
}

void for_each_turn(Builder& b, const std::string& name, const Shape& shape, int64_t unroll,
                   const std::function<void(const std::vector<Position>&)>& body) {
  std::vector<Tiling> tilings(shape.size());
  for (int axis = rank(shape) - 1; axis >= 0; --axis) {
    const int64_t extent = shape[axis];
    // A tile that divides the axis spares the code for the rest.
    int64_t tile = std::min(extent, unroll);
    for (int64_t smaller = tile; smaller * 2 > tile; --smaller) {
      if (extent % smaller != 0) continue;
      tile = smaller;
      break;
    }
    tilings[axis] = {name, extent, tile};
    unroll = tile == extent ? unroll / extent : 1;
  }
  Spans spans;
  nest(b, tilings, std::nullopt, spans, [&](const Spans& turn) { body(positions_in(turn)); });
}

std::vector<Val> accumulate(Builder& b, const Shape& shape, int64_t unroll,
                            const Accumulation& accumulation) {
  const int64_t longest_chain = accumulation.longest_chain;
  std::vector<Val> sums(accumulation.count);
  for (Val& sum : sums)
    sum = b.variable("sum", b.constant(accumulation.neutral, {accumulation.element, accumulation.lanes}));
  const int64_t terms = element_count(shape);
  if (accumulation.element != DType::Float32 || terms <= longest_chain) {
    take_all_turns(b, shape, unroll, accumulation, sums);
    return sums;
  }

  const int axis = first_long_axis(shape);
  const int64_t parts = std::min(ceil_div(terms, longest_chain), longest_chain);
  for_each_tile(b, {"part", shape[axis], ceil_div(shape[axis], parts)}, [&](const Span& span) {
    Shape part_shape = shape;
    part_shape[axis] = span.count;
    Accumulation part = accumulation;
    part.add_turn = moved(accumulation.add_turn, axis, span.start);
    part.first_turn = nullptr;
    const std::vector<Val> part_sums = accumulate(b, part_shape, unroll, part);
    for (size_t i = 0; i < sums.size(); ++i) b.assign(sums[i], accumulation.combine(sums[i], part_sums[i]));
  });
  return sums;
}

}  // namespace convc::lower
