package org.goconform.reference.judge;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.goconform.reference.eval.MapLoop;
import org.goconform.reference.judge.ModelMap.Entry;
import org.jspecify.annotations.Nullable;

/** One range over a {@link ModelMap}, in the order that the target's output shows or allows. */
final class ModelLoop {
  private final Attempt attempt;
  private final MapLoop body;
  private final MapLoop.Order order;
  private final Remaining remaining;
  private final ShownOrder shown;

  /**
   * Choices among entries that the body cannot tell apart, which matter only if it changes the map.
   */
  private final List<Trail.Choice> alike = new ArrayList<>(0);

  /** The lines that only equal elements print. */
  private final Set<String> linesOfEquals = new HashSet<>();

  private @Nullable Entry current;
  private boolean modified;

  ModelLoop(Attempt attempt, ModelMap map, MapLoop body) {
    this.attempt = attempt;
    this.body = body;
    this.order = body.order();
    this.remaining = new Remaining(map);
    this.shown = new ShownOrder(attempt, map, remaining, body);
    if (order == MapLoop.Order.UNKNOWN && attempt.mode != Mode.GUESS) {
      // A program that gathers keys and prints them later most likely had them in that order.
      remaining.suggest(attempt.console.wordsAhead(map.size()));
    }
  }

  void run() {
    try {
      for (Entry entry = next(); entry != null; entry = next()) {
        current = entry;
        attempt.mayBeEndless = false;
        remaining.remove(entry);
        if (!body.visit(entry.key, entry.value)) {
          return;
        }
      }
    } catch (RuntimeException cutShort) {
      // A loop whose iterations commute prints nothing, so this is a panic, which may have come at
      // any point.
      if (order == MapLoop.Order.IRRELEVANT && remaining.due() > 0) {
        attempt.leaveOpen("how far a range over a map had come when it panicked");
      }
      throw cutShort;
    } finally {
      remaining.end();
    }
  }

  void added(Entry entry) {
    remaining.add(entry);
    attempt.mayBeEndless = true;
    changed(entry);
  }

  void changed(Entry entry) {
    shown.changed(entry);
    // Without the key, a body that hits the current entry would have hit another in another order.
    if (entry != current || !body.usesKey()) {
      modified = true;
      alike.forEach(Trail.Choice::matters);
      alike.clear();
      if (order == MapLoop.Order.IRRELEVANT) {
        attempt.leaveOpen("the order of a range that changes other entries of its map");
      }
    }
  }

  void deleted(Entry entry) {
    changed(entry);
    remaining.remove(entry);
  }

  /** The entry that comes next, or null if the loop ends. */
  private @Nullable Entry next() {
    if (remaining.size() == 0) {
      return null;
    }
    return switch (order) {
      case IRRELEVANT -> pick(0);
      case SHOWN -> nextShown();
      case UNKNOWN -> {
        int ways = remaining.size() + (remaining.due() == 0 ? 1 : 0);
        yield pick(
            body.usesKey() || body.usesValue() || modified
                ? attempt.choose(ways)
                : amongAlike(attempt.trail.offer(ways)));
      }
    };
  }

  /**
   * Way number n: the entries that are due, or else the end of the loop, and then the optional
   * ones.
   */
  private @Nullable Entry pick(int way) {
    if (remaining.due() > 0) {
      return remaining.get(way);
    }
    return way == 0 ? null : remaining.get(way - 1);
  }

  private @Nullable Entry nextShown() {
    Trail.Choice ends = remaining.due() == 0 ? attempt.trail.offer(1) : null;
    if (ends != null && ends.taken() == 1) {
      return null;
    }
    Entry entry = shown.isUnique() ? shown.named() : oneThatFits();
    if (entry == null || (ends != null && !shown.fits(entry))) {
      return pick(0);
    }
    if (ends != null) {
      ends.widen(2);
      ends.matters();
    }
    return entry;
  }

  /** Looks only as far as the way that this run takes, and for whether there is one after it. */
  private @Nullable Entry oneThatFits() {
    Trail.Choice choice = attempt.trail.offer(1);
    List<Entry> fitting = shown.fitting(choice.taken() + 2);
    if (fitting.size() <= 1) {
      return fitting.isEmpty() ? null : fitting.get(0);
    }
    choice.widen(fitting.size());
    if (cannotTellApart(fitting.get(0))) {
      amongAlike(choice);
    } else {
      choice.matters();
    }
    return fitting.get(Math.min(choice.taken(), fitting.size() - 1));
  }

  private boolean cannotTellApart(Entry first) {
    if (body.usesKey() || modified || attempt.mode == Mode.GUESS) {
      return false;
    }
    String line = attempt.console.lineAhead();
    if (!body.usesValue() || linesOfEquals.contains(line)) {
      return true;
    }
    boolean equal = shown.allFittingAreLike(first);
    if (equal && body.line().dependsOnlyOnTheEntry()) {
      linesOfEquals.add(line);
    }
    return equal;
  }

  private int amongAlike(Trail.Choice choice) {
    alike.add(choice);
    return choice.taken();
  }
}
