package org.goconform.reference.judge;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.goconform.reference.analysis.EntryWords;
import org.goconform.reference.analysis.Words;
import org.goconform.reference.hooks.MapLoop;
import org.goconform.reference.judge.ModelMap.Entry;
import org.goconform.reference.machine.Panic;
import org.goconform.reference.runtime.Custom;
import org.goconform.reference.values.Doubt;
import org.goconform.spec.runtime.RuntimePanic;
import org.jspecify.annotations.Nullable;

/** One range over a {@link ModelMap}, in the order that the target's output shows or allows. */
final class ModelLoop {
  /** A lenient run tries the orders of no more entries than this, and no more added ones. */
  private static final int FEW = 4;

  /** How the next entry is found. */
  private enum Way {
    /**
     * The iterations commute, so they run as the entries are stored and their lines are sorted out
     * after.
     */
    AS_STORED,
    /** From the first line that each entry would print. */
    SHOWN,
    /** By trying each. */
    SEARCHED
  }

  private final Attempt attempt;
  private final ModelMap map;
  private final MapLoop body;
  private final Way way;
  private final Remaining remaining;
  private final @Nullable ShownOrder shown;

  /**
   * Choices among entries that the body cannot tell apart, which matter only if it changes the map.
   */
  private final List<Trail.Choice> alike = new ArrayList<>(0);

  /** The lines that only equal elements print. */
  private final Set<String> linesOfEquals = new HashSet<>();

  /** Set once the loop goes on without knowing its entries. */
  private @Nullable BlindLoop blind;

  private @Nullable Entry current;
  private boolean modified;
  private int optionalChoices;

  /** How many entries may still come of which nothing is known. */
  private int unknownEntries;

  ModelLoop(Attempt attempt, ModelMap map, MapLoop body) {
    this.attempt = attempt;
    this.map = map;
    this.body = body;
    this.remaining = new Remaining(map);
    Optional<EntryWords> line = body.line();
    boolean quicklyShown =
        line.isPresent()
            && (line.get().keyWord() != Words.NOT_SHOWN || line.get().dependsOnlyOnTheEntry());
    boolean commutes = body.commutes() && !attempt.plan.ordered().contains(body.label());
    // Only a loop that follows the output can let an entry come twice or not at all.
    boolean mustFollow =
        line.isPresent() && attempt.plan.withoutCustoms() && map.custom().isPresent();
    way =
        commutes && !quicklyShown && !mustFollow
            ? Way.AS_STORED
            : line.isPresent() ? Way.SHOWN : Way.SEARCHED;
    shown = way == Way.SHOWN ? new ShownOrder(attempt, map, remaining, body) : null;
  }

  void run() {
    try {
      if (!canFollowEntries()) {
        goBlind(map.sureEntries());
      } else if (way == Way.AS_STORED) {
        runAsStored();
      } else {
        if (way == Way.SEARCHED && !attempt.isGuess()) {
          // A program that gathers keys and prints them later most likely had them in that order.
          remaining.suggest(attempt.console.wordsAhead(map.size()));
        }
        visitAll(null);
      }
    } finally {
      remaining.end();
    }
  }

  /** Loosens what is asked of the entries that rest on a custom, where that is in doubt. */
  private boolean canFollowEntries() {
    if (!map.custom().map(attempt::doubts).orElse(false)) {
      return true;
    }
    if (way != Way.SHOWN) {
      return false;
    }
    for (Entry entry = map.oldest(); entry != null; entry = entry.next) {
      if (entry.isNan || map.isBlurred(entry)) {
        remaining.remove(entry);
      }
      if (entry.isNan) {
        remaining.add(entry);
      }
    }
    unknownEntries = map.blurredEntries();
    return true;
  }

  private void runAsStored() {
    long entries = map.size();
    Shuffle lines = body.prints() ? new Shuffle(attempt, body) : null;
    try {
      visitAll(lines);
    } catch (RuntimePanic | Panic panic) {
      if (entries > 1 || modified) {
        orderMatters();
      }
      if (lines != null) {
        lines.release();
      }
      throw panic;
    } catch (RuntimeException other) {
      attempt.console.hold(null);
      throw other;
    }
    if (lines != null) {
      lines.release();
    }
  }

  private void visitAll(@Nullable Shuffle lines) {
    while (visitUnknownEntries() && remaining.size() > 0) {
      Entry entry;
      try {
        entry = next();
      } catch (Doubt unknown) {
        if (way == Way.AS_STORED) {
          throw unknown;
        }
        goBlind(remaining.due());
        return;
      }
      if (entry == null) {
        return;
      }
      current = entry;
      attempt.mayBeEndless = false;
      remaining.remove(entry);
      if (lines != null) {
        lines.nextIteration();
      }
      if (entry.isNan && attempt.doubts(Custom.NAN_KEYS)) {
        if (way != Way.SHOWN) {
          throw Doubt.ANY;
        }
        remaining.add(entry);
      }
      if (!body.visit(entry.key, entry.value)) {
        return;
      }
      map.touch(false);
    }
  }

