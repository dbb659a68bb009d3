// Incremental growth. Old buckets keep their keys, since an iterator may still be walking them.
#include "map.h"

void map_start_growth(const MapType *type, Map *map) {
  Bucket *doubled = allocate_buckets(type->bucket, 2 << map->log_buckets);
  map->old_buckets = map->buckets;
  map->buckets = doubled;
  map->log_buckets++;
  map->evacuated = 0;
}

bool map_moves_up(const MapType *type, const Map *map, Slot slot, u32 log_buckets) {
  const void *key = key_in(type, slot);
  if (!equals_itself(type, key)) {
    // Any half will do, if an iterator gets the same answer before and after the move. The markers
    // keep this bit.
    return slot.bucket->tophash[slot.index] & 1;
  }
  return hash_of(type, map, key) >> (log_buckets - 1) & 1;
}

static u32 old_count(const Map *map) {
  return (1 << map->log_buckets) / 2;
}

static void evacuate(const MapType *type, Map *map, u32 index) {
  Bucket *old = bucket_at(type, map->old_buckets, index);
  if (is_evacuated(old)) {
    return;
  }
  Bucket *tails[] = {bucket_at(type, map->buckets, index),
                     bucket_at(type, map->buckets, index + old_count(map))};
  for (; old; old = *overflow_of(type, old)) {
    for (Slot from = {old, 0}; from.index < SLOTS; from.index++) {
      u8 *top = &old->tophash[from.index];
      if (*top < MIN_TOPHASH) {
        *top = EVACUATED_EMPTY;
        continue;
      }
      bool up = map_moves_up(type, map, from, map->log_buckets);
      Slot to = map_empty_slot(type, tails[up]);
      tails[up] = to.bucket;
      memcpy(key_slot(type, to), key_slot(type, from), type->key_slot_size);
      memcpy(value_slot(type, to), value_slot(type, from), type->value_slot_size);
      to.bucket->tophash[to.index] = *top;
      *top = up ? EVACUATED_HIGH : EVACUATED_LOW;
    }
  }
}

void map_continue_growth(const MapType *type, Map *map, u32 hash) {
  if (!map->old_buckets) {
    return;
  }
  evacuate(type, map, map->evacuated);
  evacuate(type, map, hash & (old_count(map) - 1));
  while (is_evacuated(bucket_at(type, map->old_buckets, map->evacuated))) {
    if (++map->evacuated == old_count(map)) {
      map->old_buckets = NULL;
      return;
    }
  }
}
