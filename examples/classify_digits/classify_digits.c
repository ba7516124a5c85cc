// Names the digit in each 28x28 image, white on black, with the network of specs/lenet.yaml.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "image_file.h"
#include "lenet.h"

enum { Side = 28, Digits = 10 };

static bool read_image(const char* file, float image[Side * Side]) {
  const struct Image grey = read_grey_image(file);
  if (grey.pixels == NULL) return false;
  const bool fits = grey.width == Side && grey.height == Side;
  if (fits) {
    for (int i = 0; i < Side * Side; ++i) image[i] = (float)grey.pixels[i] / 255;
  } else {
    fprintf(stderr, "%s: the image is %dx%d, not %dx%d\n", file, grey.width, grey.height, Side, Side);
  }
  free(grey.pixels);
  return fits;
}

static bool classify(const char* file, void* workspace) {
  float image[Side * Side];
  if (!read_image(file, image)) return false;

  float scores[Digits];
  lenet_run(image, scores, workspace);

  int best = 0;
  for (int digit = 1; digit < Digits; ++digit) {
    if (scores[digit] > scores[best]) best = digit;
  }
  printf("%s: %d (%.1f%%)\n", file, best, 100 * scores[best]);
  return true;
}

int main(int argc, char** argv) {
  if (argc < 2) {
    fputs("usage: classify_digits IMAGE...\n", stderr);
    return EXIT_FAILURE;
  }
  if (!lenet_supported()) {
    fputs("the network was compiled for " LENET_TARGET ", which this CPU cannot run\n", stderr);
    return EXIT_FAILURE;
  }
  void* workspace = malloc(LENET_WORKSPACE_BYTES);
  bool ok = workspace != NULL;
  for (int i = 1; ok && i < argc; ++i) ok = classify(argv[i], workspace);
  free(workspace);
  return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
