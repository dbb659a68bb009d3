package org.goconform.reference.judge;

import org.goconform.reference.hooks.MapLoop;
import org.goconform.reference.values.Doubt;

/** The rest of a range over a map, where only the bounds on the number of iterations are known. */
final class BlindLoop {
  private final Attempt attempt;
  private final ModelMap map;
  private long least;
  private long most;

  BlindLoop(Attempt attempt, ModelMap map, long least, long most) {
    this.attempt = attempt;
    this.map = map;
    this.least = least;
    this.most = most;
  }

  void run(MapLoop body) {
    // A loop that adds an entry in each iteration has no bound.
    for (long steps = 2 * most + 8; least > 0 || goesOn(); steps--) {
      if (most == 0 || steps == 0) {
        throw Doubt.ANY;
      }
      least = Math.max(0, least - 1);
      most--;
      if (!body.visit(Doubt.ANY, Doubt.ANY)) {
        return;
      }
    }
  }

  /** Without its custom, a map may have more entries than the model has. */
  private boolean goesOn() {
    return (most > 0 || map.custom().map(attempt::doubts).orElse(false))
        && attempt.branchesInDoubt();
  }

  void added() {
    most++;
  }

  /** The entry may have come already, or not. Its map no longer counts it. */
  void deleted() {
    least = Math.max(0, least - 1);
    most = Math.min(most, map.size());
  }
}
