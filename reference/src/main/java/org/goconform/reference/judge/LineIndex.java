package org.goconform.reference.judge;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.goconform.reference.eval.MapLoop;
import org.goconform.reference.judge.ModelMap.Entry;

/** The entries of a range by the first line that each would print, less some of its words. */
final class LineIndex {
  private final Remaining remaining;
  private final MapLoop body;
  private final Set<Integer> ignoredWords;
  private final Map<String, Collection<Entry>> byLine = new HashMap<>();
  private final Collection<Entry> panicking = new ArrayDeque<>(0);
  private final Set<Entry> stale = new LinkedHashSet<>();

  LineIndex(Remaining remaining, MapLoop body, Set<Integer> ignoredWords) {
    this.remaining = remaining;
    this.body = body;
    this.ignoredWords = ignoredWords;
    remaining.find(
        entry -> {
          add(entry);
          return false;
        });
  }

  /** Notes a new entry or element. The body is running, so its line cannot be previewed yet. */
  void changed(Entry entry) {
    stale.add(entry);
  }

  /**
   * Shows a test the entries that may print a line, until one passes. It may see an entry twice, or
   * one that has changed since it would.
   */
  void search(String line, Predicate<Entry> test) {
    if (!stale.isEmpty()) {
      stale.stream().filter(remaining::contains).forEach(this::add);
      stale.clear();
    }
    if (!search(byLine.getOrDefault(signature(line), List.of()), test)) {
      search(panicking, test);
    }
  }

  private boolean search(Collection<Entry> entries, Predicate<Entry> test) {
    for (Iterator<Entry> each = entries.iterator(); each.hasNext(); ) {
      Entry entry = each.next();
      if (!remaining.contains(entry)) {
        each.remove();
      } else if (test.test(entry)) {
        return true;
      }
    }
    return false;
  }

  private void add(Entry entry) {
    String text = body.preview(entry.key, entry.value);
    if (text == null) {
      panicking.add(entry);
    } else {
      String line = text.substring(0, text.indexOf('\n'));
      byLine.computeIfAbsent(signature(line), absent -> new ArrayDeque<>(1)).add(entry);
    }
  }

  private String signature(String line) {
    if (ignoredWords.isEmpty()) {
      return line;
    }
    String[] words = line.split(" ", -1);
    for (int position : ignoredWords) {
      if (position < words.length) {
        words[position] = "";
      }
    }
    return String.join(" ", words);
  }
}
