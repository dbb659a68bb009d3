package org.goconform.reference.judge;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The choices made in one run, and the way on to the next run that differs in a choice that
 * mattered.
 */
final class Trail {
  /** One point at which Go allows several ways. */
  static final class Choice {
    private int ways;
    private int taken;
    private boolean matters;

    /**
     * For a choice of which only some ways are worth trying: those, and the ones that have been.
     */
    private @Nullable BitSet wanted;

    private @Nullable BitSet tried;

    private Choice(int ways) {
      this.ways = ways;
    }

    int taken() {
      return taken;
    }

    /** Notes that there are at least so many ways. */
    void widen(int atLeast) {
      ways = Math.max(ways, atLeast);
    }

    /** Notes that another way would have been seen to differ. */
    void matters() {
      matters = true;
    }

    /** Notes that this way might have been seen to differ. */
    void want(int way) {
      if (wanted == null) {
        wanted = new BitSet();
        tried = new BitSet();
        tried.set(0, taken + 1);
      }
      wanted.set(way);
    }

    private boolean isWorthTrying(int way) {
      return matters || (wanted != null && wanted.get(way));
    }

    /** Takes the next way that is worth trying, if there is one. */
    private boolean advance() {
      if (wanted == null || tried == null) {
        boolean more = matters && taken + 1 < ways;
        taken += more ? 1 : 0;
        return more;
      }
      for (int way = 0; way < ways; way++) {
        if (!tried.get(way) && isWorthTrying(way)) {
          tried.set(way);
          taken = way;
          return true;
        }
      }
      return false;
    }
  }

  private final List<Choice> choices = new ArrayList<>();
  private int next;

  int choose(int ways) {
    if (ways == 1) {
      return 0;
    }
    Choice choice = offer(ways);
    choice.matters();
    return choice.taken;
  }

  /** A choice whose other ways are tried only if it turns out to matter. */
  Choice offer(int ways) {
    if (next == choices.size()) {
      choices.add(new Choice(ways));
    }
    return choices.get(next++);
  }

  /** Prepares the next run, depth first; false when there is none. */
  boolean advance() {
    for (int last = next - 1; last >= 0; last--) {
      if (choices.get(last).advance()) {
        choices.subList(last + 1, choices.size()).clear();
        next = 0;
        return true;
      }
    }
    return false;
  }

  /**
   * Makes trails that repeat the run just made. Few are ever asked for, so it keeps only numbers.
   */
  Supplier<Trail> replay() {
    int[] ways = new int[next];
    int[] taken = new int[next];
    for (int i = 0; i < next; i++) {
      Choice choice = choices.get(i);
      ways[i] = choice.ways;
      taken[i] = choice.taken;
    }
    return () -> {
      Trail copy = new Trail();
      for (int i = 0; i < ways.length; i++) {
        copy.offer(ways[i]).taken = taken[i];
      }
      return copy.rewound();
    };
  }

  /**
   * The trails that leave the run just made at one choice, from the given one on, earliest first.
   */
  Iterator<Trail> detours(int first) {
    Supplier<Trail> same = replay();
    return IntStream.range(Math.min(first, next), next)
        .boxed()
        .flatMap(
            at ->
                IntStream.range(0, choices.get(at).ways)
                    .filter(
                        way -> way != choices.get(at).taken && choices.get(at).isWorthTrying(way))
                    .mapToObj(way -> new int[] {at, way}))
        .map(turn -> same.get().turning(turn[0], turn[1]))
        .iterator();
  }

  /** How many choices are settled before a run. */
  int settled() {
    return choices.size();
  }

  private Trail turning(int at, int way) {
    choices.subList(at + 1, choices.size()).clear();
    choices.get(at).taken = way;
    return this;
  }

  Trail rewound() {
    next = 0;
    return this;
  }
}
