// What a runtime asks of KallistiOS, for a machine with one thread, no interrupts and no cache.
// Newer KallistiOS headers define some of these inline, and older ones call them.
#include "board.h"

typedef struct {
  u8 *stack;
  size_t stack_size;
} StackBounds;

// kthread_t has its stack at offset 820 in KallistiOS 2.2, and at 848 in its development branch.
// Each lies where the other has nothing that a runtime reads. Any other layout sees no bounds.
static struct {
  u8 before[820];
  StackBounds released;
  u8 between[20];
  StackBounds development;
  u8 after[1192];
} __attribute__((aligned(32))) main_thread = {
    .released = {board_stack_bottom, 512 << 10},
    .development = {board_stack_bottom, 512 << 10},
};

void *thd_current = &main_thread;

void *thd_get_current(void) {
  return thd_current;
}

void thd_pass(void) {}

void thd_sleep(unsigned milliseconds) {}

int irq_disable(void) {
  return 0;
}

void irq_restore(int state) {}

int irq_inside_int(void) {
  return 0;
}

void dcache_inval_range(u32 start, size_t length) {}

void dcache_flush_range(u32 start, size_t length) {}

void dcache_purge_range(u32 start, size_t length) {}

void arch_exit(void) {
  exit(EXIT_FATAL);
}

void arch_abort(void) {
  exit(EXIT_FATAL);
}

void arch_panic(const char *message) {
  printf("%s\n", message);
  exit(EXIT_FATAL);
}

// The host gives a backtrace with symbols.
void arch_stk_trace(int skipped) {}

enum { DBG_INFO = 5 };
int dbglog_level = DBG_INFO;

void dbglog(int level, const char *format, ...) {
  if (level <= dbglog_level) {
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
  }
}

int dbgio_flush(void) {
  return 0;
}

enum { NANOSECONDS_PER_TICK = 80, TICKS_PER_SECOND = 12500000 };

typedef struct {
  u32 seconds;
  u32 ticks;
} Uptime;

Uptime __dreamcast_get_ticks(void) {
  u32 ticks = board_timer();
  return (Uptime){ticks / TICKS_PER_SECOND, ticks % TICKS_PER_SECOND};
}

u64 timer_ns_gettime64(void) {
  return (u64)board_timer() * NANOSECONDS_PER_TICK;
}

u64 timer_us_gettime64(void) {
  return timer_ns_gettime64() / 1000;
}

u64 timer_ms_gettime64(void) {
  return timer_ns_gettime64() / 1000000;
}

i64 dc_boot_time;

i64 rtc_boot_time(void) {
  return dc_boot_time;
}
