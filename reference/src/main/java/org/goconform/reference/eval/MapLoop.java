package org.goconform.reference.eval;

import java.util.Optional;
import java.util.Set;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/**
 * The body of a range over a map, and what the evaluator knows about how it depends on the order.
 */
public interface MapLoop extends Maps.EntryVisitor {
  /**
   * What the words of an iteration's first line say about its entry.
   *
   * @param keyWord the position of the word that is the key, or {@link Arbiter#NOT_SHOWN}
   * @param stateWords the positions of the words that may depend on earlier iterations, if the rest
   *     of the line, and whether it panics, depends on nothing but the entry
   */
  record Line(int keyWord, Optional<Set<Integer>> stateWords, boolean mayPanic) {
    public boolean dependsOnlyOnTheEntry() {
      return stateWords.isPresent() && stateWords.get().isEmpty();
    }
  }

  /** The statement's identity, which is the same in every run. */
  Stmt.Label label();

  /** Whether an iteration does and prints the same, whichever came before it. */
  boolean commutes();

  boolean prints();

  /** The line that each iteration first prints, if it can be previewed. */
  Optional<Line> line();

  boolean usesKey();

  boolean usesValue();

  /** The line that the body would first print for an entry, or null if it would panic instead. */
  @Nullable String preview(Value key, Value value);
}