  /** Says whether the loop goes on. */
  private boolean visitUnknownEntries() {
    boolean going = true;
    while (going && unknownEntries > 0 && map.custom().isPresent() && attempt.branchesInDoubt()) {
      unknownEntries--;
      current = null;
      going = body.visit(Doubt.ANY, Doubt.ANY);
    }
    return going;
  }

  private void goBlind(long sure) {
    blind = new BlindLoop(attempt, map, sure, (long) remaining.size() + unknownEntries);
    blind.run(body);
  }

  void added(Entry entry) {
    attempt.mayBeEndless = true;
    if (blind != null) {
      blind.added();
      return;
    }
    remaining.add(entry);
    // Its lines could not come before those of the iteration that adds it.
    changed(entry, body.prints());
  }

  /** Notes a store to an entry that is there, which may leave it as it was. */
  void stored(Entry entry, boolean same) {
    if (blind == null) {

      changed(entry, body.usesValue() && !(same && remaining.isOptional(entry)));
    }
  }

  void deleted(Entry entry) {
    if (blind != null) {
      blind.deleted();
      return;
    }
    changed(entry, true);
    remaining.remove(entry);
  }

  private void changed(Entry entry, boolean shows) {
    if (shown != null) {
      shown.changed(entry);
    }
    // Without the key, a body that hits the current entry would have hit another in another order.
    if (entry != current || !body.usesKey()) {
      modified = true;
      alike.forEach(Trail.Choice::matters);
      alike.clear();
      if (way == Way.AS_STORED && shows) {
        orderMatters();
      }
    }
  }

  /** The stored order is a legal one, so it will do for a guess that moves no line. */
  private void orderMatters() {
    if (attempt.isGuess() && !body.prints()) {
      attempt.guessed = true;
    } else if (attempt.console.difference() == null) {
      throw new Plan.Revised(attempt.plan.ordering(body.label()));
    }
  }

  /** The entry that comes next, or null if the loop ends. */
  private @Nullable Entry next() {
    if (way == Way.SHOWN) {
      return nextShown(Objects.requireNonNull(shown));
    }
    if (way == Way.AS_STORED && remaining.due() > 0) {
      return remaining.get(0);
    }
    optionalChoices += remaining.due() < remaining.size() ? 1 : 0;
    if (attempt.isLenient() && (remaining.size() > FEW || optionalChoices > FEW)) {
      throw Doubt.ANY;
    }
    if (way == Way.AS_STORED) {
      return nextAdded();
    }
    int ways = remaining.size() + (remaining.due() == 0 ? 1 : 0);
    return pick(
        body.usesKey() || body.usesValue() || modified
            ? attempt.choose(ways)
            : amongAlike(attempt.trail.offer(ways)));
  }

  /** The loop ends, or the first added entry comes, or that one is passed over. */
  private @Nullable Entry nextAdded() {
    while (true) {
      int taken = attempt.choose(remaining.size() > 1 ? 3 : 2);
      if (taken < 2) {
        return taken == 0 ? null : remaining.get(0);
      }
      remaining.remove(remaining.get(0));
    }
  }

  /**
   * Way number n: the entries that are due, or else the end of the loop, and then the optional
   * ones.
   */
  private @Nullable Entry pick(int n) {
    if (remaining.due() > 0) {
      return remaining.get(n);
    }
    return n == 0 ? null : remaining.get(n - 1);
  }

  private @Nullable Entry nextShown(ShownOrder shown) {
    Trail.Choice ends = remaining.due() == 0 ? attempt.trail.offer(1) : null;
    if (ends != null && ends.taken() == 1) {
      return null;
    }
    Entry entry = shown.isUnique() ? shown.named() : oneThatFits(shown);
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
  private @Nullable Entry oneThatFits(ShownOrder shown) {
    Trail.Choice choice = attempt.trail.offer(1);
    List<Entry> fitting = shown.fitting(choice.taken() + 2);
    if (fitting.size() <= 1) {
      return fitting.isEmpty() ? null : fitting.get(0);
    }
    choice.widen(fitting.size());
    if (cannotTellApart(shown, fitting.get(0))) {
      amongAlike(choice);
    } else if (attempt.isLenient() && remaining.size() > FEW) {
      throw Doubt.ANY;
    } else {
      choice.matters();
    }
    return fitting.get(Math.min(choice.taken(), fitting.size() - 1));
  }

  private boolean cannotTellApart(ShownOrder shown, Entry first) {
    if (body.usesKey() || modified || attempt.isGuess()) {
      return false;
    }
    String line = attempt.console.lineAhead();
    if (!body.usesValue() || linesOfEquals.contains(line)) {
      return true;
    }
    boolean equal = shown.allFittingAreLike(first);
    if (equal && shown.dependsOnlyOnTheEntry()) {
      linesOfEquals.add(line);
    }
    return equal;
  }

  private int amongAlike(Trail.Choice choice) {
    alike.add(choice);
    return choice.taken();
  }
}
