// The rewrites of a graph, each in the file of its name. None changes what the graph computes from finite
// inputs, or lets an infinity or a NaN reach an output whose window does not hold it.
//
// Constants fold without a pass: GraphBuilder evaluates any op whose inputs are all known.
#pragma once

#include <functional>
#include <map>
#include <vector>

#include "graph/bands.h"
#include "graph/graph.h"
#include "graph/window_forms.h"

namespace convc {

// Also orders each layer's nodes by their operands. Every pass ends with it.
void remove_dead_nodes(Graph& graph);

// Computes once what several nodes compute alike.
void merge_duplicates(Graph& graph);

// Rewrites ops as cheaper ones where their attributes allow: a pool over everything is a reduction, a gather
// at constant indices is a slice or a resize, and so on.
void specialize_ops(Graph& graph);

// A convolution of a tensor that was enlarged by repeating its pixels becomes a transposed convolution of the
// small one, which needs fewer multiplies.
void fold_upsampling(Graph& graph);

// A transposed convolution becomes plain ones with a set of filters for each phase of the stride, followed by
// depth-to-space. Phases with the same window share one convolution.
void lower_transposed_convs(Graph& graph);

// Cancels transposes and reshapes, and moves elementwise nodes before them, where they can fuse.
void simplify_views(Graph& graph);

// Folds a scale and a shift for each channel, such as a batch norm, into the convolution before it.
void fold_batch_norm(Graph& graph);

// Moves the work between a dequantisation and the next quantisation onto the 8-bit integers, where it has
// such a form: convolutions by quantised weights, and whatever only picks elements.
void compute_in_integers(Graph& graph);

// A mean of pixels goes before the pointwise convolution that it follows, which then has fewer.
void pool_before_convs(Graph& graph);

// A sum of convolutions of one input, such as a 3x3 beside a 1x1, becomes one convolution.
void merge_branches(Graph& graph);

// Leaves out the taps that would read only zeros. Where that depends on the pixel, as with a wide dilation, a
// convolution becomes several with fewer taps. `plan` names them by their outputs.
void skip_padding(Graph& graph, const std::map<ValueId, Stretches>& plan);

// Whether a rewritten convolution with these weights is worth having. If not, the original stays.
using ConvPredicate = std::function<bool(const Conv&, const Tensor& weights)>;

// Rewrites strided or thin convolutions as thick ones of stride 1, between space-to-depth and depth-to-space,
// which suits fast convolution. `plan` names them by their outputs, and says how many neighbouring pixels
// along each axis become the filters of one.
void split_phases(Graph& graph, const std::map<ValueId, Shape>& plan, const ConvPredicate& is_accepted);

// Rewrites a long 1-D window as a small 2-D one, since fast convolution saves more on that. `plan` gives the
// taps in each row.
void wrap_signals(Graph& graph, const std::map<ValueId, int64_t>& plan, const ConvPredicate& is_accepted);

// Takes the padding out of every window and makes it a node, so that no kernel meets a border.
// A mean pool becomes a sum pool and a division.
void separate_pads(Graph& graph);

// Joins elementwise nodes, a convolution's bias among them, into as few expressions as possible.
void fuse_elementwise(Graph& graph);

// Moves a fused expression from after a concat to the kernels that make its parts.
void distribute_over_concats(Graph& graph);

// Merges the scales and zero points in each fused expression that takes integers to integers.
void fold_scales(Graph& graph);

// Runs each chain a band of rows at a time. Windows have no padding by now.
void split_into_bands(Graph& graph, const std::vector<BandedChain>& chains);

}  // namespace convc
