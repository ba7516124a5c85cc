// What the firmware needs from its board. Under QEMU, the streams are those of the host.
#ifndef BOARD_H
#define BOARD_H

#include <stdbool.h>
#include <stddef.h>

// Fills the buffer from standard input. Returns false if the input ends first.
bool board_read(void* buffer, size_t bytes);

void board_print(const char* text);

// Calls the function, and returns how many bytes of stack it used.
size_t board_measure_stack(void (*function)(void));

#endif
