#include "graph/reference/moves.h"

#include <algorithm>
#include <cstring>

#include "graph/reference/array.h"
#include "support/arithmetic.h"

namespace convc::reference {
namespace {

void copy_elements(const Move& move, const Source& source, int64_t from, int64_t to, int64_t count = 1) {
  const size_t bytes = move.element_bytes;
  std::memcpy(&move.result[to * bytes], &source.bytes[from * bytes], count * bytes);
}

// Result element `index` is the input's element at first + index . strides.
void copy_strided(const Move& move, const Shape& result, int64_t first, const Shape& strides) {
  for_each_index(result, [&](const Shape& index, int64_t position) {
    copy_elements(move, move.inputs[0], first + offset_of(index, strides), position);
  });
}

}  // namespace

std::optional<int64_t> source_index(int64_t index, int64_t size, Fill::Kind fill) {
  if (0 <= index && index < size) return index;
  switch (fill) {
    case Fill::Kind::Constant:
    case Fill::Kind::Ignore: return std::nullopt;
    case Fill::Kind::Replicate: return index < 0 ? 0 : size - 1;
    case Fill::Kind::Circular: return floor_mod(index, size);
    case Fill::Kind::Reflect: {  // a b c b, over and over
      const int64_t period = std::max<int64_t>(2 * size - 2, 1);
      const int64_t phase = floor_mod(index, period);
      return phase < size ? phase : period - phase;
    }
    case Fill::Kind::Symmetric: {  // a b c c b a, over and over
      const int64_t phase = floor_mod(index, 2 * size);
      return phase < size ? phase : 2 * size - 1 - phase;
    }
  }
  return std::nullopt;
}

void move_elements(const Reshape& reshape, const Move& move) {
  copy_elements(move, move.inputs[0], 0, 0, element_count(reshape.shape));
}

void move_elements(const Transpose& transpose, const Move& move) {
  const Shape& input = move.inputs[0].shape;
  const Shape input_strides = strides_of(input);
  Shape result;
  Shape strides;
  for (const int axis : transpose.order) {
    result.push_back(input[axis]);
    strides.push_back(input_strides[axis]);
  }
  copy_strided(move, result, 0, strides);
}

void move_elements(const Slice& slice, const Move& move) {
  Shape strides = strides_of(move.inputs[0].shape);
  Shape result;
  int64_t first = 0;
  for (size_t axis = 0; axis < strides.size(); ++axis) {
    const Slice::Range& range = slice.ranges[axis];
    result.push_back(range.count);
    first += range.start * strides[axis];
    strides[axis] *= range.step;
  }
  copy_strided(move, result, first, strides);
}

void move_elements(const Pad& pad, const Move& move) {
  const Shape& input = move.inputs[0].shape;
  const Shape strides = strides_of(input);
  Shape result = input;
  for (int axis = 0; axis < rank(input); ++axis)
    result[axis] += pad.amounts[axis].before + pad.amounts[axis].after;

  for_each_index(result, [&](const Shape& index, int64_t position) {
    int64_t offset = 0;
    for (int axis = 0; axis < rank(input); ++axis) {
      const auto source = source_index(index[axis] - pad.amounts[axis].before, input[axis], pad.fill.kind);
      if (!source) return;
      offset += *source * strides[axis];
    }
    copy_elements(move, move.inputs[0], offset, position);
  });
}

void move_elements(const Concat& concat, const Move& move) {
  const int64_t rows = count_between(move.inputs[0].shape, 0, concat.axis);
  int64_t position = 0;
  for (int64_t row = 0; row < rows; ++row) {
    for (const Source& part : move.inputs) {
      const int64_t length = element_count(part.shape) / rows;
      if (length > 0) copy_elements(move, part, row * length, position, length);
      position += length;
    }
  }
}

void move_elements(const Gather& gather, const Move& move) {
  const Shape& data = move.inputs[0].shape;
  const int64_t size = data[gather.axis];
  const int64_t rows = count_between(data, 0, gather.axis);
  const int64_t length = count_between(data, gather.axis + 1, rank(data));
  int64_t position = 0;
  for (int64_t row = 0; row < rows; ++row) {
    for (const int64_t index : move.indices) {
      const int64_t picked = std::clamp<int64_t>(index < 0 ? index + size : index, 0, size - 1);
      copy_elements(move, move.inputs[0], (row * size + picked) * length, position, length);
      position += length;
    }
  }
}

}  // namespace convc::reference
