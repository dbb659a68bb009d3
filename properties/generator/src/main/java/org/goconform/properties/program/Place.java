package org.goconform.properties.program;

import static org.goconform.spec.syntax.Build.address;

import org.goconform.spec.syntax.Expression;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * A variable, or a part of one that is reached by fields, indexes and pointers.
 *
 * @param parent the place that this is a part of
 */
record Place(Expression syntax, Type type, Access access, Belief belief, @Nullable Place parent) {
  /** What a program may do with a place; each allows what those before it do. */
  enum Access {
    READ,
    ASSIGN,
    ADDRESS
  }

  boolean allows(Access wanted) {
    return access.compareTo(wanted) >= 0;
  }

  Term term() {
    return Term.exact(syntax, type, belief);
  }

  /** {@code &place}. */
  Term pointer() {
    return Term.exact(address(syntax), new PointerType(type), belief.pointer());
  }

  Place believed(Belief other) {
    return new Place(syntax, type, access, other, parent);
  }

  /** The length of an array, or the believed one of a slice or string. */
  int length() {
    return type.underlying() instanceof ArrayType array ? (int) array.length() : belief.length();
  }

  /** Whether this is the other place, or is reached through it. */
  boolean isWithin(Place other) {
    return syntax.equals(other.syntax) || (parent != null && parent.isWithin(other));
  }
}
