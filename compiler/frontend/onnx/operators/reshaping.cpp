// Operators that keep every element, and change only how the elements are arranged or repeated.
#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "frontend/onnx/operators/common.h"
#include "graph/infer.h"
#include "graph/layers.h"
#include "support/arithmetic.h"

namespace convc::importer {
namespace {

// A size of 0 copies the input's, and one size of -1 takes what is left.
ValueId reshape(const Call& call) {
  const Shape input = call.shape(0);
  const Integers written = call.constant_integers(1, "shape");
  const auto refuse = [&] {
    call.fail(fmt::format("cannot reshape {} ({} elements) to [{}]", format_shape(input),
                          element_count(input), fmt::join(written, ", ")));
  };
  Shape shape = written;
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    if (shape[axis] != 0 || call.flag("allowzero")) continue;
    if (axis >= input.size()) refuse();
    shape[axis] = input[axis];
  }
  if (const auto open = std::ranges::find(shape, -1); open != shape.end()) {
    *open = 1;
    const int64_t known = element_count(shape);
    if (known <= 0 || element_count(input) % known != 0) refuse();
    *open = element_count(input) / known;
  }
  return call.builder().reshape(call.input(0), shape);
}

ValueId flatten(const Call& call) {
  const Shape shape = call.shape(0);
  const int64_t axis = call.integer("axis", 1);
  const auto split = shape.begin() + (axis == rank(shape) ? axis : call.resolve_axis(axis, rank(shape)));
  return call.builder().reshape(call.input(0),
                                {element_count({shape.begin(), split}), element_count({split, shape.end()})});
}

ValueId squeeze(const Call& call) {
  const Shape input = call.shape(0);
  const Axes axes = call.resolve_axes(call.list("axes", 1, Integers()), rank(input));
  const bool drops_all = axes.empty() && !call.has_input(1);  // an empty input names no axis
  Shape shape;
  for (int axis = 0; axis < rank(input); ++axis) {
    const bool is_dropped = drops_all ? input[axis] == 1 : std::ranges::count(axes, axis) > 0;
    if (!is_dropped) {
      shape.push_back(input[axis]);
    } else if (input[axis] != 1) {
      call.fail(fmt::format("axis {} of {} is not 1, so it cannot be removed", axis, format_shape(input)));
    }
  }
  return call.builder().reshape(call.input(0), shape);
}

ValueId unsqueeze(const Call& call) {
  Shape shape = call.shape(0);
  const Integers written = call.list("axes", 1);
  check_shape(Shape(shape.size() + written.size(), 1), call.builder().where());
  Axes axes = call.resolve_axes(written, rank(shape) + rank(written));
  std::ranges::sort(axes);
  for (const int axis : axes) shape.insert(shape.begin() + axis, 1);
  return call.builder().reshape(call.input(0), shape);
}

ValueId transpose(const Call& call) {
  Axes order = all_axes(call.rank(0));
  std::ranges::reverse(order);
  if (call.has("perm")) order = call.resolve_axes(call.integers("perm"), call.rank(0));
  return call.builder().transpose(call.input(0), order);
}

ValueId expand(const Call& call) {
  GraphBuilder& b = call.builder();
  return broadcast_to(b, call.input(0),
                      broadcast_shapes(call.shape(0), call.constant_integers(1, "shape"), b.where()));
}

// Repeating an axis is padding it with itself.
ValueId tile(const Call& call) {
  GraphBuilder& b = call.builder();
  const Shape input = call.shape(0);
  const Integers repeats = call.constant_integers(1, "repeats");
  if (repeats.size() != input.size()) {
    call.fail(fmt::format("there are {} repeats, but the input ({}) has {} axes", repeats.size(),
                          format_shape(input), input.size()));
  }
  Shape shape(input.size());
  std::ranges::transform(input, repeats, shape.begin(), saturating_multiply);
  check_shape(shape, b.where());
  if (element_count(shape) == 0) return b.constant(Tensor(call.type(0), shape));

  Pad pad{.fill = {Fill::Kind::Circular}};
  for (size_t axis = 0; axis < shape.size(); ++axis) pad.amounts.push_back({0, shape[axis] - input[axis]});
  return b.add(pad, {call.input(0)});
}

const Choice<BlockOrder> block_orders{"mode",
                                      {{"DCR", BlockOrder::BlockFirst}, {"CRD", BlockOrder::BlockLast}}};

template <auto rearrange>
ValueId move_blocks(const Call& call) {
  const int64_t size = call.integer("blocksize");
  const BlockOrder order = block_orders.read(call, BlockOrder::BlockFirst);
  return rearrange(call.builder(), call.input(0), {size, size}, order);
}

ValueId concat(const Call& call) {
  GraphBuilder& b = call.builder();
  Values parts = call.inputs();
  // An empty part may have any shape and type.
  const auto is_empty = [&](ValueId part) { return element_count(b.shape(part)) == 0; };
  if (!std::ranges::all_of(parts, is_empty)) std::erase_if(parts, is_empty);
  call.common_type(parts);
  return b.concat(parts, call.resolve_axis(call.integer("axis"), rank(b.shape(parts[0]))));
}

}  // namespace

Operators reshaping_operators() {
  return {
      {"Concat", any_count, concat, {"axis"}},
      {"DepthToSpace", 1, move_blocks<depth_to_space>, {"blocksize", block_orders.rule()}},
      {"Expand", 2, expand},
      {"Flatten", 1, flatten, {"axis"}},
      {"Identity", 1, [](const Call& call) { return call.input(0); }},
      {"Reshape", 2, reshape, {"allowzero"}},
      {"SpaceToDepth", 1, move_blocks<space_to_depth>, {"blocksize", block_orders.rule()}},
      {"Squeeze", 2, squeeze, {"axes"}},
      {"Tile", 2, tile},
      {"Transpose", 1, transpose, {"perm"}},
      {"Unsqueeze", 2, unsqueeze, {"axes"}},
  };
}

}  // namespace convc::importer
