package org.goconform.reference.values;

import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** The values that the evaluator and the Java runtime both make. */
public final class Values {
  private static final int LOWEST_SHARED = -128;
  private static final Value.Int[] SHARED = new Value.Int[1280];
  private static final Value REAL_ZERO = new Value.Real(0);
  private static final Value COMPLEX_ZERO = new Value.Complex(0, 0);

  static {
    for (int i = 0; i < SHARED.length; i++) {
      SHARED[i] = new Value.Int((long) i + LOWEST_SHARED);
    }
  }

  private Values() {}

  public static Value of(long integer) {
    long index = integer - LOWEST_SHARED;
    return index >= 0 && index < SHARED.length ? SHARED[(int) index] : new Value.Int(integer);
  }

  /** The zero of a boolean, numeric or function type; null for any other. */
  public static @Nullable Value scalarZero(Type type) {
    Type underlying = type.underlying();
    if (underlying instanceof Basic basic) {
      return switch (basic) {
        case STRING -> null;
        case BOOL -> Value.Bool.FALSE;
        case FLOAT32, FLOAT64 -> REAL_ZERO;
        case COMPLEX64, COMPLEX128 -> COMPLEX_ZERO;
        case INT, INT8, INT16, INT32, INT64, UINT, UINT8, UINT16, UINT32, UINT64, UINTPTR -> of(0);
      };
    }
    return underlying instanceof FuncType ? Value.Func.NIL : null;
  }

  /** Go's {@code ==} on booleans and numbers. */
  public static boolean scalarsEqual(Value left, Value right) {
    if (left instanceof Value.Real a && right instanceof Value.Real b) {
      return a.value() == b.value();
    }
    if (left instanceof Value.Complex a && right instanceof Value.Complex b) {
      return a.real() == b.real() && a.imaginary() == b.imaginary();
    }
    return left instanceof Value.Int a ? a.value() == ((Value.Int) right).value() : left == right;
  }

  /** The panic of an indirection through nil. */
  public static RuntimePanic nilDereference() {
    return new RuntimePanic("runtime error: invalid memory address or nil pointer dereference");
  }
}
