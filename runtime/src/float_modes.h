// What the pools need to run a task under its caller's floating-point modes.
#pragma once

// This thread's modes, as convc_restore_float_modes takes them.
unsigned convc_float_modes(void);
