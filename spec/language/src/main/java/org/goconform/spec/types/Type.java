package org.goconform.spec.types;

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
}
