// What every kind of pool starts with. Calling through it keeps pthreads out of programs that start no
// threads.
#pragma once

#include <convc/abi.h>

#include "float_modes.h"

struct Job {
  convc_task task;
  void* context;
  int shares;
  unsigned float_modes;
};

struct convc_pool {
  void (*run)(convc_pool* pool, struct Job job);
  void (*destroy)(convc_pool* pool);
};

// Runs one of `parts` even runs of the job's shares.
static inline void run_part(struct Job job, int part, int parts) {
  const int first = (int)((long long)job.shares * part / parts);
  const int end = (int)((long long)job.shares * (part + 1) / parts);
  for (int share = first; share < end; ++share) job.task(job.context, share);
}
