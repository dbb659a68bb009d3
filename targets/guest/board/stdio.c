// Output through the C library. Every stream is the console.
#include "format.h"

// newlib's stdout and stderr are fields of what this points at.
static void *streams[4];
void *_impure_ptr = streams;

#define WITH_ARGUMENTS_AFTER(last, call) \
  va_list arguments;                     \
  va_start(arguments, last);             \
  int length = call;                     \
  va_end(arguments);                     \
  return length

int vprintf(const char *format, va_list arguments) {
  return board_format(&(Sink){.console = true}, format, arguments);
}

int vfprintf(void *stream, const char *format, va_list arguments) {
  return vprintf(format, arguments);
}

int vsnprintf(char *buffer, size_t size, const char *format, va_list arguments) {
  size_t length = board_format(&(Sink){.buffer = buffer, .capacity = size}, format, arguments);
  if (size > 0) {
    buffer[length < size ? length : size - 1] = 0;
  }
  return length;
}

int printf(const char *format, ...) {
  WITH_ARGUMENTS_AFTER(format, vprintf(format, arguments));
}

int fprintf(void *stream, const char *format, ...) {
  WITH_ARGUMENTS_AFTER(format, vprintf(format, arguments));
}

int snprintf(char *buffer, size_t size, const char *format, ...) {
  WITH_ARGUMENTS_AFTER(format, vsnprintf(buffer, size, format, arguments));
}

int sprintf(char *buffer, const char *format, ...) {
  WITH_ARGUMENTS_AFTER(format, vsnprintf(buffer, (size_t)-1, format, arguments));
}

int puts(const char *line) {
  return printf("%s\n", line);
}

int fputs(const char *text, void *stream) {
  return printf("%s", text);
}

int putchar(int character) {
  printf("%c", character);
  return character;
}

int fputc(int character, void *stream) {
  return putchar(character);
}

size_t fwrite(const void *items, size_t size, size_t count, void *stream) {
  board_write(items, size * count);
  return count;
}

int fflush(void *stream) {
  return 0;
}
