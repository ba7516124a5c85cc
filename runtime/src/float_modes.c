// The floating-point modes that kernels run under. Denormals would make them many times slower, and their
// range reductions need rounding to nearest.
#include "float_modes.h"

#include <convc/abi.h>

#if defined(__SSE__)

#include <xmmintrin.h>

enum { DenormalsAreZero = 1 << 6, AllTrapsMasked = 0x3f << 7, FlushToZero = 1 << 15, Flags = 0x3f };
enum { Flushing = DenormalsAreZero | FlushToZero };

unsigned convc_float_modes(void) {
  return _mm_getcsr();
}

static void write_modes(unsigned modes) {
  _mm_setcsr(modes);
}

static unsigned ieee_modes(unsigned current) {
  return (current & Flags) | AllTrapsMasked;
}

#elif defined(__aarch64__)

enum { Flushing = 1 << 24 };

unsigned convc_float_modes(void) {
  unsigned long long modes = 0;
  __asm__ volatile("mrs %0, fpcr" : "=r"(modes));
  return (unsigned)modes;
}

static void write_modes(unsigned modes) {
  __asm__ volatile("msr fpcr, %0" : : "r"((unsigned long long)modes));
}

static unsigned ieee_modes(unsigned current) {
  (void)current;
  return 0;
}

#else  // Elsewhere, kernels run under the caller's modes.

enum { Flushing = 0 };

unsigned convc_float_modes(void) {
  return 0;
}

static void write_modes(unsigned modes) {
  (void)modes;
}

static unsigned ieee_modes(unsigned current) {
  return current;
}

#endif

// A write stalls the pipeline, so it is skipped for callers such as audio hosts, which already flush.
static unsigned set_modes(unsigned flushing) {
  const unsigned modes = convc_float_modes();
  const unsigned wanted = ieee_modes(modes) | flushing;
  if (modes != wanted) write_modes(wanted);
  return modes;
}

unsigned convc_set_float_modes(void) {
  return set_modes(Flushing);
}

// Flushing is not reproducible: x86 decides after rounding and Arm before, and compilers assume neither.
unsigned convc_set_ieee_float_modes(void) {
  return set_modes(0);
}

void convc_restore_float_modes(unsigned modes) {
  if (modes != convc_float_modes()) write_modes(modes);
}
