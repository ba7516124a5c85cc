// Convolutions, pools and resizing. A window op takes one tap of its kernel at a time, over a block of
// windows in every plane, where a plane is all the pixels of one channel of one image.
#include <algorithm>
#include <numeric>

#include "graph/reference/arithmetic.h"
#include "graph/reference/moves.h"
#include "graph/reference/scalar.h"

namespace convc::reference {
namespace {

// What stands for a pixel's position where a tap reads none.
constexpr int64_t reads_constant = -1;
constexpr int64_t reads_nothing = -2;

Shape spatial(const Shape& shape) {
  return {shape.begin() + 2, shape.end()};
}

Shape kernel_of(const Window& window) {
  Shape kernel;
  for (const WindowAxis& axis : window) kernel.push_back(axis.kernel);
  return kernel;
}

// A range of row-major positions in a plane.
struct Block {
  int64_t first = 0;
  int64_t count = 0;
};

// Temporaries hold one block of each plane, so they stay small beside the tensors.
std::vector<Block> split_into_blocks(const Shape& plane) {
  constexpr int64_t max_block_size = 1000;
  std::vector<Block> blocks;
  for (int64_t first = 0, end = element_count(plane); first < end; first += max_block_size)
    blocks.push_back({first, std::min(max_block_size, end - first)});
  return blocks;
}

// For each of the `windows` in `block`, the position in a `plane` of the pixel under the tap.
std::vector<int64_t> pixels_under(const Shape& tap, const Window& window, Fill::Kind fill,
                                  const Shape& windows, Block block, const Shape& plane) {
  const Shape strides = strides_of(plane);
  const auto pixel_under = [&](const Shape& index) {
    int64_t pixel = 0;
    bool in_padding = false;
    for (int i = 0; i < rank(plane); ++i) {
      const WindowAxis& axis = window[i];
      const int64_t at = index[i] * axis.stride + tap[i] * axis.dilation - axis.padding.before;
      if (at >= plane[i] + axis.padding.after) return reads_nothing;  // in the overhang
      const std::optional<int64_t> source = source_index(at, plane[i], fill);
      in_padding = in_padding || !source;
      pixel += source.value_or(0) * strides[i];
    }
    if (!in_padding) return pixel;
    return fill == Fill::Kind::Ignore ? reads_nothing : reads_constant;
  };
  std::vector<int64_t> pixels(block.count);
  for_each_index(windows, block.first, block.first + block.count, [&](const Shape& index, int64_t position) {
    pixels[position - block.first] = pixel_under(index);
  });
  return pixels;
}

// Plane by plane, the listed pixels, with `constant` where there is none.
template <class Real>
std::vector<Real> read_pixels(const ArrayOf<Real>& x, const std::vector<int64_t>& pixels, Real constant) {
  const size_t plane_size = element_count(spatial(x.shape));
  std::vector<Real> values;
  values.reserve(x.values.size() / plane_size * pixels.size());
  for (size_t plane = 0; plane < x.values.size(); plane += plane_size) {
    for (const int64_t pixel : pixels) values.push_back(pixel < 0 ? constant : x.values[plane + pixel]);
  }
  return values;
}

// Adds to the listed pixels of each plane of `result` their `terms`, which are ordered as from read_pixels.
void add_to_pixels(const std::vector<double>& terms, const std::vector<int64_t>& pixels, Array& result) {
  const size_t plane_size = element_count(spatial(result.shape));
  auto term = terms.begin();
  for (size_t plane = 0; plane < result.values.size(); plane += plane_size) {
    for (const int64_t pixel : pixels) {
      if (pixel != reads_nothing) result.values[plane + pixel] += *term;
      ++term;
    }
  }
}

std::vector<int64_t> list_pixels(Block block) {
  std::vector<int64_t> pixels(block.count);
  std::iota(pixels.begin(), pixels.end(), block.first);
  return pixels;
}

// The sizes of a convolution's channels.
struct Channels {
  int64_t images = 1;
  int64_t groups = 1;
  int64_t inputs = 1;   // in each group
  int64_t filters = 1;  // in each group

