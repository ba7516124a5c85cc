#include "tests/onnx/allocations.h"

#include <cstdlib>
#include <new>

namespace {

thread_local int64_t allocated_bytes = 0;

}  // namespace

void* operator new(size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  allocated_bytes += static_cast<int64_t>(bytes);
  return std::malloc(bytes == 0 ? 1 : bytes);
}

void* operator new(size_t bytes) {
  void* memory = operator new(bytes, std::nothrow);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void operator delete(void* memory) noexcept {
  std::free(memory);
}

void operator delete(void* memory, size_t /*bytes*/) noexcept {
  std::free(memory);
}

int64_t convc::test::bytes_allocated_by(const std::function<void()>& action) {
  const int64_t before = allocated_bytes;
  action();
  return allocated_bytes - before;
}
