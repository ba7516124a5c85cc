#include "graph/window.h"

#include <algorithm>

#include <fmt/format.h>

#include "support/arithmetic.h"
#include "support/limits.h"

namespace convc {
namespace {

// With every number of a window at most this, no size overflows.
constexpr int64_t largest = limits::tensor_elements;

bool within(int64_t value, int64_t lowest) {
  return lowest <= value && value <= largest;
}

bool has_valid_steps(const WindowAxis& axis) {
  return within(axis.kernel, 1) && within(axis.stride, 1) && within(axis.dilation, 1);
}

void check_number(std::string_view name, int64_t value, int64_t lowest, const Location& where) {
  if (value < lowest)
    throw Error(where, fmt::format("{} is {} but must be at least {}", name, value, lowest));
  if (value > largest)
    throw Error(where, fmt::format("{} is {}, past the limit of {}", name, value, largest));
}

void check_numbers(const WindowAxis& axis, int64_t lowest_padding, const Location& where) {
  check_number("kernel", axis.kernel, 1, where);
  check_number("stride", axis.stride, 1, where);
  check_number("dilation", axis.dilation, 1, where);
  check_number("the window's span", axis.reach(), 1, where);
  check_number("padding", axis.padding.before, lowest_padding, where);
  check_number("padding", axis.padding.after, lowest_padding, where);
  check_number("overhang", axis.overhang, 0, where);
}

}  // namespace

Padding resolve_padding(PaddingRule rule, const WindowAxis& axis, int64_t input) {
  if (!has_valid_steps(axis)) return {};
  const int64_t beyond_first = axis.reach() - 1;
  const int64_t last_start = (ceil_div(input, axis.stride) - 1) * axis.stride;
  const int64_t same = std::max<int64_t>(last_start + axis.reach() - input, 0);
  const int64_t symmetric = (axis.stride - 1 + beyond_first) / 2;
  switch (rule) {
    case PaddingRule::Valid: return {0, 0};
    case PaddingRule::Same: return {same / 2, same - same / 2};
    case PaddingRule::SameLower: return {same - same / 2, same / 2};
    case PaddingRule::SameSymmetric: return {symmetric, symmetric};
    case PaddingRule::Full: return {beyond_first, beyond_first};
    case PaddingRule::Causal: return {beyond_first, 0};
  }
  return {};
}

int64_t ceil_mode_overhang(const WindowAxis& axis, int64_t input) {
  if (!has_valid_steps(axis) || !within(axis.padding.before, 0) || !within(axis.padding.after, 0)) return 0;
  const int64_t room = axis.padding.before + input + axis.padding.after - axis.reach();
  const int64_t last_start = round_up(room, axis.stride);
  const bool exists = 0 <= last_start && last_start < axis.padding.before + input;
  return exists ? last_start - room : 0;
}

int64_t output_size(const WindowAxis& axis, int64_t input, const Location& where) {
  check_numbers(axis, 0, where);
  const auto [before, after] = axis.padding;
  const int64_t padded = before + input + after;
  if (axis.reach() > padded + axis.overhang) {
    throw Error(
        where,
        fmt::format("window spans {} (kernel {}, dilation {}) but the padded input is {} ({} + {} + {})",
                    axis.reach(), axis.kernel, axis.dilation, padded, before, input, after),
        fmt::format("add {} to the padding, or use a smaller kernel or dilation", axis.reach() - padded));
  }
  return (padded + axis.overhang - axis.reach()) / axis.stride + 1;
}

int64_t transposed_output_size(const WindowAxis& axis, int64_t input, const Location& where) {
  check_numbers(axis, -largest, where);
  const auto [before, after] = axis.padding;
  const int64_t full = (input - 1) * axis.stride + axis.reach();
  if (before + after >= full) {
    throw Error(where,
                fmt::format("padding cuts {} ({} + {}) from a result of {} (input {}, stride {}, window {})",
                            before + after, before, after, full, input, axis.stride, axis.reach()),
                "a transposed convolution's padding shrinks its output; use less");
  }
  return full - before - after;
}

const Window* window_of(const Op& op) {
  if (const auto* conv = std::get_if<Conv>(&op)) return &conv->window;
  if (const auto* transposed = std::get_if<ConvTranspose>(&op)) return &transposed->window;
  if (const auto* pool = std::get_if<Pool>(&op)) return &pool->window;
  return nullptr;
}

}  // namespace convc
