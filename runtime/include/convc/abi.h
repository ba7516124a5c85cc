/* What generated code calls. It declares these itself, so that it builds with no include path: a change here
   needs a new name, or code generated earlier would link and misbehave. Apps need only <convc/runtime.h>. */
#ifndef CONVC_ABI_H
#define CONVC_ABI_H

#include <convc/runtime.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Makes this thread round to nearest, flush denormals to zero and trap on nothing. Returns the modes that it
   had, for convc_restore_float_modes. */
unsigned convc_set_float_modes(void);
/* The same, but it keeps denormals. */
unsigned convc_set_ieee_float_modes(void);
void convc_restore_float_modes(unsigned modes);

/* Whether the CPU and the operating system offer each feature that the text lists as NAME=1, after a
   space or at the start, in LLVM's spelling: "avx2=1 fma=1". Other words are ignored. */
int convc_cpu_has(const char* features);

/* Runs every share of the task under the caller's floating-point modes, and waits for them. A null pool runs
   them in turn. */
void convc_dispatch(convc_pool* pool, convc_task task, void* context, int shares);

#ifdef __cplusplus
}
#endif

#endif
