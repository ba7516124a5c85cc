#include "lower/view.h"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>

namespace convc::lower {
namespace {

constexpr int narrowest_vector = 4;

Index offset_along(Builder& b, const Layout::Axis& digits, Index position) {
  Index offset;
  for (size_t i = digits.size(); i > 1; --i) {
    const loop::Division division = b.divide(position, digits[i - 1].extent);
    offset += division.remainder * digits[i - 1].stride;
    position = division.quotient;
  }
  return digits.empty() ? offset : offset + position * digits.front().stride;
}

// How many of the offsets, from the first on, are adjacent.
int64_t adjacent_count(std::span<const Index> offsets) {
  int64_t count = 1;
  while (count < std::ssize(offsets) && offsets[count] == offsets[0] + count) ++count;
  return count;
}

// Assembles a vector from the longest loads that its halves allow.
Val load_pieces(Builder& b, loop::BufferId buffer, std::span<const Index> offsets, int lanes) {
  if (offsets.empty()) return b.constant(0, {b.function().buffers[buffer].element, lanes});
  if (adjacent_count(offsets) == lanes) return b.load(buffer, offsets[0], lanes);
  const size_t piece = lanes > narrowest_vector ? lanes / 2 : 1;
  std::vector<Val> pieces;
  for (size_t first = 0; first < static_cast<size_t>(lanes); first += piece) {
    const auto rest = offsets.subspan(std::min(first, offsets.size()));
    pieces.push_back(
        load_pieces(b, buffer, rest.first(std::min(piece, rest.size())), static_cast<int>(piece)));
  }
  return b.join(pieces);
}

// Elements that lie close together are picked from two vectors: one from the lowest, one up to the highest.
std::optional<Val> load_and_shuffle(Builder& b, loop::BufferId buffer, std::span<const Index> offsets,
                                    int lanes) {
  const auto is_near_first = [&](const Index& offset) { return offset.terms == offsets[0].terms; };
  if (!std::ranges::all_of(offsets, is_near_first)) return std::nullopt;
  const auto [lowest, highest] = std::ranges::minmax(offsets, {}, &Index::constant);
  const int64_t span = highest.constant - lowest.constant + 1;
  if (span == 1) return b.broadcast(b.load(buffer, lowest, 1), lanes);
  const int width = static_cast<int>(std::min<uint64_t>(lanes, std::bit_floor<uint64_t>(span)));
  if (width < narrowest_vector || span > int64_t{2} * width) return std::nullopt;

  std::vector<int> picks(lanes);
  for (size_t lane = 0; lane < offsets.size(); ++lane) {
    const int64_t distance = offsets[lane].constant - lowest.constant;
    picks[lane] = static_cast<int>(distance < width ? distance : distance + int64_t{2} * width - span);
  }
  const Val low = b.load(buffer, lowest, width);
  return b.shuffle(low, span > width ? b.load(buffer, highest - (width - 1), width) : low, picks);
}

// Narrow integers convert by way of Int32, which is what vector units offer.
Val convert(Builder& b, Val value, DType element) {
  if (value.type().element == element) return value;
  const bool is_narrow = traits(value.type().element).bytes == 1 || traits(element).bytes == 1;
  return b.convert(is_narrow ? b.convert(value, DType::Int32) : value, element);
}

void store_pieces(Builder& b, loop::BufferId buffer, std::span<const Index> offsets, Val value) {
  if (offsets.empty()) return;
  if (adjacent_count(offsets) == value.lanes()) {
    b.store(buffer, offsets[0], value);
    return;
  }
  const int piece = value.lanes() > narrowest_vector ? value.lanes() / 2 : 1;
  for (int first = 0; first < std::ssize(offsets); first += piece) {
    const auto rest = offsets.subspan(first);
    store_pieces(b, buffer, rest.first(std::min<size_t>(piece, rest.size())), b.extract(value, first, piece));
  }
}

}  // namespace

Position Lanes::position(int64_t lane) const {
  Position result = first;
  if (lane > 0) result[axis] += lane * step;
  return result;
}

int lanes_for(int64_t count) {
  return count == 1 ? 1 : std::max(narrowest_vector, static_cast<int>(std::bit_ceil<uint64_t>(count)));
}

Val with_lanes(Val value, int lanes) {
  if (lanes <= value.lanes()) return value.builder->extract(value, 0, lanes);
  std::vector<Val> parts(lanes / value.lanes(), value.constant(0));
  parts.front() = value;
  return value.builder->join(parts);
}

Index offset_of(Builder& b, const Layout& layout, const Position& position) {
  Index offset = layout.offset;
  for (int axis = 0; axis < layout.rank(); ++axis)
    offset += offset_along(b, layout.axes[axis], position[axis]);
  return offset;
}

std::vector<Index> lane_offsets(Builder& b, const Layout& layout, const Lanes& lanes) {
  std::vector<Index> offsets{offset_of(b, layout, lanes.first)};
  if (lanes.count == 1) return offsets;
  const Layout::Axis& digits = layout.axes[lanes.axis];
  const Index& start = lanes.first[lanes.axis];
  const Index others = offsets[0] - offset_along(b, digits, start);
  for (int64_t lane = 1; lane < lanes.count; ++lane) {
    offsets.push_back(others + offset_along(b, digits, start + lane * lanes.step));
  }
  return offsets;
}

Val load(Builder& b, const View& view, const Lanes& lanes) {
  return load(b, view.buffer, lane_offsets(b, view.layout, lanes));
}

Val load(Builder& b, loop::BufferId buffer, std::span<const Index> offsets) {
  return convert(b, load_as_stored(b, buffer, offsets), DType::Float32);
}

Val load_exact(Builder& b, const View& view, const Lanes& lanes) {
  return load_exact(b, view.buffer, lane_offsets(b, view.layout, lanes));
}

Val load_exact(Builder& b, loop::BufferId buffer, std::span<const Index> offsets) {
  return convert(b, load_as_stored(b, buffer, offsets), get_loaded_type(b, buffer));
}

DType get_loaded_type(const Builder& b, loop::BufferId buffer) {
  return get_arithmetic_type(b.function().buffers[buffer].element);
}

Val load_adjacent(Builder& b, loop::BufferId buffer, const Index& first, int lanes) {
  return convert(b, b.load(buffer, first, lanes), DType::Float32);
}

Val load_as_stored(Builder& b, loop::BufferId buffer, std::span<const Index> offsets) {
  const int lanes = lanes_for(std::ssize(offsets));
  std::optional<Val> value;
  if (adjacent_count(offsets) < lanes) value = load_and_shuffle(b, buffer, offsets, lanes);
  return value ? *value : load_pieces(b, buffer, offsets, lanes);
}

void store(Builder& b, const View& view, const Lanes& lanes, Val value) {
  store(b, view.buffer, lane_offsets(b, view.layout, lanes), value);
}

void store(Builder& b, loop::BufferId buffer, std::span<const Index> offsets, Val value) {
  store_pieces(b, buffer, offsets, convert(b, value, b.function().buffers[buffer].element));
}

Lanes whole_vector(Lanes wanted, int width, int64_t extent) {
  if (extent < width || wanted.count == width) return wanted;
  wanted.first[wanted.axis] += wanted.count - width;
  wanted.count = width;
  return wanted;
}

}  // namespace convc::lower
