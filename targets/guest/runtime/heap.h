// The heap, as the allocator and the collector share it: one arena, tiled by blocks that never
// move. They cannot, since gccgo does not say which words of the stack are pointers.
#pragma once

#include "runtime.h"

enum {
  BLOCK_FREE = 1,
  BLOCK_BUCKETS = 2,
  BLOCK_FLAGS = 3,
};

typedef struct Block {
  u32 size_and_flags;  // the size counts this header
  const Type *type;
  struct Block *marked;  // null, or during a collection the next block to scan
  u8 payload[];
} Block;

static inline u32 block_size(const Block *block) {
  return block->size_and_flags & ~BLOCK_FLAGS;
}

static inline Block *block_after(const Block *block) {
  return (Block *)((u8 *)block + block_size(block));
}

// The block in use that a pointer points into or just past, or null.
Block *heap_find(u32 pointer);

// Frees the blocks that are not marked, and unmarks the others.
void heap_sweep(void);

void go_GC(void) GO("GC");
