package org.goconform.spec.types;

import org.jspecify.annotations.Nullable;

/** A Go type. Two types are identical in Go's sense exactly when they are {@code equals}. */
public sealed interface Type
    permits Basic,
        ArrayType,
        SliceType,
        MapType,
        PointerType,
        StructType,
        FuncType,
        InterfaceType,
        Named {
  /** The underlying type, which is never a {@link Named}. */
  default Type underlying() {
    return this;
  }

  /** Whether {@code ==} is defined on the type. */
  default boolean comparable() {
    return true;
  }

  default boolean isBoolean() {
    return underlying() == Basic.BOOL;
  }

  default boolean isString() {
    return underlying() == Basic.STRING;
  }

  default boolean isInteger() {
    return underlying() instanceof Basic basic && basic.isInteger();
  }

  default boolean isSigned() {
    return underlying() instanceof Basic basic && basic.isSigned();
  }

  default boolean isFloat() {
    return underlying() instanceof Basic basic && basic.isFloat();
  }

  default boolean isComplex() {
    return underlying() instanceof Basic basic && basic.isComplex();
  }

  default boolean isNumeric() {
    return underlying() instanceof Basic basic && basic != Basic.BOOL && basic != Basic.STRING;
  }

  /** Whether {@code <} is defined on the type. */
  default boolean isOrdered() {
    return isString() || (isNumeric() && !isComplex());
  }

  default boolean isInterface() {
    return underlying() instanceof InterfaceType;
  }

  /** Whether {@code nil} is a value of the type. */
  default boolean hasNil() {
    Type type = underlying();
    return !(type instanceof Basic || type instanceof ArrayType || type instanceof StructType);
  }

  default boolean isSliceOf(Basic element) {
    return underlying() instanceof SliceType slice && slice.element().underlying() == element;
  }

  /** The array that a value of the type is, or points to. */
  default @Nullable ArrayType array() {
    Type type = underlying() instanceof PointerType pointer ? pointer.base() : this;
    return type.underlying() instanceof ArrayType array ? array : null;
  }

  /** Whether a value of the type may be assigned to a variable of type {@code to}. */
  default boolean isAssignableTo(Type to) {
    if (this == to || equals(to)) {
      return true;
    }
    if (to.isInterface()) {
      return to.underlying() == InterfaceType.ANY || underlying() == InterfaceType.ERROR;
    }
    return !(isNamed() && to.isNamed()) && underlying().equals(to.underlying());
  }

  private boolean isNamed() {
    return this instanceof Named || this instanceof Basic;
  }
}
