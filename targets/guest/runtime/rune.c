// UTF-8: range over a string, and conversions between strings and runes.
#include "runtime.h"

enum {
  REPLACEMENT = 0xFFFD,
  FIRST_SURROGATE = 0xD800,
  LAST_SURROGATE = 0xDFFF,
  LAST_RUNE = 0x10FFFF,
  CONTINUATION = 0x80,
  PAYLOAD_BITS = 6,
  PAYLOAD_MASK = 0x3F,
};

typedef struct {
  u32 rune;
  int next;
} Decoded;

static bool is_valid(u32 rune) {
  return rune <= LAST_RUNE && (rune < FIRST_SURROGATE || rune > LAST_SURROGATE);
}

static u32 or_replacement(u32 rune) {
  return is_valid(rune) ? rune : REPLACEMENT;
}

static int width_of(u32 rune) {
  return rune < 0x80 ? 1 : rune < 0x800 ? 2 : rune < 0x10000 ? 3 : 4;
}

// The high bits of the first of several bytes: a one for each byte.
static u8 lead_bits(int width) {
  return 0xFF00 >> width;
}

// Writes a valid rune, and gives its width.
static int encode(u8 *out, u32 rune) {
  int width = width_of(rune);
  for (int i = width - 1; i > 0; i--) {
    out[i] = CONTINUATION | (rune & PAYLOAD_MASK);
    rune >>= PAYLOAD_BITS;
  }
  out[0] = width == 1 ? rune : lead_bits(width) | rune;
  return width;
}

ENTRY(Decoded, decoderune, (String text, int at)) {
  u32 first = text.bytes[at];
  if (first < CONTINUATION) {
    return (Decoded){first, at + 1};
  }
  const Decoded invalid = {REPLACEMENT, at + 1};
  int width = first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
  if (width > text.length - at) {
    return invalid;
  }
  // A byte that cannot lead leaves high bits here, which fail the last test.
  u32 rune = first ^ lead_bits(width);
  for (int i = 1; i < width; i++) {
    u32 payload = text.bytes[at + i] ^ CONTINUATION;
    if (payload > PAYLOAD_MASK) {
      return invalid;
    }
    rune = rune << PAYLOAD_BITS | payload;
  }
  return is_valid(rune) && width_of(rune) == width ? (Decoded){rune, at + width} : invalid;
}

ENTRY(String, slicerunetostring, (u8 * buffer, Slice slice)) {
  const u32 *runes = slice.array;
  int length = 0;
  for (int i = 0; i < slice.length; i++) {
    length += width_of(or_replacement(runes[i]));
  }
  u8 *bytes = allocate(NULL, length);
  for (int i = 0, at = 0; i < slice.length; i++) {
    at += encode(bytes + at, or_replacement(runes[i]));
  }
  return (String){bytes, length};
}

ENTRY(String, intstring, (u8 * buffer, i64 value)) {
  u32 rune = value == (u32)value ? value : REPLACEMENT;
  return go_slicerunetostring(NULL, (Slice){&rune, 1});
}

ENTRY(Slice, stringtoslicerune, (u32 * buffer, String text)) {
  u32 count = 0;
  for (int at = 0; at < text.length; at = go_decoderune(text, at).next) {
    count++;
  }
  u32 *runes = allocate(NULL, count * sizeof(u32));
  for (u32 i = 0, at = 0; i < count; i++) {
    Decoded decoded = go_decoderune(text, at);
    runes[i] = decoded.rune;
    at = decoded.next;
  }
  return (Slice){runes, count, count};
}
