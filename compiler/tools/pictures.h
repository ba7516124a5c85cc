// Draws tensors as small pictures: grids of tiles, such as one for each channel.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "support/shape.h"

namespace convc {

struct Picture {
  std::string png;
  // A grey picture from -limit to limit, which the page colours. At 0 it is an image, shown as it is.
  double limit = 0;
  int64_t columns = 1;
  int64_t rows = 1;
  int64_t tile_width = 1;  // in pixels
  int64_t tile_height = 1;
  bool has_small_tiles = false;         // kernels, which need less room on the page than feature maps
  std::vector<std::string> tile_names;  // row by row; the last row may be short
  std::string caption;                  // says what part of the tensor is shown
};

// A dense, row-major tensor of any element type.
struct Drawable {
  Shape shape;
  std::function<double(int64_t)> at;
};

// Each of these shows the first part of the tensor, in about `pixels` at the most.

struct MapStyle {
  bool channels_last = false;
  bool may_be_image = false;  // one or three channels are then grey or RGB
};

// [batch, channels, spatial...]: a strip with no spatial axis, a plot for each channel with one, a tile with
// two, and a row of slices with three.
Picture draw_feature_maps(const Drawable& tensor, const MapStyle& style, int64_t pixels);

// [filters, channels, kernel...], or a matrix.
Picture draw_filters(const Drawable& weights, int64_t pixels);

}  // namespace convc
