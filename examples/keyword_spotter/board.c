// Start-up code for a Cortex-M4F, and streams over Arm's semihosting.
#include "board.h"

#include <stdint.h>
#include <string.h>

// From board.ld.
extern char data_in_flash[], data_start[], data_end[], bss_start[], bss_end[];
extern uint32_t end[], stack_top[];

enum Request { Open = 0x01, Write = 0x05, Read = 0x06, Exit = 0x20 };
enum OpenMode { ForReading = 0, ForWriting = 4 };

static uintptr_t input;
static uintptr_t output;

static uintptr_t ask_host(enum Request request, uintptr_t first, uintptr_t second, uintptr_t third) {
  const uintptr_t arguments[] = {first, second, third};
  register uintptr_t r0 __asm__("r0") = request;
  register const uintptr_t* r1 __asm__("r1") = arguments;
  __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
  return r0;
}

static uintptr_t open_console(enum OpenMode mode) {
  const char* name = ":tt";
  return ask_host(Open, (uintptr_t)name, mode, strlen(name));
}

static void stop(int status) {
  enum { ApplicationExit = 0x20026 };
  ask_host(Exit, ApplicationExit, status, 0);
}

bool board_read(void* buffer, size_t bytes) {
  const uintptr_t buffer_end = (uintptr_t)buffer + bytes;
  while (bytes > 0) {
    const size_t missing = ask_host(Read, input, buffer_end - bytes, bytes);
    if (missing >= bytes) return false;
    bytes = missing;
  }
  return true;
}

void board_print(const char* text) {
  ask_host(Write, output, (uintptr_t)text, strlen(text));
}

// Paints the free memory below the stack, and then looks for the deepest word that changed.
size_t board_measure_stack(void (*function)(void)) {
  const uint32_t paint = 0xdeadbeef;
  volatile uint32_t* top = NULL;
  __asm__ volatile("mov %0, sp" : "=r"(top));
  for (volatile uint32_t* word = end; word < top; ++word) *word = paint;
  function();
  volatile uint32_t* deepest = end;
  while (deepest < top && *deepest == paint) ++deepest;
  return (size_t)(top - deepest) * sizeof paint;
}

int main(void);
__attribute__((weak)) void initialise_monitor_handles(void);  // only in a program that links rdimon

void board_reset(void) {
  volatile uint32_t* const coprocessor_access = (volatile uint32_t*)0xe000ed88;
  *coprocessor_access |= 0xf << 20;  // turns the floating-point unit on
  __asm__ volatile("dsb\nisb" ::: "memory");

  memcpy(data_start, data_in_flash, data_end - data_start);
  memset(bss_start, 0, bss_end - bss_start);
  input = open_console(ForReading);
  output = open_console(ForWriting);
  if (initialise_monitor_handles) initialise_monitor_handles();
  stop(main());
}

static void fault(void) {
  board_print("the processor faulted\n");
  stop(1);
}

__attribute__((section(".vectors"), used)) static const struct {
  uint32_t* stack;
  void (*reset)(void);
  void (*non_maskable_interrupt)(void);
  void (*hard_fault)(void);
} vectors = {stack_top, board_reset, fault, fault};
