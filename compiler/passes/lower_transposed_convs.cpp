// Along one axis with stride s and dilation d, tap t adds w[t] * x[q - j] to output s * q + p, where
// t * d = s * j + p. For each phase p that is a plain convolution of x with the phase's taps, reversed.
//
// Padding every phase to the same window would multiply by zeros, which costs time and spreads a NaN. So
// there is one convolution for each distinct window.
#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "graph/layers.h"
#include "passes/passes.h"
#include "passes/rewrite.h"
#include "support/arithmetic.h"

namespace convc {
namespace {

// Consecutive phases along one axis that have the same window.
struct PhaseGroup {
  std::vector<std::vector<int64_t>> taps;  // of each phase, ascending
  int64_t first_shift = 0;                 // j, for the first tap
  int64_t empty_phases_after = 0;          // these have no tap, and give zeros
};

struct PhaseAxis {
  std::vector<PhaseGroup> groups;
  int64_t dilation = 1;     // of each group's window
  int64_t max_shift = 0;    // the padded input starts this far before the first q
  int64_t block_count = 1;  // the values of q
};

PhaseAxis group_phases(const WindowAxis& window, int64_t block_count) {
  std::map<int64_t, std::vector<int64_t>> taps_by_phase;
  for (int64_t tap = 0; tap < window.kernel; ++tap)
    taps_by_phase[tap * window.dilation % window.stride].push_back(tap);

  PhaseAxis axis{.dilation = window.dilation / std::gcd(window.dilation, window.stride),
                 .max_shift = (window.reach() - 1) / window.stride,
                 .block_count = block_count};
  int64_t next_phase = 0;
  for (const auto& [phase, taps] : taps_by_phase) {
    const int64_t first_shift = taps.front() * window.dilation / window.stride;
    if (phase > 0) axis.groups.back().empty_phases_after = phase - next_phase;
    const bool has_same_window = phase > 0 && phase == next_phase &&
                                 axis.groups.back().first_shift == first_shift &&
                                 axis.groups.back().taps.front().size() == taps.size();
    if (!has_same_window) axis.groups.push_back({.first_shift = first_shift});
    axis.groups.back().taps.push_back(taps);
    next_phase = phase + 1;
  }
  axis.groups.back().empty_phases_after = window.stride - next_phase;
  return axis;
}

// From [channels, filters / groups, kernel...] to [filters, channels / groups, kernel...].
ValueId filters_first(Rewriter& r, ValueId weights, int64_t groups) {
  Shape shape = r.shape(weights);
  const Shape grouped{groups, shape[0] / groups, shape[1], element_count(shape) / shape[0] / shape[1]};
  shape[0] = groups * grouped[2];
  shape[1] = grouped[1];
  return r.reshape(r.transpose(r.reshape(weights, grouped), {0, 2, 1, 3}), shape);
}

// Keeps the group's taps along the axis, from last to first, each for all its phases.
ValueId select_taps(Rewriter& r, ValueId weights, int axis, const PhaseGroup& group) {
  Resize::Axis selection{.axis = axis};
  for (size_t index = group.taps.front().size(); index-- > 0;) {
    for (const std::vector<int64_t>& taps : group.taps) selection.sources.push_back(taps[index]);
  }
  return r.add(Resize{{selection}}, {weights});
}

// Makes the channels two axes, unless the first would have size 1: epilogues do not fuse through a reshape.
ValueId split_channels(Rewriter& r, ValueId x, int64_t outer_count) {
  if (outer_count == 1) return x;
  Shape shape = r.shape(x);
  shape[1] /= outer_count;
  shape.insert(shape.begin() + 1, outer_count);
  return r.reshape(x, shape);
}

ValueId merge_channels(Rewriter& r, ValueId x) {
  Shape shape = r.shape(x);
  shape[1] *= shape[2];
  shape.erase(shape.begin() + 2);
  return r.reshape(x, shape);
}

class PhaseConvBuilder {
 public:
  PhaseConvBuilder(Rewriter& r, std::vector<PhaseAxis> axes, int64_t groups)
      : r_(r), axes_(std::move(axes)), groups_(groups) {}

  // With the phase first, a pixel's channels stay together; but a group's filters must be neighbours.
  BlockOrder get_block_order() const { return groups_ == 1 ? BlockOrder::BlockFirst : BlockOrder::BlockLast; }

