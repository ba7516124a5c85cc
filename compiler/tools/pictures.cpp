#include "tools/pictures.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "frontend/files/image.h"
#include "support/arithmetic.h"
#include "tools/text.h"

namespace convc {
namespace {

constexpr int64_t longest_side = 320;  // of a tile, in pixels

// A picture before its values become levels of grey.
struct Sheet {
  Picture picture;
  int64_t colours = 1;         // or 3
  std::vector<double> values;  // by tile, row, column and colour

  Sheet(int64_t height, int64_t width) : picture{.tile_width = width, .tile_height = height} {}

  void add_tile(std::string name, const std::function<double(int64_t y, int64_t x, int64_t colour)>& value) {
    picture.tile_names.push_back(std::move(name));
    for (int64_t y = 0; y < picture.tile_height; ++y) {
      for (int64_t x = 0; x < picture.tile_width; ++x) {
        for (int64_t colour = 0; colour < colours; ++colour) values.push_back(value(y, x, colour));
      }
    }
  }
};

// Leaves out the largest hundredth of those that are not zero, so that an outlier does not dim the rest.
double usual_magnitude(const std::vector<double>& values) {
  std::vector<double> magnitudes;
  for (const double value : values) {
    if (std::isfinite(value) && value != 0) magnitudes.push_back(std::abs(value));
  }
  if (magnitudes.empty()) return 1;
  const auto chosen = magnitudes.begin() + std::ssize(magnitudes) * 99 / 100;
  std::ranges::nth_element(magnitudes, chosen);
  return *chosen;
}

PixelRange finite_range(const std::vector<double>& values) {
  PixelRange range{INFINITY, -INFINITY};
  for (const double value : values) {
    if (std::isfinite(value)) range = {std::min(range.low, value), std::max(range.high, value)};
  }
  return range.low < range.high ? range : PixelRange{};
}

Picture finish(Sheet sheet, int64_t most_columns, const PixelRange& range, std::string caption) {
  Picture& picture = sheet.picture;
  const int64_t tiles = std::ssize(picture.tile_names);
  picture.columns = std::min(most_columns, tiles);
  picture.rows = ceil_div(tiles, picture.columns);
  picture.caption = std::move(caption);

  const int64_t line = picture.tile_width * sheet.colours;
  Tensor image(DType::Float32,
               {picture.rows * picture.tile_height, picture.columns * picture.tile_width, sheet.colours});
  int64_t next = 0;
  for (int64_t tile = 0; tile < tiles; ++tile) {
    for (int64_t y = 0; y < picture.tile_height; ++y) {
      const int64_t row = tile / picture.columns * picture.tile_height + y;
      for (float& sample :
           image.floats().subspan((row * picture.columns + tile % picture.columns) * line, line)) {
        const double value = sheet.values[next++];
        sample = std::isnan(value) ? 0 : static_cast<float>(value);
      }
    }
  }
  picture.png = encode_png(image, {.shape = image.shape(), .pixel_range = range, .channels_last = true}, {});
  return std::move(picture);
}

Picture finish_signed(Sheet sheet, int64_t most_columns, std::string caption) {
  const double limit = usual_magnitude(sheet.values);
  if (sheet.colours == 1) sheet.picture.limit = limit;
  return finish(std::move(sheet), most_columns, {-limit, limit}, std::move(caption));
}

// "8 of 64 channels", or "3 channels".
std::string part_of(int64_t shown, int64_t all, std::string_view noun) {
  return shown == all ? counted(all, noun) : fmt::format("{} of {}", shown, counted(all, noun));
}

// ---- Feature maps ----

struct MapAxis {
  int64_t size = 1;
  int64_t stride = 0;

  // The positions that one of `parts` equal parts covers.
  std::pair<int64_t, int64_t> part(int64_t index, int64_t parts) const {
    return {index * size / parts, (index + 1) * size / parts};
  }
};

// The first item of a batch.
struct Maps {
  std::function<double(int64_t)> at;
  MapAxis channels;
  std::vector<MapAxis> spatial;  // but for those of size 1

  Maps(const Drawable& tensor, bool channels_last) : at(tensor.at) {
    const Shape& shape = tensor.shape;
    const int channel_axis = channels_last || rank(shape) == 1 ? rank(shape) - 1 : 1;
    int64_t stride = 1;
    for (int axis = rank(shape) - 1; axis >= 0; --axis) {
      if (axis == channel_axis) {
        channels = {shape[axis], stride};
      } else if (axis > 0 && shape[axis] > 1) {
        spatial.insert(spatial.begin(), {shape[axis], stride});
      }
      stride *= shape[axis];
    }
  }

  const MapAxis& rows() const { return spatial.end()[-2]; }
  const MapAxis& columns() const { return spatial.back(); }

