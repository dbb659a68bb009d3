// The equality functions that type descriptors name, and == on interfaces.
#include "runtime.h"

#define EQUALITY(name)                                           \
  bool go_##name(const void *left, const void *right) GO(#name); \
  CLOSURE(Equality, name);                                       \
  bool go_##name(const void *left, const void *right)

#define EQUALITY_OF(type, name)                         \
  EQUALITY(name) {                                      \
    return *(const type *)left == *(const type *)right; \
  }

// The compiler picks these by size only for types that are aligned like the integer of that size.
EQUALITY_OF(u8, memequal8)
EQUALITY_OF(u16, memequal16)
EQUALITY_OF(u32, memequal32)
EQUALITY_OF(u64, memequal64)
EQUALITY_OF(float, f32equal)
EQUALITY_OF(double, f64equal)
EQUALITY_OF(_Complex float, c64equal)
EQUALITY_OF(_Complex double, c128equal)

ENTRY(bool, memequal, (const void *left, const void *right, u32 size)) {
  return memcmp(left, right, size) == 0;
}

EQUALITY(memequal0) {
  return true;
}

EQUALITY(memequal128) {
  return go_memequal(left, right, 16);
}

EQUALITY(strequal) {
  const String *a = left, *b = right;
  return a->length == b->length && go_memequal(a->bytes, b->bytes, a->length);
}

// The linker merges the descriptors of identical types.
bool go_efaceeq(Any left, Any right) {
  if (left.type != right.type || !left.type) {
    return left.type == right.type;
  }
  if (!left.type->equal) {
    runtime_panicstring("comparing uncomparable type");
  }
  return CALL(left.type->equal, value_in(&left), value_in(&right));
}

EQUALITY(nilinterequal) {
  return go_efaceeq(*(const Any *)left, *(const Any *)right);
}

// The one descriptor that the compiler leaves to the runtime.
const Type unsafe_pointer_type SYMBOL("unsafe.Pointer..d") = {
    .size = sizeof(void *),
    .pointer_bytes = sizeof(void *),
    .alignment = _Alignof(void *),
    .field_alignment = _Alignof(void *),
    .kind = KIND_UNSAFE_POINTER | KIND_DIRECT,
    .equal = &go_memequal32_closure,
    .pointer_mask = (const u8[]){1},
    .name = TEXT("unsafe.Pointer"),
};
