// The allocator: next fit, by a cursor that each collection sends back to the start.
#include "heap.h"

enum {
  CARD_BYTES = 256,
  // Left for malloc, which libgcc's unwinder calls.
  RESERVED_BYTES = 256 << 10,
  // A collection comes after this much allocation, or after as much as was live if that is more.
  LEAST_INTERVAL = 1 << 20,
};

// The host reads these.
struct {
  u32 allocations;
  u32 allocated_bytes;  // as asked for, since the start
  u32 live_bytes;       // with headers, after the last collection
} runtime_heap_counters;

static struct {
  Block *start;
  Block *end;
  Block *cursor;
  u8 *untouched;  // all is zero from here on, and clearing it would only make it dirty
  Block **cards;  // for each card of the arena, a block that starts no later than the card
  int until_collection;
} heap;

// Linked only into a program that has a defer statement.
void prepare_unwinder(void) __attribute__((weak));

void runtime_init(void) {
  u32 available = board_heap_end - (u8 *)sbrk(0) - RESERVED_BYTES;
  u32 cards = available / (CARD_BYTES + sizeof(Block *)) & ~1;
  heap.cards = sbrk(cards * sizeof(Block *));
  heap.start = heap.cursor = sbrk(cards * CARD_BYTES);
  heap.start->size_and_flags = cards * CARD_BYTES | BLOCK_FREE;
  heap.end = block_after(heap.start);
  heap.untouched = (u8 *)heap.start;
  heap.until_collection = LEAST_INTERVAL;
  if (prepare_unwinder) {
    prepare_unwinder();
  }
}

static u32 offset_of(const void *address) {
  return (u32)address - (u32)heap.start;
}

static void claim_cards(Block *block, const void *end) {
  u32 first = (offset_of(block) + CARD_BYTES - 1) / CARD_BYTES;
  for (u32 card = first; card * CARD_BYTES < offset_of(end); card++) {
    heap.cards[card] = block;
  }
}

Block *heap_find(u32 pointer) {
  u8 *inside = (u8 *)pointer - 1;
  if (offset_of(inside) >= offset_of(heap.untouched)) {
    return NULL;
  }
  Block *block = heap.cards[offset_of(inside) / CARD_BYTES];
  while ((u8 *)block_after(block) <= inside) {
    block = block_after(block);
  }
  return block->size_and_flags & BLOCK_FREE ? NULL : block;
}

void heap_sweep(void) {
  u32 live = 0;
  for (Block *block = heap.start; block != heap.end; block = block_after(block)) {
    if (block->marked) {
      block->marked = NULL;
      live += block_size(block);
      continue;
    }
    Block *end = block_after(block);
    while (end != heap.end && !end->marked) {
      end = block_after(end);
    }
    block->size_and_flags = ((u8 *)end - (u8 *)block) | BLOCK_FREE;
    claim_cards(block, end == heap.end ? heap.untouched : (u8 *)end);
  }
  runtime_heap_counters.live_bytes = live;
  heap.cursor = heap.start;
  heap.until_collection = live > LEAST_INTERVAL ? live : LEAST_INTERVAL;
}

// Moves the cursor to a free block that is large enough, if there is one.
static bool seek(u32 size) {
  for (; heap.cursor != heap.end; heap.cursor = block_after(heap.cursor)) {
    if (heap.cursor->size_and_flags & BLOCK_FREE && block_size(heap.cursor) >= size) {
      return true;
    }
  }
  return false;
}

static Block *take_at_cursor(u32 size) {
  Block *block = heap.cursor;
  u32 spare = block_size(block) - size;
  if (spare < sizeof(Block)) {
    size += spare;
  } else {
    *(Block *)((u8 *)block + size) = (Block){spare | BLOCK_FREE};
  }
  block->size_and_flags = size;
  heap.cursor = block_after(block);
  claim_cards(block, heap.cursor);

  u8 *used_end = (u8 *)heap.cursor;
  if (used_end > heap.untouched) {
    // The header of the last free block lay just beyond what was touched.
    u8 *header_end = heap.untouched + sizeof(Block);
    heap.untouched = used_end;
    used_end = header_end < used_end ? header_end : used_end;
  }
  if (used_end > block->payload) {
    memset(block->payload, 0, used_end - block->payload);
  }
  return block;
}

static _Noreturn void out_of_memory(const char *reason, u64 size) {
  printf("fatal error: out of memory: %llu bytes %s\n", size, reason);
  exit(EXIT_OUT_OF_MEMORY);
}

void *allocate(const Type *type, u64 size) {
  static u32 nothing;
  if (size == 0) {
    return &nothing;
  }
  if (size > ALLOCATION_LIMIT) {
    out_of_memory("are over the limit of 8 MB for one allocation", size);
  }
  u32 needed = sizeof(Block) + (((u32)size + BLOCK_FLAGS) & ~BLOCK_FLAGS);
  if (heap.until_collection < 0 || !seek(needed)) {
    go_GC();
    if (!seek(needed)) {
      out_of_memory("do not fit in the heap", size);
    }
  }
  heap.until_collection -= needed;
  runtime_heap_counters.allocations++;
  runtime_heap_counters.allocated_bytes += size;
  Block *block = take_at_cursor(needed);
  block->type = type;
  return block->payload;
}

void *allocate_buckets(const Type *bucket, u32 count) {
  void *buckets = allocate(bucket, (u64)bucket->size * count);
  ((Block *)buckets - 1)->size_and_flags |= BLOCK_BUCKETS;
  return buckets;
}

ENTRY(void *, newobject, (const Type *type)) {
  return allocate(type, type->size);
}
