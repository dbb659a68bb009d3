// Stack unwinding, through the libgcc of the compiler that built the Go program. Only programs with
// a defer statement link it, and the driver has none.
#pragma once

#include "runtime.h"

// Goes on in the nearest handler up the stack.
_Noreturn void unwind(void);

// The start of the function that a call returns into.
void *function_around(void *return_address);
