// range. An iterator walks the bucket array that the map had at the start, whatever happens later.
#include "map.h"

// The compiler provides twelve words, takes the first eight for pointers, and reads the first two.
typedef struct {
  void *key;  // null at the end
  void *value;
  const MapType *type;
  const Map *map;
  Bucket *buckets;
  Bucket *bucket;  // the one being walked, or null between chains
  void *unused[2];
  u32 start;  // its low bits are the first bucket, and its top three the first slot of each
  u32 chains_begun;
  u32 clears;
  u8 log_buckets;
  u8 slots_seen;
  bool in_old_chain;  // which also holds the entries of another index
} Iterator;

_Static_assert(sizeof(Iterator) == 12 * sizeof(Word), "the compiler's hiter");

static bool begin_chain(Iterator *it) {
  if (it->chains_begun >> it->log_buckets) {
    return false;
  }
  u32 index = (it->start + ++it->chains_begun) & index_mask(it->log_buckets);
  Bucket *own = bucket_at(it->type, it->buckets, index);
  it->bucket = it->buckets == it->map->buckets ? chain_for(it->type, it->map, index) : own;
  it->in_old_chain = it->bucket != own;
  return true;
}

static bool is_in_upper_half(const Iterator *it) {
  return (it->start + it->chains_begun) >> (it->log_buckets - 1) & 1;
}

// Where the entry of a slot is now, if there is one and it belongs to the chain being walked.
static Slot entry_of(const Iterator *it, Slot slot) {
  u8 top = slot.bucket->tophash[slot.index];
  if (top <= EMPTY_ONE || top == EVACUATED_EMPTY) {
    return (Slot){NULL};
  }
  if (it->in_old_chain &&
      map_moves_up(it->type, it->map, slot, it->log_buckets) != is_in_upper_half(it)) {
    return (Slot){NULL};
  }
  // An entry that has moved may since have been changed or deleted, unless no lookup can find it.
  const void *key = key_in(it->type, slot);
  if (top < MIN_TOPHASH && equals_itself(it->type, key)) {
    return map_find(it->type, it->map, key, hash_of(it->type, it->map, key));
  }
  return slot;
}

ENTRY(void, mapiternext, (Iterator * it)) {
  while (it->clears == it->map->clears && (it->bucket || begin_chain(it))) {
    Slot slot = entry_of(it, (Slot){it->bucket, (it->slots_seen + (it->start >> 29)) % SLOTS});
    if (++it->slots_seen == SLOTS) {
      it->slots_seen = 0;
      it->bucket = *overflow_of(it->type, it->bucket);
    }
    if (slot.bucket) {
      it->key = key_in(it->type, slot);
      it->value = value_in_slot(it->type, slot);
      return;
    }
  }
  it->key = NULL;
}

ENTRY(void, mapiterinit, (const MapType *type, const Map *map, Iterator *it)) {
  if (!map || map->count == 0) {
    it->key = NULL;
    return;
  }
  *it = (Iterator){
      .type = type,
      .map = map,
      .buckets = map->buckets,
      .start = map_random(),
      .clears = map->clears,
      .log_buckets = map->log_buckets,
  };
  go_mapiternext(it);
}
