package org.goconform.reference.runtime;

/**
 * The hash that libgodc's book describes: mix each whole word, then what is left, then the length.
 */
final class WyHash {
  private static final int WORD_PRIME = 0x9E3779B9;
  private static final int TAIL_PRIME = 0x85EBCA6B;

  private WyHash() {}

  static int of(String bytes, int offset, int length, int seed) {
    int hash = seed;
    for (int at = 0; at < length; at += Integer.BYTES) {
      int count = Math.min(Integer.BYTES, length - at);
      int word = 0;
      for (int i = 0; i < count; i++) {
        word |= bytes.charAt(offset + at + i) << (Byte.SIZE * i);
      }
      hash = step(hash, word, count);
    }
    return mix(hash, length);
  }

  /** The hash of the low {@code length} bytes of a number, in little-endian order. */
  static int of(long bytes, int length, int seed) {
    int hash = seed;
    for (int at = 0; at < length; at += Integer.BYTES) {
      int count = Math.min(Integer.BYTES, length - at);
      hash =
          step(hash, (int) (bytes >>> (Byte.SIZE * at) & ((1L << (Byte.SIZE * count)) - 1)), count);
    }
    return mix(hash, length);
  }

  private static int step(int hash, int word, int count) {
    return mix(hash ^ word, count == Integer.BYTES ? WORD_PRIME : TAIL_PRIME);
  }

  private static int mix(int a, int b) {
    long product = Integer.toUnsignedLong(a) * Integer.toUnsignedLong(b);
    return (int) product ^ (int) (product >>> Integer.SIZE);
  }
}
