#include "frontend/files/bitmap.h"

#include <utility>

#include "frontend/files/codecs.h"

namespace convc {

const Rgba& Bitmap::get_display_pixel(int64_t x, int64_t y) const {
  if (is_transposed()) std::swap(x, y);
  if (orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8) x = width - 1 - x;
  if (orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7) y = height - 1 - y;
  return pixels[y * width + x];
}

Bitmap decode_bitmap(std::string_view bytes, int64_t max_pixel_count, const Location& where) {
  if (bytes.starts_with("\x89PNG\r\n\x1a\n")) return decode_png(bytes, max_pixel_count, where);
  if (bytes.starts_with("\xff\xd8\xff")) return decode_jpeg(bytes, max_pixel_count, where);
  throw Error(
      where,
      bytes.empty() ? "the file is empty" : "whatever its name says, this file is neither PNG nor JPEG",
      "save the image as one of the two: a new extension does not convert it");
}

}  // namespace convc
