// Resize, and the Upsample that it replaced in opset 10.
#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "frontend/onnx/operators/common.h"
#include "graph/infer.h"
#include "graph/resize.h"
#include "support/limits.h"

namespace convc::importer {
namespace {

using Coordinates = Interpolation::Coordinates;
using Mode = Interpolation::Mode;
using Rounding = Interpolation::Rounding;

struct Stretch {
  int axis = 0;
  int64_t size = 0;  // of the output
  double scale = 1;
};

Mode mode(const Call& call) {
  const std::string name = call.text("mode", "nearest");
  if (name == "nearest") return Mode::Nearest;
  return name == "cubic" ? Mode::Cubic : Mode::Linear;
}

const Choice<Coordinates> coordinate_modes{"coordinate_transformation_mode",
                                           {{"half_pixel", Coordinates::HalfPixel},
                                            {"half_pixel_symmetric", Coordinates::HalfPixelSymmetric},
                                            {"pytorch_half_pixel", Coordinates::PytorchHalfPixel},
                                            {"align_corners", Coordinates::AlignCorners},
                                            {"asymmetric", Coordinates::Asymmetric},
                                            {"tf_half_pixel_for_nn", Coordinates::TfHalfPixelForNearest}}};

const Choice<Rounding> roundings{"nearest_mode",
                                 {{"round_prefer_floor", Rounding::PreferFloor},
                                  {"round_prefer_ceil", Rounding::PreferCeil},
                                  {"floor", Rounding::Floor},
                                  {"ceil", Rounding::Ceil}}};

Interpolation interpolation(const Call& call, const Stretch& stretch) {
  // Before opset 11 there is no choice of coordinates or of rounding.
  const bool is_old = call.opset() < 11;
  const Rounding old_rounding = stretch.scale < 1 ? Rounding::Ceil : Rounding::Floor;
  return {
      .mode = mode(call),
      .coordinates = coordinate_modes.read(call, is_old ? Coordinates::Asymmetric : Coordinates::HalfPixel),
      .rounding = roundings.read(call, is_old ? old_rounding : Rounding::PreferFloor),
      .cubic_coefficient = call.real("cubic_coeff_a", -0.75),
      .exclude_outside = call.flag("exclude_outside"),
      .antialias = call.flag("antialias")};
}

// The axes that `count` scales or sizes are for.
Axes resized_axes(const Call& call, size_t count) {
  Axes axes =
      call.has("axes") ? call.resolve_axes(call.integers("axes"), call.rank(0)) : all_axes(call.rank(0));
  if (axes.size() != count) {
    call.fail(fmt::format("there are {} scales or sizes, but {} axes to resize", count, axes.size()));
  }
  return axes;
}

int64_t checked_size(const Call& call, double size) {
  if (size >= 1 && size <= limits::tensor_elements) return static_cast<int64_t>(size);
  call.fail(
      fmt::format("an axis would have size {}, but it must be from 1 to {}", size, limits::tensor_elements));
}

std::vector<Stretch> by_scales(const Call& call, const std::vector<double>& scales) {
  const Axes axes = resized_axes(call, scales.size());
  std::vector<Stretch> stretches;
  for (size_t i = 0; i < axes.size(); ++i) {
    // In float32, as ONNX's shape inference has it: 10 times the float nearest to 0.7 must be 7.
    const float size = static_cast<float>(call.shape(0)[axes[i]]) * static_cast<float>(scales[i]);
    stretches.push_back(
        {axes[i], scales[i] == 1 ? call.shape(0)[axes[i]] : checked_size(call, size), scales[i]});
  }
  return stretches;
}

std::vector<Stretch> by_sizes(const Call& call, const Integers& sizes) {
  const Axes axes = resized_axes(call, sizes.size());
  const auto input = [&](int axis) { return static_cast<double>(call.shape(0)[axis]); };
  std::vector<Stretch> stretches;
  for (size_t i = 0; i < axes.size(); ++i) {
    const auto size = static_cast<double>(sizes[i]);
    stretches.push_back({axes[i], checked_size(call, size), size / input(axes[i])});
  }
  const std::string policy = call.text("keep_aspect_ratio_policy", "stretch");
  if (policy == "stretch") return stretches;

  const auto [least, most] = std::ranges::minmax(stretches, {}, &Stretch::scale);
  const double scale = policy == "not_larger" ? least.scale : most.scale;
  for (Stretch& stretch : stretches) {
    const float size = static_cast<float>(scale) * static_cast<float>(input(stretch.axis));
    stretch = {stretch.axis, checked_size(call, std::round(size)), scale};
  }
  return stretches;
}

ValueId stretch_axes(const Call& call, std::vector<Stretch> stretches) {
  GraphBuilder& b = call.builder();
  const Shape input = call.shape(0);
  Shape output = input;
  for (const Stretch& stretch : stretches) output[stretch.axis] = stretch.size;
  check_shape(output, b.where());

  std::ranges::sort(stretches, {}, &Stretch::axis);
  Resize op;
  for (const Stretch& stretch : stretches) {
    // Some coordinate modes would shift an axis that is only listed, such as the channels.
    // PyTorch and ONNX Runtime also copy a tensor whose shape does not change, whatever the scales.
    if (stretch.scale == 1 || output == input) continue;
    const Interpolation how = interpolation(call, stretch);
    call.reserve_table(count_taps(stretch.size, stretch.scale, how));
    op.axes.push_back(
        resize_axis(stretch.axis, input[stretch.axis], stretch.size, stretch.scale, how, b.where()));
  }
  const DType type = call.type(0);
  if (mode(call) == Mode::Nearest) return b.add(op, {call.input(0)});
  if (!is_byte(type)) return b.add(op, {call.float_input(0)});
  const ValueId mixed = b.add(op, {b.elementwise(arg(0), {call.input(0)})});
  return b.elementwise(saturate(arg(0), 0, lowest_byte(type), lowest_byte(type) + byte_steps), {mixed}, type);
}

std::vector<double> constant_scales(const Call& call, int index) {
  const ValueId value = call.float32_input(index);
  resized_axes(call, call.size(index));  // before a tensor of any size is computed
  call.constant(index, "scales");
  const std::span<const float> scales = call.builder().constant_of(value)->floats();
  return {scales.begin(), scales.end()};
}

ValueId resize(const Call& call) {
  if (call.opset() < 11) {
    if (call.has_input(2) || call.has_input(3))
      call.fail("before opset 11 the scales are the only other input");
    return stretch_axes(call, by_scales(call, constant_scales(call, 1)));
  }
  // Input 1 is a region, which only tf_crop_and_resize reads. Up to opset 12 an unused input is an empty
  // tensor.
  const auto is_given = [&](int index) { return call.has_input(index) && call.size(index) > 0; };
  if (is_given(2) == is_given(3)) call.fail("exactly one of the scales and the sizes must be given");
  return stretch_axes(call, is_given(2) ? by_scales(call, constant_scales(call, 2))
                                        : by_sizes(call, call.constant_integers(3, "sizes")));
}

// Two attributes in opset 6, a list from opset 7, and an input from opset 9.
std::vector<double> upsample_scales(const Call& call) {
  const bool has_pair = call.has("height_scale") || call.has("width_scale");
  if (std::ranges::count(std::array{has_pair, call.has("scales"), call.has_input(1)}, true) != 1) {
    call.fail("the scales must be given, and in one way only");
  }
  if (has_pair) return {1, 1, call.real("height_scale"), call.real("width_scale")};
  return call.has("scales") ? call.reals("scales") : constant_scales(call, 1);
}

ValueId upsample(const Call& call) {
  if (call.opset() > 10) call.fail("the operator ended with opset 10", "use Resize");
  const std::vector<double> scales = upsample_scales(call);
  for (const double scale : scales) {
    if (scale < 1) call.fail(fmt::format("a scale is {:g}, but must be at least 1", scale), "use Resize");
  }
  return stretch_axes(call, by_scales(call, scales));
}

}  // namespace

Operators resizing_operators() {
  return {
      // Only tf_crop_and_resize, which is refused, reads the extrapolation value.
      {"Resize",
       4,
       resize,
       {"antialias", "axes", coordinate_modes.rule(), "cubic_coeff_a", "exclude_outside",
        "extrapolation_value", "keep_aspect_ratio_policy=stretch|not_larger|not_smaller",
        "mode=nearest|linear|cubic", roundings.rule()}},
      {"Upsample", 2, upsample, {"height_scale", "mode=nearest|linear|bilinear", "scales", "width_scale"}},
  };
}

}  // namespace convc::importer
