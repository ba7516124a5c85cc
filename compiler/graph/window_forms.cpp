#include "graph/window_forms.h"

#include <algorithm>
#include <optional>
#include <set>

#include "support/arithmetic.h"

namespace convc {
namespace {

struct Outputs {
  int64_t first = 0;
  int64_t end = 0;
};

// Those of `among` for which the tap reads the input, and not its padding.
Outputs outputs_of_tap(const WindowAxis& axis, int64_t input, int64_t tap, Outputs among) {
  const int64_t start = axis.padding.before - tap * axis.dilation;
  return {std::max(among.first, ceil_div(start, axis.stride)),
          std::min(among.end, ceil_div(start + input, axis.stride))};
}

std::optional<Stretch> stretch_of(const WindowAxis& axis, int64_t input, Outputs outputs) {
  const auto is_idle = [&](int64_t tap) {
    const auto [first, end] = outputs_of_tap(axis, input, tap, outputs);
    return first >= end;
  };
  int64_t first_tap = 0;
  int64_t last_tap = axis.kernel - 1;
  while (first_tap <= last_tap && is_idle(first_tap)) ++first_tap;
  if (first_tap > last_tap) return std::nullopt;
  while (is_idle(last_tap)) --last_tap;

  const auto source = [&](int64_t output, int64_t tap) {
    return output * axis.stride + tap * axis.dilation - axis.padding.before;
  };
  WindowAxis window = axis;
  window.kernel = last_tap + 1 - first_tap;
  window.padding = {-source(outputs.first, first_tap), source(outputs.end - 1, last_tap) + 1 - input};
  return Stretch{outputs.end - outputs.first, first_tap, window};
}

WindowAxis phase_window(const WindowAxis& axis, int64_t phases) {
  const int64_t block = phases * axis.stride;
  if (block == 1) return {.kernel = axis.kernel, .dilation = axis.dilation};
  return {.kernel = ceil_div((phases - 1) * axis.stride + axis.reach(), block)};
}

}  // namespace

Conv split_conv(const Conv& conv, const Shape& phases) {
  Conv split{.has_absent_taps = conv.has_absent_taps};
  for (size_t i = 0; i < phases.size(); ++i) {
    const WindowAxis& axis = conv.window[i];
    split.window.push_back(phase_window(axis, phases[i]));
    split.has_absent_taps |= split.window[i].kernel * phases[i] * axis.stride > axis.kernel;
  }
  return split;
}

WrappedSignal::WrappedSignal(const WindowAxis& axis, int64_t outputs, int64_t taps_in_row)
    : window{{.kernel = ceil_div(axis.kernel, taps_in_row)},
             {.kernel = taps_in_row, .dilation = axis.dilation}},
      output{ceil_div(outputs, taps_in_row * axis.dilation), taps_in_row * axis.dilation},
      input{output[0] + window[0].reach() - 1, output[1] + window[1].reach() - 1} {}

Conv wrap_conv(const Conv& conv, const WrappedSignal& wrapped) {
  const bool pads_last_row = conv.window[0].kernel % wrapped.window[1].kernel != 0;
  return {.window = wrapped.window,
          .groups = conv.groups,
          .has_absent_taps = conv.has_absent_taps || pads_last_row};
}

std::vector<int64_t> padding_edges(const WindowAxis& axis, int64_t input, int64_t outputs) {
  std::set<int64_t> edges;
  for (int64_t tap = 0; tap < axis.kernel; ++tap) {
    const auto [first, end] = outputs_of_tap(axis, input, tap, {0, outputs});
    if (first < end) edges.insert({first, end});
  }
  edges.erase(0);
  edges.erase(outputs);
  return {edges.begin(), edges.end()};
}

std::vector<Stretch> stretches_of(const WindowAxis& axis, int64_t input, int64_t outputs,
                                  std::span<const int64_t> cuts) {
  std::vector<Stretch> stretches;
  for (size_t i = 0; i <= cuts.size(); ++i) {
    const Outputs between{i == 0 ? 0 : cuts[i - 1], i == cuts.size() ? outputs : cuts[i]};
    const std::optional<Stretch> stretch = stretch_of(axis, input, between);
    if (!stretch) return {};
    stretches.push_back(*stretch);
  }
  return stretches;
}

}  // namespace convc
