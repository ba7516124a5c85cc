// Repeating each pixel f times is a transposed convolution with f ones, and the convolution after it joins
// that: the new kernel is the old one, reversed and summed over f shifts.
#include <algorithm>

#include "graph/quantization.h"
#include "graph/resize.h"
#include "passes/passes.h"
#include "passes/rewrite.h"
#include "support/arithmetic.h"

namespace convc {
namespace {

ValueId spread_taps(Rewriter& r, ValueId weights, int axis, int64_t factor) {
  const int64_t kernel = r.shape(weights)[axis];
  Resize::Axis sums{.axis = axis, .taps = factor};
  for (int64_t tap = 0; tap < kernel + factor - 1; ++tap) {
    for (int64_t shift = 0; shift < factor; ++shift) {
      const int64_t source = kernel - 1 - tap + shift;
      sums.sources.push_back(std::clamp<int64_t>(source, 0, kernel - 1));
      sums.weights.push_back(source == sums.sources.back() ? 1 : 0);
    }
  }
  if (factor == 1) sums.weights.clear();
  return r.add(Resize{{sums}}, {weights});
}

// The fill of the small tensor that gives the large one's. A mirror that leaves out the edge has one only
// while it stays within the edge's repeats.
std::optional<Fill> fill_before(const Conv& conv, const Shape& factors) {
  if (conv.fill.kind != Fill::Kind::Reflect) return conv.fill;
  for (size_t i = 0; i < factors.size(); ++i) {
    const Padding padding = conv.window[i].padding;
    if (std::max(padding.before, padding.after) >= factors[i]) return std::nullopt;
  }
  return Fill{Fill::Kind::Replicate};
}

std::optional<Shape> repeat_factors(const Resize& resize, const Shape& input) {
  Shape factors(input.size() - 2, 1);
  for (const Resize::Axis& along : resize.axes) {
    if (along.axis < 2 || !repeats_each_element(along, input[along.axis])) return std::nullopt;
    factors[along.axis - 2] = std::ssize(along.sources) / input[along.axis];
  }
  return factors;
}

// Exporters write any padding but zeros as a node of its own.
void absorb_pad(Rewriter& r, Conv& conv, ValueId& x) {
  const std::optional<Node> node = r.made_by<Pad>(x);
  if (!node) return;
  const Pad& pad = std::get<Pad>(node->op);
  const auto is_unpadded = [](const WindowAxis& axis) { return axis.padding == Padding{}; };
  if (pad.amounts[0] != Padding{} || pad.amounts[1] != Padding{}) return;
  if (!std::ranges::all_of(conv.window, is_unpadded)) return;
  for (size_t i = 0; i < conv.window.size(); ++i) conv.window[i].padding = pad.amounts[2 + i];
  conv.fill = pad.fill;
  x = node->inputs[0];
}

std::optional<ValueId> fold(Rewriter& r, const Node& node) {
  if (!std::holds_alternative<Conv>(node.op) || is_integer_conv(r.graph(), node)) return std::nullopt;
  Conv conv = std::get<Conv>(node.op);
  ValueId large = node.inputs[0];
  absorb_pad(r, conv, large);
  const std::optional<Node> resize = r.made_by<Resize>(large);
  const auto is_dense = [](const WindowAxis& axis) { return axis.stride == 1 && axis.dilation == 1; };
  if (!resize || conv.groups > 1 || !std::ranges::all_of(conv.window, is_dense)) return std::nullopt;
  const std::optional<Shape> factors =
      repeat_factors(std::get<Resize>(resize->op), r.shape(resize->inputs[0]));
  if (!factors) return std::nullopt;
  const std::optional<Fill> fill = fill_before(conv, *factors);
  if (!fill) return std::nullopt;

  std::vector<ValueId> inputs = node.inputs;
  if (std::ranges::count(conv.window, WindowAxis{}) == rank(*factors)) {
    // A pointwise convolution can simply go first.
    inputs[0] = resize->inputs[0];
    return r.add(resize->op, {r.add(conv, inputs)});
  }

  // Each phase gets filters of its own.
  constexpr int64_t most_phases = 9;
  if (element_count(*factors) > most_phases) return std::nullopt;

  Axes channels_first = all_axes(rank(*factors) + 2);
  std::swap(channels_first[0], channels_first[1]);
  inputs[1] = r.transpose(inputs[1], channels_first);
  Pad pad{{{}, {}}, *fill};
  ConvTranspose transposed;
  for (int i = 0; i < rank(*factors); ++i) {
    const int64_t factor = (*factors)[i];
    const WindowAxis& axis = conv.window[i];
    const Padding small{ceil_div(axis.padding.before, factor), ceil_div(axis.padding.after, factor)};
    // Cuts the outputs whose windows would reach past the padding that was asked for.
    const Padding cut{axis.kernel - 1 + small.before * factor - axis.padding.before,
                      axis.kernel - 1 + small.after * factor - axis.padding.after};
    pad.amounts.push_back(small);
    transposed.window.push_back({.kernel = axis.kernel + factor - 1, .stride = factor, .padding = cut});
    inputs[1] = spread_taps(r, inputs[1], 2 + i, factor);
  }
  inputs[0] = r.add(pad, {resize->inputs[0]});
  return r.add(transposed, inputs);
}

}  // namespace

void fold_upsampling(Graph& graph) {
  Rewriter::run(graph, fold);
}

}  // namespace convc
