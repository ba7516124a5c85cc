// Operators that pick elements by position, or add elements around them.
#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "frontend/onnx/operators/common.h"
#include "graph/layers.h"
#include "support/arithmetic.h"

namespace convc::importer {
namespace {

// Python's start:end:step, except for two rules of ONNX Runtime for a backward slice: a start before the axis
// takes its first element, and an end of INT32_MAX or INT64_MAX runs through the first element.
Slice::Range slice_range(int64_t start, int64_t end, int64_t step, int64_t size) {
  if (size == 0) return {.count = 0};
  if (start < 0) start += size;
  const bool is_open_ended =
      end == std::numeric_limits<int32_t>::max() || end == std::numeric_limits<int64_t>::max();
  if (end < 0) end += size;
  if (is_open_ended && step < 0) end = -1;
  step = std::clamp(step, -size, size);
  const bool forward = step > 0;
  start = std::clamp<int64_t>(start, 0, forward ? size : size - 1);
  end = forward ? std::clamp<int64_t>(end, 0, size) : std::clamp<int64_t>(end, -1, size - 1);
  const int64_t count = forward ? ceil_div(end - start, step) : ceil_div(start - end, -step);
  return {start, std::max<int64_t>(count, 0), step};
}

Integers counting(size_t count) {
  Integers numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

ValueId slice(const Call& call) {
  const Shape input = call.shape(0);
  const Integers starts = call.list("starts", 1);
  const Integers ends = call.list("ends", 2);
  const Axes axes = call.resolve_axes(call.list("axes", 3, counting(starts.size())), rank(input));
  const Integers steps = call.list("steps", 4, Integers(starts.size(), 1));
  if (ends.size() != starts.size() || axes.size() != starts.size() || steps.size() != starts.size()) {
    call.fail(fmt::format("there are {} starts, {} ends, {} axes and {} steps, but the counts must be equal",
                          starts.size(), ends.size(), axes.size(), steps.size()));
  }
  Slice op;
  for (const int64_t size : input) op.ranges.push_back({.count = size});
  for (size_t i = 0; i < axes.size(); ++i) {
    if (steps[i] == 0) call.fail("a step is 0");
    op.ranges[axes[i]] = slice_range(starts[i], ends[i], steps[i], input[axes[i]]);
  }
  return call.builder().add(op, {call.input(0)});
}

// From opset 18 the last part may be smaller than the others.
Integers equal_parts(const Call& call, int64_t size) {
  const int64_t count = call.output_count();
  if (count == 0) return {};
  if (call.opset() < 18 && size % count != 0) {
    call.fail(fmt::format("an axis of {} does not divide into {} equal parts", size, count));
  }
  Integers parts(count, ceil_div(size, count));
  parts.back() = size - parts.back() * (count - 1);
  return parts;
}

Values split(const Call& call) {
  if (const int64_t count = call.output_count(); call.integer("num_outputs", count) != count) {
    call.fail(fmt::format("'num_outputs' is {}, but the node has {}", call.integer("num_outputs"), count));
  }
  const int axis = call.resolve_axis(call.integer("axis", 0), call.rank(0));
  const int64_t size = call.shape(0)[axis];
  Integers parts = call.list("split", 1, Integers());
  if (parts.empty()) parts = equal_parts(call, size);
  const bool each_fits = std::ranges::all_of(parts, [&](int64_t part) { return 0 <= part && part <= size; });
  if (!each_fits || std::reduce(parts.begin(), parts.end()) != size || rank(parts) != call.output_count()) {
    call.fail(fmt::format("cannot split an axis of {} into {} outputs of sizes [{}]", size,
                          call.output_count(), fmt::join(parts, ", ")));
  }
  Values results;
  int64_t start = 0;
  for (const int64_t part : parts) {
    results.push_back(call.builder().slice(call.input(0), axis, {start, part}));
    start += part;
  }
  return results;
}

const Choice<Fill::Kind> pad_modes{"mode",
                                   {{"constant", Fill::Kind::Constant},
                                    {"edge", Fill::Kind::Replicate},
                                    {"reflect", Fill::Kind::Reflect},
                                    {"wrap", Fill::Kind::Circular}}};

Fill pad_fill(const Call& call) {
  const Fill::Kind kind = pad_modes.read(call, Fill::Kind::Constant);
  if (kind != Fill::Kind::Constant) return {kind};
  const bool is_input = call.has_input(2) && call.size(2) > 0;
  if (is_input && call.has("value")) call.fail("the value is given both as an attribute and as an input");
  const double value = is_input ? call.constant_scalar(2, "value") : call.any_real("value", 0);
  if (!is_float(call.type(0))) {
    Tensor element(call.type(0), {});
    element.set(0, value);
    if (element.at(0) != value) {
      call.fail(fmt::format("the value {} is not of the input's type, {}", value, traits(call.type(0)).name));
    }
  }
  return {kind, static_cast<float>(value)};
}

// Whether the constant value has more significant bits than a Fill holds.
bool needs_wide_fill(const Call& call) {
  if (!is_wide(call.type(0)) || !call.has_input(2) || call.size(2) == 0) return false;
  const double value = call.constant_scalar(2, "value");
  return is_float(call.type(0)) ? static_cast<float>(value) != value : std::abs(value) > 0x1p24;
}

ValueId pad(const Call& call) {
  const Integers pads = call.list("pads", 1);
  const Axes axes = call.resolve_axes(call.list("axes", 3, counting(call.rank(0))), call.rank(0));
  if (pads.size() != 2 * axes.size()) {
    call.fail(
        fmt::format("'pads' has {} numbers, but needs two for each of {} axes", pads.size(), axes.size()));
  }
  std::vector<Padding> amounts(call.rank(0));
  for (size_t i = 0; i < axes.size(); ++i) amounts[axes[i]] = {pads[i], pads[axes.size() + i]};
  const Fill fill = pad_fill(call);
  if (fill.kind == Fill::Kind::Constant && needs_wide_fill(call)) {
    return pad_with_element(call.builder(), call.input(0), amounts,
                            call.builder().cast(call.input(2), call.type(0)));
  }
  return pad_or_crop(call.builder(), call.input(0), amounts, fill);
}

int64_t resolve_index(const Call& call, int64_t index, int64_t size) {
  if (index < -size || index >= size) {
    call.fail(fmt::format("index {} is out of range for an axis of {}", index, size));
  }
  return index < 0 ? index + size : index;
}

// The result has `shape`, in which the positions take the place of `axis`. Even steps need no table.
ValueId take(GraphBuilder& b, ValueId x, int axis, const Integers& positions, const Shape& shape) {
  const int64_t step = positions.size() < 2 ? 1 : positions[1] - positions[0];
  const auto is_uneven = [&](int64_t first, int64_t second) { return second - first != step; };
  const int64_t count = std::ssize(positions);
  if (count > 0 && std::ranges::adjacent_find(positions, is_uneven) == positions.end()) {
    return b.reshape(b.slice(x, axis, {positions[0], count, step}), shape);
  }
  return b.reshape(b.add(Gather{axis}, {x, b.constant(Tensor::of_integers({count}, positions))}), shape);
}

ValueId gather(const Call& call) {
  GraphBuilder& b = call.builder();
  const int axis = call.resolve_axis(call.integer("axis", 0), call.rank(0));
  if (!call.is_constant(1)) return b.add(Gather{axis}, call.inputs());

  Shape shape = call.shape(0);
  Integers positions = call.constant_indices(1);
  for (int64_t& position : positions) position = resolve_index(call, position, shape[axis]);
  const Shape indices = call.shape(1);
  shape.insert(shape.erase(shape.begin() + axis), indices.begin(), indices.end());
  return take(b, call.input(0), axis, positions, shape);
}

[[noreturn]] void refuse_indices(const Call& call) {
  call.fail(fmt::format("indices of {} do not fit data of {}", format_shape(call.shape(1)),
                        format_shape(call.shape(0))));
}

// What constant indices pick, with the data seen as a matrix.
struct PickedRows {
  Shape matrix;
  Integers rows;
  Shape shape;  // of the picked rows together
};

// For GatherElements and ScatterElements, whose indices each replace their own position along one axis.
PickedRows rows_by_elements(const Call& call) {
  const Shape data = call.shape(0);
  const Shape shape = call.shape(1);
  if (shape.size() != data.size()) refuse_indices(call);
  const int replaced = call.resolve_axis(call.integer("axis", 0), rank(data));
  const Integers indices = call.constant_indices(1);
  Integers rows(indices.size());
  for (int64_t i = 0; i < std::ssize(rows); ++i) {
    int64_t stride = 1;
    int64_t outer = i;
    for (int axis = rank(data) - 1; axis >= 0; --axis) {
      const int64_t index = axis == replaced ? indices[i] : outer % shape[axis];
      rows[i] += resolve_index(call, index, data[axis]) * stride;
      stride *= data[axis];
      outer /= shape[axis];
    }
  }
  return {{element_count(data), 1}, rows, shape};
}

// For GatherND and ScatterND, whose indices are tuples.
PickedRows rows_by_tuples(const Call& call) {
  const int64_t batch_axes = call.integer("batch_dims", 0);
  call.require_rank(1, 1);
  const Shape data = call.shape(0);
  Shape shape = call.shape(1);
  const int64_t tuple = shape.back();
  shape.pop_back();
  if (batch_axes < 0 || batch_axes > rank(shape) || batch_axes + tuple > rank(data) ||
      !std::equal(data.begin(), data.begin() + batch_axes, shape.begin())) {
    refuse_indices(call);
  }

  const Integers indices = call.constant_indices(1);
  if (tuple == 0) call.reserve_table(element_count(shape));
  const int64_t tuples_per_batch = element_count({shape.begin() + batch_axes, shape.end()});
  Integers rows(element_count(shape));
  for (int64_t i = 0; i < std::ssize(rows); ++i) {
    rows[i] = i / tuples_per_batch;
    for (int64_t k = 0; k < tuple; ++k) {
      const int64_t size = data[batch_axes + k];
      rows[i] = rows[i] * size + resolve_index(call, indices[i * tuple + k], size);
    }
  }
  const auto row_axes = data.begin() + batch_axes + tuple;
  shape.insert(shape.end(), row_axes, data.end());
  return {{element_count({data.begin(), row_axes}), element_count({row_axes, data.end()})}, rows, shape};
}

template <PickedRows (*pick)(const Call&)>
ValueId gather_rows(const Call& call) {
  GraphBuilder& b = call.builder();
  const PickedRows picked = pick(call);
  return take(b, b.reshape(call.input(0), picked.matrix), 0, picked.rows, picked.shape);
}

// Appends the updates to the data, and takes each row from one or the other.
template <PickedRows (*pick)(const Call&)>
ValueId scatter_rows(const Call& call) {
  GraphBuilder& b = call.builder();
  const PickedRows picked = pick(call);
  if (call.shape(2) != picked.shape) {
    call.fail(fmt::format("the updates are {}, but the indices pick {}", format_shape(call.shape(2)),
                          format_shape(picked.shape)));
  }
  call.common_type({call.input(0), call.input(2)});
  call.reserve_table(picked.matrix[0]);
  Integers sources = counting(picked.matrix[0]);
  for (int64_t i = 0; i < std::ssize(picked.rows); ++i) sources[picked.rows[i]] = picked.matrix[0] + i;
  const ValueId updates = b.reshape(call.input(2), {std::ssize(picked.rows), picked.matrix[1]});
  return take(b, b.concat({b.reshape(call.input(0), picked.matrix), updates}, 0), 0, sources, call.shape(0));
}

}  // namespace

Operators indexing_operators() {
  return {
      {"Gather", 2, gather, {"axis"}},
      {"GatherElements", 2, gather_rows<rows_by_elements>, {"axis"}},
      {"GatherND", 2, gather_rows<rows_by_tuples>, {"batch_dims"}},
      {"Pad", 4, pad, {pad_modes.rule(), "pads", "value"}},
      {"ScatterElements", 3, scatter_rows<rows_by_elements>, {"axis", "reduction=none"}},
      {"ScatterND", 3, scatter_rows<rows_by_tuples>, {"reduction=none"}},
      {"Slice", 5, slice, {"axes", "ends", "starts"}},
      {"Split", 2, split, {"axis", "num_outputs", "split"}},
  };
}

}  // namespace convc::importer
