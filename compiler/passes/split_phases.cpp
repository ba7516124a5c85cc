// Along one axis with stride s, output b * q + p reads the inputs from s * b * q + s * p on. With the input
// cut into blocks of s * b channels, that is a convolution of stride 1 over the blocks, with a filter for
// each p.
#include "graph/layers.h"
#include "passes/absent_taps.h"
#include "passes/passes.h"
#include "passes/rewrite.h"

namespace convc {
namespace {

// The filters for each phase, one after the other: the same taps, moved along by the phase's strides.
ValueId shifted_filters(Rewriter& r, ValueId weights, const Window& window, const Window& split_window,
                        const Shape& phases) {
  for (int i = rank(phases) - 1; i >= 0; --i) {
    const WindowAxis& axis = window[i];
    const int64_t taps = split_window[i].kernel * phases[i] * axis.stride;
    std::vector<ValueId> parts;
    for (int64_t phase = 0; phase < phases[i]; ++phase) {
      std::vector<Padding> amounts(window.size() + 2);
      amounts[2 + i] = {phase * axis.stride, taps - axis.kernel - phase * axis.stride};
      parts.push_back(r.add(Pad{amounts, absent_tap_fill}, {weights}));
    }
    weights = r.concat(parts, 0);
  }
  return weights;
}

std::optional<ValueId> split(Rewriter& r, const Node& node, const Shape& phases,
                             const ConvPredicate& is_accepted) {
  const Conv& conv = std::get<Conv>(node.op);
  Pad pad{{{}, {}}, conv.fill};
  for (const WindowAxis& axis : conv.window) pad.amounts.push_back(axis.padding);
  const ValueId padded_input = r.add(pad, {node.inputs[0]});
  const Shape padded = r.shape(padded_input);
  const Shape output = r.shape(node.output);

  const Conv blocked = split_conv(conv, phases);
  Shape block;
  std::vector<Padding> to_whole_blocks(padded.size());
  for (int i = 0; i < rank(phases); ++i) {
    const int64_t count = phases[i];
    block.push_back(count * conv.window[i].stride);
    const int64_t blocks = output[2 + i] / count + blocked.window[i].reach() - 1;
    to_whole_blocks[2 + i].after = blocks * block[i] - padded[2 + i];
  }
  const ValueId x = pad_or_crop(r, padded_input, to_whole_blocks, {});
  const ValueId weights =
      shifted_filters(r, get_weights_for_padding(r, node), conv.window, blocked.window, phases);
  std::vector<ValueId> inputs{space_to_depth(r, x, block, BlockOrder::BlockFirst),
                              space_to_depth(r, weights, block, BlockOrder::BlockFirst)};
  if (!is_accepted(blocked, *r.constant_of(inputs[1]))) return std::nullopt;
  if (node.inputs.size() > 2)
    inputs.push_back(r.concat(std::vector(element_count(phases), node.inputs[2]), 0));
  return depth_to_space(r, r.add(blocked, inputs), phases, BlockOrder::BlockFirst);
}

}  // namespace

void split_phases(Graph& graph, const std::map<ValueId, Shape>& plan, const ConvPredicate& is_accepted) {
  Rewriter::run(graph, plan, [&](Rewriter& r, const Node& node, const Shape& phases) {
    return split(r, node, phases, is_accepted);
  });
}

}  // namespace convc
