// The interface to libpng, libjpeg and libexif.
#pragma once

#include <csetjmp>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "frontend/files/bitmap.h"

namespace convc {

// As decode_bitmap, for one format each.
Bitmap decode_png(std::string_view bytes, int64_t max_pixel_count, const Location& where);
Bitmap decode_jpeg(std::string_view bytes, int64_t max_pixel_count, const Location& where);

// `samples` holds rows of interleaved grey, RGB or RGBA pixels.
std::string compress_png(std::span<const uint8_t> samples, int64_t width, int64_t height,
                         const Location& where);

// What precedes the TIFF structure in a JPEG's APP1 segment. A PNG's eXIf chunk omits it.
constexpr std::string_view exif_header("Exif\0\0", 6);

// `exif` starts with exif_header. A missing or invalid tag gives 1, as in viewers.
int parse_exif_orientation(std::string_view exif);

// libpng and libjpeg report an error by longjmp. Runs `library_calls`, and returns false if they jump to
// `jump_buffer`. The jump runs no destructors, so `library_calls` must have no local that needs one.
template <class Function>
bool try_library_calls(std::jmp_buf& jump_buffer, const Function& library_calls) {
  if (setjmp(jump_buffer) != 0) return false;
  library_calls();
  return true;
}

}  // namespace convc
