// Making and clearing maps.
#include "map.h"

static const Type header_type = {
    .size = sizeof(Map),
    .pointer_bytes = offsetof(Map, evacuated),
    .pointer_mask = (const u8[]){1 << offsetof(Map, buckets) / sizeof(Word) |
                                 1 << offsetof(Map, old_buckets) / sizeof(Word)},
};

u32 map_random(void) {
  // Readings of the timer are close together, so every bit of one has to reach all the others.
  static u32 state;
  u32 bits = state + board_timer();
  for (int round = 0; round < 3; round++) {
    bits = (bits ^ bits >> 15) * 0x9E3779B9;
  }
  return state = bits ^ bits >> 15;
}

ENTRY(Map *, makemap__small, (void)) {
  Map *map = allocate(&header_type, sizeof(Map));
  map->seed = map_random();
  return map;
}

// A hint is only a hint: one that is negative, or asks for more than is allowed, counts as none.
static u32 log_buckets_for(const MapType *type, i64 hint) {
  if (hint != (u32)hint || is_overloaded(hint, MAX_LOG_BUCKETS)) {
    return 0;
  }
  u32 log_buckets = 0;
  while (is_overloaded(hint, log_buckets)) {
    log_buckets++;
  }
  return type->bucket_size << log_buckets > ALLOCATION_LIMIT ? 0 : log_buckets;
}

// gccgo never passes a header of its own as the last argument.
ENTRY(Map *, makemap64, (const MapType *type, i64 hint, Map *header)) {
  Map *map = go_makemap__small();
  map->log_buckets = log_buckets_for(type, hint);
  if (map->log_buckets > 0) {
    map->buckets = allocate_buckets(type->bucket, 1 << map->log_buckets);
  }
  return map;
}

ENTRY(Map *, makemap, (const MapType *type, int hint, Map *header)) {
  return go_makemap64(type, hint, header);
}

ENTRY(void, mapclear, (const MapType *type, Map *map)) {
  if (map) {
    *map = (Map){.log_buckets = map->log_buckets, .seed = map->seed, .clears = map->clears + 1};
  }
}
