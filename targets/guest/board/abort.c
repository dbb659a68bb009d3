// Failed assertions, as newlib's and KallistiOS's assert.h report them.
#include "board.h"

void abort(void) {
  exit(EXIT_FATAL);
}

void __assert_func(const char *file, int line, const char *function, const char *condition) {
  printf("assertion failed: %s, in %s at %s:%d\n", condition, function, file, line);
  abort();
}

void __assert(const char *file, int line, const char *condition, const char *message,
              const char *function) {
  __assert_func(file, line, function, condition);
}
