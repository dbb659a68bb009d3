package org.goconform.spec.runtime;

/**
 * A Go value, which never changes. Booleans, numbers and functions are the types below. A value of
 * any other type is a handle of the runtime's own, good until the {@link Memory#release} of the
 * mark it was made under.
 */
public interface Value {
  /**
   * An integer, sign-extended or zero-extended according to its type. Its order is not Go's: it
   * lets a hash table search a tree where many have one hash.
   */
  record Int(long value) implements Value, Comparable<Int> {
    @Override
    public int compareTo(Int other) {
      return Long.compare(value, other.value);
    }
  }

  /** A boolean. */
  enum Bool implements Value {
    FALSE,
    TRUE;

    public static Bool of(boolean value) {
      return value ? TRUE : FALSE;
    }
  }

  /** A floating-point number; a {@code float32} is rounded to single precision. */
  record Real(double value) implements Value {}

  /** A complex number. */
  record Complex(double real, double imaginary) implements Value {}

  /** A function of the evaluator's. A runtime only stores it and gives it back. */
  interface Func extends Value {
    Func NIL = new Func() {};
  }
}
