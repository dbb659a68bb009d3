package org.goconform.spec.values;

import org.jspecify.annotations.Nullable;

/**
 * A Go value, which never changes. Booleans, numbers and functions are the types below. A value of
 * any other type is a handle of the runtime's own, good until the {@code Memory.release} of the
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

  /**
   * A floating-point number; a {@code float32} is rounded to single precision.
   *
   * @param spread for the judge, what else it may be; null if every implementation has this value
   */
  record Real(double value, @Nullable Spread spread) implements Value {
    public Real(double value) {
      this(value, null);
    }
  }

  /** A complex number. */
  record Complex(Real realPart, Real imaginaryPart) implements Value {
    public Complex(double real, double imaginary) {
      this(new Real(real), new Real(imaginary));
    }

    public double real() {
      return realPart.value();
    }

    public double imaginary() {
      return imaginaryPart.value();
    }
  }

  /** A function of the evaluator's. A runtime only stores it and gives it back. */
  interface Func extends Value {
    Func NIL = new Func() {};
  }
}
