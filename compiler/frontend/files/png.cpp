// PNG files, through libpng.
#include <array>
#include <bit>
#include <cstdio>
#include <new>
#include <vector>

#include <fmt/core.h>
#include <png.h>

#include "frontend/files/codecs.h"

namespace convc {
namespace {

// This uses the low-level API, since the simplified one converts gamma and hides the eXIf chunk.
class PngDecoder {
 public:
  PngDecoder(std::string_view bytes, const Location& where) : unread_bytes_(bytes), where_(where) {}
  PngDecoder(const PngDecoder&) = delete;
  PngDecoder& operator=(const PngDecoder&) = delete;
  ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

  Bitmap decode(int64_t max_pixel_count) {
    read_header();
    Bitmap bitmap{.width = png_get_image_width(png_, info_), .height = png_get_image_height(png_, info_)};
    if (png_get_bit_depth(png_, info_) == 16) bitmap.max_sample = 65535;
    if (bitmap.width * bitmap.height <= max_pixel_count) read_pixels(bitmap);
    bitmap.orientation = read_orientation();  // last, since the chunk may follow the pixels
    return bitmap;
  }

 private:
  void read_header() {
    call_libpng([&] {
      png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, handle_error, handle_warning);
      info_ = png_create_info_struct(png_);
    });
    if (info_ == nullptr) throw std::bad_alloc();
    call_libpng([&] {
      png_set_read_fn(png_, this, read_bytes);
      png_read_info(png_, info_);
    });
  }

  // Every colour type and bit depth is expanded to 16-bit RGBA, and a tRNS chunk to alpha.
  void read_pixels(Bitmap& bitmap) {
    bitmap.pixels.resize(bitmap.width * bitmap.height);
    std::vector<png_bytep> rows(bitmap.height);
    for (int64_t y = 0; y < bitmap.height; ++y) {
      rows[y] = reinterpret_cast<png_bytep>(&bitmap.pixels[y * bitmap.width]);
    }
    call_libpng([&] {
      png_set_expand_16(png_);
      png_set_gray_to_rgb(png_);
      png_set_add_alpha(png_, 0xffff, PNG_FILLER_AFTER);
      if (std::endian::native == std::endian::little) png_set_swap(png_);
      png_read_image(png_, rows.data());
      png_read_end(png_, info_);
    });
    // The expansion repeats the byte of an 8-bit sample, so a mask restores it.
    for (Rgba& pixel : bitmap.pixels) {
      for (uint16_t& sample : pixel) sample &= bitmap.max_sample;
    }
  }

  int read_orientation() const {
    png_uint_32 size = 0;
    png_bytep data = nullptr;
    if (png_get_eXIf_1(png_, info_, &size, &data) == 0) return 1;
    return parse_exif_orientation(std::string(exif_header).append(data, data + size));
  }

  template <class Function>
  void call_libpng(const Function& library_calls) {
    if (try_library_calls(jump_buffer_, library_calls)) return;
    throw Error(where_, fmt::format("cannot decode the PNG: {}", message_.data()),
                "the file is truncated or corrupt: copy or save it again");
  }

  static void read_bytes(png_structp png, png_bytep target, size_t count) {
    std::string_view& bytes = static_cast<PngDecoder*>(png_get_io_ptr(png))->unread_bytes_;
    if (count > bytes.size()) png_error(png, "unexpected end of file");
    bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(target), count));
  }

  [[noreturn]] static void handle_error(png_structp png, const char* message) {
    auto* decoder = static_cast<PngDecoder*>(png_get_error_ptr(png));
    std::snprintf(decoder->message_.data(), decoder->message_.size(), "%s", message);
    std::longjmp(decoder->jump_buffer_, 1);
  }

  // libpng only warns of a corrupt ancillary chunk, but the pixels depend on these two.
  static void handle_warning(png_structp png, const char* message) {
    const std::string_view text = message;
    if (text == "tRNS: CRC error" || text == "eXIf: CRC error") handle_error(png, message);
  }

  std::string_view unread_bytes_;
  const Location& where_;
  png_structp png_ = nullptr;
  png_infop info_ = nullptr;
  std::jmp_buf jump_buffer_{};
  std::array<char, 256> message_{};
};

}  // namespace

Bitmap decode_png(std::string_view bytes, int64_t max_pixel_count, const Location& where) {
  constexpr size_t first_chunk_type_offset = 12;
  if (bytes.find("CgBI") == first_chunk_type_offset) {
    throw Error(where, "this is Apple's variant of PNG, whose colours are stored otherwise",
                "save it as a standard PNG");
  }
  return PngDecoder(bytes, where).decode(max_pixel_count);
}

std::string compress_png(std::span<const uint8_t> samples, int64_t width, int64_t height,
                         const Location& where) {
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(width),
                  .height = static_cast<png_uint_32>(height),
                  .format = PNG_FORMAT_GRAY};
  if (std::ssize(samples) == 3 * width * height) image.format = PNG_FORMAT_RGB;
  if (std::ssize(samples) == 4 * width * height) image.format = PNG_FORMAT_RGBA;
  if (samples.empty())
    throw Error(where, fmt::format("a PNG cannot be {}x{}", width, height), "use a .npy file");

  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, /*convert_to_8_bit=*/0, samples.data(),
                                /*row_stride=*/0, /*colormap=*/nullptr) == 0) {
    throw Error(where, fmt::format("cannot encode a {}x{} PNG: {}", width, height, image.message),
                "use a .npy file");
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace convc
