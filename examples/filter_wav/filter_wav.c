// Usage: filter_wav IN.wav OUT.wav
//
// Each channel is a stream with a state of its own. OUT.wav has the length and the format of IN.wav.
#include <sndfile.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "echo.h"

enum { MostChannels = 32 };

static void fail(const char* subject, const char* reason) {
  fprintf(stderr, "%s: %s\n", subject, reason);
  exit(1);
}

static int is_same_file(const char* first, const char* second) {
  struct stat a;
  struct stat b;
  return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

// The samples of one channel are `channels` apart.
static void filter_channel(float* samples, size_t channels, size_t frames, void* state) {
  float block[ECHO_FRAMES];
  for (size_t i = 0; i < frames; ++i) block[i] = samples[i * channels];
  if (frames == ECHO_FRAMES) {
    echo_step(block, block, state);
  } else {
    echo_process(block, block, frames, state);  // the last block may be short
  }
  for (size_t i = 0; i < frames; ++i) samples[i * channels] = block[i];
}

int main(int argc, char** argv) {
  if (argc != 3) fail("usage", "filter_wav IN.wav OUT.wav");
  if (!echo_supported()) fail("echo", "this CPU cannot run the network");
  if (is_same_file(argv[1], argv[2])) fail(argv[2], "this is the input");

  SF_INFO format = {0};
  SNDFILE* in = sf_open(argv[1], SFM_READ, &format);
  if (in == NULL) fail(argv[1], sf_strerror(NULL));
  if (format.channels > MostChannels) fail(argv[1], "too many channels");
  SNDFILE* out = sf_open(argv[2], SFM_WRITE, &format);
  if (out == NULL) fail(argv[2], sf_strerror(NULL));
  sf_command(out, SFC_SET_CLIPPING, NULL, SF_TRUE);

  void* states[MostChannels];
  for (int channel = 0; channel < format.channels; ++channel) {
    states[channel] = malloc(ECHO_STATE_BYTES);
    if (states[channel] == NULL) fail("echo", "out of memory");
    echo_reset(states[channel]);
  }

  float samples[ECHO_FRAMES * MostChannels];
  sf_count_t frames = 0;
  while ((frames = sf_readf_float(in, samples, ECHO_FRAMES)) > 0) {
    for (int channel = 0; channel < format.channels; ++channel) {
      filter_channel(samples + channel, (size_t)format.channels, (size_t)frames, states[channel]);
    }
    if (sf_writef_float(out, samples, frames) != frames) fail(argv[2], sf_strerror(out));
  }

  for (int channel = 0; channel < format.channels; ++channel) free(states[channel]);
  sf_close(in);
  if (sf_close(out) != 0) fail(argv[2], "cannot finish the file");
  return 0;
}
