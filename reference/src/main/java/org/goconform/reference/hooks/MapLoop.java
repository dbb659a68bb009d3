package org.goconform.reference.hooks;

import java.util.List;
import java.util.Optional;
import org.goconform.reference.analysis.EntryWords;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/**
 * The body of a range over a map, and what the evaluator knows about how it depends on the order.
 */
public interface MapLoop extends Maps.EntryVisitor {

  /** The statement's identity, which is the same in every run. */
  Stmt.Label label();

  /** Whether an iteration does and prints the same, whichever came before it. */
  boolean commutes();

  boolean prints();

  /** Prints what an iteration has printed and the judge has held back. */
  void print(int line, List<Piece> pieces);

  /** The line that each iteration first prints, if it can be previewed. */
  Optional<EntryWords> line();

  boolean usesKey();

  boolean usesValue();

  /** The line that the body would first print for an entry, or null if it would panic instead. */
  @Nullable String preview(Value key, Value value);
}
