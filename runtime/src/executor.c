// A pool that hands its work to an executor of the app's.
#include <stdlib.h>

#include "pool.h"

struct ExecutorPool {
  convc_pool base;
  convc_executor executor;
  void* user;
};

// The thread is the app's, so it gets its modes back.
static void run_share(void* context, int share) {
  const struct Job* job = context;
  const unsigned modes = convc_float_modes();
  convc_restore_float_modes(job->float_modes);
  job->task(job->context, share);
  convc_restore_float_modes(modes);
}

static void run(convc_pool* base, struct Job job) {
  const struct ExecutorPool* pool = (const struct ExecutorPool*)base;
  pool->executor(pool->user, run_share, &job, job.shares);
}

static void destroy(convc_pool* pool) {
  free(pool);
}

convc_pool* convc_pool_from_executor(convc_executor executor, void* user) {
  struct ExecutorPool* pool = executor ? malloc(sizeof *pool) : NULL;
  if (!pool) return NULL;
  *pool = (struct ExecutorPool){{run, destroy}, executor, user};
  return &pool->base;
}
