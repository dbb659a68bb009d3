package org.goconform.guest.driver;

import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.ChanType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.UnsafePointer;

/** The kinds of type that differ in storage, equality or hashing, with gccgo's numbers. */
enum Kind {
  INT8(3),
  INT16(4),
  INT32(5),
  INT64(6),
  FLOAT32(13),
  FLOAT64(14),
  COMPLEX64(15),
  COMPLEX128(16),
  ARRAY(17),
  FUNC(19),
  INTERFACE(20),
  /** An interface with methods, whose first word is a table. */
  TABLED(20),
  MAP(21),
  POINTER(22),
  SLICE(23),
  STRING(24),
  STRUCT(25);

  private final int number;

  Kind(int number) {
    this.number = number;
  }

  int number() {
    return number;
  }

  static Kind ofNumber(int number) {
    for (Kind kind : values()) {
      if (kind.number == number) {
        return kind;
      }
    }
    throw new IllegalArgumentException("the menu has a type of kind " + number);
  }

  static Kind of(Type type) {
    Type t = type instanceof Named ? type.underlying() : type;
    if (t instanceof Basic basic) {
      return switch (basic) {
        case BOOL, INT8, UINT8 -> INT8;
        case INT16, UINT16 -> INT16;
        case INT, UINT, UINTPTR, INT32, UINT32 -> INT32;
        case INT64, UINT64 -> INT64;
        case FLOAT32 -> FLOAT32;
        case FLOAT64 -> FLOAT64;
        case COMPLEX64 -> COMPLEX64;
        case COMPLEX128 -> COMPLEX128;
        case STRING -> STRING;
      };
    }
    if (t instanceof SliceType) {
      return SLICE;
    }
    if (t instanceof MapType) {
      return MAP;
    }
    if (t instanceof PointerType || t instanceof ChanType || t == UnsafePointer.TYPE) {
      return POINTER;
    }
    if (t instanceof ArrayType) {
      return ARRAY;
    }
    if (t instanceof InterfaceType iface) {
      return iface.methods().isEmpty() ? INTERFACE : TABLED;
    }
    return t instanceof StructType ? STRUCT : FUNC;
  }

  boolean isInteger() {
    return number <= INT64.number;
  }

  boolean isFloating() {
    return number >= FLOAT32.number && number <= COMPLEX128.number;
  }

  /** Whether the evaluator holds values of this kind itself. */
  boolean isScalar() {
    return number <= COMPLEX128.number || this == FUNC;
  }

  boolean isAggregate() {
    return this == ARRAY || this == STRUCT;
  }
}
