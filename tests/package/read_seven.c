// Prints the digit that the network `lenet` sees in a drawing of a seven. It needs no library but the
// network.

#include <stdio.h>
#include <stdlib.h>

#include "lenet.h"

enum { Side = 28, Scale = 2, Digits = 10 };

static const char drawing[Side / Scale][Side / Scale + 1] = {
    "              ",  //
    "              ",  //
    "              ",  //
    "   ########   ",  //
    "         ##   ",  //
    "        ##    ",  //
    "        ##    ",  //
    "       ##     ",  //
    "       ##     ",  //
    "      ##      ",  //
    "      ##      ",  //
    "     ##       ",  //
    "     ##       ",  //
    "              ",
};

int main(void) {
  float image[Side * Side];
  for (int i = 0; i < Side * Side; ++i) image[i] = drawing[i / Side / Scale][i % Side / Scale] == '#';

  float scores[Digits];
  void* workspace = malloc(LENET_WORKSPACE_BYTES);
  if (workspace == NULL || !lenet_supported()) abort();
  lenet_run(image, scores, workspace);
  free(workspace);

  int best = 0;
  for (int digit = 1; digit < Digits; ++digit) {
    if (scores[digit] > scores[best]) best = digit;
  }
  printf("%d\n", best);
  return EXIT_SUCCESS;
}
