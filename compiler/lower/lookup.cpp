// The kernels that look up where to read: Resize in constant tables, and Gather in its second input.
#include <algorithm>

#include "lower/kernel.h"
#include "lower/nest.h"
#include "lower/vector_math.h"
#include "schedule/space.h"

namespace convc::lower {
namespace {

constexpr int64_t most_unrolled_taps = 4;

void for_each_result(Kernel& kernel, const std::function<Val(const Lanes&)>& compute) {
  const Layout& output = kernel.epilogue.output.layout;
  const int axis = choose_vector_axis({}, {&output, 1}, kernel.target.lanes);
  compute_each_vector(kernel.b, kernel.epilogue, axis, kernel.target.lanes, 1, compute);
}

// Loads the element at source_of(position) for each lane.
Val load_from(Kernel& kernel, const Lanes& at, const std::function<Position(const Position&)>& source_of) {
  const View& input = kernel.inputs[0];
  std::vector<Index> offsets;
  offsets.reserve(at.count);
  for (int64_t lane = 0; lane < at.count; ++lane) {
    offsets.push_back(offset_of(kernel.b, input.layout, source_of(at.position(lane))));
  }
  return load_exact(kernel.b, input.buffer, offsets);
}

// The weights of one axis, by the output's position and then the tap.
View weight_table(Kernel& kernel, const Resize::Axis& along) {
  const int64_t outputs = std::ssize(along.weights) / along.taps;
  std::vector<float> packed(along.weights.size());
  for (int64_t i = 0; i < std::ssize(packed); ++i) {
    packed[i % along.taps * outputs + i / along.taps] = static_cast<float>(along.weights[i]);
  }
  return {kernel.add_constants("weights", Tensor::of_floats({std::ssize(packed)}, packed)),
          Layout::dense({outputs, along.taps}, 0)};
}

Val weight_at(Builder& b, const View& table, int axis, const Lanes& at, const Index& tap) {
  const Position position{at.first[axis], tap};
  if (at.axis == axis) return load(b, table, {position, 0, at.count});
  return b.broadcast(load(b, table, {position}), lanes_for(at.count));
}

// A negative index counts from the end, and whatever is then outside is clamped.
Index load_index(Builder& b, const View& indices, const Position& position, int64_t size) {
  const Val index = load_exact(b, indices, {position});
  const Val zero = index.constant(0);
  const Val end = index.constant(static_cast<double>(size));
  const Val wrapped = b.select(loop::Comparison::Less, index, zero, index + end, index);
  return b.clamped(b.convert(math::at_most(math::at_least(wrapped, zero), end), DType::Int32), size);
}

}  // namespace

void emit(Kernel& kernel, const Resize& resize) {
  Builder& b = kernel.b;
  Shape taps;
  std::vector<std::vector<int32_t>> sources;
  std::vector<std::optional<View>> weights;
  for (const Resize::Axis& along : resize.axes) {
    taps.push_back(along.taps);
    sources.emplace_back(along.sources.begin(), along.sources.end());
    weights.push_back(along.taps > 1 ? std::optional(weight_table(kernel, along)) : std::nullopt);
  }

  const auto load_tap = [&](const Lanes& at, const Position& tap) {
    return load_from(kernel, at, [&](Position position) {
      for (size_t i = 0; i < taps.size(); ++i) {
        Index& coordinate = position[resize.axes[i].axis];
        coordinate = b.table_entry(sources[i], coordinate * taps[i] + tap[i]);
      }
      return position;
    });
  };
  const auto weight_of_tap = [&](const Lanes& at, const Position& tap) {
    Val product = b.constant(1, {DType::Float32, lanes_for(at.count)});
    for (size_t i = 0; i < taps.size(); ++i) {
      if (const auto& table = weights[i])
        product = product * weight_at(b, *table, resize.axes[i].axis, at, tap[i]);
    }
    return product;
  };

  for_each_result(kernel, [&](const Lanes& at) {
    const Position first_tap(taps.size());
    const Val first = load_tap(at, first_tap);
    if (element_count(taps) == 1) return first;
    // The weighted sum, and the sum of the taps' distances from the first.
    Accumulation accumulation{.count = 2, .lanes = lanes_for(at.count)};
    accumulation.add_turn = [&](const std::vector<Position>& turn, const std::vector<Val>& sums) {
      for (const Position& tap : turn) {
        const Val weight = weight_of_tap(at, tap);
        const Val x = tap == first_tap ? first : load_tap(at, tap);
        b.assign(sums[0], multiply_add(x, weight, sums[0]));
        if (tap != first_tap) b.assign(sums[1], sums[1] + math::abs(x - first));
      }
    };
    const std::vector<Val> sums = accumulate(b, taps, most_unrolled_taps, accumulation);
    // The rounded weights need not sum to 1, but a constant region must keep its value.
    return b.select(loop::Comparison::Equal, sums[1], first.constant(0), first, sums[0]);
  });
}

void emit(Kernel& kernel, const Gather& gather) {
  const View& indices = kernel.inputs[1];
  const int64_t size = kernel.inputs[0].layout.extent(gather.axis);
  for_each_result(kernel, [&](const Lanes& at) {
    // Lanes that share an index load it once, so that they are seen to lie together.
    std::optional<Position> loaded_position;
    Index loaded;
    return load_from(kernel, at, [&](Position position) {
      const auto first = position.begin() + gather.axis;
      const auto last = first + indices.layout.rank();
      const Position index_position(first, last);
      if (loaded_position != index_position) loaded = load_index(kernel.b, indices, index_position, size);
      loaded_position = index_position;
      position.insert(position.erase(first, last), loaded);
      return position;
    });
  });
}

}  // namespace convc::lower
