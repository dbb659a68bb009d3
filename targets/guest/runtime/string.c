// Joining and comparing strings, and their conversions to and from bytes.
#include "runtime.h"

// The compiler passes a buffer of this size when the result does not escape.
enum { CONCAT_BUFFER_BYTES = 32 };

// There are at least two parts.
ENTRY(String, concatstrings, (u8 * buffer, const String *parts, int count)) {
  const String *end = parts + count;
  const String *part = parts;
  u64 length = 0;
  do {
    length += (u32)part->length;
  } while (++part != end);
  u8 *bytes = buffer && length <= CONCAT_BUFFER_BYTES ? buffer : allocate(NULL, length);
  u8 *out = bytes;
  do {
    memcpy(out, parts->bytes, parts->length);
    out += parts->length;
  } while (++parts != end);
  return (String){bytes, length};
}

ENTRY(int, cmpstring, (String left, String right)) {
  int shared = left.length < right.length ? left.length : right.length;
  int order = memcmp(left.bytes, right.bytes, shared);
  return order ? order : left.length - right.length;
}

static void *copy_of(const void *bytes, u32 length) {
  return memcpy(allocate(NULL, length), bytes, length);
}

ENTRY(String, slicebytetostring, (u8 * buffer, const u8 *bytes, int length)) {
  return (String){copy_of(bytes, length), length};
}

ENTRY(Slice, stringtoslicebyte, (u8 * buffer, String text)) {
  return (Slice){copy_of(text.bytes, text.length), text.length, text.length};
}
