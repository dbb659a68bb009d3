package org.goconform.spec.runtime;

import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** Variables, pointers, interfaces and equality. */
public interface Memory {
  /** Opens a region for temporaries. Regions nest. */
  int mark();

  /** Drops every value and temporary place made since the mark, so that none is a root. */
  void release(int mark);

  /** A new zeroed variable, which is a root until it is freed. Its address is never taken. */
  Place declare(Type type);

  void free(Place variable);

  /** A zeroed variable that lasts as long as a value does. Its address is never taken. */
  Place temporary(Type type);

  Value zero(Type type);

  /** {@code new(type)}. */
  Value allocate(Type type);

  /** {@code *pointer}; panics on nil. */
  Place deref(Type base, Value pointer);

  /** Whether a pointer, slice, map, channel or interface is nil. */
  boolean isNil(Type type, Value value);

  /**
   * {@code left == right} for strings, pointers, channels, arrays, structs and interfaces, which
   * may panic.
   */
  boolean equal(Type type, Value left, Value right);

  /** Puts a value of a type that is not an interface in an empty interface. */
  Value box(Type type, Value value);

  /** The type in an interface of any type, or null for a nil one. */
  @Nullable Type dynamicType(Value iface);

  /** The value in an interface whose dynamic type is {@code type}. */
  Value unbox(Type type, Value iface);
}
