// JPEG files, through libjpeg-turbo.
#include <array>
#include <cstdio>  // jpeglib.h needs FILE
#include <vector>

#include <fmt/core.h>
#include <jpeglib.h>
// This depends on the configuration that jpeglib.h includes.
#include <jerror.h>

#include "frontend/files/codecs.h"

namespace convc {
namespace {

// Adobe's encoders store CMYK inverted, with 255 for no ink, and viewers assume that of every file.
Rgba convert_cmyk(const JSAMPLE* cmyk) {
  const auto apply_black = [&](int sample) { return static_cast<uint16_t>((sample * cmyk[3] + 127) / 255); };
  return {apply_black(cmyk[0]), apply_black(cmyk[1]), apply_black(cmyk[2]), 255};
}

class JpegDecoder {
 public:
  JpegDecoder(std::string_view bytes, const Location& where) : bytes_(bytes), where_(where) {
    jpeg_.err = jpeg_std_error(&error_manager_);
    jpeg_.client_data = this;
    error_manager_.error_exit = handle_error;
    error_manager_.emit_message = handle_message;
  }
  JpegDecoder(const JpegDecoder&) = delete;
  JpegDecoder& operator=(const JpegDecoder&) = delete;
  ~JpegDecoder() { jpeg_destroy_decompress(&jpeg_); }

  Bitmap decode(int64_t max_pixel_count) {
    call_libjpeg([&] {
      jpeg_create_decompress(&jpeg_);
      jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes_.data()), bytes_.size());
      jpeg_save_markers(&jpeg_, JPEG_APP0 + 1, /*length_limit=*/0xffff);
      jpeg_read_header(&jpeg_, /*require_image=*/TRUE);
    });
    Bitmap bitmap{
        .width = jpeg_.image_width, .height = jpeg_.image_height, .orientation = read_orientation()};
    if (bitmap.width * bitmap.height <= max_pixel_count) read_pixels(bitmap);
    return bitmap;
  }

 private:
  // XMP is stored in an APP1 segment too.
  int read_orientation() const {
    for (jpeg_saved_marker_ptr marker = jpeg_.marker_list; marker != nullptr; marker = marker->next) {
      const std::string_view data(reinterpret_cast<const char*>(marker->data), marker->data_length);
      if (data.starts_with(exif_header)) return parse_exif_orientation(data);
    }
    return 1;
  }

  void read_pixels(Bitmap& bitmap) {
    const bool is_cmyk = jpeg_.out_color_space == JCS_CMYK;
    if (!is_cmyk) jpeg_.out_color_space = JCS_RGB;
    call_libjpeg([&] { jpeg_start_decompress(&jpeg_); });

    std::vector<JSAMPLE> row(bitmap.width * jpeg_.output_components);
    JSAMPROW row_pointer = row.data();
    bitmap.pixels.reserve(bitmap.width * bitmap.height);
    for (int64_t y = 0; y < bitmap.height; ++y) {
      call_libjpeg([&] { jpeg_read_scanlines(&jpeg_, &row_pointer, 1); });
      for (int64_t x = 0; x < bitmap.width; ++x) {
        const JSAMPLE* pixel = &row[x * jpeg_.output_components];
        bitmap.pixels.push_back(is_cmyk ? convert_cmyk(pixel) : Rgba{pixel[0], pixel[1], pixel[2], 255});
      }
    }
    call_libjpeg([&] { jpeg_finish_decompress(&jpeg_); });
  }

  template <class Function>
  void call_libjpeg(const Function& library_calls) {
    if (try_library_calls(jump_buffer_, library_calls)) return;
    throw Error(where_, fmt::format("cannot decode the JPEG: {}", message_.data()),
                "the file is truncated, corrupt or of an unsupported variant: copy or save it again");
  }

  [[noreturn]] static void handle_error(j_common_ptr jpeg) {
    auto* decoder = static_cast<JpegDecoder*>(jpeg->client_data);
    jpeg->err->format_message(jpeg, decoder->message_.data());
    std::longjmp(decoder->jump_buffer_, 1);
  }

  // libjpeg only warns of missing or corrupt data, and fills in the pixels. So every warning is an error,
  // except for the irregularities of some cameras, which lose no data.
  static void handle_message(j_common_ptr jpeg, int level) {
    const int code = jpeg->err->msg_code;
    const bool is_warning = level < 0;
    const bool is_harmless = code == JWRN_EXTRANEOUS_DATA || code == JWRN_JFIF_MAJOR ||
                             code == JWRN_NOT_SEQUENTIAL || code == JWRN_ADOBE_XFORM;
    if (is_warning && !is_harmless) handle_error(jpeg);
  }

  std::string_view bytes_;
  const Location& where_;
  jpeg_decompress_struct jpeg_{};
  jpeg_error_mgr error_manager_{};
  std::jmp_buf jump_buffer_{};
  std::array<char, JMSG_LENGTH_MAX> message_{};
};

}  // namespace

Bitmap decode_jpeg(std::string_view bytes, int64_t max_pixel_count, const Location& where) {
  return JpegDecoder(bytes, where).decode(max_pixel_count);
}

}  // namespace convc
