// Carries, for each position along each axis, the stretch of the input that it depends on. The usual formula
// of sizes and strides would be wrong for branches with unequal padding, and after upsampling.
#include "tools/receptive_field.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>

#include "graph/uses.h"
#include "stream/time_axis.h"
#include "support/arithmetic.h"
#include "support/overloaded.h"

namespace convc {
namespace {

struct Stretch {
  double first = 0;
  double last = 0;
};

Stretch join(const Stretch& a, const Stretch& b) {
  return {std::min(a.first, b.first), std::max(a.last, b.last)};
}

struct AxisField {
  std::vector<Stretch> stretches;  // empty where the axis matches none of the input's
  double step = 1;                 // in the input, from one position to the next
  int input_axis = -1;

  // Padding counts as though the input went on.
  Stretch at(int64_t position) const {
    const int64_t inside = std::clamp<int64_t>(position, 0, std::ssize(stretches) - 1);
    const double shift = static_cast<double>(position - inside) * step;
    return {stretches[inside].first + shift, stretches[inside].last + shift};
  }
};

using Field = std::vector<AxisField>;

// The first and the last position that a position of the result reads.
using Reads = std::function<std::pair<int64_t, int64_t>(int64_t position)>;

AxisField follow(const AxisField& from, int64_t size, double stride, const Reads& reads) {
  if (from.stretches.empty()) return {};
  AxisField to{std::vector<Stretch>(size), from.step * stride, from.input_axis};
  for (int64_t position = 0; position < size; ++position) {
    const auto [first, last] = reads(position);
    to.stretches[position] = join(from.at(first), from.at(last));
  }
  return to;
}

double ratio(int64_t a, int64_t b) {
  return static_cast<double>(a) / static_cast<double>(b);
}

// Each position stands for an equal part of the axis, as after a reduction or a pixel shuffle.
AxisField stretch_to(const AxisField& from, int64_t size) {
  const int64_t old_size = std::ssize(from.stretches);
  return follow(from, size, ratio(old_size, size), [&](int64_t position) {
    return std::pair(position * old_size / size, ((position + 1) * old_size - 1) / size);
  });
}

Field through_window(const Window& window, const Field& x, const Shape& shape) {
  Field field(shape.size());
  if (window.empty()) field[0] = x[0];  // a dense layer maps each row independently
  for (size_t axis = 2; axis < shape.size(); ++axis) {
    const WindowAxis& along = window[axis - 2];
    field[axis] = follow(x[axis], shape[axis], ratio(along.stride, 1), [&](int64_t position) {
      const int64_t first = position * along.stride - along.padding.before;
      return std::pair(first, first + along.reach() - 1);
    });
  }
  return field;
}

Field through_transposed_window(const Window& window, const Field& x, const Shape& shape) {
  Field field(shape.size());
  for (size_t axis = 2; axis < shape.size(); ++axis) {
    const WindowAxis& along = window[axis - 2];
    field[axis] = follow(x[axis], shape[axis], ratio(1, along.stride), [&](int64_t position) {
      const int64_t last = floor_div(position + along.padding.before, along.stride);
      const int64_t first = ceil_div(position + along.padding.before - along.reach() + 1, along.stride);
      return std::pair(std::min(first, last), last);
    });
  }
  return field;
}

Field through_resize(const Resize& resize, Field x, const Shape& shape) {
  for (const Resize::Axis& along : resize.axes) {
    const int64_t size = shape[along.axis];
    AxisField& field = x[along.axis];
    field = follow(field, size, ratio(std::ssize(field.stretches), size), [&](int64_t position) {
      const auto [first, last] =
          std::ranges::minmax(std::span(along.sources).subspan(position * along.taps, along.taps));
      return std::pair(first, last);
    });
  }
  return x;
}

// An axis lives on in the one that begins at the same place, unless that swallows another spatial axis.
Field through_reshape(const Field& x, const Shape& from, const Shape& to) {
  Field field(to.size());
  for (int axis = 0; axis < rank(to); ++axis) {
    const int64_t begin = elements_before(to, axis);
    std::vector<int> parts;
    for (int old = 0; old < rank(from); ++old) {
      const int64_t old_begin = elements_before(from, old);
      const bool inside = to[axis] == 1 ? from[old] == 1 && old_begin == begin
                                        : from[old] > 1 && begin <= old_begin && old_begin < begin * to[axis];
      if (inside && !x[old].stretches.empty()) parts.push_back(old);
    }
    if (parts.size() == 1 && elements_before(from, parts[0]) == begin)
      field[axis] = stretch_to(x[parts[0]], to[axis]);
  }
  return field;
}

// Adds what another operand depends on. An axis of size 1 broadcasts.
void merge(AxisField& total, const AxisField& other, int64_t size) {
  if (other.stretches.empty()) return;
  const AxisField spread = stretch_to(other, size);
  if (total.stretches.empty()) {
    total = spread;
    return;
  }
  for (int64_t i = 0; i < size; ++i) total.stretches[i] = join(total.stretches[i], spread.stretches[i]);
  total.step = std::max(total.step, spread.step);
}

class Tracer {
 public:
  explicit Tracer(const Graph& graph)
      : graph_(graph), fields_(graph.values.size()), results_(graph.values.size()) {
    for (size_t value = 0; value < fields_.size(); ++value)
      fields_[value].resize(graph.values[value].shape.size());
  }

