package org.goconform.reference.judge;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.goconform.reference.analysis.EntryWords;
import org.goconform.reference.analysis.Words;
import org.goconform.reference.hooks.MapLoop;
import org.goconform.reference.judge.ModelMap.Entry;
import org.jspecify.annotations.Nullable;

/**
 * Finds the entries of a range whose first line is the one that the target printed next. It looks
 * up the key where the line has it, or else the line, and previews every entry only as a last
 * resort.
 */
final class ShownOrder {
  private final Attempt attempt;
  private final ModelMap map;
  private final Remaining remaining;
  private final MapLoop body;
  private final EntryWords line;

  /** By the words that depend on the entry alone, so that it misses nothing. */
  private @Nullable LineIndex sure;

  /** By whole lines, as they would have been printed when it was made. */
  private @Nullable LineIndex likely;

  ShownOrder(Attempt attempt, ModelMap map, Remaining remaining, MapLoop body) {
    this.attempt = attempt;
    this.map = map;
    this.remaining = remaining;
    this.body = body;
    this.line = body.line().orElseThrow();
  }

  void changed(Entry entry) {
    if (sure != null) {
      sure.changed(entry);
    }
    if (likely != null) {
      likely.changed(entry);
    }
  }

  boolean dependsOnlyOnTheEntry() {
    return line.dependsOnlyOnTheEntry();
  }

  /** Whether the line names its entry, so that no two can fit. */
  boolean isUnique() {
    return line.keyWord() != Words.NOT_SHOWN && !line.mayPanic() && map.keysAreWords();
  }

  /** The remaining entry whose key is in the line. */
  @Nullable Entry named() {
    Entry entry =
        line.keyWord() == Words.NOT_SHOWN
            ? null
            : attempt.console.wordAhead(line.keyWord()).map(map::named).orElse(null);
    return entry != null && remaining.contains(entry) ? entry : null;
  }

  /** Whether the entry prints what comes next, or panics instead. */
  boolean fits(Entry entry) {
    String text = body.preview(entry.key, entry.value);
    return text == null || attempt.console.comesNext(text);
  }

  /** The first so many entries that fit. A guess may leave out some, and then says so. */
  List<Entry> fitting(int most) {
    Collection<Entry> found = new LinkedHashSet<>();
    Predicate<Entry> enough = entry -> fits(entry) && found.add(entry) && found.size() == most;
    if (attempt.isGuess()) {
      Optional.ofNullable(named()).filter(this::fits).ifPresent(found::add);
      if (found.isEmpty() && line.stateWords().isEmpty()) {
        likely = likely == null ? new LineIndex(remaining, body, Set.of()) : likely;
        likely.search(attempt.console.lineAhead(), enough);
      }
      attempt.guessed |= !found.isEmpty();
    }
    if (found.isEmpty()) {
      searchAll(enough);
    }
    return new ArrayList<>(found);
  }

  /** Whether every entry that fits has the element that this one has. */
  boolean allFittingAreLike(Entry first) {
    boolean[] differs = {false};
    searchAll(entry -> differs[0] = !entry.value.equals(first.value) && fits(entry));
    return !differs[0];
  }

  private void searchAll(Predicate<Entry> test) {
    if (line.stateWords().isEmpty()) {
      remaining.find(test);
      return;
    }
    sure = sure == null ? new LineIndex(remaining, body, line.stateWords().get()) : sure;
    sure.search(attempt.console.lineAhead(), test);
  }
}
