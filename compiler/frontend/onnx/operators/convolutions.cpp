// Operators that slide a window: convolutions and pools.
#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "frontend/onnx/operators/common.h"
#include "graph/window.h"
#include "support/arithmetic.h"
#include "support/limits.h"

namespace convc::importer {
namespace {

Shape spatial_sizes(const Call& call, int index) {
  call.require_rank(index, 3);
  const Shape shape = call.shape(index);
  return {shape.begin() + 2, shape.end()};
}

// An attribute with `count` numbers, of a size that no later sum or product can overflow.
Integers per_axis(const Call& call, std::string_view name, size_t count, int64_t fallback) {
  Integers values = call.integers(name, Integers());
  if (values.empty()) values.assign(count, fallback);
  if (values.size() != count) {
    call.fail(fmt::format("'{}' has {} numbers, but the input ({}) needs {}", name, values.size(),
                          format_shape(call.shape(0)), count));
  }
  for (const int64_t value : values) {
    if (value >= 0 && value <= limits::tensor_elements) continue;
    call.fail(fmt::format("'{}' holds {}, but must be from 0 to {}", name, value, limits::tensor_elements));
  }
  return values;
}

// No rule where the padding is given as amounts. Some exporters write NOTSET as the empty string.
const Choice<std::optional<PaddingRule>> auto_pad{"auto_pad",
                                                  {{"NOTSET", std::nullopt},
                                                   {"", std::nullopt},
                                                   {"SAME_UPPER", PaddingRule::Same},
                                                   {"SAME_LOWER", PaddingRule::SameLower},
                                                   {"VALID", PaddingRule::Valid}}};

// With the padding as 'pads' gives it.
Window written_window(const Call& call, const Shape& kernel) {
  const size_t axes = spatial_sizes(call, 0).size();
  if (kernel.size() != axes) {
    call.fail(fmt::format("the kernel has {} axes, but the input ({}) has {} after its batch and channels",
                          kernel.size(), format_shape(call.shape(0)), axes));
  }
  const Integers strides = per_axis(call, "strides", axes, 1);
  const Integers dilations = per_axis(call, "dilations", axes, 1);
  const Integers pads = per_axis(call, "pads", 2 * axes, 0);
  Window window;
  for (size_t i = 0; i < axes; ++i) {
    window.push_back({kernel[i], strides[i], dilations[i], {pads[i], pads[axes + i]}});
  }
  return window;
}

void replace_padding(const Call& call, WindowAxis& axis, Padding by_rule) {
  if (axis.padding != Padding() && axis.padding != by_rule) {
    call.fail(fmt::format("'auto_pad' pads an axis by {} and {}, but 'pads' says {} and {}", by_rule.before,
                          by_rule.after, axis.padding.before, axis.padding.after));
  }
  axis.padding = by_rule;
}

Window sliding_window(const Call& call, const Shape& kernel) {
  Window window = written_window(call, kernel);
  const Shape input = spatial_sizes(call, 0);
  const std::optional<PaddingRule> rule = auto_pad.read(call, std::nullopt);
  for (size_t i = 0; i < window.size(); ++i) {
    if (rule) replace_padding(call, window[i], resolve_padding(*rule, window[i], input[i]));
    if (call.flag("ceil_mode")) window[i].overhang = ceil_mode_overhang(window[i], input[i]);
  }
  return window;
}

bool weights_fit(const Call& call, const Shape& input, const Shape& weights, bool transposed) {
  const int64_t groups = call.integer("group", 1);
  const int64_t in_all_groups = saturating_multiply(weights[1], groups);
  const int64_t channels = transposed ? weights[0] : in_all_groups;
  const int64_t filters = transposed ? in_all_groups : weights[0];
  const Shape stated = call.integers("kernel_shape", Shape());
  return channels == input[1] && (!call.has_input(2) || call.size(2) == filters) &&
         (stated.empty() || stated == Shape(weights.begin() + 2, weights.end()));
}

// Refuses weights that would fit in another order of axes, and says which. Shape inference refuses the rest.
void check_order(const Call& call, bool transposed) {
  const Shape input = call.shape(0);
  const Shape weights = call.shape(1);
  if (rank(input) != rank(weights) || weights_fit(call, input, weights, transposed)) return;
  const auto refuse = [&](std::string_view likeness) {
    call.fail(
        fmt::format("the weights ({}) do not fit the input ({})", format_shape(weights), format_shape(input)),
        fmt::format("{}; ONNX has the input as batch x channels x space, and the weights as {} x kernel",
                    likeness, transposed ? "channels x filters" : "filters x channels"));
  };
  Shape kernel_last = weights;
  std::ranges::rotate(kernel_last, kernel_last.end() - 2);
  std::swap(kernel_last[0], kernel_last[1]);
  if (weights_fit(call, input, kernel_last, transposed)) {
    refuse("the weights look like those of Keras and TensorFlow, with the kernel first");
  }
  Shape swapped = weights;
  std::swap(swapped[0], swapped[1]);
  if (weights_fit(call, input, swapped, transposed)) refuse("the weights' first two axes look swapped");
  if (weights_fit(call, {input[0], input.back()}, weights, transposed)) {
    refuse("the input looks like that of Keras and TensorFlow, with the channels last");
  }
}

Shape weights_kernel(const Call& call, bool transposed) {
  Shape kernel = spatial_sizes(call, 1);
  check_order(call, transposed);
  const Shape stated = call.integers("kernel_shape", Shape());
  if (!stated.empty() && stated != kernel) {
    call.fail(fmt::format("'kernel_shape' is {}, but the weights are {}", format_shape(stated),
                          format_shape(call.shape(1))));
  }
  return kernel;
}

Values convolution_inputs(const Call& call) {
  Values inputs{call.float32_input(0), call.weights(1, "weights")};
  if (call.has_input(2)) inputs.push_back(call.weights(2, "bias"));
  return inputs;
}

ValueId conv(const Call& call) {
  const Conv op = read_conv_attributes(call);
  return call.builder().add(op, convolution_inputs(call));
}

ValueId fused_conv(const Call& call) {
  ValueId y = conv(call);
  if (call.has_input(3)) y = combine_into(call, arg(0) + arg(1), y, call.float_input(3));
  return fused_activation(
      call, y, call.has("activation_params") ? call.reals("activation_params") : std::vector<double>());
}

// The padding that cuts `excess` from a transposed convolution. What is lacking instead is added at the end.
Padding cut(int64_t excess, bool odd_one_after) {
  const int64_t before = std::max<int64_t>(odd_one_after ? excess / 2 : excess - excess / 2, 0);
  return {before, excess - before};
}

// The spatial sizes that 'output_shape' asks for, if any. Some exporters include the batch and the channels.
Shape wanted_sizes(const Call& call, size_t axes) {
  const Shape written = call.integers("output_shape", Shape());
  if (written.empty()) return {};
  const bool is_whole_shape = written.size() == axes + 2;
  Shape sizes =
      is_whole_shape ? Shape(written.begin() + 2, written.end()) : per_axis(call, "output_shape", axes, 0);
  const int64_t filters = saturating_multiply(call.shape(1)[1], call.integer("group", 1));
  if (is_whole_shape && written[1] != filters) {
    call.fail(fmt::format("'output_shape' has {} channels, but the weights give {}", written[1], filters));
  }
  for (const int64_t size : sizes) {
    if (size >= 1 && size <= limits::tensor_elements) continue;
    call.fail(
        fmt::format("'output_shape' holds {}, but must be from 1 to {}", size, limits::tensor_elements));
  }
  return sizes;
}

// The text of opsets 1 to 10 cuts the odd element from the other side, against its own account of 'auto_pad'.
// Runtimes follow the later text in every opset.
ValueId conv_transpose(const Call& call) {
  Window window = written_window(call, weights_kernel(call, /*transposed=*/true));
  const Shape input = spatial_sizes(call, 0);
  const Integers extra = per_axis(call, "output_padding", window.size(), 0);
  const Shape wanted = wanted_sizes(call, window.size());
  const std::optional<PaddingRule> rule = auto_pad.read(call, std::nullopt);
  const bool upper = rule == PaddingRule::Same;

  for (size_t i = 0; i < window.size(); ++i) {
    WindowAxis& axis = window[i];
    const int64_t full = (input[i] - 1) * axis.stride + axis.reach() + extra[i];
    if (!wanted.empty()) {
      axis.padding = cut(full - wanted[i], upper);
    } else if (rule) {
      const int64_t excess = rule == PaddingRule::Valid ? 0 : full - input[i] * axis.stride;
      replace_padding(call, axis, cut(excess, upper));
    }
    axis.padding.after -= extra[i];
  }
  return call.builder().add(ConvTranspose{window, call.integer("group", 1)}, convolution_inputs(call));
}

Window pool_window(const Call& call) {
  return sliding_window(call, call.integers("kernel_shape"));
}

ValueId max_pool(const Call& call) {
  return call.builder().add(Pool{Pool::Kind::Max, pool_window(call), {Fill::Kind::Ignore}}, {call.input(0)});
}

ValueId average_pool(const Call& call) {
  const Fill fill{call.flag("count_include_pad") ? Fill::Kind::Constant : Fill::Kind::Ignore};
  return call.builder().add(Pool{Pool::Kind::Mean, pool_window(call), fill}, {call.float_input(0)});
}

// (sum of |x|^p)^(1/p), where `sum` adds up each window of a tensor.
template <class Sum>
ValueId lp_norm(const Call& call, Sum sum) {
  const auto p = static_cast<double>(call.integer("p", 2));
  if (p < 1) call.fail(fmt::format("p is {}, but must be at least 1", p));
  GraphBuilder& b = call.builder();
  const ValueId powers = b.elementwise(pow(abs(arg(0)), p), {call.float_input(0)});
  return b.elementwise(pow(arg(0), 1 / p), {sum(powers)});
}

ValueId lp_pool(const Call& call) {
  const Pool pool{Pool::Kind::Sum, pool_window(call)};
  return lp_norm(call, [&](ValueId x) { return call.builder().add(pool, {x}); });
}

ValueId global_pool(const Call& call, Reduce::Kind kind, ValueId x) {
  call.require_rank(0, 2);
  return reduce(call.builder(), kind, x, axes_from(2, call.rank(0)));
}

ValueId global_lp_pool(const Call& call) {
  return lp_norm(call, [&](ValueId x) { return global_pool(call, Reduce::Kind::Sum, x); });
}

AttributeRules window_and(AttributeRules more) {
  more.insert(more.end(), {auto_pad.rule(), "dilations", "kernel_shape", "pads", "strides"});
  return more;
}

}  // namespace

Conv read_conv_attributes(const Call& call) {
  return {.window = sliding_window(call, weights_kernel(call, /*transposed=*/false)),
          .groups = call.integer("group", 1)};
}

Operators convolution_operators() {
  using C = const Call&;
  return {
      {"Conv", 3, conv, window_and({"group"})},
      {"ConvTranspose", 3, conv_transpose, window_and({"group", "output_padding", "output_shape"})},
      {"com.microsoft.FusedConv", 4, fused_conv,
       window_and({"group", fused_activations.rule(), "activation_params"})},

      {"AveragePool", 1, average_pool, window_and({"ceil_mode", "count_include_pad"})},
      {"LpPool", 1, lp_pool, window_and({"ceil_mode", "p"})},
      // The storage order concerns only the second output, which is refused.
      {"MaxPool", 1, max_pool, window_and({"ceil_mode", "storage_order"})},

      {"GlobalAveragePool", 1, [](C c) { return global_pool(c, Reduce::Kind::Mean, c.float_input(0)); }},
      {"GlobalLpPool", 1, global_lp_pool, {"p"}},
      {"GlobalMaxPool", 1, [](C c) { return global_pool(c, Reduce::Kind::Max, c.float_input(0)); }},
  };
}

}  // namespace convc::importer
