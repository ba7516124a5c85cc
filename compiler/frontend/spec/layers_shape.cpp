// The layers that move elements without changing them.
#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "frontend/spec/layer.h"
#include "graph/axes.h"
#include "support/limits.h"

namespace convc::spec {
namespace {

// Keras counts elements with the channels last.
ValueId reshape_in_order(const LayerCall& call, Shape shape) {
  GraphBuilder& b = call.builder;
  if (!call.keras()) return b.reshape(call.input_as_is(), shape);
  if (rank(shape) > 2) std::rotate(shape.begin() + 1, shape.begin() + 2, shape.end());
  return to_channels_first(b, b.reshape(to_channels_last(b, call.input_as_is()), shape));
}

ValueId flatten(const LayerCall& call) {
  const int64_t batch = call.shape().empty() ? 1 : call.shape()[0];
  return reshape_in_order(call, {batch, element_count(call.shape()) / batch});
}

ValueId reshape(const LayerCall& call) {
  const Field& given = call.options.at("shape");
  Shape shape;
  std::optional<int> open_axis;
  for (const Field& item : given.one_or_more()) {
    const int axis = rank(shape);
    const int64_t size = item.integer(-1);
    if ((size == -1 && open_axis) || (size == 0 && axis >= rank(call.shape()))) {
      item.fail(fmt::format("this {} stands for no size", size),
                "one -1 takes what is left, and 0 copies the input's size");
    }
    if (size == -1) open_axis = axis;
    shape.push_back(size == 0 ? call.shape()[axis] : std::abs(size));
  }

  const int64_t elements = element_count(call.shape());
  const int64_t listed = element_count(shape);
  if (open_axis ? elements % listed != 0 : elements != listed) {
    given.fail(fmt::format("cannot reshape {} ({} elements) to {}{} elements", format_shape(call.shape()),
                           elements, open_axis ? "a multiple of " : "", listed),
               "the shape starts with the batch; one -1 takes what is left");
  }
  if (open_axis) shape[*open_axis] = elements / listed;
  return reshape_in_order(call, shape);
}

ValueId transpose(const LayerCall& call) {
  Axes order;
  for (const Field& axis : call.options.at("order").items()) order.push_back(axis.axis(rank(call.shape())));
  return call.builder.transpose(call.input_as_is(), order);
}

ValueId channel_shuffle(const LayerCall& call) {
  GraphBuilder& b = call.builder;
  const Field& given = call.options.at("groups");
  const int64_t groups = given.integer(1);
  if (call.channels() % groups != 0)
    given.fail_expected(fmt::format("a divisor of the {} channels", call.channels()));
  Shape grouped = call.shape();
  grouped[1] /= groups;
  grouped.insert(grouped.begin() + 1, groups);
  return b.reshape(move_axis(b, b.reshape(call.input_as_is(), grouped), 1, 2), call.shape());
}

ValueId concat(const LayerCall& call) {
  call.require_several_inputs();
  return call.builder.concat(call.input_values(), call.axis());
}

Shape split_sizes(const LayerCall& call) {
  call.options.refuse_both("parts", "sizes");
  const int64_t whole = call.shape()[call.axis()];
  if (const Field* given = call.options.find("sizes")) {
    Shape sizes;
    for (const Field& size : given->one_or_more()) sizes.push_back(size.integer(1));
    if (const int64_t sum = std::accumulate(sizes.begin(), sizes.end(), int64_t{0}); sum != whole) {
      given->fail(fmt::format("the sizes add up to {}, but axis {} of {} is {}", sum, call.axis(),
                              format_shape(call.shape()), whole),
                  "the parts must cover the axis; 'slice' takes only some of it");
    }
    return sizes;
  }
  const Field& given = call.options.at("parts", "give the number of equal 'parts', or their 'sizes'");
  const int64_t parts = given.integer(1);
  if (parts > limits::nodes) given.fail_expected(fmt::format("within the limit of {} nodes", limits::nodes));
  if (whole % parts != 0) {
    given.fail(fmt::format("axis {} of {} is {}, which does not divide into {} parts", call.axis(),
                           format_shape(call.shape()), whole, parts),
               "give unequal parts with 'sizes'");
  }
  return Shape(parts, whole / parts);
}

Results split(const LayerCall& call) {
  Results parts;
  int64_t start = 0;
  for (const int64_t size : split_sizes(call)) {
    parts.push_back(
        {std::to_string(parts.size()), call.builder.slice(call.input_as_is(), call.axis(), {start, size})});
    start += size;
  }
  return parts;
}

ValueId slice(const LayerCall& call) {
  const int64_t size = call.shape()[call.axis()];
  const auto position = [&](const std::string& key, int64_t fallback) {
    const int64_t value = call.options.integer(key, -size, fallback);
    return value < 0 ? value + size : value;
  };
  const int64_t start = position("start", 0);
  const int64_t end = position("end", size);
  const int64_t step = call.options.integer("step", 1, 1);
  if (start >= end || end > size) {
    call.fail(fmt::format("cannot slice from {} up to {}: axis {} of {} is {}", start, end, call.axis(),
                          format_shape(call.shape()), size),
              "'start' must lie before 'end', and both within the axis");
  }
  return call.builder.slice(call.input_as_is(), call.axis(), {start, (end - start - 1) / step + 1, step});
}

ValueId dropout(const LayerCall& call) {
  const double rate = call.options.number("rate", 0);
  if (rate < 0 || rate > 1) call.options.at("rate").fail_expected("from 0 to 1");
  return call.input_as_is();
}

}  // namespace

LayerKinds shape_layers() {
  return {
      {"flatten", {}, flatten},
      {"reshape", {"shape"}, reshape},
      {"transpose", {"order"}, transpose},
      {"channel_shuffle", {"groups"}, channel_shuffle},
      {"concat", {"axis"}, concat},
      {"split", {"parts", "sizes", "axis"}, split},
      {"slice", {"start", "end", "step", "axis"}, slice},
      {"dropout", {"rate"}, dropout},
  };
}

}  // namespace convc::spec
