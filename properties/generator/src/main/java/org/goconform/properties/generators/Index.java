package org.goconform.properties.generators;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Tuple;

/**
 * A place in a range whose ends come from another parameter: the first, the last, or some share of
 * the way between them.
 *
 * @param share of {@code 1 << 30}
 */
public record Index(int share) {
  private static final int WHOLE = 1 << 30;
  public static final Index FIRST = new Index(0);
  public static final Index LAST = new Index(WHOLE - 1);

  /** One of the two ends at least a third of the time. */
  public static Arbitrary<Index> arbitrary() {
    return new Edged<>(
        Arbitraries.frequencyOf(Tuple.of(1, Arbitraries.of(FIRST, LAST)), Tuple.of(2, even())),
        List.of(FIRST, LAST));
  }

  static Arbitrary<Index> even() {
    return Numbers.between(FIRST.share, LAST.share).map(Index::new);
  }

  /** From {@code low} to {@code high}, both included. */
  public int between(int low, int high) {
    if (high < low) {
      throw new IllegalArgumentException("no index lies from " + low + " to " + high);
    }
    return low + (int) ((high - low + 1L) * share / WHOLE);
  }

  public int below(int bound) {
    return between(0, bound - 1);
  }

  public int in(Row row) {
    return below(row.size());
  }
}
