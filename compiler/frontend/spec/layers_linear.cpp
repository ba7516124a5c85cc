// The layers that multiply by a matrix of weights: convolutions, dense and embedding.
#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "frontend/spec/filters.h"
#include "frontend/spec/layer.h"
#include "frontend/spec/padding.h"
#include "graph/axes.h"
#include "graph/layers.h"

namespace convc::spec {
namespace {

Role kernel_role() {
  return {"weights", "weight", "kernel"};
}

Shape joined(Shape head, const Shape& tail) {
  head.insert(head.end(), tail.begin(), tail.end());
  return head;
}

// Null if the key is left out, to follow from the weights.
const Field* size_key(const LayerCall& call, const std::string& key, const Role& role = kernel_role()) {
  if (call.has_weight(role)) return call.options.find(key);
  return &call.options.at(key, fmt::format("add `{}: ...`, or give weights for it to follow from", key));
}

int64_t read_size(const LayerCall& call, const std::string& key, const Role& role = kernel_role()) {
  const Field* given = size_key(call, key, role);
  return given != nullptr ? given->integer(1) : any_size;
}

Shape read_kernel(const LayerCall& call) {
  const Field* given = size_key(call, "kernel");
  return given != nullptr ? given->per_axis(call.spatial_axes(), 1) : Shape(call.spatial_axes(), any_size);
}

int64_t read_groups(const LayerCall& call, int64_t filters) {
  const int64_t groups = call.options.integer("groups", 1, 1);
  if (call.channels() % groups != 0 || filters % groups != 0) {
    const bool channels = call.channels() % groups != 0;
    call.options.at("groups").fail(
        fmt::format("the {} {} do not divide into {} groups", channels ? call.channels() : filters,
                    channels ? "input channels" : "filters", groups),
        "'groups' must divide both the input's channels and 'filters'");
  }
  return groups;
}

// Random weights have He's variance, under which a layer and its ReLU keep the size of their input.
ValueId take_kernel(const LayerCall& call, Shape pytorch_shape, Shape keras_shape,
                    int64_t inputs_per_output) {
  const double bound = std::sqrt(6 / static_cast<double>(std::max<int64_t>(inputs_per_output, 1)));
  return call.weight({kernel_role(), std::move(pytorch_shape), std::move(keras_shape), -bound, bound});
}

// Keras keeps PyTorch's [a, b, kernel...] as [kernel..., b, a].
ValueId to_pytorch_order(const LayerCall& call, ValueId weights) {
  if (!call.keras()) return weights;
  const int axes = rank(call.builder.shape(weights));
  Axes order = all_axes(axes - 2);
  order.insert(order.begin(), {axes - 1, axes - 2});
  return call.builder.transpose(weights, order);
}

std::optional<ValueId> take_bias(const LayerCall& call, int64_t filters) {
  return call.optional_weight({{"bias", "bias", "bias"}, {filters}, {filters}, -0.1, 0.1});
}

Shape kernel_of(const LayerCall& call, ValueId weights) {
  const Shape shape = call.builder.shape(weights);
  return {shape.begin() + 2, shape.end()};
}

ValueId add_with_bias(const LayerCall& call, Op op, ValueId weights, int64_t filters) {
  std::vector<ValueId> inputs{call.input(), weights};
  if (const std::optional<ValueId> bias = take_bias(call, filters)) inputs.push_back(*bias);
  return call.builder.add(std::move(op), inputs);
}

ValueId convolve(const LayerCall& call, ValueId weights, int64_t groups) {
  const Window window = read_window(call, kernel_of(call, weights), Shape(call.spatial_axes(), 1));
  const Fill fill = read_fill(call, /*may_ignore=*/false).value_or(Fill{});
  return add_with_bias(call, Conv{window, fill, groups}, weights, call.builder.shape(weights)[0]);
}

ValueId apply_filters(const LayerCall& call, ValueId filters) {
  const int64_t count = call.builder.shape(filters)[0];
  const std::pair<std::string, int64_t> implied[] = {
      {"filters", count}, {"groups", call.channels()}, {"multiplier", count / call.channels()}};
  for (const auto& [key, value] : implied) {
    if (call.options.integer(key, 1, value) != value) {
      call.options.at(key).fail_expected(fmt::format("{} here", value),
                                         "each named filter acts on each channel: leave the key out");
    }
  }
  return convolve(call, filters, call.channels());
}

ValueId conv(const LayerCall& call) {
  if (const std::optional<ValueId> filters = named_filters(call)) return apply_filters(call, *filters);
  const Shape kernel = read_kernel(call);
  const int64_t filters = read_size(call, "filters");
  const int64_t groups = read_groups(call, filters);
  const int64_t depth = call.channels() / groups;
  const Shape one_filter = joined({depth}, kernel);
  const ValueId weights = take_kernel(call, joined({filters}, one_filter), joined(kernel, {depth, filters}),
                                      element_count(one_filter));
  return convolve(call, to_pytorch_order(call, weights), groups);
}

ValueId depthwise_conv(const LayerCall& call) {
  if (const std::optional<ValueId> filters = named_filters(call)) return apply_filters(call, *filters);
  const Shape kernel = read_kernel(call);
  const int64_t channels = call.channels();
  const int64_t multiplier =
      call.options.integer("multiplier", 1, call.has_weight(kernel_role()) ? any_size : 1);
  ValueId weights = take_kernel(call, joined({channels * multiplier, 1}, kernel),
                                joined(kernel, {channels, multiplier}), element_count(kernel));
  if (call.keras()) {
    Shape shape = call.builder.shape(weights);
    shape.back() *= std::exchange(shape[kernel.size()], 1);
    weights = call.builder.reshape(weights, shape);
  }
  return convolve(call, to_pytorch_order(call, weights), channels);
}

// A named padding cuts what it would add in the convolution that this one is the transpose of. Where the
// stride is longer than the window, `same`, `causal` and Keras's `valid` extend the result to input x stride
// instead.
Padding resolve_transposed(PaddingRule rule, const WindowAxis& axis, int64_t input, bool extend_valid) {
  const int64_t excess = axis.reach() - axis.stride;
  switch (rule) {
    case PaddingRule::Valid: return {0, extend_valid ? std::min<int64_t>(excess, 0) : 0};
    case PaddingRule::Causal: return {0, excess};
    case PaddingRule::Same:
    case PaddingRule::SameLower:
      if (excess < 0) return {0, excess};
      break;
    case PaddingRule::SameSymmetric:
    case PaddingRule::Full: break;
  }
  return resolve_padding(rule, axis, input * axis.stride);
}

Window read_transposed_window(const LayerCall& call, const Shape& kernel) {
  const Field* output_padding = call.options.find("output_padding");
  const auto resolve = [&](PaddingRule rule, const WindowAxis& axis, int64_t input) {
    if (output_padding != nullptr && (rule == PaddingRule::Same || rule == PaddingRule::SameLower)) {
      output_padding->fail("frameworks differ on what 'output_padding' means with a 'same' padding",
                           "remove it for an output of input x stride, or give the padding as a number");
    }
    return resolve_transposed(rule, axis, input, call.keras() && output_padding == nullptr);
  };
  Window window = read_window(call, kernel, Shape(kernel.size(), 1), resolve);
  if (output_padding != nullptr) {
    const Shape extra = output_padding->per_axis(rank(kernel), 0);
    for (int i = 0; i < rank(kernel); ++i) window[i].padding.after -= extra[i];
  }
  return window;
}

ValueId conv_transpose(const LayerCall& call) {
  const Shape kernel = read_kernel(call);
  const int64_t channels = call.channels();
  const int64_t filters = read_size(call, "filters");
  const int64_t groups = read_groups(call, filters);
  const ValueId stored = take_kernel(call, joined({channels, filters / groups}, kernel),
                                     joined(kernel, {filters / groups, channels}),
                                     element_count(joined({channels / groups}, kernel)));
  const ValueId weights = to_pytorch_order(call, stored);

  const Window window = read_transposed_window(call, kernel_of(call, weights));
  return add_with_bias(call, ConvTranspose{window, groups}, weights, call.builder.shape(weights)[1] * groups);
}

// PyTorch and Keras act on different axes of a larger tensor, and a forgotten flatten looks like either.
ValueId dense_input(const LayerCall& call) {
  if (call.options.find("axis") != nullptr || rank(call.shape()) <= 2) return call.input();
  const Shape rows{call.shape()[0], call.channels()};
  if (element_count(rows) != element_count(call.shape())) {
    call.fail(fmt::format("dense takes batch x features, but its input is {}", format_shape(call.shape())),
              "put 'flatten' before it, or name the 'axis' that it acts on");
  }
  return call.builder.reshape(call.input(), rows);
}

ValueId dense_layer(const LayerCall& call) {
  GraphBuilder& b = call.builder;
  const ValueId x = dense_input(call);
  const int last = rank(b.shape(x)) - 1;
  const int64_t features = b.shape(x)[call.axis()];
  const int64_t units = read_size(call, "units");
  const ValueId weights =
      to_pytorch_order(call, take_kernel(call, {units, features}, {features, units}, features));
  const std::optional<ValueId> bias = take_bias(call, b.shape(weights)[0]);
  return move_axis(b, dense(b, move_axis(b, x, call.axis(), last), weights, bias), last, call.axis());
}

ValueId embedding(const LayerCall& call) {
  GraphBuilder& b = call.builder;
  if (b.type(call.input_as_is()) == DType::Float32) {
    call.fail("embedding takes integer ids, but its input is float32", "give the input `dtype: int32`");
  }
  const Role role{"weights", "weight", "embeddings"};
  const Shape shape{read_size(call, "vocabulary", role), read_size(call, "units", role)};
  const ValueId table = call.weight({role, shape, shape, -1, 1});
  // Gather alone would count a negative id from the end.
  const DType type = b.type(call.input_as_is());
  const ValueId ids =
      b.elementwise(max(Expr::input(0, get_arithmetic_type(type)), 0), {call.input_as_is()}, type);
  return to_channels_first(b, b.add(Gather{0}, {table, ids}));
}

}  // namespace

LayerKinds linear_layers() {
  return {
      {"conv",
       {"filters", "kernel", "stride", "dilation", "padding", "pad_mode", "pad_value", "groups", "weights",
        "bias", "sigma"},
       conv},
      {"depthwise_conv",
       {"kernel", "multiplier", "stride", "dilation", "padding", "pad_mode", "pad_value", "weights", "bias",
        "sigma"},
       depthwise_conv},
      {"conv_transpose",
       {"filters", "kernel", "stride", "dilation", "padding", "output_padding", "groups", "weights", "bias"},
       conv_transpose},
      {"dense", {"units", "axis", "weights", "bias"}, dense_layer},
      {"embedding", {"units", "vocabulary", "weights"}, embedding},
  };
}

}  // namespace convc::spec
