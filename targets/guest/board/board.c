// Start-up, and the host's three services.
#include "board.h"

void runtime_init(void);

typedef void Constructor(void);
extern Constructor *constructors_start[] __asm__("board_constructors_start");
extern Constructor *constructors_end[] __asm__("board_constructors_end");
extern u8 thread_pointer[] __asm__("board_thread_pointer");

void board_init(void) {
#ifdef __sh__
  __asm__ volatile("ldc %0, gbr" : : "r"(thread_pointer) : "memory");
#endif
  for (Constructor **next = constructors_start; next != constructors_end; next++) {
    (*next)();
  }
  runtime_init();
}

void board_write(const void *bytes, size_t length) {
  board_call(BOARD_WRITE, 1, (u32)bytes, length);
}

u32 board_timer(void) {
  return board_call(BOARD_TIMER, 0, 0, 0);
}

void exit(int status) {
  for (;;) {
    board_call(BOARD_EXIT, status, 0, 0);
  }
}

void *sbrk(ptrdiff_t size) {
  static u8 *end = board_heap_start;
  if (size < 0 || size > board_heap_end - end) {
    return (void *)-1;
  }
  end += size;
  return end - size;
}
