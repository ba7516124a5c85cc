// The normalisations.
#include <algorithm>

#include <fmt/core.h>

#include "frontend/spec/layer.h"
#include "graph/axes.h"
#include "graph/layers.h"

namespace convc::spec {
namespace {

double read_epsilon(const LayerCall& call) {
  const double epsilon = call.options.number("epsilon", call.keras() ? 1e-3 : 1e-5);
  if (epsilon < 0) call.options.at("epsilon").fail_expected("at least 0");
  return epsilon;
}

// A random scale is under 1, since the sums in a residual network would otherwise double with each block.
WeightRequest scale_request(const Shape& shape) {
  return {{"weights", "weight", "gamma"}, shape, shape, 0.5, 1};
}

WeightRequest shift_request(const Shape& shape) {
  return {{"bias", "bias", "beta"}, shape, shape, -0.1, 0.1};
}

Tensor filled(int64_t count, float value) {
  return Tensor::of_floats({count}, std::vector<float>(count, value));
}

ValueId batch_norm_layer(const LayerCall& call) {
  const int64_t channels = call.channels();
  const Shape shape{channels};
  const std::optional<ValueId> scale = call.optional_weight(scale_request(shape), /*expected=*/true);
  const std::optional<ValueId> shift = call.optional_weight(shift_request(shape), /*expected=*/true);
  const auto neutral = [&](float value) {
    return call.weights.add(shape, call.options.where(), [&] { return filled(channels, value); });
  };
  const BatchNormParameters parameters{
      .scale = scale ? *scale : neutral(1),
      .shift = shift ? *shift : neutral(0),
      .mean = call.weight({{"mean", "running_mean", "moving_mean"}, shape, shape, -0.1, 0.1}),
      .variance = call.weight({{"variance", "running_var", "moving_variance"}, shape, shape, 0.8, 1.2}),
  };
  return batch_norm(call.builder, call.input(), parameters, read_epsilon(call));
}

// Applies the layer's weights and bias, if it has them. They span the given axes of x.
ValueId scale_and_shift(const LayerCall& call, ValueId x, const Axes& axes) {
  GraphBuilder& b = call.builder;
  Shape stored;
  Shape spread(b.shape(x).size(), 1);
  for (const int axis : axes) {
    stored.push_back(b.shape(x)[axis]);
    spread[axis] = stored.back();
  }
  const bool channels_last = call.keras() && axes.front() == 1;
  if (channels_last) std::ranges::rotate(stored, stored.begin() + 1);
  const auto aligned = [&](ValueId weights) {
    return b.reshape(channels_last ? move_axis(b, weights, rank(stored) - 1, 0) : weights, spread);
  };

  if (const std::optional<ValueId> scale = call.optional_weight(scale_request(stored))) {
    x = b.elementwise(Expr::input(0) * Expr::input(1), {x, aligned(*scale)});
  }
  if (const std::optional<ValueId> shift = call.optional_weight(shift_request(stored))) {
    x = b.elementwise(Expr::input(0) + Expr::input(1), {x, aligned(*shift)});
  }
  return x;
}

ValueId normalize_groups(const LayerCall& call, int64_t groups) {
  return scale_and_shift(call, standardize_groups(call.builder, call.input(), groups, read_epsilon(call)),
                         {1});
}

ValueId instance_norm(const LayerCall& call) {
  call.spatial_axes();  // without one, every value would be its own mean
  return normalize_groups(call, call.channels());
}

ValueId group_norm(const LayerCall& call) {
  return normalize_groups(call, call.options.at("groups").integer(1));
}

ValueId layer_norm(const LayerCall& call) {
  Axes axes{call.axis()};
  if (const Field* given = call.options.find("axes")) {
    axes.clear();
    for (const Field& axis : given->one_or_more()) axes.push_back(call.read_axis(axis));
    std::ranges::sort(axes);
    if (std::ranges::adjacent_find(axes) != axes.end())
      given->fail("'axes' names an axis twice", "name each once");
  }
  return scale_and_shift(call, standardize(call.builder, call.input(), axes, read_epsilon(call)), axes);
}

ValueId normalize(const LayerCall& call) {
  GraphBuilder& b = call.builder;
  if (std::ranges::none_of(Words{"scale", "mean", "std"},
                           [&](const std::string& key) { return call.options.find(key); })) {
    call.fail("normalize needs 'scale', 'mean' or 'std'",
              "it gives (x * scale - mean) / std; `scale: 1/255` takes bytes to 0..1");
  }
  const auto constant = [&](const std::string& key, float fallback) {
    const Field* given = call.options.find(key);
    return given != nullptr ? call.channel_constant(*given) : b.constant(filled(1, fallback));
  };
  const ValueId scale = constant("scale", 1);
  const ValueId mean = constant("mean", 0);
  const ValueId deviation = constant("std", 1);
  if (std::ranges::count(b.constant_of(deviation)->floats(), 0.0F) > 0) {
    call.options.at("std").fail("'std' is 0, and normalize divides by it",
                                "use 1 to leave a channel's spread alone");
  }

  return b.elementwise((Expr::input(0) * Expr::input(1) - Expr::input(2)) / Expr::input(3),
                       {call.input_as_is(), scale, mean, deviation});
}

}  // namespace

LayerKinds norm_layers() {
  return {
      {"batch_norm", {"epsilon", "weights", "bias", "mean", "variance"}, batch_norm_layer},
      {"instance_norm", {"epsilon", "weights", "bias"}, instance_norm},
      {"group_norm", {"groups", "epsilon", "weights", "bias"}, group_norm},
      {"layer_norm", {"axes", "epsilon", "weights", "bias"}, layer_norm},
      {"normalize", {"scale", "mean", "std"}, normalize},
  };
}

}  // namespace convc::spec
