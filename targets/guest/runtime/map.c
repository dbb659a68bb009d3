// Lookup, assignment and deletion.
#include "map.h"

// What a missing key gives. For a larger value the compiler brings its own zero.
static const u32 zero_value[1024 / sizeof(u32)];

Slot map_find(const MapType *type, const Map *map, const void *key, u32 hash) {
  u8 top = tophash_of(hash);
  for (Bucket *bucket = chain_for(type, map, hash); bucket; bucket = *overflow_of(type, bucket)) {
    for (Slot slot = {bucket, 0}; slot.index < SLOTS; slot.index++) {
      u8 found = bucket->tophash[slot.index];
      if (found == top && CALL(type->key->equal, key, key_in(type, slot))) {
        return slot;
      }
      if (found == EMPTY_REST) {
        return (Slot){NULL};
      }
    }
  }
  return (Slot){NULL};
}

Slot map_empty_slot(const MapType *type, Bucket *bucket) {
  for (;; bucket = *overflow_of(type, bucket)) {
    for (u32 index = 0; index < SLOTS; index++) {
      if (bucket->tophash[index] <= EMPTY_ONE) {
        return (Slot){bucket, index};
      }
    }
    if (!*overflow_of(type, bucket)) {
      *overflow_of(type, bucket) = allocate_buckets(type->bucket, 1);
    }
  }
}

// A key that cannot be hashed panics even where there is nothing to find.
static bool has_nothing_for(const MapType *type, const Map *map, const void *key) {
  if (map && map->count > 0) {
    return false;
  }
  if (type->flags & HASH_MAY_PANIC) {
    CALL(type->hasher, key, 0);
  }
  return true;
}

Lookup go_mapaccess2(const MapType *type, const Map *map, const void *key) {
  if (!has_nothing_for(type, map, key)) {
    Slot slot = map_find(type, map, key, hash_of(type, map, key));
    if (slot.bucket) {
      return (Lookup){value_in_slot(type, slot), true};
    }
  }
  return (Lookup){zero_value, false};
}

static Slot add_entry(const MapType *type, Map *map, u32 hash) {
  if (!map->old_buckets && map->log_buckets < MAX_LOG_BUCKETS &&
      is_overloaded(map->count + 1, map->log_buckets)) {
    map_start_growth(type, map);
    map_continue_growth(type, map, hash);
  }
  Slot slot = map_empty_slot(type, chain_for(type, map, hash));
  if (type->flags & INDIRECT_KEY) {
    *(void **)key_slot(type, slot) = allocate(type->key, type->key->size);
  }
  if (type->flags & INDIRECT_VALUE) {
    *(void **)value_slot(type, slot) = allocate(type->value, type->value->size);
  }
  slot.bucket->tophash[slot.index] = tophash_of(hash);
  map->count++;
  return slot;
}

void *go_mapassign(const MapType *type, Map *map, const void *key) {
  if (!map) {
    runtime_panicstring("assignment to entry in nil map");
  }
  u32 hash = hash_of(type, map, key);
  if (!map->buckets) {
    map->buckets = allocate_buckets(type->bucket, 1 << map->log_buckets);
  }
  map_continue_growth(type, map, hash);
  Slot slot = map_find(type, map, key, hash);
  if (!slot.bucket) {
    slot = add_entry(type, map, hash);
  }
  // Also over an equal key, which may differ: -0 replaces +0.
  memcpy(key_in(type, slot), key, type->key->size);
  return value_in_slot(type, slot);
}

// Marks the empty slots after the last entry of a chain, so that lookups stop there.
static void mark_rest_empty(const MapType *type, Bucket *chain) {
  Slot rest = {chain, 0};
  for (Bucket *bucket = chain; bucket; bucket = *overflow_of(type, bucket)) {
    for (u32 index = 0; index < SLOTS; index++) {
      if (bucket->tophash[index] >= MIN_TOPHASH) {
        rest = (Slot){bucket, index + 1};
      }
    }
  }
  for (; rest.bucket; rest = (Slot){*overflow_of(type, rest.bucket), 0}) {
    memset(rest.bucket->tophash + rest.index, EMPTY_REST, SLOTS - rest.index);
  }
}

void go_mapdelete(const MapType *type, Map *map, const void *key) {
  if (has_nothing_for(type, map, key)) {
    return;
  }
  u32 hash = hash_of(type, map, key);
  map_continue_growth(type, map, hash);
  Slot slot = map_find(type, map, key, hash);
  if (slot.bucket) {
    // For the collector, and because `m[k]++` takes a new entry's value to be zero.
    memset(key_slot(type, slot), 0, type->key_slot_size);
    memset(value_slot(type, slot), 0, type->value_slot_size);
    slot.bucket->tophash[slot.index] = EMPTY_ONE;
    mark_rest_empty(type, chain_for(type, map, hash));
    map->count--;
  }
}
