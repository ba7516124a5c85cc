// The decoded pixels of a PNG or JPEG file.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "support/error.h"

namespace convc {

using Rgba = std::array<uint16_t, 4>;  // the alpha is not premultiplied
constexpr int alpha_channel = 3;

struct Bitmap {
  int64_t width = 0;  // as stored, before the orientation is applied
  int64_t height = 0;
  int max_sample = 255;      // white, and opaque: 65535 for a 16-bit PNG
  int orientation = 1;       // the EXIF value, from 1 to 8
  std::vector<Rgba> pixels;  // in stored order

  bool is_transposed() const { return orientation >= 5; }
  int64_t get_display_width() const { return is_transposed() ? height : width; }
  int64_t get_display_height() const { return is_transposed() ? width : height; }
  const Rgba& get_display_pixel(int64_t x, int64_t y) const;
};

// Detects the format from the contents. If the image has more than `max_pixel_count` pixels, only its header
// is read and `pixels` stays empty, so that a small file cannot cause a large allocation.
Bitmap decode_bitmap(std::string_view bytes, int64_t max_pixel_count, const Location& where);

}  // namespace convc
