// The readings and the checks that layers share.
#include "frontend/spec/layer.h"

#include <algorithm>

#include <fmt/core.h>

#include "graph/layers.h"

namespace convc::spec {

ValueId LayerCall::input() const {
  return builder.elementwise(Expr::input(0), {input_as_is()});
}

ValueId LayerCall::input_as_is() const {
  if (inputs.size() != 1) {
    fail(fmt::format("{} takes one input, but gets {}", kind(), inputs.size()),
         "name one with 'from'; one of a layer's several results is LAYER.0, LAYER.1 and so on");
  }
  return inputs.front().value;
}

Shape LayerCall::shape() const {
  Shape sizes = builder.shape(input_as_is());
  if (element_count(sizes) == 0) {
    fail(fmt::format("{} needs elements, but its input is {}", kind(), format_shape(sizes)),
         "a size of 0 comes from --shape, or from an embedded ONNX model");
  }
  return sizes;
}

int64_t LayerCall::channels() const {
  if (rank(shape()) < 2) {
    fail(fmt::format("{} needs a batch axis and a channel axis, but its input is {}", kind(),
                     format_shape(shape())),
         "start the input's shape with the batch size, such as [1, 10]");
  }
  return shape()[1];
}

int LayerCall::spatial_axes() const {
  const int count = rank(shape()) - 2;
  if (count < 1 || count > 3) {
    fail(fmt::format(
             "{} needs a batch axis, a channel axis and one to three spatial axes, but its input is {}",
             kind(), format_shape(shape())),
         "an image is [1, 3, height, width], and a signal [1, channels, length]");
  }
  return count;
}

std::vector<ValueId> LayerCall::input_values() const {
  std::vector<ValueId> values(inputs.size());
  std::ranges::transform(inputs, values.begin(), &Result::value);
  return values;
}

void LayerCall::require_several_inputs(const std::string& more_help) const {
  if (inputs.size() > 1) return;
  fail(fmt::format("{} needs two or more inputs, but gets 1", kind()),
       "list them all, as in `from: [a, b]`" + more_help);
}

int LayerCall::input_rank() const {
  const int axes = rank(builder.shape(inputs.front().value));
  if (axes == 0) {
    fail(fmt::format("{} acts along an axis, but its input is a scalar", kind()),
         "put `reshape: [1, 1]` before it");
  }
  return axes;
}

int LayerCall::axis() const {
  const Field* given = options.find("axis");
  return given != nullptr ? read_axis(*given) : std::min(1, input_rank() - 1);
}

int LayerCall::read_axis(const Field& given) const {
  const int axes = input_rank();
  const int axis = given.axis(axes);
  if (keras() && axes > 2 && given.number() == -1) {
    given.fail(
        "axis -1 is ambiguous under `convention: keras`: Keras has the channels there, and a spec has them "
        "first",
        fmt::format("write 1 for the channels, or {} for the last spatial axis", axis));
  }
  return axis;
}

bool LayerCall::has_weight(const Role& role) const {
  return weights.has(name, options, role);
}

ValueId LayerCall::weight(const WeightRequest& request) const {
  return weights.take(name, options, request);
}

std::optional<ValueId> LayerCall::optional_weight(const WeightRequest& request, bool expected) const {
  const Field* given = options.find(request.role.key);
  const bool present = given != nullptr ? given->as_flag() != false : expected || has_weight(request.role);
  return present ? std::optional(weight(request)) : std::nullopt;
}

ValueId LayerCall::channel_constant(const Field& numbers) const {
  std::vector<float> values;
  const auto append = [&](const Field& item) { values.push_back(static_cast<float>(item.number())); };
  if (!numbers.is_list()) {
    append(numbers);
    return builder.constant(Tensor::of_floats({1}, values));
  }
  numbers.expect_one_for_each(static_cast<int>(channels()), "channel");
  numbers.for_each_item(append);
  return per_channel(builder, builder.constant(Tensor::of_floats({channels()}, values)), rank(shape()));
}

void LayerCall::fail(const std::string& message, std::string help) const {
  throw Error(options.where(), message, std::move(help));
}

}  // namespace convc::spec
