#include "lower/scatter.h"

#include <algorithm>
#include <array>
#include <span>

namespace convc::lower {
namespace {

constexpr int side = transposed_square;
using Run = std::vector<const Scattered*>;  // each lies one element after the one before

// The same picks in every block of four lanes, which is one instruction on any CPU. Picks from 4 on are of
// the second vector.
Val shuffle_blocks(Builder& b, Val first, Val second, const std::array<int, side>& in_block) {
  std::vector<int> picks;
  for (int block = 0; block < first.lanes(); block += side) {
    for (const int pick : in_block) picks.push_back(block + pick % side + pick / side * first.lanes());
  }
  return b.shuffle(first, second, picks);
}

bool follows(const Scattered& next, const Scattered& before) {
  return std::ranges::equal(next.offsets, before.offsets, {}, {}, [](const Index& at) { return at + 1; });
}

std::vector<Run> runs_of(const std::vector<Scattered>& vectors) {
  std::vector<Run> runs;
  for (const Scattered& vector : vectors) {
    const auto run = std::ranges::find_if(runs, [&](const Run& r) { return follows(vector, *r.back()); });
    (run == runs.end() ? runs.emplace_back() : *run).push_back(&vector);
  }
  return runs;
}

// The last square overlaps the one before, if it must. A lane's stores stay together, since the lanes may all
// compete for one set of the cache.
void store_transposed(Builder& b, loop::BufferId buffer, const Run& run) {
  std::vector<std::pair<const Scattered*, Square>> squares;
  for (size_t done = 0; done < run.size(); done += side) {
    const auto rows = std::span(run).subspan(std::min(done, run.size() - side));
    squares.emplace_back(
        rows[0], transpose_blocks(b, {rows[0]->value, rows[1]->value, rows[2]->value, rows[3]->value}));
  }
  for (int lane = 0; lane < std::ssize(run[0]->offsets); ++lane) {
    for (const auto& [first, columns] : squares) {
      const Index& at = first->offsets[lane];
      store(b, buffer, std::array{at, at + 1, at + 2, at + 3},
            b.extract(columns[lane % side], lane / side * side, side));
    }
  }
}

}  // namespace

Square transpose_blocks(Builder& b, const Square& rows) {
  const Val top_left = shuffle_blocks(b, rows[0], rows[1], {0, 4, 1, 5});
  const Val top_right = shuffle_blocks(b, rows[0], rows[1], {2, 6, 3, 7});
  const Val bottom_left = shuffle_blocks(b, rows[2], rows[3], {0, 4, 1, 5});
  const Val bottom_right = shuffle_blocks(b, rows[2], rows[3], {2, 6, 3, 7});
  return {shuffle_blocks(b, top_left, bottom_left, {0, 1, 4, 5}),
          shuffle_blocks(b, top_left, bottom_left, {2, 3, 6, 7}),
          shuffle_blocks(b, top_right, bottom_right, {0, 1, 4, 5}),
          shuffle_blocks(b, top_right, bottom_right, {2, 3, 6, 7})};
}

bool is_scattered(const std::vector<Index>& offsets) {
  return offsets.size() > 1 && offsets[1] != offsets[0] + 1;
}

void scatter(Builder& b, loop::BufferId buffer, const std::vector<Scattered>& vectors) {
  for (const Run& run : runs_of(vectors)) {
    if (run.size() >= side) {
      store_transposed(b, buffer, run);
      continue;
    }
    for (const Scattered* vector : run) store(b, buffer, vector->offsets, vector->value);
  }
}

}  // namespace convc::lower
