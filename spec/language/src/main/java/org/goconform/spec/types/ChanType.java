package org.goconform.spec.types;

/** A channel type. */
public record ChanType(Direction direction, Type element) implements Type {
  /** What a channel may be used for. */
  public enum Direction {
    BOTH("chan"),
    SEND("chan<-"),
    RECEIVE("<-chan");
    private final String spelling;

    Direction(String spelling) {
      this.spelling = spelling;
    }

    @Override
    public String toString() {
      return spelling;
    }
  }

  @Override
  public String toString() {
    boolean ambiguous =
        direction == Direction.BOTH
            && element instanceof ChanType inner
            && inner.direction == Direction.RECEIVE;
    return direction + " " + (ambiguous ? "(" + element + ")" : element);
  }
}
