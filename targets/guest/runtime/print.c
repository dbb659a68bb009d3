// print and println.
#include "runtime.h"

// There is one thread.
ENTRY(void, printlock, (void)) {}

ALIAS(printunlock, printlock);

ENTRY(void, printstring, (String text)) {
  board_write(text.bytes, text.length);
}

ENTRY(void, printsp, (void)) {
  board_write(" ", 1);
}

ENTRY(void, printnl, (void)) {
  board_write("\n", 1);
}

ENTRY(void, printbool, (bool value)) {
  printf(value ? "true" : "false");
}

ENTRY(void, printint, (i64 value)) {
  printf("%lld", value);
}

ENTRY(void, printuint, (u64 value)) {
  printf("%llu", value);
}

ENTRY(void, printfloat, (double value)) {
  printf("%+e", value);
}

ENTRY(void, printcomplex, (_Complex double value)) {
  printf("(%+e%+ei)", __real__ value, __imag__ value);
}

ENTRY(void, printpointer, (const void *pointer)) {
  printf("%p", pointer);
}

ENTRY(void, printslice, (Slice slice)) {
  printf("[%d/%d]%p", slice.length, slice.capacity, slice.array);
}

ENTRY(void, printeface, (Any value)) {
  printf("(%p,%p)", value.type, value.data);
}

ALIAS(printiface, printeface);
