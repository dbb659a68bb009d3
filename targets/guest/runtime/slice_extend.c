// append(s, make([]T, n)...), which the compiler does without making the second slice. Only whole
// programs have it, so the driver's image leaves this file out.
#include "runtime.h"

ENTRY(u32, checkMakeSlice, (const Type *element, int length, int capacity)) {
  return checked_slice_size(element, length, capacity);
}

ENTRY(void, memclrHasPointers, (void *start, u32 size)) {
  memset(start, 0, size);
}
