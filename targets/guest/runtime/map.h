// Maps as libgodc's book lays them out: a 28-byte header and buckets of eight entries.
#pragma once

#include "runtime.h"

enum {
  SLOTS = 8,
  MAX_LOG_BUCKETS = 15,
};

// What a tophash byte says of its slot, when it is not the top of a key's hash.
enum {
  EMPTY_REST = 0,  // and so are all later slots of the chain
  EMPTY_ONE = 1,
  EVACUATED_LOW = 2,   // moved to the same index in the new array
  EVACUATED_HIGH = 3,  // moved to the upper half of the new array
  EVACUATED_EMPTY = 4,
  MIN_TOPHASH = 5,
};

enum {
  INDIRECT_KEY = 1,  // a slot holds a pointer to the key, which is over 128 bytes
  INDIRECT_VALUE = 2,
  HASH_MAY_PANIC = 16,
};

typedef struct {
  Type type;
  const Type *key;
  const Type *value;
  const Type *bucket;
  const Hasher *hasher;
  u8 key_slot_size;
  u8 value_slot_size;
  u16 bucket_size;
  u32 flags;
} MapType;

// Then come the keys, the values, and a pointer to the overflow bucket.
typedef struct {
  u8 tophash[SLOTS];
  u8 entries[];
} Bucket;

typedef struct {
  int count;
  u8 unused_flags;
  u8 log_buckets;
  u16 unused_overflow_count;
  u32 seed;
  Bucket *buckets;      // null until there is something to store
  Bucket *old_buckets;  // half as many, while the map grows
  u32 evacuated;        // the old buckets below this one have all been moved
  u32 clears;           // tells an iterator that its buckets are no longer the map's
} Map;

_Static_assert(sizeof(Map) == 28, "the documented header");

typedef struct {
  Bucket *bucket;  // null for no slot
  u32 index;
} Slot;

static inline Bucket *bucket_at(const MapType *type, Bucket *buckets, u32 index) {
  return (Bucket *)((u8 *)buckets + index * type->bucket_size);
}

static inline Bucket **overflow_of(const MapType *type, Bucket *bucket) {
  return (Bucket **)((u8 *)bucket + type->bucket_size) - 1;
}

static inline void *key_slot(const MapType *type, Slot slot) {
  return slot.bucket->entries + slot.index * type->key_slot_size;
}

static inline void *value_slot(const MapType *type, Slot slot) {
  return slot.bucket->entries + SLOTS * type->key_slot_size + slot.index * type->value_slot_size;
}

static inline void *key_in(const MapType *type, Slot slot) {
  return type->flags & INDIRECT_KEY ? *(void **)key_slot(type, slot) : key_slot(type, slot);
}

static inline void *value_in_slot(const MapType *type, Slot slot) {
  return type->flags & INDIRECT_VALUE ? *(void **)value_slot(type, slot) : value_slot(type, slot);
}

static inline u32 index_mask(u32 log_buckets) {
  return (1 << log_buckets) - 1;
}

static inline u32 hash_of(const MapType *type, const Map *map, const void *key) {
  return CALL(type->hasher, key, map->seed);
}

static inline u8 tophash_of(u32 hash) {
  u8 top = hash >> 24;
  return top < MIN_TOPHASH ? top + MIN_TOPHASH : top;
}

// False for a key with a NaN in it, which no lookup finds and whose hash differs every time.
static inline bool equals_itself(const MapType *type, const void *key) {
  return CALL(type->key->equal, key, key);
}

static inline bool is_evacuated(const Bucket *bucket) {
  return bucket->tophash[0] > EMPTY_ONE && bucket->tophash[0] < MIN_TOPHASH;
}

// The chain that now holds the entries of an index: the old one, until that has been moved.
static inline Bucket *chain_for(const MapType *type, const Map *map, u32 hash) {
  u32 mask = index_mask(map->log_buckets);
  if (map->old_buckets) {
    Bucket *old = bucket_at(type, map->old_buckets, hash & mask >> 1);
    if (!is_evacuated(old)) {
      return old;
    }
  }
  return bucket_at(type, map->buckets, hash & mask);
}

// The load factor is 6.5, though a single bucket may fill up.
static inline bool is_overloaded(u32 count, u32 log_buckets) {
  return count > SLOTS && count > (13u << log_buckets) / 2;
}

// The slot of a key in a map that has buckets.
Slot map_find(const MapType *type, const Map *map, const void *key, u32 hash);

// The first empty slot from a bucket on, in a new overflow bucket if need be.
Slot map_empty_slot(const MapType *type, Bucket *bucket);

void map_start_growth(const MapType *type, Map *map);

// In a growing map, moves the old bucket of a hash, and one more so that growth comes to an end.
void map_continue_growth(const MapType *type, Map *map, u32 hash);

// Whether an entry of an old bucket belongs in the upper half of 2^log_buckets new ones.
bool map_moves_up(const MapType *type, const Map *map, Slot slot, u32 log_buckets);

// A number that the timer makes unpredictable.
u32 map_random(void);

typedef struct {
  const void *value;
  bool present;
} Lookup;

Lookup go_mapaccess2(const MapType *type, const Map *map, const void *key) GO("mapaccess2");
void *go_mapassign(const MapType *type, Map *map, const void *key) GO("mapassign");
void go_mapdelete(const MapType *type, Map *map, const void *key) GO("mapdelete");
