// Reads paddings in each of their forms.
#include "frontend/spec/padding.h"

#include <fmt/core.h>

namespace convc::spec {
namespace {

PaddingRule read_rule(const Field& word) {
  return word.choice<PaddingRule>({{"valid", PaddingRule::Valid},
                                   {"same", PaddingRule::Same},
                                   {"same_upper", PaddingRule::Same},
                                   {"same_lower", PaddingRule::SameLower},
                                   {"same_symmetric", PaddingRule::SameSymmetric},
                                   {"full", PaddingRule::Full},
                                   {"causal", PaddingRule::Causal}});
}

Fill::Kind read_mode(const Field& word) {
  using Kind = Fill::Kind;
  return word.choice<Kind>({{"zero", Kind::Constant},
                            {"zeros", Kind::Constant},
                            {"constant", Kind::Constant},
                            {"reflect", Kind::Reflect},
                            {"reflection", Kind::Reflect},
                            {"symmetric", Kind::Symmetric},
                            {"replicate", Kind::Replicate},
                            {"replication", Kind::Replicate},
                            {"edge", Kind::Replicate},
                            {"circular", Kind::Circular},
                            {"wrap", Kind::Circular},
                            {"ignore", Kind::Ignore}});
}

}  // namespace

Padding read_sides(const Field& amount) {
  const std::vector<Field> sides = amount.one_for_each(2, "side");
  return {sides[0].integer(0), sides[1].integer(0)};
}

std::vector<Field> per_axis_amounts(const Field& amounts, int spatial_axes) {
  return amounts.one_for_each(
      spatial_axes, "spatial axis",
      "an axis with unequal sides takes a list of its own: [[1, 2]] in 1-D, [[0, 1], [2, 3]] in 2-D");
}

Window read_window(const LayerCall& call, const Shape& kernel, const Shape& default_stride,
                   const ResolveRule& resolve) {
  const int count = call.spatial_axes();
  const auto sizes = [&](const std::string& key, const Shape& fallback) {
    const Field* given = call.options.find(key);
    return given != nullptr ? given->per_axis(count, 1) : fallback;
  };
  const Shape stride = sizes("stride", default_stride);
  const Shape dilation = sizes("dilation", Shape(count, 1));
  const Field* padding = call.options.find("padding");
  const std::vector<Field> amounts =
      padding != nullptr ? per_axis_amounts(*padding, count) : std::vector<Field>();

  Window window;
  for (int i = 0; i < count; ++i) {
    WindowAxis axis{.kernel = kernel[i], .stride = stride[i], .dilation = dilation[i]};
    const int64_t input = call.shape()[2 + i];
    if (amounts.empty()) {
      axis.padding = resolve(PaddingRule::Valid, axis, input);
    } else if (amounts[i].is_scalar() && !amounts[i].is_number()) {
      axis.padding = resolve(read_rule(amounts[i]), axis, input);
    } else {
      axis.padding = read_sides(amounts[i]);
    }
    window.push_back(axis);
  }
  return window;
}

std::optional<Fill> read_fill(const LayerCall& call, bool may_ignore) {
  const Field* mode = call.options.find("pad_mode");
  const Field* value = call.options.find("pad_value");
  if (mode == nullptr && value == nullptr) return std::nullopt;

  Fill fill;
  if (mode != nullptr) fill.kind = read_mode(*mode);
  if (mode != nullptr && fill.kind == Fill::Kind::Ignore && !may_ignore) {
    mode->fail(fmt::format("pad_mode 'ignore' is for pools only, not for {}", call.kind()), "use 'zero'");
  }
  if (value == nullptr) return fill;
  if (mode != nullptr && !mode->is_word("constant")) {
    value->fail(fmt::format("'pad_value' has no effect with pad_mode '{}'", mode->text()),
                "use `pad_mode: constant`, or remove 'pad_value'");
  }
  fill.value = static_cast<float>(value->number());
  return fill;
}

}  // namespace convc::spec
