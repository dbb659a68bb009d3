package org.goconform.reference.values;

import org.goconform.spec.types.Basic;
import org.goconform.spec.types.WordSize;
import org.goconform.spec.values.Value;

/** The range of an integer type. */
public record Width(int bits, boolean signed) {
  public Width(Basic type, WordSize word) {
    this(Byte.SIZE * type.size(word), type.isSigned());
  }

  public Value wrap(long value) {
    int unused = Long.SIZE - bits;
    return Values.of(signed ? value << unused >> unused : value << unused >>> unused);
  }

  /** Whether the whole part of a float is in the range. */
  public boolean holds(double value) {
    double limit = Math.scalb(1.0, signed ? bits - 1 : bits);
    return value < limit && (signed ? Math.ceil(value) >= -limit : value > -1);
  }
}
