package org.goconform.spec.symbols;

import java.util.Locale;

/** The built-in functions, {@code nil} and {@code iota}. */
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
  STRING_DATA;

  /** As Go spells it. */
  @Override
  public String toString() {
    String lower = name().toLowerCase(Locale.ROOT);
    return compareTo(SIZEOF) < 0 ? lower : name().charAt(0) + lower.substring(1).replace("_d", "D");
  }
}
