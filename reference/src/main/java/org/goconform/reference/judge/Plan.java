package org.goconform.reference.judge;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.goconform.spec.ir.Stmt;

/**
 * What the runs of one search have in common.
 *
 * @param ordered the ranges over maps whose order has turned out to matter
 * @param withoutCustoms whether what rests on a custom is in doubt
 */
record Plan(Mode mode, Set<Stmt.Label> ordered, Leniency leniency, boolean withoutCustoms) {
  static final Plan FIRST = new Plan(Mode.GUESS, Set.of(), Leniency.NONE, false);

  /** Which open choices are not searched, so that whatever depends on them is in doubt. */
  enum Leniency {
    NONE,
    /** Those with too many ways, such as an unprinted capacity or the order of a large map. */
    WIDE_CHOICES,
    ALL_CHOICES
  }

  /** Ends a run that has shown a shortcut of its plan to be wrong. */
  static final class Revised extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient Plan plan;

    Revised(Plan plan) {
      super(null, null, false, false);
      this.plan = plan;
    }
  }

  boolean doubts() {
    return leniency != Leniency.NONE || withoutCustoms;
  }

  Plan in(Mode other) {
    return new Plan(other, ordered, leniency, withoutCustoms);
  }

  Plan ordering(Stmt.Label loop) {
    Set<Stmt.Label> more = new HashSet<>(ordered);
    more.add(loop);
    return new Plan(mode, more, leniency, withoutCustoms);
  }

  Plan moreLenient() {
    Leniency next =
        Stream.of(Leniency.values())
            .filter(each -> each.compareTo(leniency) > 0)
            .findFirst()
            .orElseThrow();
    return new Plan(mode, ordered, next, withoutCustoms);
  }

  Plan doubtingCustoms() {
    return new Plan(mode, ordered, leniency, true);
  }
}
