// The keys that every windowed layer shares: stride, dilation, padding and pad_mode.
#pragma once

#include <functional>
#include <optional>

#include "frontend/spec/layer.h"
#include "graph/window.h"

namespace convc::spec {

// A number for both sides, or [before, after].
Padding read_sides(const Field& amount);

// One entry for each spatial axis, or one for all.
std::vector<Field> per_axis_amounts(const Field& amounts, int spatial_axes);

// Gives the amounts that a named padding stands for, along an axis of the input's size.
using ResolveRule = std::function<Padding(PaddingRule, const WindowAxis&, int64_t input)>;

Window read_window(const LayerCall& call, const Shape& kernel, const Shape& default_stride,
                   const ResolveRule& resolve = resolve_padding);

// Empty if the layer has neither pad_mode nor pad_value.
std::optional<Fill> read_fill(const LayerCall& call, bool may_ignore);

}  // namespace convc::spec
