package org.goconform.reference.judge;

import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Predicate;
import org.goconform.reference.judge.ModelMap.Entry;
import org.jspecify.annotations.Nullable;

/**
 * The entries that one range over a map has yet to reach. Those that were there at its start are
 * due, and those added since are optional. Nothing is copied, so a loop that ends early is cheap.
 */
final class Remaining {
  /** Marks an entry as reached by a loop, and by the loops around it that had reached it before. */
  static final class Mark {
    private final Mark loop;
    private final @Nullable Mark outer;
    private boolean ended;

    private Mark(@Nullable Mark loop, @Nullable Mark outer) {
      this.loop = loop == null ? this : loop;
      this.outer = outer;
    }
  }

  private final ModelMap map;
  private final Mark mark = new Mark(null, null);
  private final long firstAdded;
  private final Set<Entry> optional = new LinkedHashSet<>();

  /** The due entries that have been drawn from {@link #suggestions}. */
  private final Set<Entry> suggested = new LinkedHashSet<>();

  private Iterator<String> suggestions = Collections.emptyIterator();
  private @Nullable Entry oldest;
  private int due;

  Remaining(ModelMap map) {
    this.map = map;
    oldest = map.oldest();
    firstAdded = map.nextSerial();
    due = (int) map.size();
  }

  int due() {
    return due;
  }

  int size() {
    return due + optional.size();
  }

  boolean contains(Entry entry) {
    return isDue(entry) || optional.contains(entry);
  }

  boolean isOptional(Entry entry) {
    return optional.contains(entry);
  }

  /** Puts first the entries that these words name. Words are drawn only as they are needed. */
  void suggest(Iterator<String> words) {
    suggestions = words;
  }

  void add(Entry entry) {
    optional.add(entry);
  }

  /** Takes out an entry that the loop has reached, or that is about to be deleted. */
  void remove(Entry entry) {
    if (!isDue(entry)) {
      optional.remove(entry);
      return;
    }
    due--;
    if (!suggested.isEmpty()) {
      suggested.remove(entry);
    }
    Mark outer = entry.mark;
    while (outer != null && outer.loop.ended) {
      outer = outer.outer;
    }
    entry.mark = outer == null ? mark : new Mark(mark, outer);
  }

  void end() {
    mark.ended = true;
  }

  /** Entry number n, where the due ones come before the optional ones. */
  Entry get(int n) {
    while (suggested.size() <= n && suggestions.hasNext()) {
      Entry entry = map.named(suggestions.next());
      if (entry != null && isDue(entry)) {
        suggested.add(entry);
      }
    }
    int[] ahead = {n};
    Entry found = find(entry -> ahead[0]-- == 0);
    if (found == null) {
      throw new IndexOutOfBoundsException(n);
    }
    return found;
  }

  /** Shows the entries in order to a test, and gives the first that passes it. */
  @Nullable Entry find(Predicate<Entry> test) {
    for (Entry entry : suggested) {
      if (test.test(entry)) {
        return entry;
      }
    }
    while (oldest != null && oldest.serial < firstAdded && !isDue(oldest)) {
      oldest = oldest.next;
    }
    for (Entry entry = oldest; entry != null && entry.serial < firstAdded; entry = entry.next) {
      if (isDue(entry) && (suggested.isEmpty() || !suggested.contains(entry)) && test.test(entry)) {
        return entry;
      }
    }
    for (Entry entry : optional) {
      if (test.test(entry)) {
        return entry;
      }
    }
    return null;
  }

  private boolean isDue(Entry entry) {
    Mark reached = entry.mark;
    while (reached != null && reached.loop != mark) {
      reached = reached.outer;
    }
    return reached == null && !entry.isDeleted() && entry.serial < firstAdded;
  }
}
