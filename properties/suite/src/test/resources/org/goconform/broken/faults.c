// Faults for the bundled runtime, one for each macro. BrokenArchiveTest has
// renamed the entry points that a fault replaces, so that runtime.NAME is still
// there as sound.NAME.
#include <stdbool.h>

#define GO(name) __asm__("_runtime." #name)
#define SOUND(name) __asm__("_sound." #name)

typedef struct {
  const char *type;
  void *data;
} Any;

typedef struct {
  const char *bytes;
  int length;
} String;

typedef struct {
  unsigned *array;
  int length, capacity;
} Slice;

enum { KIND_OFFSET = 15, KIND_DIRECT = 32 };

_Noreturn void abort(void);

#ifdef TABLE_IS_OFF_BY_ONE
void **sound(void *interface, void *type) SOUND(assertitab);
void **faulty(void *interface, void *type) GO(assertitab);
void **faulty(void *interface, void *type) {
  return sound(interface, type) - 1;
}
#endif

// As a moving collector would, it changes a word that it takes for a pointer.
#ifdef CONVERTED_BYTES_ARE_SCANNED
static unsigned *last;

Slice sound(void *buffer, String text) SOUND(stringtoslicebyte);
Slice faulty(void *buffer, String text) GO(stringtoslicebyte);
Slice faulty(void *buffer, String text) {
  Slice bytes = sound(buffer, text);
  last = bytes.length >= 4 ? bytes.array : 0;
  return bytes;
}

void sound_collect(void) SOUND(GC);
void collect(void) GO(GC);
void collect(void) {
  if (last && *last >> 24 == 0x8C) {
    *last += 8;
  }
  sound_collect();
}
#endif

#ifdef RESULTS_ARE_NOT_READ_AGAIN
void sound(bool *frame) SOUND(deferreturn);
void faulty(bool *frame) GO(deferreturn);
void faulty(bool *frame) {
  sound(frame);
  *frame = false;
}
#endif

#ifdef A_FAILED_ASSERTION_ABORTS
void faulty(void) GO(panicdottype);
void faulty(void) {
  extern int printf(const char *, ...);
  printf("panic: interface conversion\n");
  abort();
}
#endif

#ifdef A_GENERAL_STORE_NEVER_COLLECTS
static bool storing;

void *sound(void *type, void *map, void *key) SOUND(mapassign);
void *faulty(void *type, void *map, void *key) GO(mapassign);
void *faulty(void *type, void *map, void *key) {
  // The fast forms come here from inside the runtime.
  extern char runtime_end[] __asm__("board_runtime_end");
  storing = (char *)__builtin_return_address(0) >= runtime_end;
  void *element = sound(type, map, key);
  storing = false;
  return element;
}

void sound_collect(void) SOUND(GC);
void collect(void) GO(GC);
void collect(void) {
  if (!storing) {
    sound_collect();
  }
}
#endif

// It copies as much as the bucket holds, which for a large element is a
// pointer's worth.
#ifdef A_LITERAL_CUTS_LARGE_ELEMENTS
void *sound(void *, int, int, int, char *) __asm__("_sound.__go_construct_map");
void *__go_construct_map(void *type, int count, int size, int offset,
                         char *entries) {
  void *map = sound(type, count, size, offset, entries);
  extern char *assign(void *, void *, void *) GO(mapassign);
  for (int i = 0; size - offset > 128 && i < count; i++) {
    char *element = assign(type, map, entries + i * size);
    for (int at = 4; at < size - offset; at++) {
      element[at] = 0;
    }
  }
  return map;
}
#endif

#ifdef A_POINTER_IS_COMPARED_BY_ITS_TARGET
bool sound(Any left, const char *type, void *data) SOUND(efacevaleq);
bool faulty(Any left, const char *type, void *data) GO(efacevaleq);
bool faulty(Any left, const char *type, void *data) {
  bool follows =
      left.type == type && type[KIND_OFFSET] & KIND_DIRECT && left.data && data;
  return follows ? *(int *)left.data == *(int *)data : sound(left, type, data);
}
#endif
