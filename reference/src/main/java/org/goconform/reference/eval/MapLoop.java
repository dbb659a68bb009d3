package org.goconform.reference.eval;

import java.util.Optional;
import java.util.Set;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.runtime.Value;
import org.jspecify.annotations.Nullable;

/**
 * The body of a range over a map, and what the evaluator knows about how it depends on the order.
 */
public interface MapLoop extends Maps.EntryVisitor {
  /** How a body depends on the order of the entries. */
  enum Order {
    /** Every order has the same effect. */
    IRRELEVANT,
    /** Each iteration first prints a line, which can be previewed. */
    SHOWN,
    UNKNOWN
  }

  /**
   * What the words of an iteration's first line say about its entry.
   *
   * @param keyWord the position of the word that is the key, or {@link Arbiter#NOT_SHOWN}
   * @param stateWords the positions of the words that may depend on earlier iterations, if the rest
   *     of the line, and whether it panics, depends on nothing but the entry
   */
  record Line(int keyWord, Optional<Set<Integer>> stateWords, boolean mayPanic) {
    static final Line NONE = new Line(Arbiter.NOT_SHOWN, Optional.empty(), true);

    public boolean dependsOnlyOnTheEntry() {
      return stateWords.isPresent() && stateWords.get().isEmpty();
    }
  }

  Order order();

  Line line();

  boolean usesKey();

  boolean usesValue();

  /** The line that the body would first print for an entry, or null if it would panic instead. */
  @Nullable String preview(Value key, Value value);
}
