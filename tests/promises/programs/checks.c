// Calls a network in the ways that an app may. Usage: checks CHECK [CALLS]
//
// Port N is in the file portN. `record` writes the outputs there, and every other check wants those very bits
// from each call. A failure prints its reason and exits with 1.
#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier): for feenableexcept
#include <fenv.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "network.h"

enum { MostPorts = 32, MostShares = 64, MallocAlignment = 16, Callers = 4 };

static void* expected[MostPorts];
static long calls = 1;

static void require(int holds, const char* promise) {
  if (holds) return;
  fprintf(stderr, "broken: %s\n", promise);
  exit(1);
}

static FILE* open_port(int port, const char* mode) {
  char name[16];
  snprintf(name, sizeof name, "port%d", port);
  FILE* file = fopen(name, mode);
  require(file != NULL, "the port's file opens");
  return file;
}

// ---- Calls ----

struct Frame {
  void* tensors[MostPorts];
  void* workspace;
};

static void fill_inputs(const struct Frame* frame) {
  for (int i = 0; i < port_count && ports[i].is_input; ++i)
    memcpy(frame->tensors[i], expected[i], ports[i].bytes);
}

static struct Frame new_frame(void) {
  struct Frame frame = {.workspace = malloc(workspace_bytes)};
  for (int i = 0; i < port_count; ++i) frame.tensors[i] = malloc(ports[i].bytes);
  fill_inputs(&frame);
  return frame;
}

static void free_frame(const struct Frame* frame) {
  for (int i = 0; i < port_count; ++i) free(frame->tensors[i]);
  free(frame->workspace);
}

static void check_tensors(const struct Frame* frame) {
  for (int i = 0; i < port_count; ++i) {
    require(memcmp(frame->tensors[i], expected[i], ports[i].bytes) == 0,
            ports[i].is_input ? "inputs are left as they were" : "each call gives the same outputs");
  }
}

static void check_call(const struct Frame* frame, convc_pool* pool) {
  for (int i = 0; i < port_count; ++i) {
    if (!ports[i].is_input) memset(frame->tensors[i], 0xff, ports[i].bytes);
  }
  run_network(frame->tensors, frame->workspace, pool);
  check_tensors(frame);
}

static void record(const struct Frame* frame) {
  run_network(frame->tensors, frame->workspace, NULL);
  for (int i = 0; i < port_count; ++i) {
    if (ports[i].is_input) continue;
    FILE* file = open_port(i, "wb");
    fwrite(frame->tensors[i], 1, ports[i].bytes, file);
    fclose(file);
  }
}

// ---- Memory ----

static size_t page_bytes(void) {
  return (size_t)sysconf(_SC_PAGESIZE);
}

