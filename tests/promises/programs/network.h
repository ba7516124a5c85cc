// A compiled network, as checks.c sees it. The test writes the source that defines these.
#pragma once

#include <convc/runtime.h>
#include <stddef.h>

struct Port {
  size_t bytes;
  size_t alignment;
  int is_input;
};

extern const struct Port ports[];
extern const int port_count;
extern const size_t workspace_bytes;

// On the calling thread alone if the pool is null.
void run_network(void* const* tensors, void* workspace, convc_pool* pool);
