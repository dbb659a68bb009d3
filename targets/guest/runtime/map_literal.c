// A composite literal. Only whole programs have one, so the driver's image leaves this file out.
#include "map.h"

Map *go_makemap(const MapType *type, int hint, Map *header) GO("makemap");

Map *__go_construct_map(const MapType *type, u32 count, u32 entry_size, u32 value_offset,
                        const u8 *entries) {
  Map *map = go_makemap(type, count, NULL);
  for (; count > 0; count--, entries += entry_size) {
    memcpy(go_mapassign(type, map, entries), entries + value_offset, type->value->size);
  }
  return map;
}