  // The results for the `chosen` phases of the first axes, and for all phases of the others, as channels.
  ValueId add_convs(ValueId x, ValueId weights, std::vector<const PhaseGroup*> chosen = {}) {
    if (chosen.size() == axes_.size()) return add_conv(x, weights, chosen);
    const int spatial_axis = static_cast<int>(chosen.size());
    const std::vector<PhaseGroup>& groups = axes_[spatial_axis].groups;
    // The channel index is (outer, this axis's phase, inner).
    int64_t outer_count = get_block_order() == BlockOrder::BlockLast ? r_.shape(weights)[0] : 1;
    for (const PhaseGroup* group : chosen) outer_count *= std::ssize(group->taps);
    if (groups.size() == 1 && groups[0].empty_phases_after == 0) outer_count = 1;  // nothing is interleaved
    const int phase_axis = outer_count > 1 ? 2 : 1;

    std::vector<ValueId> parts;
    chosen.emplace_back();
    for (const PhaseGroup& group : groups) {
      chosen.back() = &group;
      const ValueId result = add_convs(x, select_taps(r_, weights, 2 + spatial_axis, group), chosen);
      const ValueId part = split_channels(r_, result, outer_count);
      const int64_t inner_count = r_.shape(part)[phase_axis] / std::ssize(group.taps);
      Pad zeros{std::vector<Padding>(r_.shape(part).size())};
      zeros.amounts[phase_axis].after = saturating_multiply(group.empty_phases_after, inner_count);
      parts.push_back(r_.add(zeros, {part}));
    }
    const ValueId joined = r_.concat(parts, phase_axis);
    return outer_count > 1 ? merge_channels(r_, joined) : joined;
  }

 private:
  ValueId add_conv(ValueId x, ValueId weights, const std::vector<const PhaseGroup*>& chosen) {
    Conv conv{.groups = groups_};
    Shape phase_counts;
    Slice read{{{0, r_.shape(x)[0]}, {0, r_.shape(x)[1]}}};
    for (size_t i = 0; i < axes_.size(); ++i) {
      const WindowAxis window{.kernel = std::ssize(chosen[i]->taps.front()), .dilation = axes_[i].dilation};
      const int64_t last_shift = chosen[i]->first_shift + window.reach() - 1;
      read.ranges.push_back({axes_[i].max_shift - last_shift, axes_[i].block_count + window.reach() - 1});
      conv.window.push_back(window);
      phase_counts.push_back(std::ssize(chosen[i]->taps));
    }

    Axes swap_first = all_axes(rank(r_.shape(weights)));
    std::swap(swap_first[0], swap_first[1]);
    weights = space_to_depth(r_, r_.transpose(weights, swap_first), phase_counts, get_block_order());
    return r_.add(conv, {r_.add(read, {x}), r_.transpose(weights, swap_first)});
  }

  Rewriter& r_;
  std::vector<PhaseAxis> axes_;
  int64_t groups_;
};

std::optional<ValueId> lower(Rewriter& r, const Node& node) {
  const auto* transposed = std::get_if<ConvTranspose>(&node.op);
  if (transposed == nullptr) return std::nullopt;
  const Shape input = r.shape(node.inputs[0]);
  const Shape output = r.shape(node.output);

  std::vector<PhaseAxis> axes;
  Shape strides;
  // Padding comes before cropping, since the outputs may all lie beside the input.
  Pad margins{{{}, {}}};
  Slice read{{{0, input[0]}, {0, input[1]}}};
  Slice crop{{{0, output[0]}, {0, output[1]}}};
  for (int axis = 2; axis < rank(input); ++axis) {
    const WindowAxis& window = transposed->window[axis - 2];
    // Only the positions q that hold a requested output are computed.
    const int64_t first = floor_div(window.padding.before, window.stride);
    const int64_t last = floor_div(window.padding.before + output[axis] - 1, window.stride);
    axes.push_back(group_phases(window, last + 1 - first));
    const int64_t first_read = first - axes.back().max_shift;
    margins.amounts.push_back(
        {std::max<int64_t>(-first_read, 0), std::max<int64_t>(last + 1 - input[axis], 0)});
    read.ranges.push_back({std::max<int64_t>(first_read, 0), last + 1 - first_read});
    crop.ranges.push_back({window.padding.before - first * window.stride, output[axis]});
    strides.push_back(window.stride);
  }

  PhaseConvBuilder convs(r, std::move(axes), transposed->groups);
  const ValueId x = r.add(read, {r.add(margins, {node.inputs[0]})});
  const ValueId phases = convs.add_convs(x, filters_first(r, node.inputs[1], transposed->groups));
  const ValueId result = r.add(crop, {depth_to_space(r, phases, strides, convs.get_block_order())});
  if (node.inputs.size() < 3) return result;
  return r.elementwise(Expr::input(0) + Expr::input(1),
                       {result, per_channel(r, node.inputs[2], rank(input))});
}

}  // namespace

void lower_transposed_convs(Graph& graph) {
  Rewriter::run(graph, lower);
}

}  // namespace convc
