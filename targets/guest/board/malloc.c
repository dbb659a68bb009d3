// First fit, from a list of free blocks in address order.
#include "board.h"

// The header of a block. Its size, 8 bytes, is also the unit and the least alignment of blocks.
typedef struct Block {
  size_t size;
  struct Block *next;
} Block;

typedef struct {
  size_t arena, ordblks, smblks, hblks, hblkhd, usmblks, fsmblks, uordblks, fordblks, keepcost;
} Usage;

static Block *free_blocks;
static Usage usage;

static Block *end_of(Block *block) {
  return (Block *)((u8 *)block + block->size);
}

static void join_with_next(Block *block) {
  if (block && end_of(block) == block->next) {
    block->size += block->next->size;
    block->next = block->next->next;
  }
}

// Cuts a block in two, and gives the second part.
static Block *split(Block *block, size_t size) {
  Block *rest = (Block *)((u8 *)block + size);
  *rest = (Block){block->size - size, block->next};
  block->size = size;
  return rest;
}

static Block *take(size_t size) {
  for (Block **link = &free_blocks; *link; link = &(*link)->next) {
    Block *block = *link;
    if (block->size >= size) {
      *link = block->size == size ? block->next : split(block, size);
      return block;
    }
  }
  Block *block = sbrk(size);
  if (block == (void *)-1) {
    return NULL;
  }
  usage.arena += size;
  block->size = size;
  return block;
}

void *malloc(size_t size) {
  if (size > (size_t)(board_heap_end - board_heap_start)) {
    return NULL;
  }
  Block *block = take((size + 2 * sizeof(Block) - 1) & -sizeof(Block));
  if (!block) {
    return NULL;
  }
  usage.uordblks += block->size;
  return block + 1;
}

void free(void *payload) {
  if (!payload) {
    return;
  }
  Block *block = (Block *)payload - 1;
  usage.uordblks -= block->size;
  Block *before = NULL;
  Block **link = &free_blocks;
  for (; *link && *link < block; link = &before->next) {
    before = *link;
  }
  block->next = *link;
  *link = block;
  join_with_next(block);
  join_with_next(before);
}

void *memalign(size_t alignment, size_t size) {
  u8 *payload = size + alignment < size ? NULL : malloc(size + alignment);
  size_t gap = -(u32)payload & (alignment - 1);
  if (gap) {
    split((Block *)payload - 1, gap);
    free(payload);
  }
  return payload + gap;
}

void *aligned_alloc(size_t alignment, size_t size) {
  return memalign(alignment, size);
}

void *calloc(size_t count, size_t size) {
  size_t total;
  void *payload = __builtin_mul_overflow(count, size, &total) ? NULL : malloc(total);
  return payload ? memset(payload, 0, total) : NULL;
}

void *realloc(void *payload, size_t size) {
  void *moved = malloc(size);
  if (moved && payload) {
    size_t held = ((Block *)payload - 1)->size - sizeof(Block);
    memcpy(moved, payload, held < size ? held : size);
    free(payload);
  }
  return moved;
}

Usage mallinfo(void) {
  usage.fordblks = usage.arena - usage.uordblks;
  return usage;
}
