package org.goconform.properties.generators;

/** The bounds of a slice expression. */
public record Bounds(int low, int high) {
  /** Bounds up to {@code limit} that cover at least {@code atLeast} elements. */
  public static Bounds within(Dice dice, int limit, int atLeast) {
    int low = dice.edgy(0, limit - atLeast);
    return new Bounds(low, dice.edgy(low + atLeast, limit));
  }

  /** Bounds at and around the ends of an operand, of which about half are out of range or order. */
  public static Bounds near(Dice dice, int length, int capacity) {
    int high = dice.oneIn(3) ? length : dice.around(0, length, capacity);
    return new Bounds(dice.oneIn(3) ? 0 : dice.around(0, high, length), high);
  }

  /** Whether the bounds are in order and within the limit. */
  public boolean fits(int limit) {
    return 0 <= low && low <= high && high <= limit;
  }

  public int length() {
    return high - low;
  }

  public Row of(Row row) {
    return row.slice(low, high);
  }

  /** What goes between the brackets; a bound that has its default value may be left out. */
  public String in(Script go, int operandLength) {
    return bound(go, low, 0) + ":" + bound(go, high, operandLength);
  }

  /** Like {@link #in}, with no constant for a compiler to reject. */
  public String atRunTime(Script go, int operandLength) {
    return lowAtRunTime(go)
        + ":"
        + (high == operandLength && !go.dice().oneIn(3) ? "" : go.variable("int", high));
  }

  /** Like {@link #upTo}, with no constant for a compiler to reject. */
  public String atRunTimeUpTo(Script go, int max) {
    return lowAtRunTime(go) + ":" + go.variable("int", high) + ":" + go.variable("int", max);
  }

  private String lowAtRunTime(Script go) {
    return low == 0 && go.omitsDefault() ? "" : go.variable("int", low);
  }

  /** What goes between the brackets of a full slice expression. */
  public String upTo(Script go, int max) {
    return bound(go, low, 0) + ":" + go.operand(high) + ":" + go.operand(max);
  }

  private static String bound(Script go, int value, int byDefault) {
    return value == byDefault && go.omitsDefault() ? "" : go.operand(value);
  }
}
