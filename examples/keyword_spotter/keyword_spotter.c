// Firmware with no heap: names the word in each second of sound. Where a product would compute features from
// its microphone, this reads them from the host as raw floats. The weights are seeded, so the word means
// nothing.

#include <stdalign.h>

#include "board.h"
#include "keywords.h"

static const char* const words[KEYWORDS_SCORES_ELEMENTS] = {
    "silence", "unknown", "yes", "no", "up", "down", "left", "right", "on", "off", "stop", "go"};

static float features[KEYWORDS_FEATURES_ELEMENTS];
static float scores[KEYWORDS_SCORES_ELEMENTS];
static alignas(max_align_t) unsigned char workspace[KEYWORDS_WORKSPACE_BYTES];

static void run_network(void) {
  keywords_run(features, scores, workspace);
}

// printf would bring the heap in.
static void print_number(size_t number) {
  if (number >= 10) print_number(number / 10);
  board_print((const char[]){(char)('0' + number % 10), '\0'});
}

int main(void) {
  if (!keywords_supported()) return 1;
  while (board_read(features, sizeof features)) {
    const size_t stack_bytes = board_measure_stack(run_network);
    int best = 0;
    for (int word = 1; word < KEYWORDS_SCORES_ELEMENTS; ++word) {
      if (scores[word] > scores[best]) best = word;
    }
    board_print(words[best]);
    board_print(" (");
    print_number((size_t)(100 * scores[best]));
    board_print("%), with ");
    print_number(stack_bytes);
    board_print(" bytes of stack\n");
  }
  return 0;
}
