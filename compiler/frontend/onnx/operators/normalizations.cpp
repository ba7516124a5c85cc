// Operators that scale a tensor by statistics of it: the normalisations and the softmax family.
#include <algorithm>

#include <fmt/core.h>

#include "frontend/onnx/operators/common.h"
#include "graph/layers.h"

namespace convc::importer {
namespace {

double epsilon(const Call& call) {
  return call.real("epsilon", 1e-5);
}

// The input at `index`, which has one number for each of `count` channels or groups.
ValueId vector_of(const Call& call, int index, int64_t count, std::string_view role) {
  if (call.size(index) != count) {
    call.fail(fmt::format("the {} is {}, but the input ({}) needs {} numbers", role,
                          format_shape(call.shape(index)), format_shape(call.shape(0)), count));
  }
  return call.builder().reshape(call.parameter(index, role), {count});
}

ValueId batch_normalization(const Call& call) {
  // In these opsets only the outputs say that the batch's own statistics are meant.
  const bool gives_statistics = call.opset() >= 7 && call.opset() < 14 && call.has_output(1);
  if (gives_statistics || lacks_test_mode(call)) refuse_training(call);
  call.require_rank(0, 1);
  Shape view = call.shape(0);
  // A vector is a batch of one channel. With spatial = 0 each pixel is a channel of its own, except in opset
  // 6, where that concerns only training.
  if (rank(view) == 1 || (call.opset() >= 7 && !call.flag("spatial", true))) {
    view = {view[0], element_count({view.begin() + 1, view.end()})};
  }
  const int64_t channels = view[1];
  const BatchNormParameters parameters{
      vector_of(call, 1, channels, "scale"), vector_of(call, 2, channels, "bias"),
      vector_of(call, 3, channels, "mean"), vector_of(call, 4, channels, "variance")};
  GraphBuilder& b = call.builder();
  return b.reshape(batch_norm(b, b.reshape(call.float_input(0), view), parameters, epsilon(call)),
                   call.shape(0));
}

// Scales and shifts by inputs 1 and 2, which have one number for each of `runs` equal runs of channels.
ValueId scale_channels(const Call& call, ValueId x, int64_t runs) {
  GraphBuilder& b = call.builder();
  const auto parameter = [&](int index, std::string_view role) {
    const ValueId column = b.reshape(vector_of(call, index, runs, role), {runs, 1});
    return per_channel(b, broadcast_to(b, column, {runs, b.shape(x)[1] / runs}), rank(b.shape(x)));
  };
  return b.elementwise(arg(0) * arg(1) + arg(2), {x, parameter(1, "scale"), parameter(2, "bias")});
}

// Before opset 18, a group norm is exported as an instance norm of a tensor that was just reshaped to have a
// channel for each group. Returns that tensor as it was.
std::optional<ValueId> before_grouping(const Call& call) {
  const Graph& graph = call.builder().graph();
  if (graph.nodes.empty()) return std::nullopt;
  const Node& last = graph.nodes.back();
  if (last.output != call.float_input(0) || !std::holds_alternative<Reshape>(last.op)) return std::nullopt;
  const Shape& before = graph.shape(last.inputs[0]);
  const Shape grouped = call.shape(0);
  const bool keeps_channels_whole =
      rank(before) > 2 && before[0] == grouped[0] && before[1] % grouped[1] == 0;
  return keeps_channels_whole ? std::optional(last.inputs[0]) : std::nullopt;
}

ValueId instance_normalization(const Call& call) {
  call.require_rank(0, 3);
  GraphBuilder& b = call.builder();
  if (const std::optional<ValueId> image = before_grouping(call)) {
    const int64_t groups = call.shape(0)[1];
    return b.reshape(scale_channels(call, standardize_groups(b, *image, groups, epsilon(call)), groups),
                     call.shape(0));
  }
  const ValueId x = standardize(b, call.float_input(0), axes_from(2, call.rank(0)), epsilon(call));
  return scale_channels(call, x, std::max<int64_t>(call.shape(0)[1], 1));
}

ValueId group_normalization(const Call& call) {
  const int64_t groups = call.integer("num_groups");
  const ValueId x = standardize_groups(call.builder(), call.float_input(0), groups, epsilon(call));
  return scale_channels(call, x, call.opset() < 21 ? groups : std::max<int64_t>(call.shape(0)[1], 1));
}

Axes trailing_axes(const Call& call, int64_t default_axis) {
  return axes_from(call.resolve_axis(call.integer("axis", default_axis), call.rank(0)), call.rank(0));
}

ValueId layer_normalization(const Call& call) {
  const ValueId x = standardize(call.builder(), call.float_input(0), trailing_axes(call, -1), epsilon(call));
  const ValueId scaled = combine_into(call, arg(0) * arg(1), x, call.parameter(1, "scale"));
  if (!call.has_input(2)) return scaled;
  return combine_into(call, arg(0) + arg(1), scaled, call.parameter(2, "bias"));
}

ValueId mean_square(GraphBuilder& b, ValueId x, const Axes& axes) {
  return reduce(b, Reduce::Kind::Mean, b.elementwise(arg(0) * arg(0), {x}), axes);
}

ValueId rms_normalization(const Call& call) {
  GraphBuilder& b = call.builder();
  const ValueId x = call.float_input(0);
  const ValueId root =
      b.elementwise(sqrt(arg(0) + epsilon(call)), {mean_square(b, x, trailing_axes(call, -1))});
  return combine_into(call, arg(0) * arg(1), b.elementwise(arg(0) / arg(1), {x, root}),
                      call.parameter(1, "scale"));
}

// Unlike the others, this one adds its epsilon after the root.
ValueId mean_variance_normalization(const Call& call) {
  GraphBuilder& b = call.builder();
  Axes axes = call.resolve_axes(call.integers("axes", Integers{0, 2, 3}), call.rank(0));
  if (axes.empty()) axes = all_axes(call.rank(0));
  const ValueId x = call.float_input(0);
  const ValueId centred = b.elementwise(arg(0) - arg(1), {x, reduce(b, Reduce::Kind::Mean, x, axes)});
  const ValueId deviation =
      b.elementwise(sqrt(arg(0)) + call.real("epsilon", 1e-9), {mean_square(b, centred, axes)});
  return b.elementwise(arg(0) / arg(1), {centred, deviation});
}

// Zeros stay zeros.
ValueId lp_normalization(const Call& call) {
  GraphBuilder& b = call.builder();
  const ValueId x = call.float_input(0);
  const int axis = call.resolve_axis(call.integer("axis", -1), call.rank(0));
  const bool squares = call.integer("p", 2) == 2;
  const ValueId terms = b.elementwise(squares ? arg(0) * arg(0) : abs(arg(0)), {x});
  const ValueId norm = b.elementwise(select(equal(arg(0), 0), 1, squares ? sqrt(arg(0)) : arg(0)),
                                     {reduce(b, Reduce::Kind::Sum, terms, {axis})});
  return b.elementwise(arg(0) / arg(1), {x, norm});
}

ValueId local_response_normalization(const Call& call) {
  call.require_rank(0, 2);
  const int64_t size = call.integer("size");
  if (size < 1) call.fail(fmt::format("size is {}, but must be at least 1", size));
  GraphBuilder& b = call.builder();
  const ValueId x = call.float_input(0);
  const int64_t channels = call.shape(0)[1];

  std::vector<Padding> amounts(call.rank(0));
  amounts[1] = {std::min((size - 1) / 2, channels), std::min(size / 2, channels)};
  const ValueId squares = b.add(Pad{amounts}, {b.elementwise(arg(0) * arg(0), {x})});
  ValueId sum = b.slice(squares, 1, {0, channels});
  for (int64_t start = 1; start <= amounts[1].before + amounts[1].after; ++start) {
    sum = b.elementwise(arg(0) + arg(1), {sum, b.slice(squares, 1, {start, channels})});
  }
  const Expr base = arg(1) * (call.real("alpha", 1e-4) / static_cast<double>(size)) + call.real("bias", 1);
  return b.elementwise(arg(0) * pow(base, -call.real("beta", 0.75)), {x, sum});
}

// Before opset 13 the family spans every axis from `axis` on.
Axes softmax_axes(const Call& call) {
  if (call.opset() < 13) return trailing_axes(call, 1);
  return {call.resolve_axis(call.integer("axis", -1), call.rank(0))};
}

ValueId hardmax(const Call& call) {
  GraphBuilder& b = call.builder();
  const Shape shape = call.shape(0);
  const Axes axes = softmax_axes(call);
  const auto first = shape.begin() + axes.front();
  const auto last = first + std::ssize(axes);
  const int64_t choices = element_count({first, last});
  const ValueId x = b.reshape(call.float_input(0), {element_count({shape.begin(), first}), choices,
                                                    element_count({last, shape.end()})});
  call.reserve_table(choices);
  Tensor positions(DType::Int64, {choices, 1});
  for (int64_t i = 0; i < choices; ++i) positions.set(i, static_cast<double>(i));
  const ValueId winner = reduce(b, Reduce::Kind::ArgMax, x, {1});
  const ValueId wins = b.elementwise(equal(arg(0), arg(1)), {winner, b.constant(std::move(positions))});
  return b.reshape(wins, shape);
}

}  // namespace

Operators normalization_operators() {
  using C = const Call&;
  // 'momentum' matters only in training. 'stash_type' is the precision of the statistics, always float32
  // here.
  return {
      {"BatchNormalization",
       5,
       batch_normalization,
       {"epsilon", "is_test", "momentum", "spatial", "training_mode=0"}},
      {"GroupNormalization", 3, group_normalization, {"epsilon", "num_groups", "stash_type"}},
      {"InstanceNormalization", 3, instance_normalization, {"epsilon"}},
      {"LayerNormalization", 3, layer_normalization, {"axis", "epsilon", "stash_type"}},
      {"LpNormalization", 1, lp_normalization, {"axis", "p=1|2"}},
      {"LRN", 1, local_response_normalization, {"alpha", "beta", "bias", "size"}},
      {"MeanVarianceNormalization", 1, mean_variance_normalization, {"axes", "epsilon"}},
      {"RMSNormalization", 2, rms_normalization, {"axis", "epsilon", "stash_type"}},

      {"Hardmax", 1, hardmax, {"axis"}},
      {"LogSoftmax",
       1,
       [](C c) { return log_softmax(c.builder(), c.float_input(0), softmax_axes(c)); },
       {"axis"}},
      {"Softmax", 1, [](C c) { return softmax(c.builder(), c.float_input(0), softmax_axes(c)); }, {"axis"}},
  };
}

}  // namespace convc::importer
