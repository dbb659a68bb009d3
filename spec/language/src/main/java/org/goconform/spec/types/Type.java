package org.goconform.spec.types;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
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
        ChanType,
        UnsafePointer,
        TypeParameter,
        Named {
  /** The underlying type, which is never a {@link Named}. */
  default Type underlying() {
    return this;
  }

  /**
   * The underlying type that all the types of a type parameter share. One that has none gives
   * itself, and any other type its underlying type.
   */
  default Type core() {
    return underlying();
  }

  /** Whether the type passes the test, or for a type parameter each type that it lists. */
  default boolean all(Predicate<Type> test) {
    return test.test(this);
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

  default boolean isArray() {
    return underlying() instanceof ArrayType;
  }

  default boolean isSlice() {
    return underlying() instanceof SliceType;
  }

  default boolean isMap() {
    return underlying() instanceof MapType;
  }

  default boolean isChannel() {
    return underlying() instanceof ChanType;
  }

  default boolean isPointer() {
    return underlying() instanceof PointerType;
  }

  default boolean isFunction() {
    return underlying() instanceof FuncType;
  }

  /** Whether its values take up no memory, which is the same on every word size. */
  default boolean isZeroSize() {
    Type type = underlying();
    if (type instanceof ArrayType array) {
      return array.length() == 0 || array.element().isZeroSize();
    }
    return type instanceof StructType && parts().stream().allMatch(Type::isZeroSize);
  }

  /** The element type of an array, slice, map or channel. */
  default Type element() {
    if (!isArray() && !isSlice() && !isMap() && !isChannel()) {
      throw new IllegalStateException(this + " has no elements");
    }
    return underlying().element();
  }

  /** The types that are one field, index or indirection away. */
  default List<Type> parts() {
    Type type = underlying();
    if (type instanceof StructType struct) {
      List<Type> fields = new ArrayList<>();
      struct.fields().forEach(field -> fields.add(field.type()));
      return fields;
    }
    if (type instanceof PointerType pointer) {
      return List.of(pointer.base());
    }
    return isArray() || isSlice() || isMap() ? List.of(element()) : List.of();
  }

  /**
   * Whether the type is as wanted, or a part or map key at most so many steps inside it. The limit
   * is there because a type may be recursive.
   */
  default boolean reaches(Predicate<Type> wanted, int steps) {
    if (wanted.test(this)) {
      return true;
    }
    Type type = underlying();
    if (steps == 0 || type instanceof Basic) {
      return false;
    }
    if (type instanceof StructType struct) {
      for (StructType.Field field : struct.fields()) {
        if (field.type().reaches(wanted, steps - 1)) {
          return true;
        }
      }
      return false;
    }
    if (type instanceof PointerType pointer) {
      return pointer.base().reaches(wanted, steps - 1);
    }
    if (type instanceof MapType map && map.key().reaches(wanted, steps - 1)) {
      return true;
    }
    return (isArray() || isSlice() || isMap() || isChannel())
        && type.element().reaches(wanted, steps - 1);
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

  /** The types of what a {@code range} over the type yields; none if there is no such range. */
  default List<Type> iterationTypes() {
    ArrayType array = array();
    if (array != null) {
      return List.of(Basic.INT, array.element());
    }
    if (underlying() instanceof SliceType slice) {
      return List.of(Basic.INT, slice.element());
    }
    if (underlying() instanceof MapType map) {
      return List.of(map.key(), map.element());
    }
    if (isString()) {
      return List.of(Basic.INT, Basic.INT32);
    }
    if (underlying() instanceof ChanType channel) {
      return List.of(channel.element());
    }
    if (underlying() instanceof FuncType iterator
        && iterator.parameters().size() == 1
        && iterator.parameters().get(0).underlying() instanceof FuncType body) {
      return body.parameters();
    }
    return isInteger() ? List.of(this) : List.of();
  }

  /** Whether a value of the type may be assigned to a variable of type {@code to}. */
  default boolean isAssignableTo(Type to) {
    if (this == to || equals(to)) {
      return true;
    }
    if (to.underlying() instanceof InterfaceType iface) {
      return Selection.missing(this, iface) == null;
    }
    if (isNamed() && to.isNamed()) {
      return false;
    }
    if (this instanceof TypeParameter || to instanceof TypeParameter) {
      return all(from -> to.all(from::isAssignableTo));
    }
    return underlying().equals(to.underlying())
        || (underlying() instanceof ChanType from
            && from.direction() == ChanType.Direction.BOTH
            && to.isChannel()
            && from.element().equals(to.element()));
  }

  private boolean isNamed() {
    return this instanceof Named
        || this instanceof Basic
        || this instanceof TypeParameter
        || this instanceof UnsafePointer;
  }
}
