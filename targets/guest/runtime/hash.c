// The hashes of map keys. Bytes go through the three steps that libgodc's book documents.
#include "runtime.h"

static u32 mix(u32 left, u32 right) {
  u64 product = (u64)left * right;
  return product ^ product >> 32;
}

static u32 mix_word(u32 hash, u32 word) {
  return mix(hash ^ word, 0x9E3779B9);
}

static u32 little_endian(const u8 *bytes, u32 length) {
  u32 word = 0;
  while (length--) {
    word = word << 8 | bytes[length];
  }
  return word;
}

ENTRY(u32, memhash, (const void *key, u32 seed, u32 size)) {
  const u8 *bytes = key;
  u32 hash = seed;
  u32 left = size;
  for (; left >= 4; left -= 4, bytes += 4) {
    // The key need not be aligned.
    hash = mix_word(hash, bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (u32)bytes[3] << 24);
  }
  if (left) {
    hash = mix(hash ^ little_endian(bytes, left), 0x85EBCA6B);
  }
  return mix(hash, size);
}

#define HASHER(name)                                  \
  u32 go_##name(const void *key, u32 seed) GO(#name); \
  CLOSURE(Hasher, name);                              \
  u32 go_##name(const void *key, u32 seed)

#define MEMORY_HASHER(bits)                 \
  HASHER(memhash##bits) {                   \
    return go_memhash(key, seed, bits / 8); \
  }

MEMORY_HASHER(8)
MEMORY_HASHER(16)
MEMORY_HASHER(128)

// The commonest keys. The compiler picks these two only for types that are aligned to a word.
HASHER(memhash32) {
  return mix(mix_word(seed, *(const Word *)key), 4);
}

HASHER(memhash64) {
  const Word *words = key;
  return mix(mix_word(mix_word(seed, words[0]), words[1]), 8);
}

HASHER(memhash0) {
  return seed;
}

static u32 hash_string_key(const void *key, u32 seed) {
  const String *text = key;
  return go_memhash(text->bytes, seed, text->length);
}

const Hasher string_key_hasher GO("strhash..f") = {hash_string_key};

// For a string inside a larger key, where the seed is the hash so far. The documented steps give 0
// for an empty string whatever the seed, which would lose the parts before it.
ENTRY(u32, strhash, (const void *key, u32 seed)) {
  return hash_string_key(key, seed) + seed;
}

// The two zeros are one key. Each NaN is a key of its own, and they must not all share a chain.
static u32 hash_float(double value, u32 seed) {
  if (value != value) {
    value = (int)board_timer();
  }
  return value == 0 ? seed : go_memhash64(&value, seed);
}

HASHER(f32hash) {
  return hash_float(*(const float *)key, seed);
}

HASHER(f64hash) {
  return hash_float(*(const double *)key, seed);
}

HASHER(c64hash) {
  return go_f32hash((const float *)key + 1, go_f32hash(key, seed));
}

HASHER(c128hash) {
  return go_f64hash((const double *)key + 1, go_f64hash(key, seed));
}

static u32 hash_value(const Type *type, const u8 *value, u32 seed);

HASHER(nilinterhash) {
  const Any *any = key;
  if (!any->type) {
    return seed;
  }
  if (!any->type->equal) {
    runtime_panicstring("hash of unhashable type");
  }
  return hash_value(any->type, value_in(any), seed);
}

HASHER(interhash) {
  Any any = as_any(*(const Interface *)key);
  return go_nilinterhash(&any, seed);
}

static u32 hash_elements(const ArrayType *array, const u8 *value, u32 seed) {
  for (u32 i = 0; i < array->length; i++) {
    seed = hash_value(array->element, value + i * array->element->size, seed);
  }
  return seed;
}

static u32 hash_fields(const StructType *record, const u8 *value, u32 seed) {
  for (const Field *field = record->fields; field < record->fields + record->count; field++) {
    if (!field->name || !go_strequal(field->name, TEXT("_"))) {
      seed = hash_value(field->type, value + field_offset(field), seed);
    }
  }
  return seed;
}

// The value in an interface. Only map types have a hasher, so this goes by the type's structure.
static u32 hash_value(const Type *type, const u8 *value, u32 seed) {
  switch (type->kind & KIND_MASK) {
    case KIND_FLOAT32:
      return go_f32hash(value, seed);
    case KIND_FLOAT64:
      return go_f64hash(value, seed);
    case KIND_COMPLEX64:
      return go_c64hash(value, seed);
    case KIND_COMPLEX128:
      return go_c128hash(value, seed);
    case KIND_STRING:
      return go_strhash(value, seed);
    case KIND_INTERFACE:
      return ((const InterfaceType *)type)->count ? go_interhash(value, seed)
                                                  : go_nilinterhash(value, seed);
    case KIND_ARRAY:
      return hash_elements((const ArrayType *)type, value, seed);
    case KIND_STRUCT:
      return hash_fields((const StructType *)type, value, seed);
    default:
      return go_memhash(value, seed, type->size);
  }
}
