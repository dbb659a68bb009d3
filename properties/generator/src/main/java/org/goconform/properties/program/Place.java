package org.goconform.properties.program;

import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * A variable, or a part of one that is reached by fields, indexes and pointers.
 *
 * @param parent the place that this is a part of
 */
record Place(String text, Type type, Access access, Belief belief, @Nullable Place parent) {
  /** What a program may do with a place; each allows what those before it do. */
  enum Access {
    READ,
    ASSIGN,
    ADDRESS
  }

  boolean allows(Access wanted) {
    return access.compareTo(wanted) >= 0;
  }

  /** The text that an index or a selector can follow. */
  String operand() {
    return text.startsWith("*") ? "(" + text + ")" : text;
  }

  Term term() {
    return Term.primary(text, type, belief);
  }

  /** The type of an element, for an array, slice or map. */
  Type element() {
    return Types.parts(type).get(0);
  }

  /** The length of an array, or the believed one of a slice or string. */
  int length() {
    return type.underlying() instanceof ArrayType array ? (int) array.length() : belief.length();
  }

  @Override
  public String toString() {
    return text;
  }
}
