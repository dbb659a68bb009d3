package org.goconform.reference.analysis;

import java.util.Optional;
import java.util.Set;

/**
 * What the words of an iteration's first line say about its entry.
 *
 * @param keyWord the position of the word that is the key, or {@link Words#NOT_SHOWN}
 * @param stateWords the positions of the words that may depend on earlier iterations, if the rest
 *     of the line, and whether it panics, depends on nothing but the entry
 */
public record EntryWords(int keyWord, Optional<Set<Integer>> stateWords, boolean mayPanic) {
  public boolean dependsOnlyOnTheEntry() {
    return stateWords.isPresent() && stateWords.get().isEmpty();
  }
}
