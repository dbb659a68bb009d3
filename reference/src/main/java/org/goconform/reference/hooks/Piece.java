package org.goconform.reference.hooks;

import org.goconform.reference.values.Doubt;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of output.
 *
 * @param text what goconform prints for it
 * @param value the float, complex number or {@link Doubt} that it shows, if any
 */
public record Piece(String text, Form form, @Nullable Value value) {
  /** What another implementation may print in its place. */
  public enum Form {
    EXACT,
    INTEGER,
    BOOLEAN,
    /** A {@code float32} or a {@code complex64}, in any notation. */
    SINGLE,
    DOUBLE,
    /** Any text of its {@link Numeral}. */
    NUMERAL,
    /** A hexadecimal number other than zero, after {@code 0x}. */
    ADDRESS,
    /** Any text within a line, as for an address or the message of a run-time panic. */
    WORDS,
    /** Any number of whole lines. */
    LINES,
    ANYTHING
  }

  public static Piece exact(String text) {
    return new Piece(text, Form.EXACT, null);
  }
}