// Memory between two pages that fault. It starts `shift` bytes after the first, or with a negative shift ends
// as near the second as its alignment allows. If there are contents, it holds them and is read-only.
static void* guarded(size_t bytes, size_t alignment, long shift, const void* contents) {
  const size_t page = page_bytes();
  const size_t room = (bytes + (shift > 0 ? shift : 0) + page - 1) / page * page;
  char* mapping = mmap(NULL, room + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  require(mapping != MAP_FAILED && mprotect(mapping + page, room, PROT_READ | PROT_WRITE) == 0, "mmap works");
  char* start = mapping + page + (shift < 0 ? (room - bytes) / alignment * alignment : (size_t)shift);
  if (contents) {
    memcpy(start, contents, bytes);
    mprotect(mapping + page, room, PROT_READ);
  }
  return start;
}

static void check_guard_pages(const struct Frame* unused) {
  (void)unused;
  convc_pool* pool = convc_pool_create(3);
  for (long steps = -1; steps < 4; ++steps) {
    struct Frame frame = {.workspace =
                              guarded(workspace_bytes, MallocAlignment, steps * MallocAlignment, NULL)};
    for (int i = 0; i < port_count; ++i) {
      const struct Port port = ports[i];
      const long shift = steps * (long)port.alignment;
      frame.tensors[i] = guarded(port.bytes, port.alignment, shift, port.is_input ? expected[i] : NULL);
    }
    check_call(&frame, NULL);
    check_call(&frame, pool);
  }
  convc_pool_destroy(pool);
}

static void check_dirty_workspace(const struct Frame* frame) {
  // As floats: zeros, NaNs, and numbers whose sums overflow.
  const unsigned char fills[] = {0x00, 0xff, 0x7f};
  for (size_t i = 0; i < sizeof fills; ++i) {
    memset(frame->workspace, fills[i], workspace_bytes);
    check_call(frame, NULL);
  }
  check_call(frame, NULL);  // on what the last call left
}

// The test links with --wrap for these, which are all that the runtime allocates with.
static atomic_long allocations;

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker sets the names
void* __real_malloc(size_t bytes);
void* __real_aligned_alloc(size_t alignment, size_t bytes);

void* __wrap_malloc(size_t bytes) {
  ++allocations;
  return __real_malloc(bytes);
}

void* __wrap_aligned_alloc(size_t alignment, size_t bytes) {
  ++allocations;
  return __real_aligned_alloc(alignment, bytes);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

static void check_allocations(const struct Frame* frame) {
  allocations = 0;
  convc_pool* pool = convc_pool_create(3);
  require(atomic_exchange(&allocations, 0) > 0, "allocations are counted");
  check_call(frame, NULL);
  check_call(frame, pool);
  require(allocations == 0, "a call allocates nothing");
  convc_pool_destroy(pool);
}

enum { StackBytes = 1 << 20, Paint = 0x5a };
static char* painted_stack;

static void* call_on_painted_stack(void* argument) {
  const struct Frame* frame = argument;
  run_network(frame->tensors, frame->workspace, NULL);
  const char* deepest = painted_stack;
  while (*deepest == Paint) ++deepest;
  printf("%td", (const char*)__builtin_frame_address(0) - deepest);
  return NULL;
}

// Prints the bytes of stack that the program's first call takes.
static void measure_stack(const struct Frame* frame) {
  painted_stack = memset(guarded(StackBytes, page_bytes(), 0, NULL), Paint, StackBytes);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstack(&attributes, painted_stack, StackBytes);
  pthread_t thread;
  require(pthread_create(&thread, &attributes, call_on_painted_stack, (void*)frame) == 0, "a thread starts");
  pthread_join(thread, NULL);
  check_tensors(frame);
}

// ---- Floating-point modes ----

static int flushes_denormals(void) {
  const volatile float tiny = 0x1p-140F;
  const volatile float product = tiny * 0x1p100F;
  return product == 0;
}

static int rounds_upward(void) {
  const volatile float one = 1;
  const volatile float sum = one + 0x1p-30F;
  return sum > 1;
}

static void check_float_modes(const struct Frame* frame) {
  fesetround(FE_UPWARD);
  convc_pool* pool = convc_pool_create(3);  // its threads inherit the rounding
  feenableexcept(FE_ALL_EXCEPT);
  const int traps = fegetexcept();  // most AArch64 cores have none
  check_call(frame, NULL);
  check_call(frame, pool);
  require(fegetexcept() == traps, "the caller's traps are restored");
  fedisableexcept(FE_ALL_EXCEPT);
  require(rounds_upward() && !flushes_denormals(), "the caller's modes are restored");
  convc_pool_destroy(pool);
}

// ---- Threads ----

static pthread_barrier_t start_line;

static void* call_with_others(void* pool) {
  const struct Frame frame = new_frame();
  pthread_barrier_wait(&start_line);
  for (long call = 0; call < calls; ++call) {
    check_call(&frame, NULL);
    check_call(&frame, pool);
  }
  free_frame(&frame);
  return NULL;
}

// The callers also race to make the program's first call.
static void check_concurrent_calls(const struct Frame* unused) {
  (void)unused;
  convc_pool* pool = convc_pool_create(3);
  pthread_barrier_init(&start_line, NULL, Callers);
  pthread_t threads[Callers];
  for (int i = 0; i < Callers; ++i) pthread_create(&threads[i], NULL, call_with_others, pool);
  for (int i = 0; i < Callers; ++i) pthread_join(threads[i], NULL);
  convc_pool_destroy(pool);
}

static void check_crowded_pool(const struct Frame* frame) {
  convc_pool* pool = convc_pool_create(4 * (int)sysconf(_SC_NPROCESSORS_ONLN) + 1);
  require(pool != NULL, "the pool starts");
  for (long call = 0; call < calls; ++call) check_call(frame, pool);
  convc_pool_destroy(pool);
}

struct Share {
  convc_task task;
  void* context;
  int number;
  pthread_t thread;
};

static void* run_share(void* argument) {
  const struct Share* share = argument;
  share->task(share->context, share->number);
  return NULL;
}

// Nothing orders these threads, so ThreadSanitizer sees any memory that two shares have in common. In a pool
// the caller may run both.
static void run_on_new_threads(void* user, convc_task task, void* context, int count) {
  ++*(long*)user;
  struct Share shares[MostShares];
  for (int i = 0; i < count; ++i) {
    shares[i] = (struct Share){.task = task, .context = context, .number = i};
    pthread_create(&shares[i].thread, NULL, run_share, &shares[i]);
  }
  for (int i = 0; i < count; ++i) pthread_join(shares[i].thread, NULL);
}

// Prints the number of layers that were shared.
static void check_shares(const struct Frame* frame) {
  long layers = 0;
  convc_pool* pool = convc_pool_from_executor(run_on_new_threads, &layers);
  check_call(frame, pool);
  convc_pool_destroy(pool);
  printf("%ld", layers);
}

static const struct {
  const char* name;
  void (*run)(const struct Frame* frame);
} checks[] = {
    {"record", record},
    {"guard-pages", check_guard_pages},
    {"dirty-workspace", check_dirty_workspace},
    {"allocations", check_allocations},
    {"stack", measure_stack},
    {"float-modes", check_float_modes},
    {"concurrent-calls", check_concurrent_calls},
    {"crowded-pool", check_crowded_pool},
    {"shares", check_shares},
};

int main(int argc, char** argv) {
  require(argc >= 2 && port_count <= MostPorts, "the usage is right");
  if (argc > 2) calls = atol(argv[2]);
  for (int i = 0; i < port_count; ++i) {
    expected[i] = malloc(ports[i].bytes);
    FILE* file = open_port(i, "rb");
    require(fread(expected[i], 1, ports[i].bytes, file) == ports[i].bytes, "the port's file is whole");
    fclose(file);
  }
  for (size_t i = 0; i < sizeof checks / sizeof checks[0]; ++i) {
    if (strcmp(checks[i].name, argv[1]) != 0) continue;
    const struct Frame frame = new_frame();
    checks[i].run(&frame);
    free_frame(&frame);
    return 0;
  }
  require(0, "the check exists");
}
