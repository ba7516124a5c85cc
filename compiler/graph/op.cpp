// The names of the ops, and their attributes as text.
#include "graph/op.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/overloaded.h"

namespace convc {
namespace {

template <class Item, class Format>
std::string join_each(const std::vector<Item>& items, std::string_view separator, Format format) {
  std::vector<std::string> parts(items.size());
  std::ranges::transform(items, parts.begin(), format);
  return fmt::to_string(fmt::join(parts, separator));
}

std::string describe(const Padding& padding) {
  return fmt::format("{}:{}", padding.before, padding.after);
}

std::string describe(const Fill& fill) {
  switch (fill.kind) {
    case Fill::Kind::Constant: return fmt::format("fill {}", fill.value);
    case Fill::Kind::Replicate: return "replicate";
    case Fill::Kind::Reflect: return "reflect";
    case Fill::Kind::Symmetric: return "symmetric";
    case Fill::Kind::Circular: return "circular";
    case Fill::Kind::Ignore: return "ignore";
  }
  return {};
}

std::string describe(const Window& window) {
  if (window.empty()) return "no window";
  const auto numbers = [&](int64_t WindowAxis::* member) {
    return join_each(window, "x", [&](const WindowAxis& axis) { return std::to_string(axis.*member); });
  };
  const auto mention = [&](std::string_view name, int64_t WindowAxis::* member) {
    const bool usual = std::ranges::count(window, WindowAxis{}.*member, member) == std::ssize(window);
    return usual ? "" : fmt::format(", {} {}", name, numbers(member));
  };
  const std::string padding =
      join_each(window, " ", [](const WindowAxis& axis) { return describe(axis.padding); });
  return "kernel " + numbers(&WindowAxis::kernel) + mention("stride", &WindowAxis::stride) +
         mention("dilation", &WindowAxis::dilation) + ", padding " + padding +
         mention("overhang", &WindowAxis::overhang);
}

std::string_view name_of(Reduce::Kind kind) {
  switch (kind) {
    case Reduce::Kind::Sum: return "sum";
    case Reduce::Kind::Mean: return "mean";
    case Reduce::Kind::Product: return "product";
    case Reduce::Kind::Max: return "max";
    case Reduce::Kind::Min: return "min";
    case Reduce::Kind::ArgMax: return "arg_max";
    case Reduce::Kind::ArgMaxLast: return "arg_max_last";
  }
  return {};
}

std::string describe_range(const Slice::Range& range) {
  return fmt::format("{} from {} by {}", range.count, range.start, range.step);
}

std::string describe_taps(const Resize::Axis& axis) {
  return fmt::format("axis {} by {} taps", axis.axis, axis.taps);
}

std::string describe_attributes(const Op& op) {
  return std::visit(
      Overloaded{
          [](const Conv& conv) {
            return fmt::format("{}, {}, groups {}", describe(conv.window), describe(conv.fill), conv.groups);
          },
          [](const ConvTranspose& conv) {
            return fmt::format("{}, groups {}", describe(conv.window), conv.groups);
          },
          [](const Pool& pool) {
            constexpr std::array kind_names{"max", "mean", "sum"};
            const std::string_view kind = kind_names[static_cast<size_t>(pool.kind)];
            return fmt::format("{}, {}, {}", kind, describe(pool.window), describe(pool.fill));
          },
          [](const Reduce& reduce) {
            return fmt::format("{}, axes {}", name_of(reduce.kind), fmt::join(reduce.axes, " "));
          },
          [](const Elementwise& elementwise) { return to_string(elementwise.expr); },
          [](const Reshape& reshape) { return format_shape(reshape.shape); },
          [](const Transpose& transpose) { return fmt::to_string(fmt::join(transpose.order, " ")); },
          [](const Slice& slice) { return join_each(slice.ranges, ", ", describe_range); },
          [](const Pad& pad) {
            const auto amounts =
                join_each(pad.amounts, " ", [](const Padding& amount) { return describe(amount); });
            return fmt::format("{}, {}", amounts, describe(pad.fill));
          },
          [](const Concat& concat) { return fmt::format("axis {}", concat.axis); },
          [](const Resize& resize) { return join_each(resize.axes, ", ", describe_taps); },
          [](const MatMul&) { return std::string(); },
          [](const Gather& gather) { return fmt::format("axis {}", gather.axis); },
      },
      op);
}

}  // namespace

std::string_view op_name(const Op& op) {
  constexpr std::array names{"conv",    "conv_transpose", "pool",  "reduce", "elementwise",
                             "reshape", "transpose",      "slice", "pad",    "concat",
                             "resize",  "matmul",         "gather"};
  static_assert(names.size() == std::variant_size_v<Op>, "one name for each op, in the variant's order");
  return names[op.index()];
}

std::string to_string(const Op& op) {
  return fmt::format("{}({})", op_name(op), describe_attributes(op));
}

}  // namespace convc
