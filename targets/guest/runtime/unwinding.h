// Stack unwinding, through the libgcc of the compiler that built the Go program. Only programs with
// a defer statement link it, and the driver has none.
#pragma once

#include "runtime.h"

// Goes on in the nearest handler up the stack.
_Noreturn void unwind(void);

// Whether a call that is under way was made by the function, or by wrappers that it called.
bool is_called_by(const void *function, void *return_address);
