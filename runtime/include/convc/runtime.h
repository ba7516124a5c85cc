/* Thread pools for NAME_run_parallel. C99 and C++. */
#ifndef CONVC_RUNTIME_H
#define CONVC_RUNTIME_H

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using): C has only typedef */
typedef struct convc_pool convc_pool;

typedef void (*convc_task)(void* context, int share);

/* Calls task(context, share) once for each share from 0 to shares - 1, on any threads and in any order, and
   returns when all have returned. */
typedef void (*convc_executor)(void* user, convc_task task, void* context, int shares);
/* NOLINTEND(modernize-use-using) */

/* A pool of `threads` threads, the calling one included, so it starts one fewer. They sleep when idle.
   Returns null if `threads` is under 1 or the system has no room for them. */
convc_pool* convc_pool_create(int threads);

/* A pool with no threads of its own, which hands its work to the app's executor. Returns null if the executor
   is null or memory runs out. */
convc_pool* convc_pool_from_executor(convc_executor executor, void* user);

/* No call may be running on the pool. Accepts null. */
void convc_pool_destroy(convc_pool* pool);

#ifdef __cplusplus
}
#endif

#endif
