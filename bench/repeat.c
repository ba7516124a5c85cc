// The native timing loop. Python sets an engine up, and hands its entry point to this file, so that no
// interpreter runs between two calls.

#include <stdint.h>

enum { MaxArguments = 16 };

// Every entry point takes only pointers and sizes. The x86-64 and AArch64 calling conventions let a function
// ignore arguments that it does not declare, so one type serves them all.
typedef void (*Entry)(uintptr_t, uintptr_t, uintptr_t, uintptr_t, uintptr_t, uintptr_t, uintptr_t, uintptr_t,
                      uintptr_t, uintptr_t, uintptr_t, uintptr_t, uintptr_t, uintptr_t, uintptr_t, uintptr_t);

const int max_arguments = MaxArguments;

void repeat(Entry entry, const uintptr_t a[MaxArguments], int64_t calls) {
  for (int64_t call = 0; call < calls; ++call) {
    entry(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9], a[10], a[11], a[12], a[13], a[14],
          a[15]);
  }
}
