package org.goconform.bench.mutation;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.goconform.spec.CannotRun;

/**
 * The mutants that no rule may kill, since Go and the profile allow what they do.
 *
 * <p>In the file, a list item gives a reason and then names its mutants between backquotes.
 */
record Equivalents(Set<String> names) {
  private static final Pattern NAME = Pattern.compile("`([\\w.]+\\+0x\\p{XDigit}+/[a-z-]+)`");

  /** Refuses a name that no longer means a mutant, as the list is then for another image. */
  static Equivalents parse(String text, List<Mutant> mutants) {
    Set<String> names =
        NAME.matcher(text).results().map(match -> match.group(1)).collect(Collectors.toSet());
    Set<String> stale = new TreeSet<>(names);
    mutants.forEach(mutant -> stale.remove(mutant.name()));
    if (!stale.isEmpty()) {
      throw new CannotRun(
          "the runtime has changed, and these equivalent mutants are gone: " + stale);
    }
    return new Equivalents(names);
  }

  boolean contains(Mutant mutant) {
    return names.contains(mutant.name());
  }
}
