// The calls that work on any kind of pool.
#include "pool.h"

void convc_dispatch(convc_pool* pool, convc_task task, void* context, int shares) {
  const struct Job job = {task, context, shares, convc_float_modes()};
  if (pool && shares > 1) {
    pool->run(pool, job);
  } else {
    run_part(job, 0, 1);
  }
}

void convc_pool_destroy(convc_pool* pool) {
  if (pool) pool->destroy(pool);
}
