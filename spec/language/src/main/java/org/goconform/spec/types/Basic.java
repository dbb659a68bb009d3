package org.goconform.spec.types;

import java.util.Locale;

/** The predeclared boolean, numeric and string types. {@code byte} and {@code rune} are aliases. */
public enum Basic implements Type {
  BOOL,
  INT,
  INT8,
  INT16,
  INT32,
  INT64,
  UINT,
  UINT8,
  UINT16,
  UINT32,
  UINT64,
  UINTPTR,
  FLOAT32,
  FLOAT64,
  COMPLEX64,
  COMPLEX128,
  STRING;

  private final String spelling = name().toLowerCase(Locale.ROOT);

  @Override
  public boolean isSigned() {
    return compareTo(INT) >= 0 && compareTo(INT64) <= 0;
  }

  @Override
  public boolean isInteger() {
    return compareTo(INT) >= 0 && compareTo(UINTPTR) <= 0;
  }

  @Override
  public boolean isFloat() {
    return this == FLOAT32 || this == FLOAT64;
  }

  @Override
  public boolean isComplex() {
    return this == COMPLEX64 || this == COMPLEX128;
  }

  /** Whether it is an integer type as wide as the machine's word. */
  public boolean isWordSized() {
    return this == INT || this == UINT || this == UINTPTR;
  }

  /** The size in bytes. */
  public int size(WordSize word) {
    return switch (this) {
      case BOOL, INT8, UINT8 -> 1;
      case INT16, UINT16 -> 2;
      case INT32, UINT32, FLOAT32 -> 4;
      case INT64, UINT64, FLOAT64, COMPLEX64 -> 8;
      case COMPLEX128 -> 16;
      case INT, UINT, UINTPTR -> word.bytes();
      case STRING -> 2 * word.bytes();
    };
  }

  @Override
  public String toString() {
    return spelling;
  }
}
