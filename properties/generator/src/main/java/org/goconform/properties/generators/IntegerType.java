package org.goconform.properties.generators;

import java.math.BigInteger;
import java.util.Locale;

/** The integer types whose width is the same everywhere. */
public enum IntegerType {
  INT8,
  INT16,
  INT32,
  INT64,
  UINT8,
  UINT16,
  UINT32,
  UINT64;

  public int bits() {
    return Integer.parseInt(name().substring(name().indexOf('T') + 1));
  }

  public BigInteger min() {
    return compareTo(UINT8) < 0 ? BigInteger.ONE.shiftLeft(bits() - 1).negate() : BigInteger.ZERO;
  }

  public BigInteger max() {
    return min().add(BigInteger.ONE.shiftLeft(bits())).subtract(BigInteger.ONE);
  }

  /** The value of this type that has the low bits of {@code n}. */
  public BigInteger wrap(BigInteger n) {
    return n.subtract(min()).mod(BigInteger.ONE.shiftLeft(bits())).add(min());
  }

  /**
   * {@code small} with one high bit set. An implementation that narrows it, or ignores its sign,
   * mistakes it for {@code small}.
   */
  public BigInteger disguise(int small, Index highBit) {
    int bit = bits() == Long.SIZE && highBit.below(2) == 0 ? Integer.SIZE : bits() - 1;
    return wrap(BigInteger.valueOf(small).setBit(bit));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
