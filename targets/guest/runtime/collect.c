// Marking. Globals and the heap are scanned precisely, and the stack word by word.
#include "heap.h"

static RootList *root_lists;

// The marked blocks that are still to be scanned, linked through their headers, so that a long
// chain of pointers needs no stack.
static Block none;
static Block *waiting = &none;

void go_registerGCRoots(RootList *list) {
  list->next = root_lists;
  root_lists = list;
}

static void mark(u32 pointer) {
  Block *block = heap_find(pointer);
  if (block && !block->marked) {
    block->marked = waiting;
    waiting = block;
  }
}

static void scan_masked(const Word *words, u32 pointer_bytes, const u8 *mask) {
  for (const Word *end = words + pointer_bytes / sizeof(Word); words < end; words += 8) {
    const Word *word = words;
    for (u32 bits = *mask++; bits && word < end; bits >>= 1, word++) {
      if (bits & 1 && *word) {
        mark(*word);
      }
    }
  }
}

// A type too large for a mask has a program that makes one. Its structure says the same.
static void scan_value(const Type *type, const u8 *value) {
  if (!(type->kind & KIND_PROGRAM)) {
    scan_masked((const Word *)value, type->pointer_bytes, type->pointer_mask);
  } else if ((type->kind & KIND_MASK) == KIND_ARRAY) {
    const ArrayType *array = (const ArrayType *)type;
    for (u32 i = 0; i < array->length; i++) {
      scan_value(array->element, value + i * array->element->size);
    }
  } else {
    const StructType *record = (const StructType *)type;
    for (int i = 0; i < record->count; i++) {
      scan_value(record->fields[i].type, value + field_offset(&record->fields[i]));
    }
  }
}

static void scan_block(const Block *block) {
  const Type *type = block->type;
  bool buckets = block->size_and_flags & BLOCK_BUCKETS;
  if (!type || !(type->pointer_bytes || buckets)) {
    return;
  }
  const u8 *end = (const u8 *)block_after(block);
  for (const u8 *value = block->payload; value + type->size <= end; value += type->size) {
    scan_value(type, value);
    if (buckets) {
      mark(((const Word *)(value + type->size))[-1]);
    }
  }
}

// A call of its own, so that the registers which its caller saved lie above its frame.
static __attribute__((noinline)) void scan_stack(void) {
  const Word *word = __builtin_dwarf_cfa();
  for (; word < (const Word *)board_stack_top; word++) {
    mark(*word);
  }
}

void go_GC(void) {
  __builtin_unwind_init();
  scan_stack();
  for (const RootList *list = root_lists; list; list = list->next) {
    for (const Root *root = list->roots; root < list->roots + list->count; root++) {
      scan_masked(root->variable, root->pointer_bytes, root->pointer_mask);
    }
  }
  while (waiting != &none) {
    Block *block = waiting;
    waiting = block->marked;
    scan_block(block);
  }
  heap_sweep();
}
