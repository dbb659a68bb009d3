package org.goconform.properties.generators;

/** What the bytes of a {@link Text} can be. */
public enum Content {
  /** Mostly letters, often about as many as fit a 32-byte buffer; else any bytes or UTF-8. */
  ANYTHING,
  /** Lower-case letters. */
  LETTERS,
  /** Bytes of any value, among them many that C or a signed comparison gets wrong. */
  BINARY,
  /** Valid code points of every encoded length. A size counts code points. */
  UTF8,
  /** Valid text with at least one sequence in it that is not UTF-8. It takes no size. */
  MALFORMED
}
