// Converts between decoded pixels and the layout, type and range of a port.
#include "frontend/files/image.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <optional>
#include <vector>

#include <fmt/core.h>

#include "frontend/files/bitmap.h"
#include "frontend/files/codecs.h"
#include "support/scanning.h"

namespace convc {
namespace {

// How a tensor holds one image.
struct ImageLayout {
  int64_t height = 0;
  int64_t width = 0;
  int64_t channels = 1;
  bool channels_last = false;

  int64_t samples() const { return height * width * channels; }

  // Where the tensor has a sample of the image file, whose channels are last.
  int64_t position(int64_t sample) const {
    return channels_last ? sample : sample % channels * height * width + sample / channels;
  }
};

ImageLayout layout_of(const Port& port, const Location& where) {
  Shape shape = port.shape;
  if (rank(shape) == 4 && shape.front() == 1) shape.erase(shape.begin());
  if (rank(shape) == 2) return {shape[0], shape[1]};
  if (rank(shape) == 3) {
    const auto grey_or_rgb = [](int64_t channels) { return channels == 1 || channels == 3; };
    if (!port.channels_last && grey_or_rgb(shape[0])) return {shape[1], shape[2], shape[0], false};
    if (grey_or_rgb(shape[2])) return {shape[0], shape[1], shape[2], true};
    if (!port.channels_last && shape[0] == 4) return {shape[1], shape[2], 4, false};
    if (shape[2] == 4) return {shape[0], shape[1], 4, true};
  }
  throw Error(where,
              fmt::format("'{}' is {}, which is not one grey, RGB or RGBA image", port.name,
                          format_shape(port.shape)),
              "use a .npy file");
}

// An integer input takes the samples unscaled.
PixelRange input_range(const Port& port, double max_sample, const Location& where) {
  if (port.type != DType::Float32) {
    if (port.type != DType::Int8 && port.type != DType::Bool) return {0, max_sample};
    throw Error(where,
                fmt::format("input '{}' is {}, which cannot hold pixels from 0 to 255", port.name,
                            traits(port.type).name),
                "use a .npy file");
  }
  if (port.pixel_range) return *port.pixel_range;
  throw Error(
      where,
      fmt::format("input '{}' is float32, and models differ in the pixel range that they expect", port.name),
      "pass --pixel-range LO:HI (0:1, 0:255 and -1:1 are usual), or give the spec's input a pixel_range");
}

PixelRange output_range(const Tensor& tensor, const Port& port) {
  if (tensor.type() == DType::Bool) return {0, 1};
  if (tensor.type() != DType::Float32) return {0, 255};
  if (port.pixel_range) return *port.pixel_range;
  PixelRange range{std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest()};
  for (const double value : tensor.floats()) {
    if (std::isfinite(value)) range = {std::min(range.low, value), std::max(range.high, value)};
  }
  return range.low < range.high ? range : PixelRange{0, 1};
}

std::optional<double> parse_float(std::string_view text) {
  const std::optional<double> value = parse_number(text);
  return value && std::isfinite(static_cast<float>(*value)) ? value : std::nullopt;
}

void validate_size(const Bitmap& bitmap, const ImageLayout& layout, const Port& port, const Location& where) {
  const int64_t width = bitmap.get_display_width();
  const int64_t height = bitmap.get_display_height();
  if (width == layout.width && height == layout.height) return;
  const std::string rotation =
      bitmap.is_transposed() ? fmt::format(" after EXIF orientation {}", bitmap.orientation) : "";
  throw Error(
      where,
      fmt::format("the image is {}x{} (width x height){}, but input '{}' of shape {} takes {}x{}", width,
                  height, rotation, port.name, format_shape(port.shape), layout.width, layout.height),
      "convc never resizes an image: resize it, or change the input with --shape");
}

// No default background is right: black would erase a black drawing, and white a white one.
void validate_opaque(const Bitmap& bitmap, const Port& port, const Location& where) {
  const auto is_transparent = [&](const Rgba& pixel) { return pixel[alpha_channel] < bitmap.max_sample; };
  const int64_t transparent_count = std::ranges::count_if(bitmap.pixels, is_transparent);
  if (transparent_count == 0) return;
  throw Error(where,
              fmt::format("the image is transparent in {} of {} pixels, but input '{}' has no alpha channel",
                          transparent_count, bitmap.pixels.size(), port.name),
              "pass --background black, --background white or --background RRGGBB to composite it");
}

// The values of the tensor's `channel_count` channels for one pixel, from 0 to `max_sample`.
std::array<double, 4> convert_pixel(const Rgba& pixel, int max_sample, const Color& background,
                                    int64_t channel_count) {
  const double alpha = pixel[alpha_channel];
  // An RGBA tensor keeps straight alpha, so the background replaces only the colour that is invisible.
  const double weight = channel_count == 4 && alpha > 0 ? max_sample : alpha;
  const auto composite = [&](int channel) {
    return pixel[channel] * weight / max_sample + background[channel] * (max_sample - weight) / 255;
  };
  const double red = composite(0);
  const double green = composite(1);
  const double blue = composite(2);
  // ITU-R BT.601, as in JPEG, Pillow and OpenCV.
  if (channel_count == 1) return {(299 * red + 587 * green + 114 * blue) / 1000};
  return {red, green, blue, alpha};
}

}  // namespace

PixelRange parse_pixel_range(std::string_view text, const Location& where) {
  if (const size_t colon = text.find(':'); colon != std::string_view::npos) {
    const std::optional<double> low = parse_float(text.substr(0, colon));
    const std::optional<double> high = parse_float(text.substr(colon + 1));
    if (low && high && *low != *high) return {*low, *high};
  }
  throw Error(where, fmt::format("a pixel range is two different numbers, LO:HI, but this is '{}'", text),
              "give the values of black and white, such as 0:1, 0:255 or -1:1");
}

Color parse_color(std::string_view text, const Location& where) {
  if (text == "black") return {0, 0, 0};
  if (text == "white") return {255, 255, 255};
  const std::string digits(text.substr(text.starts_with('#') ? 1 : 0));
  const char* end = digits.data() + digits.size();
  uint32_t rgb = 0;
  if (digits.size() != 6 || std::from_chars(digits.data(), end, rgb, 16).ptr != end) {
    throw Error(where, fmt::format("a colour must be black, white or hexadecimal RRGGBB, got '{}'", text));
  }
  return {static_cast<uint8_t>(rgb >> 16), static_cast<uint8_t>(rgb >> 8), static_cast<uint8_t>(rgb)};
}

Tensor decode_image(std::string_view bytes, const Port& port, const Location& where,
                    const std::optional<Color>& background) {
  const ImageLayout layout = layout_of(port, where);
  const Bitmap bitmap = decode_bitmap(bytes, layout.width * layout.height, where);
  validate_size(bitmap, layout, port, where);
  const PixelRange range = input_range(port, bitmap.max_sample, where);
  if (!background && layout.channels != 4) validate_opaque(bitmap, port, where);

  Tensor tensor(port.type, port.shape);
  const auto store = [&](int64_t index, double sample) {
    const double value = range.low + sample * (range.high - range.low) / bitmap.max_sample;
    const bool is_float = port.type == DType::Float32;
    tensor.set(index, is_float ? value : std::round(value));
    if (is_float || tensor.at(index) == std::round(value)) return;
    throw Error(where,
                fmt::format("the 16-bit image has the sample {}, which does not fit input '{}' of type {}",
                            std::round(value), port.name, traits(port.type).name),
                "an integer input takes samples unscaled: save the image with 8 bits, or use a wider type");
  };
  for (int64_t i = 0; i < layout.width * layout.height; ++i) {
    const Rgba& pixel = bitmap.get_display_pixel(i % layout.width, i / layout.width);
    const auto samples =
        convert_pixel(pixel, bitmap.max_sample, background.value_or(Color{}), layout.channels);
    for (int64_t channel = 0; channel < layout.channels; ++channel) {
      store(layout.position(i * layout.channels + channel), samples[channel]);
    }
  }
  return tensor;
}

std::string encode_png(const Tensor& tensor, const Port& port, const Location& where) {
  const ImageLayout layout = layout_of(port, where);
  const PixelRange range = output_range(tensor, port);
  std::vector<uint8_t> samples(layout.samples());
  for (int64_t i = 0; i < layout.samples(); ++i) {
    const double level = (tensor.at(layout.position(i)) - range.low) / (range.high - range.low) * 255;
    if (tensor.type() != DType::Float32 && (level < 0 || level > 255)) {
      throw Error(where,
                  fmt::format("'{}' has the value {}, but a PNG output holds integers from 0 to 255",
                              port.name, tensor.at(layout.position(i))),
                  "use a .npy file");
    }
    samples[i] = std::isnan(level) ? 0 : static_cast<uint8_t>(std::round(std::clamp(level, 0.0, 255.0)));
  }
  return compress_png(samples, layout.width, layout.height, where);
}

}  // namespace convc
