// The formatter beneath the printf family.
#pragma once

#include "board.h"

// Where formatted text goes: the console, or else a buffer that may be too short for it.
typedef struct {
  bool console;
  char *buffer;
  size_t capacity;
  size_t length;
} Sink;

// Gives the length of the whole text.
int board_format(Sink *sink, const char *format, va_list arguments);
