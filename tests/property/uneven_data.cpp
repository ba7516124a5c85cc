#include "tests/property/uneven_data.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

#include "graph/reference/array.h"

namespace convc::test {
namespace {

using Update = std::function<double(const Shape& index, double value)>;

void update_elements(Tensor& tensor, const Update& update) {
  reference::for_each_index(tensor.shape(), [&](const Shape& index, int64_t offset) {
    tensor.set(offset, update(index, tensor.at(offset)));
  });
}

Tensor generate_uniform(Random& random, const Shape& shape, double low) {
  Tensor tensor(DType::Float32, shape);
  update_elements(tensor, [&](const Shape&, double) { return random.real(low, 1); });
  return tensor;
}

// Updates a random box of at most `max_side` pixels along each axis, in one channel or in all.
void update_region(Random& random, Tensor& tensor, int64_t max_side, bool has_all_channels,
                   const Update& update) {
  const Shape& shape = tensor.shape();
  Shape first(shape.size());
  Shape end = shape;
  for (int axis = has_all_channels ? 2 : 1; axis < rank(shape); ++axis) {
    first[axis] = random.between(0, shape[axis] - 1);
    end[axis] = first[axis] + (axis == 1 ? 1 : random.between(1, max_side));
  }
  update_elements(tensor, [&](const Shape& index, double value) {
    for (int axis = 0; axis < rank(shape); ++axis) {
      if (index[axis] < first[axis] || index[axis] >= end[axis]) return value;
    }
    return update(index, value);
  });
}

void set_pixel(Random& random, Tensor& tensor, double value) {
  update_region(random, tensor, 1, random.chance(0.5), [&](const Shape&, double) { return value; });
}

void scale_region(Random& random, Tensor& tensor, double scale) {
  update_region(random, tensor, 16, true, [&](const Shape&, double value) { return value * scale; });
}

void scale_along_axis(Random& random, Tensor& tensor, int axis) {
  std::vector<double> scales(tensor.shape()[axis]);
  for (double& scale : scales) scale = std::pow(10, random.real(-4, 2));
  update_elements(tensor, [&](const Shape& index, double value) { return value * scales[index[axis]]; });
}

}  // namespace

Tensor generate_input(Random& random, const Shape& shape, InputKind kind) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  constexpr int disturbance_count = 6;
  Tensor input = generate_uniform(random, shape, random.pick({-1.0, 0.0}));
  const auto repeat = [](const auto& disturb) {
    for (int i = 0; i < disturbance_count; ++i) disturb();
  };
  switch (kind) {
    case InputKind::Uniform: break;
    case InputKind::Outliers:
      repeat([&] { set_pixel(random, input, -std::pow(10, random.real(1, 5))); });
      break;
    case InputKind::ZeroRegions: repeat([&] { scale_region(random, input, 0); }); break;
    case InputKind::NonFinite:
      set_pixel(random, input, std::numeric_limits<double>::quiet_NaN());
      set_pixel(random, input, random.pick({infinity, -infinity}));
      break;
    // Around the guard's threshold, where the tiles that it accepts err most.
    case InputKind::Contrast:
      repeat([&] { scale_region(random, input, std::pow(10, random.real(-3, -0.5))); });
      break;
    case InputKind::Sparse: {
      const double density = std::pow(10, random.real(-3, -0.5));
      update_elements(input, [&](const Shape&, double value) { return random.chance(density) ? value : 0; });
      break;
    }
    case InputKind::Impulse:
      input = Tensor(DType::Float32, shape);
      set_pixel(random, input, 0.7);
      break;
    // The first channels fill the image, and the others have zero regions.
    case InputKind::FewChannels: {
      const int64_t full_channel_count = random.between(1, 2);
      const auto clear_others = [&](const Shape& index, double value) {
        return index[1] < full_channel_count ? value : 0;
      };
      repeat([&] { update_region(random, input, 16, true, clear_others); });
      break;
    }
    // Its squares underflow.
    case InputKind::Tiny:
      update_elements(input, [](const Shape&, double value) { return value * 1e-24; });
      repeat([&] { scale_region(random, input, 0); });
      break;
  }
  return input;
}

Tensor generate_weights(Random& random, const Shape& shape) {
  Tensor weights = generate_uniform(random, shape, -1);
  const auto keep_where = [&](const std::function<bool(const Shape&)>& is_kept) {
    // Times zero, so that some become -0.
    update_elements(weights,
                    [&](const Shape& index, double value) { return value * (is_kept(index) ? 1 : 0); });
  };
  switch (random.between(0, 10)) {
    case 0:  // causal, as in PixelCNN
      keep_where([&](const Shape& index) { return index[2] <= shape[2] / 2; });
      break;
    case 1:  // a cross
      keep_where(
          [&](const Shape& index) { return index[2] == shape[2] / 2 || index.back() == shape.back() / 2; });
      break;
    case 2:  // each filter reads one channel
      keep_where([&](const Shape& index) { return index[1] == index[0] % shape[1]; });
      break;
    case 3: keep_where([&](const Shape&) { return random.chance(0.8); }); break;
    case 4: scale_along_axis(random, weights, random.pick({0, 1})); break;
    case 5: {  // the first filter all but ignores the first channels
      const double scale = random.pick({0.0, 1e-4, 1e-2});
      update_elements(weights, [&](const Shape& index, double value) {
        return index[0] == 0 && index[1] < 2 ? value * scale : value;
      });
      break;
    }
    default: break;
  }
  return weights;
}

}  // namespace convc::test
