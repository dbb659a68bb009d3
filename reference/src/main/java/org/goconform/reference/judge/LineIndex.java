package org.goconform.reference.judge;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Predicate;
import org.goconform.reference.hooks.MapLoop;
import org.goconform.reference.judge.ModelMap.Entry;
import org.jspecify.annotations.Nullable;

/**
 * The entries of a range by the first line that each would print, less some of its words. Only a
 * hash of each line is kept, since the lines of a large map would outweigh the map.
 */
final class LineIndex {
  /** Stands for the line of an entry that panics instead, which may come at any point. */
  private static final int PANICS = 0;

  private static final class Link {
    final int hash;
    final Entry entry;
    @Nullable Link next;

    Link(int hash, Entry entry, @Nullable Link next) {
      this.hash = hash;
      this.entry = entry;
      this.next = next;
    }
  }

  private final Remaining remaining;
  private final MapLoop body;
  private final Set<Integer> ignoredWords;
  private final Set<Entry> stale = new LinkedHashSet<>();

  /** The first is for {@link #PANICS} alone. */
  private @Nullable Link[] chains = {};

  LineIndex(Remaining remaining, MapLoop body, Set<Integer> ignoredWords) {
    this.remaining = remaining;
    this.body = body;
    this.ignoredWords = ignoredWords;
  }

  /** Notes a new entry or element. The body is running, so its line cannot be previewed yet. */
  void changed(Entry entry) {
    stale.add(entry);
  }

  /**
   * Shows a test the entries that may print a line, until one passes. It may see an entry twice, or
   * one that prints another line.
   */
  void search(String line, Predicate<Entry> test) {
    refresh();
    if (!search(hash(line), test)) {
      search(PANICS, test);
    }
  }

  private boolean search(int hash, Predicate<Entry> test) {
    Link kept = null;
    for (Link link = chains[chain(hash)]; link != null; link = link.next) {
      if (link.hash != hash) {
        kept = link;
      } else if (remaining.contains(link.entry)) {
        if (test.test(link.entry)) {
          return true;
        }
        kept = link;
      } else if (kept == null) {
        chains[chain(hash)] = link.next;
      } else {
        kept.next = link.next;
      }
    }
    return false;
  }

  private void refresh() {
    if (remaining.size() >= chains.length) {
      chains = new Link[2 * remaining.size() + 1];
      remaining.find(
          entry -> {
            add(entry);
            return false;
          });
    } else if (!stale.isEmpty()) {
      stale.stream().filter(remaining::contains).forEach(this::add);
    }
    stale.clear();
  }

  private void add(Entry entry) {
    String text = body.preview(entry.key, entry.value);
    int hash = text == null ? PANICS : hash(text.substring(0, text.indexOf('\n')));
    chains[chain(hash)] = new Link(hash, entry, chains[chain(hash)]);
  }

  private int chain(int hash) {
    return hash == PANICS ? 0 : 1 + Math.floorMod(hash, chains.length - 1);
  }

  private int hash(String line) {
    int hash = 0;
    for (int at = 0, word = 0; at < line.length(); at++) {
      char c = line.charAt(at);
      word += c == ' ' ? 1 : 0;
      if (c == ' ' || !ignoredWords.contains(word)) {
        hash = 257 * hash + c;
      }
    }
    return hash == PANICS ? 1 : hash;
  }
}
