#include "lower/tile_guard.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "lower/vector_math.h"
#include "schedule/machine_model.h"
#include "support/arithmetic.h"

namespace convc::lower {
namespace {

using loop::Comparison;

constexpr int quarter_count = WinogradGuard::quarter_count;
static_assert(quarter_count == transposed_square);

// Below this L1 norm the squares may underflow.
constexpr double min_probe_norm = 1e-15;

std::vector<Val> add_parts(std::span<const Val> first, std::span<const Val> second) {
  std::vector<Val> parts;
  parts.reserve(first.size());
  for (size_t i = 0; i < first.size(); ++i) parts.push_back(first[i] + second[i]);
  return parts;
}

// Adds element i to element i + width / 2 until four are left, however the elements are divided among
// vectors. A single element is divided evenly.
std::vector<Val> fold_into_quarters(std::vector<Val> parts) {
  if (parts.size() == 1 && parts.front().lanes() == 1)
    return std::vector(quarter_count, parts.front() * parts.front().constant(1.0 / quarter_count));
  while (parts.size() > 1 && std::ssize(parts) * parts.front().lanes() > quarter_count) {
    const size_t half = parts.size() / 2;
    parts = add_parts(std::span(parts).first(half), std::span(parts).last(half));
  }
  for (Val& sums = parts.front(); sums.lanes() > quarter_count;) {
    const int half = sums.lanes() / 2;
    sums = sums.builder->extract(sums, 0, half) + sums.builder->extract(sums, half, half);
  }
  return parts;
}

Val sum_quarters(const Square& quarters) {
  return (quarters[0] + quarters[2]) + (quarters[1] + quarters[3]);
}

Val find_largest_quarter(const Square& quarters) {
  return math::at_least(math::at_least(quarters[0], quarters[2]), math::at_least(quarters[1], quarters[3]));
}

// In short chains, since the rest of the guard waits for the result.
Val sum_squares(std::span<const Val> values) {
  constexpr size_t max_chain_length = 4;
  if (values.size() > max_chain_length) {
    const size_t half = values.size() / 2;
    return sum_squares(values.first(half)) + sum_squares(values.subspan(half));
  }
  Val sum = values.front() * values.front();
  for (const Val value : values.subspan(1)) sum = multiply_add(value, value, sum);
  return sum;
}

// Every combination of one interval from each axis.
std::vector<Box> list_boxes(const std::vector<std::vector<Interval>>& intervals) {
  std::vector<Box> boxes(1);
  for (const std::vector<Interval>& axis : intervals) {
    std::vector<Box> extended;
    for (const Box& box : boxes) {
      for (const Interval& interval : axis) extended.emplace_back(box).push_back(interval);
    }
    boxes = std::move(extended);
  }
  return boxes;
}

// By group and by vector of `width` channels: the weights for the probes, and then the squares of those for
// the tile. The last vector starts earlier, and has zeros for the channels that it repeats.
Tensor pack_channel_weights(const FastConv& fast) {
  const std::vector<ChannelWeight> weights = compute_channel_weights(*fast.weights, fast.conv.groups);
  const int64_t channel_count = fast.words();
  const int width = fast.guard->width;
  std::vector<float> packed;
  for (int64_t group = 0; group < fast.conv.groups; ++group) {
    for (int64_t first = 0; first < channel_count; first += width) {
      const int64_t count = std::min<int64_t>(width, channel_count - first);
      std::vector<ChannelWeight> vector(width);
      std::copy_n(weights.begin() + group * channel_count + first, count, vector.end() - count);
      for (const auto [mean, reliability] : vector) packed.push_back(mean * reliability);
      for (const auto [mean, reliability] : vector) packed.push_back(mean * mean);
    }
  }
  return Tensor::of_floats({std::ssize(packed)}, packed);
}

}  // namespace

TileGuard::TileGuard(Kernel& kernel, const FastConv& fast, Index scratch_start)
    : b_(kernel.b),
      guard_(*fast.guard),
      channel_count_(fast.words()),
      lanes_(std::min(fast.lanes, guard_.width)),
      block_size_(fast.patch_block),
      batch_size_(fast.lanes == 1 ? 1 : quarter_count),
      tile_shape_(get_tile_shape(fast)),
      line_axis_(static_cast<int>(std::ranges::max_element(tile_shape_) - tile_shape_.begin())),
      line_counts_(tile_shape_),
      channel_weights_(kernel.add_weights({.source = fast.weights.get(),
                                           .recipe = {fast.conv.groups, guard_.width},
                                           .pack = [&] { return pack_channel_weights(fast); },
                                           .name = "channel_weights"})),
      scratch_(kernel.scratch),
      squares_offset_(std::move(scratch_start)),
      line_sums_offset_(squares_offset_ + guard_.width),
      quarters_offset_(line_sums_offset_ + element_count(tile_shape_) * guard_.width),
      rejections_offset_(get_quarters_offset(guard_.count_probes() + 1, 0)) {
  line_counts_[line_axis_] = 1;
}

void TileGuard::measure_tile(const Index& tile, const Index& group, const TileReader& read) {
  b_.repeat("part", guard_.width / lanes_, [&](const Index& part) { accumulate_lines(part, group, read); });

  // Winograd is exact on a tile of zeros, so the squares may be zero only then, and not if they underflow.
  std::vector<Val> squares = fold_into_quarters(load_accumulators(squares_offset_));
  const Val first_quarter = with_lanes(squares.front(), 1);
  const Val zero = first_quarter.constant(0);
  squares.front() = b_.variable("squares", squares.front());
  b_.run_if(b_.select(Comparison::Equal, first_quarter, zero, zero.constant(1), zero), [&] {
    const Val smallest = zero.constant(std::numeric_limits<float>::min());
    const Val floor = b_.select(Comparison::Equal, sum_magnitudes(read), zero, zero, smallest);
    b_.assign(squares.front(), squares.front() + with_lanes(floor, squares.front().lanes()));
  });
  store_quarters(0, tile, squares);

  std::vector<std::vector<Interval>> line_intervals = guard_.probes;
  line_intervals[line_axis_] = {{0, 1}};
  int64_t row = 1;
  for (const Box& lines : list_boxes(line_intervals)) {
    for (int64_t probe = 0; probe < std::ssize(guard_.probes[line_axis_]); ++probe)
      store_quarters(row++, tile, fold_into_quarters(sum_probe(lines, probe)));
  }
}

void TileGuard::check_block() {
  b_.repeat("tiles", ceil_div(block_size_, batch_size_), [&](const Index& batch) {
    b_.store(scratch_, rejections_offset_ + batch * batch_size_, compute_rejections(batch * batch_size_));
  });
}

// One tile in each lane. A NaN may be lost among the probes, but it also reaches the squares.
Val TileGuard::compute_rejections(const Index& first_tile) {
  const Val squares = b_.named("squares", sum_quarters(load_quarters(0, first_tile)));
  const Val zero = squares.constant(0);
  const Val max_float = squares.constant(std::numeric_limits<float>::max());
  const Val total_norm = b_.variable("total_norm", zero);
  const Val min_norm = b_.variable("min_norm", max_float);
  const Val min_rest = b_.variable("min_rest", max_float);  // of a probe without its largest quarter
  b_.repeat("probe", guard_.count_probes(), [&](const Index& probe) {
    const Square quarters = load_quarters(probe + 1, first_tile);
    const Val norm = sum_quarters(quarters);
    b_.assign(total_norm, total_norm + norm);
    b_.assign(min_norm, math::at_most(min_norm, norm));
    b_.assign(min_rest, math::at_most(min_rest, norm - find_largest_quarter(quarters)));
  });

  // The tile's squared L2 norm over its L1 norm is the size of a typical term.
  const double probed_fraction = real(guard_.count_probed_pixels()) / real(element_count(tile_shape_));
  const Val discount =
      squares / total_norm * squares.constant(WinogradGuard::discounted_terms * probed_fraction);
  const Val probe =
      math::at_most(min_norm - discount, min_rest * squares.constant(WinogradGuard::max_concentration));
  const Val max_norm = probe * squares.constant(guard_.max_ratio);
  const Val max_squares = b_.select(Comparison::LessEqual, squares.constant(min_probe_norm), probe,
                                    math::at_most(max_norm * max_norm, max_float), zero);
  return b_.select(Comparison::LessEqual, squares, max_squares, zero, squares.constant(1));
}

// Row 0 holds the squares, and each further row one probe.
Index TileGuard::get_quarters_offset(const Index& row, const Index& tile) const {
  return quarters_offset_ + (row * round_up(block_size_, quarter_count) + tile) * quarter_count;
}

void TileGuard::store_quarters(int64_t row, const Index& tile, const std::vector<Val>& parts) {
  for (int64_t i = 0; i < std::ssize(parts); ++i)
    b_.store(scratch_, get_quarters_offset(row, tile) + i, parts[i]);
}

// Each quarter, with one tile in each lane.
Square TileGuard::load_quarters(const Index& row, const Index& first_tile) {
  Square square;
  for (int i = 0; i < quarter_count; ++i)
    square[i] = b_.load(scratch_, get_quarters_offset(row, first_tile) + i * batch_size_, batch_size_);
  return batch_size_ == 1 ? square : transpose_blocks(b_, square);
}

Val TileGuard::load_rejection(const Index& tile) const {
  return b_.load(scratch_, rejections_offset_ + tile, 1);
}

// The last vector starts earlier. `part` selects `lanes_` of the guard's width.
void TileGuard::for_each_channel_vector(const Index& part, const std::function<void(const Span&)>& body) {
  for_each_tile(b_, {"channel", channel_count_, guard_.width}, [&](const Span& span) {
    body({span.start + (span.count - guard_.width) + part * lanes_, lanes_, span.number});
  });
}

void TileGuard::for_each_line(const LineBody& body) {
  for_each_turn(b_, "line", line_counts_, 1,
                [&](const std::vector<Position>& starts) { body(starts.front()); });
}

// Stores the tile's sum of squares, and for each line the L1 norm of each probe interval.
void TileGuard::accumulate_lines(const Index& part, const Index& group, const TileReader& read) {
  const std::vector<Interval>& intervals = guard_.probes[line_axis_];
  const int64_t vector_count = ceil_div(channel_count_, guard_.width);
  const Val zero = b_.constant(0, {DType::Float32, lanes_});
  const Val squares = b_.variable("squares", zero);
  for_each_line([&](const Position& line_start) {
    std::vector<Val> norms(intervals.size());
    for (Val& norm : norms) norm = b_.variable("norm", zero);

    for_each_channel_vector(part, [&](const Span& channels) {
      const Lanes line{line_start, line_axis_};
      std::vector<Val> pixels(tile_shape_[line_axis_]);
      for (int64_t i = 0; i < std::ssize(pixels); ++i)
        pixels[i] = b_.named("x", read(line.position(i), channels));
      const Index weight_offset =
          (group * vector_count + channels.number) * (2 * guard_.width) + part * lanes_;

      const Val squared_weight = b_.load(channel_weights_, weight_offset + guard_.width, lanes_);
      b_.assign(squares, multiply_add(sum_squares(pixels), squared_weight, squares));

      const Val weight = b_.load(channel_weights_, weight_offset, lanes_);
      for (size_t probe = 0; probe < intervals.size(); ++probe) {
        const auto [first, end] = intervals[probe];
        Val magnitude = math::abs(pixels[first]);
        for (int64_t i = first + 1; i < end; ++i) magnitude = magnitude + math::abs(pixels[i]);
        b_.assign(norms[probe], multiply_add(magnitude, weight, norms[probe]));
      }
    });
    for (int64_t probe = 0; probe < std::ssize(norms); ++probe)
      b_.store(scratch_, get_line_sum_offset(line_start, probe) + part * lanes_, norms[probe]);
  });
  b_.store(scratch_, squares_offset_ + part * lanes_, squares);
}

Index TileGuard::get_line_sum_offset(const Position& line_start, int64_t probe) const {
  const Index line = offset_of(b_, Layout::row_major(line_counts_), line_start);
  return line_sums_offset_ + (line * std::ssize(guard_.probes[line_axis_]) + probe) * guard_.width;
}

TileGuard::Accumulators TileGuard::load_accumulators(const Index& offset) const {
  Accumulators parts;
  for (int lane = 0; lane < guard_.width; lane += lanes_)
    parts.push_back(b_.load(scratch_, offset + lane, lanes_));
  return parts;
}

// Adds one interval's norms over the lines of a box.
TileGuard::Accumulators TileGuard::sum_probe(const Box& box, int64_t probe_in_line) {
  Shape box_shape;
  for (const Interval& interval : box) box_shape.push_back(interval.size());
  Accumulators sums;
  for_each_turn(b_, "line", box_shape, element_count(box_shape), [&](const std::vector<Position>& lines) {
    for (Position line_start : lines) {
      for (size_t axis = 0; axis < box.size(); ++axis) line_start[axis] += box[axis].first;
      const Accumulators norms = load_accumulators(get_line_sum_offset(line_start, probe_in_line));
      sums = sums.empty() ? norms : add_parts(sums, norms);
    }
  });
  return sums;
}

// Only whether this is zero matters, and that does not depend on the order.
Val TileGuard::sum_magnitudes(const TileReader& read) {
  const Val total = b_.variable("total", b_.constant(0, {DType::Float32, lanes_}));
  b_.repeat("part", guard_.width / lanes_, [&](const Index& part) {
    for_each_line([&](const Position& line_start) {
      for_each_channel_vector(part, [&](const Span& channels) {
        for (int64_t i = 0; i < tile_shape_[line_axis_]; ++i)
          b_.assign(total, total + math::abs(read(Lanes{line_start, line_axis_}.position(i), channels)));
      });
    });
  });
  Val sum = b_.extract(total, 0, 1);
  for (int lane = 1; lane < lanes_; ++lane) sum = sum + b_.extract(total, lane, 1);
  return sum;
}

}  // namespace convc::lower
