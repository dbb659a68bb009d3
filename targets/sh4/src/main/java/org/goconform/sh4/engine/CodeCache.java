package org.goconform.sh4.engine;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.goconform.sh4.cpu.Ram;
import org.jspecify.annotations.Nullable;

/** The translations of one program, which all boards that run it share across threads. */
public final class CodeCache {
  /** Boards differ in their hooks and patches, so an entry point may have several translations. */
  private static final int VARIANTS = 4;

  final Profile profile;
  final RamAccess access;
  final boolean @Nullable [] ran;
  private final Map<Integer, Deque<Translation>> byEntry = new HashMap<>();

  /**
   * Makes an empty cache.
   *
   * @param ran where to mark each word that runs, by its index. A word is then translated only once
   *     it is marked, so translated code has nothing to record
   */
  public CodeCache(Ram.Layout layout, RamAccess access, boolean @Nullable [] ran) {
    this.access = access;
    this.ran = ran;
    profile = new Profile(layout.codeWords());
  }

  synchronized @Nullable Translation find(int entry, Predicate<Translation> fits) {
    Deque<Translation> variants = byEntry.get(entry);
    if (variants != null) {
      for (Translation variant : variants) {
        if (fits.test(variant)) {
          remove(variant);
          add(variant);
          return variant;
        }
      }
    }
    return null;
  }

  synchronized void add(Translation translation) {
    Deque<Translation> variants =
        byEntry.computeIfAbsent(translation.entry, e -> new ArrayDeque<>());
    variants.addFirst(translation);
    if (variants.size() > VARIANTS) {
      variants.removeLast();
    }
  }

  synchronized void remove(Translation translation) {
    Deque<Translation> variants = byEntry.get(translation.entry);
    if (variants != null) {
      variants.remove(translation);
    }
  }

  boolean mayTranslate(int index) {
    return ran == null || ran[index];
  }
}
