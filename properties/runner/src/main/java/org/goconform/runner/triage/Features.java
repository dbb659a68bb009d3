package org.goconform.runner.triage;

import java.util.HashSet;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.goconform.runner.results.Cause;
import org.goconform.runner.results.Form;
import org.goconform.spec.Program;
import org.goconform.spec.types.WordSize;

/**
 * The operations and types in a program, with the lines that have them. A telling feature is one
 * that a fault could lie in. The others, such as {@code len} or a literal, mostly set a fault up or
 * show it, in ways that differ between reproducers of one fault.
 */
final class Features implements Clues {
  private final Survey<String> survey;
  private final Set<String> telling = new HashSet<>();

  Features(Program program, WordSize word) {
    survey = new Survey<>(word);
    survey.walk(program, new FeatureFinder(survey, telling));
    Forms forms = new Forms(program.types(word));
    program
        .syntax()
        .visit(
            node -> {
              for (Form form : forms.of(node)) {
                telling.add(form.words());
                survey.note(form.words(), node.line());
              }
            });
  }

  @Override
  public SortedSet<String> all(int onLine) {
    return new TreeSet<>(survey.on(onLine).toList());
  }

  /** The telling ones among them, or all if there are none. */
  @Override
  public SortedSet<String> telling(int onLine) {
    SortedSet<String> found = all(onLine);
    found.retainAll(telling);
    if (found.isEmpty()) {
      found.addAll(all(onLine));
    }
    // A cause with no feature at all would explain every failure.
    return found.isEmpty() ? new TreeSet<>(Set.of(Cause.NO_OPERATION)) : found;
  }

  @Override
  public Set<Integer> linesOf(String feature) {
    return survey.linesOf(feature);
  }
}
