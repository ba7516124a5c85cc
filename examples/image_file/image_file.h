// Grey images in PNG and JPEG files. A function that fails prints the cause to standard error.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

struct Image {
  uint8_t* pixels;  // from malloc, row by row
  int width;
  int height;
};

// Applies the EXIF orientation, and composites a transparent image over black. `pixels` is null on failure.
struct Image read_grey_image(const char* path);

bool write_grey_png(struct Image image, const char* path);

#ifdef __cplusplus
}
#endif
