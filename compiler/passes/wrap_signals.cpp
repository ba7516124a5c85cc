// With rows of n, output n * a + b takes tap n * i + j from input n * (a + i) + (b + j). That is a
// convolution in two axes, of an image whose rows are 2n - 1 wide and start n apart.
#include "passes/absent_taps.h"
#include "passes/passes.h"
#include "passes/rewrite.h"

namespace convc {
namespace {

ValueId pad_signal(Rewriter& r, ValueId x, Padding amount, Fill fill) {
  return r.add(Pad{{{}, {}, amount}, fill}, {x});
}

// `fill` completes the last rows.
ValueId in_rows(Rewriter& r, ValueId x, int64_t rows, int64_t columns, Fill fill) {
  const Shape shape = r.shape(x);
  return r.reshape(pad_signal(r, x, {0, rows * columns - shape[2]}, fill),
                   {shape[0], shape[1], rows, columns});
}

std::optional<ValueId> wrap(Rewriter& r, const Node& node, int64_t taps_in_row,
                            const ConvPredicate& is_accepted) {
  const Conv& conv = std::get<Conv>(node.op);
  const Shape output = r.shape(node.output);
  const WrappedSignal wrapped(conv.window[0], output[2], taps_in_row);
  const int64_t rows = wrapped.input[0];
  const int64_t columns = wrapped.output[1];

  const ValueId padded = pad_signal(r, node.inputs[0], conv.window[0].padding, conv.fill);
  const ValueId image = in_rows(r, padded, rows + 1, columns, {});
  const ValueId starts = r.slice(image, 2, {0, rows});
  const ValueId overlaps = r.slice(r.slice(image, 2, {1, rows}), 3, {0, wrapped.input[1] - columns});

  std::vector<ValueId> inputs = node.inputs;
  inputs[0] = r.concat({starts, overlaps}, 3);
  inputs[1] =
      in_rows(r, get_weights_for_padding(r, node), wrapped.window[0].kernel, taps_in_row, absent_tap_fill);
  const Conv image_conv = wrap_conv(conv, wrapped);
  if (!is_accepted(image_conv, *r.constant_of(inputs[1]))) return std::nullopt;
  const ValueId result = r.add(image_conv, inputs);
  return r.slice(r.reshape(result, {output[0], output[1], element_count(wrapped.output)}), 2, {0, output[2]});
}

}  // namespace

void wrap_signals(Graph& graph, const std::map<ValueId, int64_t>& plan, const ConvPredicate& is_accepted) {
  Rewriter::run(graph, plan, [&](Rewriter& r, const Node& node, int64_t taps_in_row) {
    return wrap(r, node, taps_in_row, is_accepted);
  });
}

}  // namespace convc
