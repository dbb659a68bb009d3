package org.goconform.spec.symbols;

import java.util.Locale;

/** The built-in functions, {@code nil}, {@code iota}, and the method of {@code error}. */
public enum Predeclared implements Symbol {
  NIL,
  IOTA,
  APPEND,
  CAP,
  CLEAR,
  CLOSE,
  COMPLEX,
  COPY,
  DELETE,
  IMAG,
  LEN,
  MAKE,
  MAX,
  MIN,
  NEW,
  PANIC,
  PRINT,
  PRINTLN,
  REAL,
  RECOVER,
  /** Those of package unsafe. */
  SIZEOF,
  ALIGNOF,
  OFFSETOF,
  ADD,
  SLICE,
  SLICE_DATA,
  STRING,
  STRING_DATA,
  /** The name in {@code err.Error}. */
  ERROR_METHOD;

  /** As Go spells it. */
  @Override
  public String toString() {
    return this == ERROR_METHOD ? "Error" : name().toLowerCase(Locale.ROOT);
  }
}
