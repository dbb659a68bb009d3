package org.goconform.spec.runtime;

import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/**
 * Conversions, assertions and method tables. A value of one interface type is not a value of
 * another until it is converted, since each has a table of its own.
 */
public interface Interfaces {
  /** Converts a value to an interface that its type implements. The type may be an interface. */
  Value convert(Type from, InterfaceType to, Value value);

  /** {@code iface.(asserted)} with one result; panics if the assertion does not hold. */
  Value assertion(Type from, Type asserted, Value iface);

  /** {@code iface.(asserted)} with two results. */
  Maps.Found test(InterfaceType from, Type asserted, Value iface);

  /** A case of a type switch, which differs from {@link #test} only in what a compiler calls. */
  default Maps.Found match(InterfaceType from, Type listed, Value iface) {
    return test(from, listed, iface);
  }

  /**
   * What the table of an interface has at a position of {@link InterfaceType#methods}; panics if
   * the interface is nil.
   */
  Entry method(InterfaceType type, Value iface, int position);

  /** A method in the method set of a dynamic type. */
  record Entry(Type receiver, String name) {}
}
