package org.goconform.reference.judge;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.goconform.reference.eval.MapLoop;
import org.goconform.reference.judge.ModelMap.Entry;
import org.goconform.reference.runtime.Keys;
import org.jspecify.annotations.Nullable;

/** One range over a {@link ModelMap}, in the order that the target's output shows or allows. */
final class ModelLoop {
  private final Attempt attempt;
  private final MapLoop body;
  private final MapLoop.Order order;

  /** Entries that were there at the start and have yet to come. */
  private final Set<Entry> due;

  /** Entries added since, which may come. */
  private final Set<Entry> optional = new LinkedHashSet<>();

  /**
   * Choices among entries that the body cannot tell apart, which matter only if it changes the map.
   */
  private final List<Trail.Choice> alike = new ArrayList<>(0);

  private final Map<String, Collection<Entry>> byFirstLine = new HashMap<>();
  private @Nullable Entry current;
  private boolean modified;

  ModelLoop(Attempt attempt, Collection<Entry> entries, MapLoop body) {
    this.attempt = attempt;
    this.body = body;
    this.order = body.order();
    boolean sorted = order == MapLoop.Order.UNKNOWN && attempt.mode != Mode.GUESS;
    this.due = new LinkedHashSet<>(sorted ? byFirstMention(entries) : entries);
  }

  void run() {
    if (isShown()) {
      due.forEach(this::index);
    }
    try {
      for (Entry entry = next(); entry != null; entry = next()) {
        current = entry;
        attempt.mayBeEndless = false;
        forget(entry);
        if (!body.visit(entry.key, entry.value)) {
          return;
        }
      }
    } catch (RuntimeException cutShort) {
      // A loop whose iterations commute prints nothing, so this is a panic, which may have come at
      // any point.
      if (order == MapLoop.Order.IRRELEVANT && !due.isEmpty()) {
        attempt.leaveOpen("how far a range over a map had come when it panicked");
      }
      throw cutShort;
    }
  }

  void added(Entry entry) {
    optional.add(entry);
    attempt.mayBeEndless = true;

    changed(entry);
  }

  void changed(Entry entry) {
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
    forget(entry);
  }

  private void forget(Entry entry) {
    if (!due.remove(entry)) {
      optional.remove(entry);
    }
  }

  private boolean isShown() {
    return order == MapLoop.Order.SHOWN || order == MapLoop.Order.SHOWN_WITH_STATE;
  }

  /** The entry that comes next, or null if the loop ends. */
  private @Nullable Entry next() {
    if (due.isEmpty() && optional.isEmpty()) {
      return null;
    }
    if (order == MapLoop.Order.IRRELEVANT) {

      return pick(0);
    }
    if (isShown()) {
      return shown();
    }
    int ways = due.size() + optional.size() + (due.isEmpty() ? 1 : 0);
    return pick(
        body.usesKey() || body.usesValue() || modified
            ? attempt.choose(ways)
            : chooseAmongAlike(ways));
  }

  /**
   * Way number n: the entries that are due, or else the end of the loop, and then the optional
   * ones.
   */
  private @Nullable Entry pick(int way) {
    if (way == 0 && due.isEmpty()) {
      return null;
    }
    Iterator<Entry> entries = (way < due.size() ? due : optional).iterator();
    for (int skip = way < due.size() ? way : way - Math.max(1, due.size()); skip > 0; skip--) {
      entries.next();
    }
    return entries.next();
  }

  private @Nullable Entry shown() {
    List<Entry> fitting = new ArrayList<>(1);
    boolean anyWillDo = attempt.mode == Mode.GUESS;
    if (anyWillDo || (order == MapLoop.Order.SHOWN && !modified)) {
      Collection<Entry> known = byFirstLine.getOrDefault(attempt.console.lineAhead(), List.of());
      for (Iterator<Entry> entries = known.iterator();
          entries.hasNext() && !(anyWillDo && fitting.size() > 1); ) {
        Entry entry = entries.next();
        if (!due.contains(entry) && !optional.contains(entry)) {
          entries.remove();
        } else if (fits(entry)) {
          fitting.add(entry);
        }
      }
      attempt.guessed |=
          anyWillDo && (modified || order != MapLoop.Order.SHOWN || fitting.size() > 1);
    }
    if (fitting.isEmpty()) {
      Stream.concat(due.stream(), optional.stream()).filter(this::fits).forEach(fitting::add);
    }
    if (fitting.isEmpty()) {
      return pick(0);
    }
    if (due.isEmpty() && attempt.choose(2) == 1) {
      return null;
    }
    boolean same =
        !body.usesKey()
            && !modified
            && fitting.stream().allMatch(entry -> entry.value.equals(fitting.get(0).value));
    return fitting.get(same ? chooseAmongAlike(fitting.size()) : attempt.choose(fitting.size()));
  }

  private int chooseAmongAlike(int ways) {
    Trail.Choice choice = attempt.trail.offer(ways);
    alike.add(choice);
    return choice.taken();
  }

  private boolean fits(Entry entry) {
    String line = body.preview(entry.key, entry.value);
    return line == null || attempt.console.comesNext(line);
  }

  private void index(Entry entry) {
    String line = body.preview(entry.key, entry.value);
    if (line == null) {
      modified = true;
      attempt.guessed = true;
    } else {
      byFirstLine
          .computeIfAbsent(line.substring(0, line.indexOf('\n')), absent -> new ArrayDeque<>(1))
          .add(entry);
    }
  }

  /** A program that gathers keys and prints them later most likely had them in that order. */
  private List<Entry> byFirstMention(Collection<Entry> entries) {
    Map<String, Integer> positions = attempt.console.wordsAhead(entries.size());
    List<Entry> sorted = new ArrayList<>(entries);
    sorted.sort(
        Comparator.comparingInt(
            entry -> positions.getOrDefault(Keys.word(entry.key), Integer.MAX_VALUE)));
    return sorted;
  }
}
