package org.goconform.reference.eval;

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
    /** Each iteration first prints a line, which depends on nothing but the entry. */
    SHOWN,
    /** Each iteration first prints a line, which may depend on earlier iterations. */
    SHOWN_WITH_STATE,
    UNKNOWN
  }

  Order order();

  boolean usesKey();

  boolean usesValue();

  /** The line that the body would first print for an entry, or null if it would panic instead. */
  @Nullable String preview(Value key, Value value);
}