  std::vector<ReceptiveField> run() && {
    for (const GraphPort& input : graph_.inputs) start(input);
    std::vector<int> uses_left = count_uses(graph_);
    for (const Node& node : graph_.nodes) {
      store(node.output, field_after(node));
      results_[node.output].whole = is_whole(node);
      for (const ValueId input : node.inputs) {
        if (--uses_left[input] == 0) fields_[input] = {};
      }
    }
    return std::move(results_);
  }

 private:
  // Which axes are spatial is not known yet, so all but the batch are followed. Audio may have no batch.
  void start(const GraphPort& input) {
    const Shape& shape = input.port.shape;
    Field field(shape.size());
    const bool may_lack_batch = !shape.empty() && shape[0] > 1 && shape[0] == std::ranges::max(shape);
    for (int axis = may_lack_batch ? 0 : 1; axis < rank(shape); ++axis) {
      const AxisField origin{.stretches = {Stretch{}}, .input_axis = axis};
      field[axis] =
          follow(origin, shape[axis], 1, [](int64_t position) { return std::pair(position, position); });
    }
    store(input.value, std::move(field));
  }

  void store(ValueId value, Field field) {
    for (const AxisField& axis : field) {
      double most = 0;
      for (const Stretch& stretch : axis.stretches) most = std::max(most, stretch.last - stretch.first + 1);
      results_[value].sizes.push_back(static_cast<int64_t>(std::min(std::ceil(most), 0x1p62)));
      results_[value].steps.push_back(axis.stretches.empty() ? 0 : std::abs(axis.step));
      results_[value].input_axes.push_back(axis.input_axis);
    }
    fields_[value] = std::move(field);
  }

  bool is_whole(const Node& node) const {
    const bool is_product = std::holds_alternative<Conv>(node.op) || std::holds_alternative<MatMul>(node.op);
    const Shape& shape = graph_.shape(node.output);
    const bool is_dense =
        is_product && rank(shape) == 2 && std::ranges::any_of(graph_.inputs, [&](const GraphPort& input) {
          return !input.port.shape.empty() && input.port.shape[0] == shape[0];
        });
    return is_dense || std::ranges::any_of(node.inputs, [&](ValueId input) { return results_[input].whole; });
  }

  Field merge_inputs(const Node& node, std::optional<int> lost_axis = {}) const {
    const Shape& shape = graph_.shape(node.output);
    Field field(shape.size());
    for (const ValueId input : node.inputs) {
      for (int axis = 0; axis < rank(shape); ++axis) {
        if (axis != lost_axis) merge(field[axis], fields_[input][axis], shape[axis]);
      }
    }
    return field;
  }

  Field field_after(const Node& node) const {
    const Shape& shape = graph_.shape(node.output);
    const Field& x = fields_[node.inputs[0]];
    const auto for_each_axis = [&](const std::function<AxisField(int)>& field_of) {
      Field field(shape.size());
      std::ranges::transform(all_axes(rank(shape)), field.begin(), field_of);
      return field;
    };
    const auto pick = [&](int axis, int64_t start, int64_t step) {
      return follow(x[axis], shape[axis], ratio(step, 1), [&](int64_t position) {
        return std::pair(start + position * step, start + position * step);
      });
    };
    const auto visitor = Overloaded{
        [&](const Conv& conv) { return through_window(conv.window, x, shape); },
        [&](const Pool& pool) { return through_window(pool.window, x, shape); },
        [&](const ConvTranspose& conv) { return through_transposed_window(conv.window, x, shape); },
        [&](const Resize& resize) { return through_resize(resize, x, shape); },
        [&](const Reshape&) { return through_reshape(x, graph_.shape(node.inputs[0]), shape); },
        [&](const Reduce&) { return merge_inputs(node); },
        [&](const Elementwise&) { return merge_inputs(node); },
        [&](const Concat& concat) { return merge_inputs(node, concat.axis); },
        [&](const Transpose& transpose) {
          return for_each_axis([&](int axis) { return x[transpose.order[axis]]; });
        },
        [&](const Pad& pad) {
          return for_each_axis([&](int axis) { return pick(axis, -pad.amounts[axis].before, 1); });
        },
        [&](const Slice& slice) {
          return for_each_axis(
              [&](int axis) { return pick(axis, slice.ranges[axis].start, slice.ranges[axis].step); });
        },
        [&](const MatMul&) {
          const bool has_weights = graph_.constant(node.inputs[1]) != nullptr;
          return for_each_axis([&](int axis) {
            return has_weights && axis + 1 < rank(shape) ? stretch_to(x[axis], shape[axis]) : AxisField{};
          });
        },
        [&](const Gather& gather) {
          Field field(shape.size());
          std::ranges::copy(fields_[node.inputs[1]], field.begin() + gather.axis);
          return field;
        },
    };
    return std::visit(visitor, node.op);
  }

  const Graph& graph_;
  std::vector<Field> fields_;
  std::vector<ReceptiveField> results_;
};

}  // namespace

std::vector<ReceptiveField> find_receptive_fields(const Graph& graph) {
  return Tracer(graph).run();
}

}  // namespace convc