  Channels(const Shape& x, const Shape& result, int64_t group_count)
      : images(x[0]), groups(group_count), inputs(x[1] / group_count), filters(result[1] / group_count) {}
};

// Adds to each filter's plane the planes of its group, each times weight(group, filter, input).
template <class Weight>
void mix_planes(const Channels& channels, const std::vector<double>& x, Weight weight,
                std::vector<double>& sums) {
  const int64_t all_groups = channels.images * channels.groups;
  const int64_t pixels = std::ssize(x) / (all_groups * channels.inputs);
  for (int64_t group = 0; group < all_groups; ++group) {
    const int64_t group_in_image = group % channels.groups;
    for (int64_t filter = 0; filter < channels.filters; ++filter) {
      double* sum = &sums[(group * channels.filters + filter) * pixels];
      for (int64_t input = 0; input < channels.inputs; ++input) {
        const double* plane = &x[(group * channels.inputs + input) * pixels];
        const double factor = weight(group_in_image, filter, input);
        for (int64_t pixel = 0; pixel < pixels; ++pixel) sum[pixel] += factor * plane[pixel];
      }
    }
  }
}

// A convolution's result before its first tap.
Array bias_planes(Inputs inputs, const Shape& shape) {
  Array result(shape);
  if (inputs.size() < 3) return result;
  const int64_t pixels = element_count(spatial(shape));
  for (int64_t plane = 0; plane < shape[0] * shape[1]; ++plane) {
    std::fill_n(&result.values[plane * pixels], pixels, inputs[2]->values[plane % shape[1]]);
  }
  return result;
}

template <class Real>
ArrayOf<Real> resize_along(const Resize::Axis& along, const ArrayOf<Real>& x) {
  Shape shape = x.shape;
  shape[along.axis] = std::ssize(along.sources) / along.taps;
  Shape strides = strides_of(x.shape);
  const int64_t stride = std::exchange(strides[along.axis], 0);

  ArrayOf<Real> result(shape);
  for_each_index(shape, [&](const Shape& index, int64_t position) {
    const int64_t line = offset_of(index, strides);
    const int64_t first = index[along.axis] * along.taps;
    for (int64_t tap = first; tap < first + along.taps; ++tap) {
      const Real weight = along.taps == 1 ? 1 : static_cast<Real>(along.weights[tap]);
      result.values[position] += weight * x.values[line + along.sources[tap] * stride];
    }
  });
  return result;
}

}  // namespace

Array compute(const Conv& conv, Inputs inputs, const Shape& shape) {
  const Array& x = *inputs[0];
  const std::vector<double>& weights = inputs[1]->values;
  const Channels channels(x.shape, shape, conv.groups);
  const Shape kernel = kernel_of(conv.window);
  const int64_t taps = element_count(kernel);

  Array result = bias_planes(inputs, shape);
  for (const Block block : split_into_blocks(spatial(shape))) {
    std::vector<double> sums(shape[0] * shape[1] * block.count);
    for_each_index(kernel, [&](const Shape& tap, int64_t tap_number) {
      const auto weight = [&](int64_t group, int64_t filter, int64_t input) {
        return weights[((group * channels.filters + filter) * channels.inputs + input) * taps + tap_number];
      };
      const auto pixels =
          pixels_under(tap, conv.window, conv.fill.kind, spatial(shape), block, spatial(x.shape));
      mix_planes(channels, read_pixels<double>(x, pixels, conv.fill.value), weight, sums);
    });
    add_to_pixels(sums, list_pixels(block), result);
  }
  return result;
}

// Each input pixel is a window on the result, and adds to the pixels under it.
Array compute(const ConvTranspose& conv, Inputs inputs, const Shape& shape) {
  const Array& x = *inputs[0];
  const std::vector<double>& weights = inputs[1]->values;
  const Channels channels(x.shape, shape, conv.groups);
  const Shape kernel = kernel_of(conv.window);
  const int64_t taps = element_count(kernel);

  Array result = bias_planes(inputs, shape);
  for (const Block block : split_into_blocks(spatial(x.shape))) {
    const std::vector<double> values = read_pixels(x, list_pixels(block), 0.0);
    for_each_index(kernel, [&](const Shape& tap, int64_t tap_number) {
      const auto weight = [&](int64_t group, int64_t filter, int64_t input) {
        return weights[((group * channels.inputs + input) * channels.filters + filter) * taps + tap_number];
      };
      std::vector<double> products(shape[0] * shape[1] * block.count);
      mix_planes(channels, values, weight, products);
      const auto pixels =
          pixels_under(tap, conv.window, Fill::Kind::Ignore, spatial(x.shape), block, spatial(shape));
      add_to_pixels(products, pixels, result);
    });
  }
  return result;
}

template <class Real>
ArrayOf<Real> compute(const Pool& pool, InputsOf<Real> inputs, const Shape& shape) {
  const ArrayOf<Real>& x = *inputs[0];
  const bool is_max = pool.kind == Pool::Kind::Max;
  const int64_t planes = shape[0] * shape[1];
  const int64_t plane_size = element_count(spatial(shape));
  ArrayOf<Real> result(shape, is_max ? lowest_value<Real> : 0);

  for (const Block block : split_into_blocks(spatial(shape))) {
    const auto get_total = [&](int64_t plane, int64_t i) -> Real& {
      return result.values[plane * plane_size + block.first + i];
    };
    std::vector<Real> tap_counts(block.count);
    for_each_index(kernel_of(pool.window), [&](const Shape& tap, int64_t /*tap_number*/) {
      const auto pixels =
          pixels_under(tap, pool.window, pool.fill.kind, spatial(shape), block, spatial(x.shape));
      const std::vector<Real> values = read_pixels(x, pixels, static_cast<Real>(pool.fill.value));
      for (int64_t i = 0; i < block.count; ++i) {
        if (pixels[i] == reads_nothing) continue;
        ++tap_counts[i];
        for (int64_t plane = 0; plane < planes; ++plane) {
          Real& total = get_total(plane, i);
          const Real value = values[plane * block.count + i];
          total = is_max ? max_keeping_nan(total, value) : add(total, value);
        }
      }
    });
    if (pool.kind != Pool::Kind::Mean) continue;
    for (int64_t plane = 0; plane < planes; ++plane) {
      for (int64_t i = 0; i < block.count; ++i) get_total(plane, i) /= std::max<Real>(tap_counts[i], 1);
    }
  }
  return result;
}

template <class Real>
ArrayOf<Real> compute(const Resize& resize, InputsOf<Real> inputs, const Shape& /*shape*/) {
  if (resize.axes.empty()) return *inputs[0];
  ArrayOf<Real> result = resize_along(resize.axes.front(), *inputs[0]);
  for (const Resize::Axis& along : std::span(resize.axes).subspan(1)) result = resize_along(along, result);
  return result;
}

template Array compute(const Pool&, Inputs, const Shape&);
template Array compute(const Resize&, Inputs, const Shape&);
template ArrayOf<int64_t> compute(const Pool&, InputsOf<int64_t>, const Shape&);
template ArrayOf<int64_t> compute(const Resize&, InputsOf<int64_t>, const Shape&);

}  // namespace convc::reference
