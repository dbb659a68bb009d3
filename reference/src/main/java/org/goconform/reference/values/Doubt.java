package org.goconform.reference.values;

import org.goconform.spec.ir.Relation;
import org.goconform.spec.values.Value;

/**
 * A value that is not known, since it depends on something that the judge does not search. It is
 * thrown through the operators, and is a value only in a variable, an argument or a printed line.
 */
@SuppressWarnings("StaticAssignmentOfThrowable") // It is immutable and has no stack trace.
public final class Doubt extends RuntimeException implements Value {
  public static final Doubt ANY = new Doubt(false, Long.MIN_VALUE, Long.MAX_VALUE);

  /** It is not even known whether the operation gives a value. */
  public static final Doubt OR_PANIC = new Doubt(true, Long.MIN_VALUE, Long.MAX_VALUE);

  private static final long serialVersionUID = 1;

  public final boolean mayPanic;
  private final long least;
  private final long most;

  private Doubt(boolean mayPanic, long least, long most) {
    super(null, null, false, false);
    this.mayPanic = mayPanic;
    this.least = least;
    this.most = most;
  }

  /** An {@code int} of which only the bounds are known. */
  public static Doubt between(long least, long most) {
    return new Doubt(false, least, most);
  }

  public boolean allows(long integer) {
    return least <= integer && integer <= most;
  }

  /** What is known of the result of an operation on this. */
  public Doubt computed() {
    return mayPanic ? OR_PANIC : ANY;
  }

  /**
   * Compares two values of which at least one is a doubt, or throws one if its bounds do not tell.
   */
  public static boolean holds(Relation relation, Value left, Value right) {
    Doubt a = bounds(left);
    Doubt b = bounds(right);
    int lowest = Long.compare(a.least, b.most);
    for (int sign = Long.compare(a.most, b.least); sign > lowest; sign--) {
      if (relation.holds(sign) != relation.holds(lowest)) {
        throw ANY;
      }
    }
    return relation.holds(lowest);
  }

  private static Doubt bounds(Value value) {
    if (value instanceof Value.Int n) {
      return between(n.value(), n.value());
    }
    if (value instanceof Doubt doubt && doubt.least > Long.MIN_VALUE) {
      return doubt;
    }
    throw ANY;
  }
}
