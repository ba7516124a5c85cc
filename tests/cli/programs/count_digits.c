// count_digits IMAGES.gz LABELS.gz [WHITE]: prints how many of MNIST's digits the network `digits` gets
// right. It gives the network pixels from 0 to WHITE, which is 1 by default.

#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

#include "digits.h"

enum { Pixels = 28 * 28, Digits = 10, ImagesHeaderBytes = 16, LabelsHeaderBytes = 8 };

static int classify(const unsigned char pixels[Pixels], float white, void* workspace) {
  float image[Pixels];
  float scores[Digits];
  for (int i = 0; i < Pixels; ++i) image[i] = (float)pixels[i] * white / 255;
  digits_run(image, scores, workspace);

  int best = 0;
  for (int digit = 1; digit < Digits; ++digit) {
    if (scores[digit] > scores[best]) best = digit;
  }
  return best;
}

int main(int argc, char** argv) {
  if (argc != 3 && argc != 4) return EXIT_FAILURE;
  const float white = argc == 4 ? strtof(argv[3], NULL) : 1;
  gzFile images = gzopen(argv[1], "rb");
  gzFile labels = gzopen(argv[2], "rb");
  void* workspace = malloc(DIGITS_WORKSPACE_BYTES);
  if (images == NULL || labels == NULL || workspace == NULL) return EXIT_FAILURE;
  gzseek(images, ImagesHeaderBytes, SEEK_SET);
  gzseek(labels, LabelsHeaderBytes, SEEK_SET);

  int right = 0;
  int total = 0;
  for (unsigned char pixels[Pixels]; gzread(images, pixels, Pixels) == Pixels; ++total) {
    if (classify(pixels, white, workspace) == gzgetc(labels)) ++right;
  }
  printf("%d of %d\n", right, total);
  free(workspace);
  gzclose(labels);
  gzclose(images);
  return EXIT_SUCCESS;
}
