package org.goconform.spec.values;

/**
 * How far a float may lie from its usual value, since Go may fuse operations and keep extra
 * precision until a conversion.
 *
 * @param below zero or negative
 * @param settles whether all these values round to the usual one
 */
public record Spread(double below, double above, boolean settles) {
  /** The result was too large or too small for its type, and a wider register may hold it. */
  public static final Spread OUT_OF_RANGE =
      new Spread(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, true);

  /** It may be anything. */
  public static final Spread UNBOUNDED =
      new Spread(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, false);

  public boolean isBounded() {
    return Double.isFinite(below) && Double.isFinite(above);
  }
}
