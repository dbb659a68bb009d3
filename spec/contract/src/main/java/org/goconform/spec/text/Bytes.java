package org.goconform.spec.text;

import java.nio.charset.StandardCharsets;

/** Bytes that are held as a string with one {@code char} for each, as a program's output is. */
public final class Bytes {
  private Bytes() {}

  /** The text that they spell in UTF-8. */
  public static String decode(String bytes) {
    return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
  }
}