  // The mean of what one pixel of the sheet's tiles covers, in the plane that begins at `start`.
  double pixel(int64_t start, const Picture& sheet, int64_t y, int64_t x) const {
    const auto [top, bottom] = rows().part(y, sheet.tile_height);
    const auto [left, right] = columns().part(x, sheet.tile_width);
    double sum = 0;
    for (int64_t row = top; row < bottom; ++row) {
      for (int64_t column = left; column < right; ++column)
        sum += at(start + row * rows().stride + column * columns().stride);
    }
    return sum / static_cast<double>((bottom - top) * (right - left));
  }

  // Shrinks the planes by the least whole factor that fits so many tiles into the pixels.
  Sheet sheet_for(int64_t tiles, int64_t pixels) const {
    const int64_t longer = std::max(rows().size, columns().size);
    for (int64_t factor = ceil_div(longer, longest_side);; ++factor) {
      const int64_t height = ceil_div(rows().size, factor);
      const int64_t width = ceil_div(columns().size, factor);
      if (height * width * tiles <= pixels || factor >= longer) return {height, width};
    }
  }
};

Picture draw_vector(const Maps& maps, int64_t pixels) {
  constexpr int64_t row_length = 128;
  const int64_t shown = std::min({maps.channels.size, pixels, 32 * row_length});
  const int64_t height = ceil_div(shown, row_length);
  const int64_t width = ceil_div(shown, height);
  Sheet sheet(height, width);
  sheet.add_tile("", [&](int64_t y, int64_t x, int64_t /*colour*/) {
    return y * width + x < shown ? maps.at((y * width + x) * maps.channels.stride) : 0;
  });
  return finish_signed(std::move(sheet), 1, part_of(shown, maps.channels.size, "value"));
}

// Each column is filled from zero to the least and the greatest value that it covers.
Picture draw_plots(const Maps& maps, int64_t pixels) {
  constexpr int64_t height = 33;
  const int64_t shown = std::min<int64_t>(maps.channels.size, 8);
  const MapAxis& time = maps.columns();
  const int64_t width =
      std::min({time.size, 4 * longest_side / std::min<int64_t>(shown, 4), ceil_div(pixels, shown * height)});

  std::vector<double> extremes;  // by channel and column: the least, then the greatest
  for (int64_t channel = 0; channel < shown; ++channel) {
    for (int64_t x = 0; x < width; ++x) {
      PixelRange range{0, 0};
      for (auto [position, end] = time.part(x, width); position < end; ++position) {
        const double value = maps.at(channel * maps.channels.stride + position * time.stride);
        range = {std::fmin(range.low, value), std::fmax(range.high, value)};
      }
      extremes.insert(extremes.end(), {range.low, range.high});
    }
  }
  const double limit = usual_magnitude(extremes);
  Sheet sheet(height, width);
  for (int64_t channel = 0; channel < shown; ++channel) {
    sheet.add_tile(fmt::format("channel {}", channel), [&](int64_t y, int64_t x, int64_t /*colour*/) {
      const double level = limit * (1 - (2 * static_cast<double>(y) + 1) / height);
      const double extreme = extremes[2 * (channel * width + x) + (level < 0 ? 0 : 1)];
      return std::abs(level) <= std::abs(extreme) ? std::copysign(limit / 3, level) + level * 2 / 3 : 0;
    });
  }
  sheet.picture.limit = limit;
  return finish(std::move(sheet), 4, {-limit, limit}, part_of(shown, maps.channels.size, "channel"));
}

Picture draw_image(const Maps& maps, int64_t pixels) {
  Sheet sheet = maps.sheet_for(maps.channels.size, pixels);
  sheet.colours = maps.channels.size;
  sheet.add_tile("", [&](int64_t y, int64_t x, int64_t colour) {
    return maps.pixel(colour * maps.channels.stride, sheet.picture, y, x);
  });
  const PixelRange range = finite_range(sheet.values);
  return finish(std::move(sheet), 1, range, maps.channels.size == 3 ? "as an RGB image" : "as a grey image");
}

Picture draw_planes(const Maps& maps, int64_t pixels) {
  const int64_t area = maps.rows().size * maps.columns().size;
  const int64_t columns = area > 16 * 16 ? 8 : 16;
  const int64_t shown =
      std::min(maps.channels.size, columns * std::clamp<int64_t>(pixels / area / columns, 1, 2));
  Sheet sheet = maps.sheet_for(shown, pixels);
  for (int64_t channel = 0; channel < shown; ++channel) {
    sheet.add_tile(fmt::format("channel {}", channel), [&](int64_t y, int64_t x, int64_t /*colour*/) {
      return maps.pixel(channel * maps.channels.stride, sheet.picture, y, x);
    });
  }
  return finish_signed(std::move(sheet), columns, part_of(shown, maps.channels.size, "channel"));
}

Picture draw_volumes(const Maps& maps, int64_t pixels) {
  const MapAxis& depth = maps.spatial.front();
  const int64_t shown = std::min<int64_t>(maps.channels.size, 4);
  const int64_t slices = std::min<int64_t>(depth.size, 8);
  Sheet sheet = maps.sheet_for(shown * slices, pixels);
  for (int64_t channel = 0; channel < shown; ++channel) {
    for (int64_t slice = 0; slice < slices; ++slice) {
      const auto [front, back] = depth.part(slice, slices);
      const int64_t z = (front + back) / 2;
      sheet.add_tile(
          fmt::format("channel {}, slice {}", channel, z), [&](int64_t y, int64_t x, int64_t /*colour*/) {
            return maps.pixel(channel * maps.channels.stride + z * depth.stride, sheet.picture, y, x);
          });
    }
  }
  return finish_signed(std::move(sheet), slices,
                       fmt::format("{} down, {} across", part_of(shown, maps.channels.size, "channel"),
                                   part_of(slices, depth.size, "slice")));
}

// ---- Filters ----

Picture draw_matrix(const Drawable& weights, int64_t pixels) {
  const int64_t rows = weights.shape.empty() ? 1 : weights.shape[0];
  const int64_t columns = element_count(weights.shape) / rows;
  const int64_t width = std::min<int64_t>(columns, 128);
  const int64_t height = std::min({rows, ceil_div(pixels, width), int64_t{16}});
  Sheet sheet(height, width);
  sheet.add_tile("", [&](int64_t y, int64_t x, int64_t /*colour*/) { return weights.at(y * columns + x); });
  return finish_signed(
      std::move(sheet), 1,
      fmt::format("{}, {}", part_of(height, rows, "row"), part_of(width, columns, "column")));
}

// The slices of a 3-D kernel lie side by side in its tile.
struct Kernel {
  int64_t depth = 1;
  int64_t height = 1;
  int64_t width = 1;

