// The checks of unsafe.Slice. The compiler makes the slice in line.
#include "runtime.h"

ENTRY(void, unsafeslice64, (const Type *element, const void *first, i64 length)) {
  if (!first && length > 0) {
    runtime_panicstring("unsafe.Slice: ptr is nil and len is not zero");
  }
  if (!is_addressable(element, length) || element->size * (u32)length > -(u32)first) {
    runtime_panicstring("unsafe.Slice: len out of range");
  }
}

ENTRY(void, unsafeslice, (const Type *element, const void *first, int length)) {
  go_unsafeslice64(element, first, length);
}
