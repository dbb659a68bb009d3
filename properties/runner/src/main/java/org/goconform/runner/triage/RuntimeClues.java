package org.goconform.runner.triage;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goconform.runner.results.Cause;
import org.goconform.spec.Program;
import org.goconform.spec.types.WordSize;

/**
 * The work that a program hands to the runtime. Even a shrunk program does some more to set a fault
 * up and to show it, so its cause is just the rarest operation, with the rarest kind of operand.
 */
final class RuntimeClues implements Clues {
  private static final Set<Clue> OPERATIONS = EnumSet.range(Clue.SELECT, Clue.INDEX);
  private static final Set<Clue> OPERANDS = EnumSet.range(Clue.LARGE_KEY, Clue.EMPTY_ELEMENT);

  /** What a collector can get wrong, the most particular first. */
  private static final List<Clue> COLLECTED =
      List.of(
          Clue.MEASURED_ADDRESS,
          Clue.INTERIOR_POINTER,
          Clue.LARGE_OBJECT,
          Clue.POINTER_KEY,
          Clue.RANGE_MAP,
          Clue.APPEND,
          Clue.CONCATENATION,
          Clue.MAP_STORE);

  private final Survey<Clue> survey;

  RuntimeClues(Program program, WordSize word) {
    survey = new Survey<>(word);
    survey.walk(program, new ClueFinder(survey));
  }

  @Override
  public SortedSet<String> all(int onLine) {
    return words(on(onLine).stream());
  }

  @Override
  public SortedSet<String> telling(int onLine) {
    Set<Clue> found = on(onLine);
    Optional<Clue> operand = found.stream().filter(OPERANDS::contains).findFirst();
    if (operand.filter(clue -> clue == Clue.LARGE_KEY || clue == Clue.LARGE_ELEMENT).isPresent()) {
      return words(operand.stream());
    }
    if (found.contains(Clue.COLLECTION)) {
      Stream<Clue> spoilt = COLLECTED.stream().filter(found::contains).limit(1);
      return words(Stream.concat(Stream.of(Clue.COLLECTION), spoilt));
    }
    if (operand.filter(clue -> Cause.SPOILS_MEMORY.contains(clue.words())).isPresent()) {
      return words(operand.stream());
    }
    // A range is handed no key, so the type of the keys is beside the point.
    Stream<Clue> operands = found.contains(Clue.RANGE_MAP) ? Stream.empty() : operand.stream();
    return words(Stream.concat(found.stream().filter(OPERATIONS::contains).limit(1), operands));
  }

  @Override
  public Set<Integer> linesOf(String clue) {
    return survey
        .on(0)
        .filter(each -> each.words().equals(clue))
        .map(survey::linesOf)
        .findAny()
        .orElse(Set.of());
  }

  private Set<Clue> on(int onLine) {
    Set<Clue> found = EnumSet.noneOf(Clue.class);
    survey.on(onLine).forEach(found::add);
    return found;
  }

  private static SortedSet<String> words(Stream<Clue> clues) {
    return clues.map(Clue::words).collect(Collectors.toCollection(TreeSet::new));
  }
}
