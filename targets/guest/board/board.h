// What the board offers a Go runtime in place of KallistiOS and its C library.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

typedef __UINT8_TYPE__ u8;
typedef __UINT16_TYPE__ u16;
typedef __UINT32_TYPE__ u32;
typedef __UINT64_TYPE__ u64;
typedef __INT64_TYPE__ i64;

// A word of memory, whatever type it holds.
typedef u32 __attribute__((may_alias)) Word;

// Go's symbols have dots in them, so C can only name them through the assembler.
#define QUOTE(text) #text
#define EXPAND_AND_QUOTE(text) QUOTE(text)
#define SYMBOL(name) __asm__(EXPAND_AND_QUOTE(__USER_LABEL_PREFIX__) name)

// The only way out of the guest. The host hooks this function. The numbers are those of Linux, and
// the function's body is a system call, so that the same code also runs under qemu-user.
enum { BOARD_EXIT = 1, BOARD_WRITE = 4, BOARD_TIMER = 43 };
u32 board_call(u32 number, u32 first, u32 second, u32 third);

enum { EXIT_RETURNED = 0, EXIT_PANICKED = 2, EXIT_FATAL = 3, EXIT_OUT_OF_MEMORY = 4 };
_Noreturn void exit(int status);
_Noreturn void abort(void);

void board_write(const void *bytes, size_t length);
u32 board_timer(void);

// Prepares the board and the runtime. The host calls it once, before any Go code.
void board_init(void);

// From board.ld, which spells them the same on every CPU. The heap starts out zeroed.
extern u8 board_heap_start[] __asm__("board_heap_start");
extern u8 board_heap_end[] __asm__("board_heap_end");
extern u8 board_stack_bottom[] __asm__("board_stack_bottom");
extern u8 board_stack_top[] __asm__("board_stack_top");
extern u8 board_eh_frame[] __asm__("board_eh_frame");

// Takes zeroed memory from the heap for good, or gives (void *)-1.
void *sbrk(ptrdiff_t size);
void *malloc(size_t size);
void free(void *block);

void *memcpy(void *to, const void *from, size_t length);
void *memmove(void *to, const void *from, size_t length);
void *memset(void *to, int value, size_t length);
int memcmp(const void *left, const void *right, size_t length);
size_t strlen(const char *text);

int printf(const char *format, ...);
int vprintf(const char *format, va_list arguments);
