// A pool with threads of its own.
//
// A job is cut into a part for each thread. The caller runs the first and posts the others, always to the
// same workers, so that each finds its data in its own cache. It takes back any part that has not been
// started when its own is done, and so never waits for a worker that has no core.
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdalign.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

#include "pool.h"

// Bits, so that a thread can wait for one of several.
enum State { Idle = 1, Posted = 2, Running = 4, Stopping = 8 };

// A thread spins for some hundreds of microseconds before it sleeps, which bridges the layers that run on
// one thread.
enum { SpinRounds = 96, SpinsPerRound = 256 };

// More than any system starts, and few enough that the pool's size cannot overflow.
enum { MostThreads = 1 << 20 };

// CPUs fetch cache lines in pairs.
enum { LinePairBytes = 128 };

struct Worker {
  alignas(LinePairBytes) atomic_int state;
  atomic_int sleepers;
  struct Job job;  // the job and the parts are written only while the state is idle
  int parts;
  int part;
  pthread_t thread;
  pthread_mutex_t mutex;
  pthread_cond_t changed;
};

struct ThreadPool {
  convc_pool base;
  atomic_bool busy;
  int worker_count;
  struct Worker workers[];
};

static void relax(void) {
#if defined(__x86_64__) || defined(__i386__)
  __builtin_ia32_pause();
#elif defined(__aarch64__)
  __asm__ volatile("isb");  // most cores spend no time on `yield`
#endif
}

static void wait_for(struct Worker* worker, int states) {
  for (int round = 0; round < SpinRounds; ++round) {
    for (int spin = 0; spin < SpinsPerRound; ++spin) {
      if (atomic_load(&worker->state) & states) return;
      relax();
    }
    sched_yield();  // the thread that we wait for may need this core
  }
  pthread_mutex_lock(&worker->mutex);
  atomic_fetch_add(&worker->sleepers, 1);
  while (!(atomic_load(&worker->state) & states)) pthread_cond_wait(&worker->changed, &worker->mutex);
  atomic_fetch_sub(&worker->sleepers, 1);
  pthread_mutex_unlock(&worker->mutex);
}

// This writes the state and then reads the sleepers, and wait_for does the reverse. Both are sequentially
// consistent, so one of the two sees the other, and no wake-up is lost.
static void announce(struct Worker* worker, enum State state) {
  atomic_store(&worker->state, state);
  if (atomic_load(&worker->sleepers) == 0) return;
  pthread_mutex_lock(&worker->mutex);
  pthread_mutex_unlock(&worker->mutex);
  pthread_cond_broadcast(&worker->changed);
}

// The worker and the caller race for a posted part, and one of them wins.
static bool claim(struct Worker* worker, enum State next) {
  int expected = Posted;
  return atomic_load(&worker->state) == Posted &&
         atomic_compare_exchange_strong(&worker->state, &expected, next);
}

static void* work(void* argument) {
  struct Worker* worker = argument;
  while (atomic_load(&worker->state) != Stopping) {
    wait_for(worker, Posted | Stopping);
    if (claim(worker, Running)) {
      convc_restore_float_modes(worker->job.float_modes);
      run_part(worker->job, worker->part, worker->parts);
      announce(worker, Idle);
    }
  }
  return NULL;
}

static void run(convc_pool* base, struct Job job) {
  struct ThreadPool* pool = (struct ThreadPool*)base;
  if (atomic_exchange(&pool->busy, true)) {
    run_part(job, 0, 1);  // another caller has the workers
    return;
  }
  const int helpers = job.shares - 1 < pool->worker_count ? job.shares - 1 : pool->worker_count;
  const int parts = helpers + 1;
  for (int i = 0; i < helpers; ++i) {
    pool->workers[i].job = job;
    pool->workers[i].parts = parts;
    announce(&pool->workers[i], Posted);
  }
  run_part(job, 0, parts);
  for (int i = 0; i < helpers; ++i) {
    if (claim(&pool->workers[i], Idle)) run_part(job, pool->workers[i].part, parts);
  }
  for (int i = 0; i < helpers; ++i) wait_for(&pool->workers[i], Idle);
  atomic_store_explicit(&pool->busy, false, memory_order_release);
}

static void destroy(convc_pool* base) {
  struct ThreadPool* pool = (struct ThreadPool*)base;
  for (int i = 0; i < pool->worker_count; ++i) {
    struct Worker* worker = &pool->workers[i];
    announce(worker, Stopping);
    pthread_join(worker->thread, NULL);
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->mutex);
  }
  free(pool);
}

static bool start_worker(struct ThreadPool* pool) {
  struct Worker* worker = &pool->workers[pool->worker_count];
  *worker = (struct Worker){.state = Idle,
                            .part = pool->worker_count + 1,
                            .mutex = PTHREAD_MUTEX_INITIALIZER,
                            .changed = PTHREAD_COND_INITIALIZER};

  // A thread inherits its signal mask, and the app's signals should go to the app's threads. A blocked fault
  // would end the process without calling the app's crash handler.
  sigset_t blocked;
  sigset_t previous;
  sigfillset(&blocked);
  const int faults[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE};
  for (size_t i = 0; i < sizeof faults / sizeof faults[0]; ++i) sigdelset(&blocked, faults[i]);
  pthread_sigmask(SIG_SETMASK, &blocked, &previous);
  const bool started = pthread_create(&worker->thread, NULL, work, worker) == 0;
  pthread_sigmask(SIG_SETMASK, &previous, NULL);

  if (started) ++pool->worker_count;
  return started;
}

convc_pool* convc_pool_create(int threads) {
  if (threads < 1 || threads > MostThreads) return NULL;
  const size_t bytes = sizeof(struct ThreadPool) + (size_t)(threads - 1) * sizeof(struct Worker);
  struct ThreadPool* pool = aligned_alloc(LinePairBytes, bytes);
  if (!pool) return NULL;
  pool->base = (convc_pool){run, destroy};
  atomic_init(&pool->busy, false);
  pool->worker_count = 0;
  while (pool->worker_count < threads - 1) {
    if (!start_worker(pool)) {
      destroy(&pool->base);
      return NULL;
    }
  }
  return &pool->base;
}
