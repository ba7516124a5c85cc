// Writes the edges of an image of any size as a PNG. A network's shapes are fixed, so it runs tile by tile.

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "edges.h"
#include "image_file.h"

// Batch, channels, height and width. The input has a frame of one pixel around what the output covers.
static const int input_shape[] = EDGES_TILE_SHAPE;
static const int output_shape[] = EDGES_STRENGTH_SHAPE;
enum { Height = 2, Width = 3, Frame = 1 };

static int clamp(int index, int size) {
  if (index < 0) return 0;
  return index < size ? index : size - 1;
}

static uint8_t* pixel_at(struct Image image, int x, int y) {
  return &image.pixels[(size_t)y * image.width + x];
}

// Past the image's border its last pixels repeat, so that the border does not show as an edge.
static void read_tile(struct Image image, int left, int top, uint8_t* tile) {
  for (int y = top; y < top + input_shape[Height]; ++y) {
    for (int x = left; x < left + input_shape[Width]; ++x) {
      *tile++ = *pixel_at(image, clamp(x, image.width), clamp(y, image.height));
    }
  }
}

static void write_tile(struct Image image, int left, int top, const uint8_t* tile) {
  for (int y = top; y < top + output_shape[Height]; ++y) {
    for (int x = left; x < left + output_shape[Width]; ++x, ++tile) {
      if (x < image.width && y < image.height) *pixel_at(image, x, y) = *tile;
    }
  }
}

static void detect(struct Image image, struct Image edges, void* workspace) {
  uint8_t tile[EDGES_TILE_ELEMENTS];
  uint8_t strength[EDGES_STRENGTH_ELEMENTS];
  for (int top = 0; top < image.height; top += output_shape[Height]) {
    for (int left = 0; left < image.width; left += output_shape[Width]) {
      read_tile(image, left - Frame, top - Frame, tile);
      edges_run(tile, strength, workspace);
      write_tile(edges, left, top, strength);
    }
  }
}

static bool write_edges(struct Image image, const char* file) {
  const struct Image edges = {malloc((size_t)image.width * image.height), image.width, image.height};
  void* workspace = malloc(EDGES_WORKSPACE_BYTES);
  bool ok = edges.pixels != NULL && workspace != NULL;
  if (ok) {
    detect(image, edges, workspace);
    ok = write_grey_png(edges, file);
  } else {
    perror(file);
  }
  free(workspace);
  free(edges.pixels);
  return ok;
}

int main(int argc, char** argv) {
  if (argc != 3) {
    fputs("usage: detect_edges IMAGE EDGES.png\n", stderr);
    return EXIT_FAILURE;
  }
  if (!edges_supported()) {
    fputs("the network was compiled for " EDGES_TARGET ", which this CPU cannot run\n", stderr);
    return EXIT_FAILURE;
  }
  const struct Image image = read_grey_image(argv[1]);
  if (image.pixels == NULL) return EXIT_FAILURE;
  const bool ok = write_edges(image, argv[2]);
  free(image.pixels);
  return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
