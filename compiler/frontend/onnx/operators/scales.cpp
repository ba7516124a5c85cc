#include "frontend/onnx/operators/scales.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "graph/infer.h"
#include "graph/quantization.h"
#include "support/arithmetic.h"

namespace convc::importer {
namespace {

[[noreturn]] void refuse_shape(const Call& call, int index, const Shape& tensor, std::string_view wanted) {
  call.fail(fmt::format("'{}' has shape {}, but for a tensor of {} it must be {}", call.node().inputs[index],
                        format_shape(call.shape(index)), format_shape(tensor), wanted));
}

ValueId spread_over_slices(const Call& call, int index, const Shape& tensor, int axis) {
  if (call.shape(index) != Shape{tensor[axis]}) {
    refuse_shape(call, index, tensor, fmt::format("one number, or {} for axis {}", tensor[axis], axis));
  }
  Shape shape(tensor.size(), 1);
  shape[axis] = tensor[axis];
  return call.builder().reshape(call.input(index), shape);
}

ValueId spread_over_blocks(const Call& call, int index, const Shape& tensor, int axis, int64_t block_size) {
  Shape blocks = tensor;
  blocks[axis] = ceil_div(tensor[axis], block_size);
  if (call.shape(index) != blocks) {
    refuse_shape(call, index, tensor, fmt::format("{}, with blocks of {}", format_shape(blocks), block_size));
  }
  // Each number repeats along a new axis, which then merges with the blocks'. The last block may be short.
  GraphBuilder& b = call.builder();
  Shape split = blocks;
  split.insert(split.begin() + axis + 1, 1);
  const int64_t repeats = std::min(block_size, tensor[axis]);
  const ValueId repeated = b.slice(b.reshape(call.input(index), split), axis + 1, {0, repeats, 0});
  blocks[axis] *= repeats;
  return b.slice(b.reshape(repeated, blocks), axis, {0, tensor[axis]});
}

// A scale or a zero point, in a shape that broadcasts to the tensor's.
ValueId spread(const Call& call, int index, const Shape& tensor, const Scales& scales) {
  if (element_count(call.shape(index)) == 1) return call.builder().reshape(call.input(index), {});
  if (!scales.axis) refuse_shape(call, index, tensor, "one number");
  if (scales.broadcasts && call.rank(index) > 1) {
    if (broadcast_shapes(tensor, call.shape(index), call.builder().where()) != tensor) {
      refuse_shape(call, index, tensor, "no larger");
    }
    return call.input(index);
  }
  const int axis = call.resolve_axis(*scales.axis, rank(tensor));
  return scales.block_size > 0 ? spread_over_blocks(call, index, tensor, axis, scales.block_size)
                               : spread_over_slices(call, index, tensor, axis);
}

// A pruned filter, or a tensor that is always zero, is calibrated to a scale of 0.
void validate_scale(const Call& call, int index) {
  const Tensor* scale = call.builder().constant_of(call.float32_input(index));
  if (scale == nullptr) return;
  for (const float element : scale->floats()) {
    if (std::isfinite(element) && element >= 0) continue;
    call.fail(
        fmt::format("a scale must be finite and >= 0, but '{}' holds {}", call.node().inputs[index], element),
        "the calibration may have met a NaN or an infinity");
  }
}

ValueId scale_for(const Call& call, ValueId x, const Scales& scales) {
  GraphBuilder& b = call.builder();
  if (!scales.scale) return b.constant(Tensor::of_floats({}, std::vector{1.0F}));
  validate_scale(call, *scales.scale);
  return spread(call, *scales.scale, b.shape(x), scales);
}

ValueId zero_point_for(const Call& call, ValueId x, const Scales& scales, DType fallback) {
  GraphBuilder& b = call.builder();
  if (!call.has_input(scales.zero_point)) return b.constant(Tensor(fallback, {}));
  return spread(call, scales.zero_point, b.shape(x), scales);
}

void require_8_bits(const Call& call, int index) {
  if (is_byte(call.type(index))) return;
  // The 16-bit types are held as int32, so their names are gone by now.
  const bool is_int32 = call.type(index) == DType::Int32;
  call.fail(fmt::format("'{}' is {}, but must be int8 or uint8", call.node().inputs[index],
                        is_int32 ? "int16, uint16 or int32" : traits(call.type(index)).name),
            "quantise the model to 8 bits");
}

void validate_zero_point_type(const Call& call, int index, const Scales& scales) {
  if (!call.has_input(scales.zero_point) || call.type(scales.zero_point) == call.type(index)) return;
  const std::vector<std::string>& names = call.node().inputs;
  call.fail(fmt::format("'{}' is {}, but its zero point '{}' is {}", names[index],
                        traits(call.type(index)).name, names[scales.zero_point],
                        traits(call.type(scales.zero_point)).name));
}

}  // namespace

ValueId get_zero_point(const Call& call, int index, const Scales& scales) {
  require_8_bits(call, index);
  validate_zero_point_type(call, index, scales);
  return zero_point_for(call, call.input(index), scales, call.type(index));
}

ValueId subtract_zero_point(const Call& call, int index, const Scales& scales) {
  const Expr difference = (Expr::input(0) - Expr::input(1)).with_type(DType::Int32);
  return call.builder().elementwise(difference, {call.input(index), get_zero_point(call, index, scales)},
                                    DType::Int32);
}

ValueId dequantized(const Call& call, int index, const Scales& scales) {
  require_8_bits(call, index);
  return dequantized_integers(call, index, scales);
}

ValueId dequantized_integers(const Call& call, int index, const Scales& scales) {
  const DType type = call.type(index);
  if (type != DType::Int32) require_8_bits(call, index);
  validate_zero_point_type(call, index, scales);
  const ValueId x = call.input(index);
  const ValueId scale = scale_for(call, x, scales);
  return dequantize(call.builder(), x, scale, zero_point_for(call, x, scales, type));
}

ValueId quantized(const Call& call, ValueId x, const Scales& scales, DType fallback) {
  if (call.has_input(scales.zero_point)) require_8_bits(call, scales.zero_point);
  const ValueId scale = scale_for(call, x, scales);
  return quantize(call.builder(), x, scale, zero_point_for(call, x, scales, fallback));
}

}  // namespace convc::importer
