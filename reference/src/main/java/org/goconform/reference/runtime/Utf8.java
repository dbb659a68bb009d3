package org.goconform.reference.runtime;

import java.nio.charset.StandardCharsets;

/** UTF-8 as Go reads it, where each byte that starts no valid sequence is one U+FFFD. */
final class Utf8 {
  static final int REPLACEMENT = 0xFFFD;

  private static final int[] LEAST = {0, 0, 0x80, 0x800, 0x10000};

  private Utf8() {}

  /** A code point and the bytes that it took. */
  record Rune(int value, int width) {
    static final Rune INVALID = new Rune(REPLACEMENT, 1);
  }

  static Rune decode(String bytes, int at, int end) {
    int first = bytes.charAt(at);
    int width = Integer.numberOfLeadingZeros(~(first << 24));
    if (width == 0) {
      return new Rune(first, 1);
    }
    if (width == 1 || width > 4 || at + width > end) {
      return Rune.INVALID;
    }
    int value = first & (0x7F >> width);
    for (int i = 1; i < width; i++) {
      int next = bytes.charAt(at + i);
      if ((next & 0xC0) != 0x80) {
        return Rune.INVALID;
      }
      value = value << 6 | (next & 0x3F);
    }
    return value >= LEAST[width] && isValid(value) ? new Rune(value, width) : Rune.INVALID;
  }

  static String encode(long rune) {
    byte[] bytes =
        Character.toString(isValid(rune) ? (int) rune : REPLACEMENT)
            .getBytes(StandardCharsets.UTF_8);
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }

  private static boolean isValid(long rune) {
    return rune >= 0
        && rune <= Character.MAX_CODE_POINT
        && (rune < Character.MIN_SURROGATE || rune > Character.MAX_SURROGATE);
  }
}
