// make, append and copy. The compiler does the rest of a slice's work in line.
#include "runtime.h"

enum { DOUBLING_LIMIT = 64 };

bool is_addressable(const Type *element, i64 count) {
  return (u64)count <= __INT_MAX__ && (u64)element->size * (u32)count <= __UINT32_MAX__;
}

ENTRY(void, panicmakeslicelen, (void)) {
  runtime_panicstring("makeslice: len out of range");
}

ENTRY(void, panicmakeslicecap, (void)) {
  runtime_panicstring("makeslice: cap out of range");
}

u32 checked_slice_size(const Type *element, i64 length, i64 capacity) {
  if (!is_addressable(element, length)) {
    go_panicmakeslicelen();
  }
  if (!is_addressable(element, capacity) || capacity < length) {
    go_panicmakeslicecap();
  }
  return element->size * (u32)capacity;
}

ENTRY(void *, makeslice64, (const Type *element, i64 length, i64 capacity)) {
  return allocate(element, checked_slice_size(element, length, capacity));
}

ENTRY(void *, makeslice, (const Type *element, int length, int capacity)) {
  return go_makeslice64(element, length, capacity);
}

static u32 grown_capacity(u32 capacity, u32 needed) {
  u32 grown = capacity < DOUBLING_LIMIT ? capacity * 2 : capacity + capacity / 8;
  return grown > needed ? grown : needed;
}

ENTRY(Slice, growslice, (const Type *element, void *array, int length, int capacity, int needed)) {
  if (!is_addressable(element, needed)) {
    runtime_panicstring("growslice: cap out of range");
  }
  u32 grown = element->size == 0 ? (u32)needed : grown_capacity(capacity, needed);
  void *moved = allocate(element, (u64)element->size * grown);
  memcpy(moved, array, element->size * length);
  return (Slice){moved, needed, grown};
}

ENTRY(int, typedslicecopy,
      (const Type *element, void *to, int to_length, const void *from, int from_length)) {
  int count = to_length < from_length ? to_length : from_length;
  memmove(to, from, element->size * count);
  return count;
}
