// The other forms in which the compiler asks for a lookup, an assignment or a deletion.
#include "map.h"

ENTRY(const void *, mapaccess1, (const MapType *type, const Map *map, const void *key)) {
  return go_mapaccess2(type, map, key).value;
}

ENTRY(Lookup, mapaccess2__fat,
      (const MapType *type, const Map *map, const void *key, const void *zero)) {
  Lookup lookup = go_mapaccess2(type, map, key);
  return lookup.present ? lookup : (Lookup){zero, false};
}

ENTRY(const void *, mapaccess1__fat,
      (const MapType *type, const Map *map, const void *key, const void *zero)) {
  return go_mapaccess2__fat(type, map, key, zero).value;
}

#define WITH_KEY_BY_VALUE(Key, form)                                                        \
  ENTRY(const void *, mapaccess1__##form, (const MapType *type, const Map *map, Key key)) { \
    return go_mapaccess2(type, map, &key).value;                                            \
  }                                                                                         \
  ENTRY(Lookup, mapaccess2__##form, (const MapType *type, const Map *map, Key key)) {       \
    return go_mapaccess2(type, map, &key);                                                  \
  }                                                                                         \
  ENTRY(void *, mapassign__##form, (const MapType *type, Map *map, Key key)) {              \
    return go_mapassign(type, map, &key);                                                   \
  }                                                                                         \
  ENTRY(void, mapdelete__##form, (const MapType *type, Map *map, Key key)) {                \
    go_mapdelete(type, map, &key);                                                          \
  }

WITH_KEY_BY_VALUE(u32, fast32)
WITH_KEY_BY_VALUE(u64, fast64)
WITH_KEY_BY_VALUE(String, faststr)

ALIAS(mapassign__fast32ptr, mapassign__fast32);
ALIAS(mapassign__fast64ptr, mapassign__fast64);