  explicit Kernel(const Shape& weights) : width(weights.back()) {
    if (rank(weights) >= 4) height = weights.end()[-2];
    depth = element_count(Shape(weights.begin() + 2, weights.end())) / height / width;
  }

  int64_t taps() const { return depth * height * width; }
  int64_t tap_at(int64_t y, int64_t x) const { return (x / width * height + y) * width + x % width; }
};

}  // namespace

Picture draw_feature_maps(const Drawable& tensor, const MapStyle& style, int64_t pixels) {
  const Maps maps(tensor, style.channels_last);
  const bool is_image = style.may_be_image && (maps.channels.size == 1 || maps.channels.size == 3);
  switch (maps.spatial.size()) {
    case 0: return draw_vector(maps, pixels);
    case 1: return draw_plots(maps, pixels);
    case 2: return is_image ? draw_image(maps, pixels) : draw_planes(maps, pixels);
    default: return draw_volumes(maps, pixels);
  }
}

Picture draw_filters(const Drawable& weights, int64_t pixels) {
  if (rank(weights.shape) <= 2) return draw_matrix(weights, pixels);
  const Kernel kernel(weights.shape);
  if (kernel.taps() == 1 || kernel.taps() * 3 > pixels) return draw_matrix(weights, pixels);

  const int64_t filters = weights.shape[0];
  const int64_t channels = weights.shape[1];
  Sheet sheet(kernel.height, kernel.depth * kernel.width);
  sheet.picture.has_small_tiles = true;
  sheet.colours = channels == 3 && rank(weights.shape) == 4 ? 3 : 1;
  const int64_t most_tiles = pixels / (kernel.taps() * sheet.colours);
  const int64_t columns =
      std::min<int64_t>(sheet.picture.tile_width > 2 * kernel.height ? 8 : 16, most_tiles);
  const bool has_one_tile = channels == sheet.colours;  // for each filter
  const int64_t shown_channels = has_one_tile ? 1 : std::min(channels, columns);
  const int64_t shown = std::min({filters, has_one_tile ? 2 * columns : 3, most_tiles / shown_channels});
  for (int64_t filter = 0; filter < shown; ++filter) {
    for (int64_t channel = 0; channel < shown_channels; ++channel) {
      const std::string name =
          fmt::format("filter {}", filter) + (has_one_tile ? "" : fmt::format(", channel {}", channel));
      sheet.add_tile(name, [&](int64_t y, int64_t x, int64_t colour) {
        return weights.at((filter * channels + channel + colour) * kernel.taps() + kernel.tap_at(y, x));
      });
    }
  }
  const std::string caption = part_of(shown, filters, "filter");
  if (has_one_tile) return finish_signed(std::move(sheet), columns, caption);
  return finish_signed(
      std::move(sheet), shown_channels,
      fmt::format("{} down, {} across", caption, part_of(shown_channels, channels, "channel")));
}

}  // namespace convc
