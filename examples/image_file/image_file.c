#include "image_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// jpeglib.h needs stdio.h first.
#include <jpeglib.h>
#include <libexif/exif-data.h>
#include <png.h>

enum { BytesPerPixel = 4, MaxExifBytes = 0xffff };

// A file's pixels in stored order. The fourth byte of each scales the other three: it is the alpha of RGBA,
// or the black of CMYK, which JPEG stores inverted.
struct Bitmap {
  uint8_t* pixels;
  int width;
  int height;
  int orientation;
};

static const char exif_header[] = {'E', 'x', 'i', 'f', 0, 0};

// Leaves the orientation as it is unless `exif` has the tag.
static void parse_orientation(const uint8_t* exif, size_t size, struct Bitmap* bitmap) {
  ExifData* data = exif_data_new_from_data(exif, (unsigned)size);
  if (data == NULL) return;
  const ExifEntry* entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
  if (entry != NULL && entry->size == sizeof(ExifShort)) {
    bitmap->orientation = exif_get_short(entry->data, exif_data_get_byte_order(data));
  }
  exif_data_unref(data);
}

// A PNG's eXIf chunk lacks the header that libexif looks for.
static void parse_png_orientation(png_structp png, png_infop info, struct Bitmap* bitmap) {
  png_uint_32 size = 0;
  png_bytep chunk = NULL;
  if (png_get_eXIf_1(png, info, &size, &chunk) == 0) return;
  if (size > MaxExifBytes) size = MaxExifBytes;
  uint8_t exif[sizeof exif_header + MaxExifBytes];
  memcpy(exif, exif_header, sizeof exif_header);
  memcpy(exif + sizeof exif_header, chunk, size);
  parse_orientation(exif, sizeof exif_header + size, bitmap);
}

static bool allocate_pixels(struct Bitmap* bitmap, unsigned width, unsigned height) {
  bitmap->width = (int)width;
  bitmap->height = (int)height;
  bitmap->pixels = calloc(height, (size_t)width * BytesPerPixel);
  return bitmap->pixels != NULL;
}

static uint8_t* get_row(const struct Bitmap* bitmap, size_t y) {
  return bitmap->pixels + y * bitmap->width * BytesPerPixel;
}

static bool decode_png(FILE* file, struct Bitmap* bitmap) {
  png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct(png);
  if (info == NULL) abort();
  if (setjmp(png_jmpbuf(png)) != 0) {
    png_destroy_read_struct(&png, &info, NULL);
    return false;
  }
  png_init_io(png, file);
  png_read_info(png, info);
  png_set_expand(png);
  png_set_scale_16(png);
  png_set_gray_to_rgb(png);
  png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
  if (!allocate_pixels(bitmap, png_get_image_width(png, info), png_get_image_height(png, info))) {
    png_error(png, "out of memory");
  }
  for (int pass_count = png_set_interlace_handling(png); pass_count > 0; --pass_count) {
    for (int y = 0; y < bitmap->height; ++y) png_read_row(png, get_row(bitmap, y), NULL);
  }
  png_read_end(png, info);
  parse_png_orientation(png, info, bitmap);
  png_destroy_read_struct(&png, &info, NULL);
  return true;
}

static void handle_jpeg_error(j_common_ptr jpeg) {
  jpeg->err->output_message(jpeg);
  longjmp(*(jmp_buf*)jpeg->client_data, 1);
}

static bool decode_jpeg(FILE* file, struct Bitmap* bitmap) {
  jmp_buf jump_buffer;
  struct jpeg_error_mgr errors;
  struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&errors), .client_data = &jump_buffer};
  errors.error_exit = handle_jpeg_error;
  if (setjmp(jump_buffer) != 0) {
    jpeg_destroy_decompress(&jpeg);
    return false;
  }
  jpeg_create_decompress(&jpeg);
  jpeg_stdio_src(&jpeg, file);
  jpeg_save_markers(&jpeg, JPEG_APP0 + 1, MaxExifBytes);
  jpeg_read_header(&jpeg, TRUE);
  for (jpeg_saved_marker_ptr marker = jpeg.marker_list; marker != NULL; marker = marker->next) {
    parse_orientation(marker->data, marker->data_length, bitmap);
  }
  if (jpeg.out_color_space != JCS_CMYK) jpeg.out_color_space = JCS_EXT_RGBA;
  jpeg_start_decompress(&jpeg);
  const bool is_allocated = allocate_pixels(bitmap, jpeg.output_width, jpeg.output_height);
  while (is_allocated && jpeg.output_scanline < jpeg.output_height) {
    JSAMPROW row = get_row(bitmap, jpeg.output_scanline);
    jpeg_read_scanlines(&jpeg, &row, 1);
  }
  jpeg_destroy_decompress(&jpeg);
  return is_allocated && errors.num_warnings == 0;  // truncation is only a warning
}

static struct Image convert_to_grey(const struct Bitmap* bitmap) {
  const int orientation = bitmap->orientation;
  const bool is_transposed = orientation >= 5 && orientation <= 8;
  const bool flips_x = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
  const bool flips_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  const struct Image image = {calloc(bitmap->height, bitmap->width),
                              is_transposed ? bitmap->height : bitmap->width,
                              is_transposed ? bitmap->width : bitmap->height};
  if (image.pixels == NULL) return image;

  for (size_t y = 0; y < (size_t)bitmap->height; ++y) {
    const uint8_t* row = get_row(bitmap, flips_y ? bitmap->height - 1 - y : y);
    for (size_t x = 0; x < (size_t)bitmap->width; ++x) {
      const uint8_t* pixel = row + (flips_x ? bitmap->width - 1 - x : x) * BytesPerPixel;
      const double luma = 0.299 * pixel[0] + 0.587 * pixel[1] + 0.114 * pixel[2];  // ITU-R BT.601
      const size_t index = is_transposed ? x * image.width + y : y * image.width + x;
      image.pixels[index] = (uint8_t)((luma * pixel[3] + 127) / 255);
    }
  }
  return image;
}

struct Image read_grey_image(const char* path) {
  struct Image image = {0};
  FILE* file = fopen(path, "rb");
  if (file == NULL) {
    perror(path);
    return image;
  }
  const bool is_jpeg = ungetc(getc(file), file) == 0xff;
  struct Bitmap bitmap = {.orientation = 1};
  if (is_jpeg ? decode_jpeg(file, &bitmap) : decode_png(file, &bitmap)) image = convert_to_grey(&bitmap);
  if (image.pixels == NULL) fprintf(stderr, "%s: cannot decode the image\n", path);
  free(bitmap.pixels);
  fclose(file);
  return image;
}

bool write_grey_png(struct Image image, const char* path) {
  png_image png = {.version = PNG_IMAGE_VERSION,
                   .width = (png_uint_32)image.width,
                   .height = (png_uint_32)image.height,
                   .format = PNG_FORMAT_GRAY};
  if (png_image_write_to_file(&png, path, 0, image.pixels, 0, NULL) != 0) return true;
  fprintf(stderr, "%s: %s\n", path, png.message);
  return false;
}
