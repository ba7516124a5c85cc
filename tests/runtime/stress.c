// Several callers on one pool, with jobs of each size, and pauses in which the workers fall asleep. The data
// is plain, so that ThreadSanitizer sees any access that the pool fails to order.
#include <convc/abi.h>
#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

enum { Callers = 3, MostShares = 9, Calls = 3000 };

static void count(void* context, int share) {
  long* counts = context;
  for (volatile int spin = 0; spin < 200; ++spin) continue;  // gives a worker time to start its part
  ++counts[share];
}

static void* call(void* pool) {
  for (int i = 0; i < Calls; ++i) {
    long counts[MostShares] = {0};
    const int shares = 1 + i % MostShares;
    convc_dispatch(pool, count, counts, shares);
    for (int share = 0; share < MostShares; ++share) {
      if (counts[share] != (share < shares))
        fprintf(stderr, "share %d ran %ld times\n", share, counts[share]);
    }
    if (i % 1000 == 0) usleep(20000);
  }
  return NULL;
}

int main(void) {
  convc_pool* pool = convc_pool_create(4);
  call(pool);
  pthread_t threads[Callers];
  for (int i = 0; i < Callers; ++i) pthread_create(&threads[i], NULL, call, pool);
  for (int i = 0; i < Callers; ++i) pthread_join(threads[i], NULL);
  convc_pool_destroy(pool);
  return 0;
}
