// The block functions of the C library. They go by words where they can, since the SH-4 faults on
// a word that is not aligned.
#include "board.h"

enum { WORD = sizeof(Word), CHUNK = 8 * WORD };

static bool are_aligned(const void *left, const void *right, size_t length) {
  return (((u32)left | (u32)right | length) & (WORD - 1)) == 0;
}

// Copies upwards, which memmove relies on.
void *memcpy(void *to, const void *from, size_t length) {
  u8 *out = to;
  const u8 *in = from;
  if (are_aligned(to, from, 0)) {
    for (; length >= CHUNK; length -= CHUNK, out += CHUNK, in += CHUNK) {
#pragma GCC unroll 8
      for (int i = 0; i < CHUNK / WORD; i++) {
        ((Word *)out)[i] = ((const Word *)in)[i];
      }
    }
    for (; length >= WORD; length -= WORD, out += WORD, in += WORD) {
      *(Word *)out = *(const Word *)in;
    }
  }
  while (length--) {
    *out++ = *in++;
  }
  return to;
}

void *memmove(void *to, const void *from, size_t length) {
  if ((u32)to - (u32)from >= length) {
    return memcpy(to, from, length);
  }
  if (are_aligned(to, from, length)) {
    for (size_t i = length / WORD; i-- > 0;) {
      ((Word *)to)[i] = ((const Word *)from)[i];
    }
  } else {
    while (length--) {
      ((u8 *)to)[length] = ((const u8 *)from)[length];
    }
  }
  return to;
}

void *memset(void *to, int value, size_t length) {
  u8 *out = to;
  if (are_aligned(to, NULL, 0)) {
    Word word = (u8)value * 0x01010101u;
    for (; length >= CHUNK; length -= CHUNK, out += CHUNK) {
#pragma GCC unroll 8
      for (int i = 0; i < CHUNK / WORD; i++) {
        ((Word *)out)[i] = word;
      }
    }
    for (; length >= WORD; length -= WORD, out += WORD) {
      *(Word *)out = word;
    }
  }
  while (length--) {
    *out++ = value;
  }
  return to;
}

int memcmp(const void *left, const void *right, size_t length) {
  for (const u8 *a = left, *b = right; length > 0; length--, a++, b++) {
    if (*a != *b) {
      return *a - *b;
    }
  }
  return 0;
}
