// Writes of values that hold pointers. The program stands still during a collection, so they need
// no barrier.
#include "runtime.h"

u32 write_barrier_enabled GO("writeBarrier");

ENTRY(void, gcWriteBarrier, (u32 * slot, u32 pointer)) {
  *slot = pointer;
}

ENTRY(void, typedmemmove, (const Type *type, void *to, const void *from)) {
  memmove(to, from, type->size);
}
