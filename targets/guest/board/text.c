// The C library's functions on text that ends in a zero byte.
#include "board.h"

size_t strlen(const char *text) {
  size_t length = 0;
  while (text[length]) {
    length++;
  }
  return length;
}

int strncmp(const char *left, const char *right, size_t limit) {
  size_t length = 0;
  while (length < limit && left[length] && left[length] == right[length]) {
    length++;
  }
  return length == limit ? 0 : (u8)left[length] - (u8)right[length];
}

int strcmp(const char *left, const char *right) {
  return strncmp(left, right, (size_t)-1);
}

char *strcpy(char *to, const char *from) {
  return memcpy(to, from, strlen(from) + 1);
}

void *memchr(const void *bytes, int value, size_t length) {
  for (const u8 *at = bytes; length > 0; length--, at++) {
    if (*at == (u8)value) {
      return (void *)at;
    }
  }
  return NULL;
}
