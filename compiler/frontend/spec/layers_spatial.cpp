// The layers without weights that change the spatial axes: pools, padding, cropping and upsampling.
#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "frontend/spec/layer.h"
#include "frontend/spec/padding.h"
#include "graph/axes.h"
#include "graph/infer.h"
#include "graph/layers.h"
#include "graph/resize.h"
#include "support/limits.h"

namespace convc::spec {
namespace {

template <Pool::Kind kind>
ValueId pool(const LayerCall& call) {
  const Shape kernel = call.options.at("kernel").per_axis(call.spatial_axes(), 1);
  Window window = read_window(call, kernel, kernel);
  if (call.options.flag("ceil_mode", false)) {
    for (int i = 0; i < rank(kernel); ++i)
      window[i].overhang = ceil_mode_overhang(window[i], call.shape()[2 + i]);
  }
  const std::optional<Fill> fill = read_fill(call, /*may_ignore=*/true);
  const bool padded =
      std::ranges::any_of(window, [](const WindowAxis& axis) { return axis.padding != Padding{}; });
  if (kind == Pool::Kind::Mean && padded && !fill) {
    call.fail(
        "a padded avg_pool must name its 'pad_mode'",
        "`pad_mode: zero` counts the padding in the mean, as PyTorch does; `pad_mode: ignore` leaves it "
        "out, as Keras does");
  }
  return call.builder.add(Pool{kind, window, fill.value_or(Fill{Fill::Kind::Ignore})}, {call.input()});
}

template <Reduce::Kind kind>
ValueId global_pool(const LayerCall& call) {
  const Axes axes = axes_from(2, 2 + call.spatial_axes());
  const ValueId pooled = call.builder.add(Reduce{kind, axes}, {call.input()});
  if (call.options.flag("keep_dims", true)) return pooled;
  return call.builder.reshape(pooled, {call.shape()[0], call.channels()});
}

ValueId pad(const LayerCall& call) {
  call.options.at("padding");
  const Shape ones(call.spatial_axes(), 1);
  const Field* kernel = call.options.find("kernel");
  const auto resolve = [&](PaddingRule rule, const WindowAxis& axis, int64_t input) {
    if (rule != PaddingRule::Valid)
      call.options.at("kernel", "a named padding depends on the window that follows it");
    return resolve_padding(rule, axis, input);
  };
  std::vector<Padding> amounts(2);
  for (const WindowAxis& axis :
       read_window(call, kernel != nullptr ? kernel->per_axis(rank(ones), 1) : ones, ones, resolve)) {
    amounts.push_back(axis.padding);
  }
  const Fill fill = read_fill(call, /*may_ignore=*/false).value_or(Fill{});
  return call.builder.add(Pad{amounts, fill}, {call.input_as_is()});
}

// What leaves `size` in the middle, with the odd element cut after it.
std::vector<Padding> centre_cuts(const LayerCall& call, const Field& size) {
  const Shape sizes = size.per_axis(call.spatial_axes(), 1);
  std::vector<Padding> cuts;
  for (int i = 0; i < rank(sizes); ++i) {
    const int64_t spare = call.shape()[2 + i] - sizes[i];
    if (spare < 0) {
      size.fail(fmt::format("cannot crop {} to the larger size {}", format_shape(call.shape()),
                            format_shape(sizes)),
                "use 'pad' to enlarge a tensor");
    }
    cuts.push_back({spare / 2, spare - spare / 2});
  }
  return cuts;
}

ValueId crop(const LayerCall& call) {
  call.options.refuse_both("amount", "size");
  std::vector<Padding> cuts;
  if (const Field* size = call.options.find("size")) {
    cuts = centre_cuts(call, *size);
  } else {
    const Field& amount = call.options.at("amount", "give the 'amount' to cut, or the 'size' to keep");
    for (const Field& sides : per_axis_amounts(amount, call.spatial_axes()))
      cuts.push_back(read_sides(sides));
  }
  std::vector<Padding> amounts(2);
  for (const Padding& cut : cuts) amounts.push_back({-cut.before, -cut.after});
  return pad_or_crop(call.builder, call.input_as_is(), amounts, {});
}

Interpolation read_interpolation(const LayerCall& call) {
  using Mode = Interpolation::Mode;
  using Coordinates = Interpolation::Coordinates;
  const Field* word = call.options.find("mode");
  const Mode mode = word == nullptr ? Mode::Nearest
                                    : word->choice<Mode>({{"nearest", Mode::Nearest},
                                                          {"linear", Mode::Linear},
                                                          {"bilinear", Mode::Linear},
                                                          {"trilinear", Mode::Linear}});
  const bool align_corners = call.options.flag("align_corners", false);
  if (mode == Mode::Linear) return {mode, align_corners ? Coordinates::AlignCorners : Coordinates::HalfPixel};
  if (align_corners)
    call.options.at("align_corners").fail("'align_corners' is only for `mode: linear`", "remove it");
  // The two agree at whole scales.
  return {mode, call.keras() ? Coordinates::TfHalfPixelForNearest : Coordinates::Asymmetric,
          Interpolation::Rounding::Floor, Interpolation::Arithmetic::PyTorch};
}

// The tables of taps count as weights, and a draft that is hollow does without them.
ValueId resize(const LayerCall& call, const Shape& result, const std::vector<double>& scales,
               const Interpolation& how) {
  constexpr int64_t bytes_per_output = 16;  // two taps, each a position and a weight
  const Location& where = call.options.where();
  check_shape(result, where);
  Resize op;
  for (int axis = 2; axis < rank(result); ++axis) {
    call.weights.count(result[axis] * bytes_per_output, "this layer's table of positions", where);
    if (call.weights.is_hollow()) return call.builder.input({.shape = result});
    op.axes.push_back(resize_axis(axis, call.shape()[axis], result[axis], scales[axis - 2], how, where));
  }
  return call.builder.add(op, {call.input()});
}

ValueId upsample(const LayerCall& call) {
  call.options.refuse_both("scale", "size");
  const Interpolation how = read_interpolation(call);
  const Field* size = call.options.find("size");
  const Field& given =
      size != nullptr ? *size : call.options.at("scale", "give the 'scale' or the output's 'size'");

  Shape result = call.shape();
  std::vector<double> scales;
  for (const Field& along : given.one_for_each(call.spatial_axes(), "spatial axis")) {
    int64_t& length = result[2 + scales.size()];
    const auto input = static_cast<double>(length);
    const double scale = size != nullptr ? static_cast<double>(along.integer(1)) / input : along.number();
    const double output = size != nullptr ? along.number() : std::floor(input * scale);
    if (output < 1 || output > limits::tensor_elements) {
      along.fail(fmt::format("a scale of {} turns a size of {} into {}", scale, input, output),
                 fmt::format("a size must be from 1 to the limit of {}", limits::tensor_elements));
    }
    length = static_cast<int64_t>(output);
    scales.push_back(scale);
  }
  // As in PyTorch and ONNX Runtime, a scale too close to 1 to change the shape gives a copy.
  if (result == call.shape()) scales.assign(scales.size(), 1);
  return resize(call, result, scales, how);
}

template <auto rearrange>
ValueId shuffle_pixels(const LayerCall& call) {
  const Shape block = call.options.at("scale").per_axis(call.spatial_axes(), 1);
  return rearrange(call.builder, call.input_as_is(), block,
                   call.keras() ? BlockOrder::BlockFirst : BlockOrder::BlockLast);
}

}  // namespace

LayerKinds spatial_layers() {
  const Words pool_keys{"kernel", "stride", "dilation", "padding", "pad_mode", "pad_value", "ceil_mode"};
  return {
      {"max_pool", pool_keys, pool<Pool::Kind::Max>},
      {"avg_pool", pool_keys, pool<Pool::Kind::Mean>},
      {"global_max_pool", {"keep_dims"}, global_pool<Reduce::Kind::Max>},
      {"global_avg_pool", {"keep_dims"}, global_pool<Reduce::Kind::Mean>},
      {"pad", {"padding", "pad_mode", "pad_value", "kernel", "stride", "dilation"}, pad},
      {"crop", {"amount", "size"}, crop},
      {"upsample", {"scale", "size", "mode", "align_corners"}, upsample},
      {"pixel_shuffle", {"scale"}, shuffle_pixels<depth_to_space>},
      {"pixel_unshuffle", {"scale"}, shuffle_pixels<space_to_depth>},
  };
}

}  // namespace convc::spec
