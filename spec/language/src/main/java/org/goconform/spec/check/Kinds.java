package org.goconform.spec.check;

import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** The classes of types that Go's operators are defined on. */
final class Kinds {
  private Kinds() {}

  static boolean isBoolean(Type type) {
    return type.underlying() == Basic.BOOL;
  }

  static boolean isString(Type type) {
    return type.underlying() == Basic.STRING;
  }

  static boolean isInteger(Type type) {
    return type.underlying() instanceof Basic basic && basic.isInteger();
  }

  static boolean isComplex(Type type) {
    return type.underlying() instanceof Basic basic && basic.isComplex();
  }

  static boolean isNumeric(Type type) {
    return type.underlying() instanceof Basic && !isBoolean(type) && !isString(type);
  }

  static boolean isOrdered(Type type) {
    return isString(type) || (isNumeric(type) && !isComplex(type));
  }

  static boolean isInterface(Type type) {
    return type.underlying() instanceof InterfaceType;
  }

  static boolean hasNil(Type type) {
    Type t = type.underlying();
    return !(t instanceof Basic || t instanceof ArrayType || t instanceof StructType);
  }

  static boolean isSliceOf(Type type, Basic element) {
    return type.underlying() instanceof SliceType slice && slice.element().underlying() == element;
  }

  /** The array that a value of the type is, or points to. */
  static @Nullable ArrayType array(Type type) {
    Type t = type.underlying() instanceof PointerType pointer ? pointer.base() : type;
    return t.underlying() instanceof ArrayType array ? array : null;
  }

  /** Whether a value of type {@code from} may be assigned to a variable of type {@code to}. */
  static boolean assignable(Type from, Type to) {
    if (from == to || from.equals(to)) {
      return true;
    }
    if (isInterface(to)) {
      return to.underlying() == InterfaceType.ANY || from.underlying() == InterfaceType.ERROR;
    }
    return !(isNamed(from) && isNamed(to)) && from.underlying().equals(to.underlying());
  }

  private static boolean isNamed(Type type) {
    return type instanceof Named || type instanceof Basic;
  }
}
