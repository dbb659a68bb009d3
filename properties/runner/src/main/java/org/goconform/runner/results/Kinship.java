package org.goconform.runner.results;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * When two causes are taken for one bug. Shrinking removes what a fault does not need, so a
 * construct that only one of them has mostly speaks for two bugs.
 */
final class Kinship {
  /** Operations that a reproducer may keep only to hold a value, or to show that it is wrong. */
  private static final Pattern INCIDENTAL =
      Pattern.compile(
          String.join(
              "|",
              "address|append|assertion|comma-ok assertion|interface method|switch|zero size",
              "map (read|store)|send|receive|select|close|defer|recover|error text|panic",
              "range (slice|array)|nil \\w+ test|compare \\w+|several results",
              "defined type printed|conversion to an interface with methods"));

  /** Operations that no reproducer keeps by accident. */
  private static final Pattern DELIBERATE =
      Pattern.compile(
          "go|range (chan|string|func|integer|map)|(copy|clear|unsafe) .*|mul|div|rem|sh[lr]|x?or|and.*");

  /** In an interpreter, a value of the wrong type has a message for each use that is made of it. */
  private static final Pattern WRONG_TYPE =
      Pattern.compile("spurious panic .*(not assignable|conversion:|unhashable|of non-).*");

  /** A range only copies keys, so these kinds are all one to it. */
  private static final Pattern CARRIED_KEY =
      Pattern.compile("(array|struct|pointer|interface) key");

  private static final Pattern DECLARED = Pattern.compile("\\b(?:type|var|const|func) (\\w+)");

  private static final Set<String> NARROW =
      Stream.of(Form.values()).filter(Form::isNarrow).map(Form::words).collect(Collectors.toSet());

  private final Cause cause;

  /** The features that set the fault off. */
  private final Set<String> trigger;

  /** Those of them that another reproducer of the same bug would have too. */
  private final Set<String> telling;

  private final boolean wrongValue;
  private final boolean wrongValueOrType;

  /** The words of the symptom, without the names that the program declares. */
  private final List<String> words;

  Kinship(Cause cause, String program) {
    this.cause = cause;
    boolean ranges = cause.features().contains("range map");
    trigger =
        cause.features().stream()
            .filter(it -> !INCIDENTAL.matcher(it).matches() && !it.equals(Cause.NO_OPERATION))
            .map(it -> ranges && CARRIED_KEY.matcher(it).matches() ? "key" : it)
            .collect(Collectors.toSet());
    telling =
        trigger.stream()
            .filter(it -> NARROW.contains(it) || DELIBERATE.matcher(it).matches())
            .collect(Collectors.toSet());
    wrongValue = cause.isWrongValue();
    wrongValueOrType = wrongValue || WRONG_TYPE.matcher(cause.symptom()).matches();
    words = new ArrayList<>(List.of(cause.symptom().split("[ ()]+")));
    words.removeAll(DECLARED.matcher(program).results().map(name -> name.group(1)).toList());
  }

  Cause cause() {
    return cause;
  }

  /** Whether the other, which is no simpler, is this one's bug again. */
  boolean isJoinedBy(Kinship other) {
    return byLine(other) || byMessage(other) || byValue(other);
  }

  /** The implementation gives up at one line of its own. */
  private boolean byLine(Kinship other) {
    if (cause.site().isEmpty() || !cause.site().equals(other.cause.site())) {
      return false;
    }
    boolean nested = !trigger.isEmpty() && other.trigger.containsAll(trigger);
    if (!hasTheSymptomOf(other)) {
      return wrongValueOrType && other.wrongValueOrType && nested && telling.equals(other.telling);
    }
    // Many faults end in a wrong value, at whichever line uses it.
    return !wrongValueOrType
        || cause.features().equals(other.cause.features())
        || (nested && hasNarrowForm())
        || ((nested || hasNarrowForm()) && telling.equals(other.telling))
        || (hasTuple() && other.hasTuple());
  }

  /** The symptom is the same, and so is what sets it off. */
  private boolean byMessage(Kinship other) {
    if (!hasTheSymptomOf(other) || Cause.areApart(cause.site(), other.cause.site())) {
      return false;
    }
    boolean told = cause.hasMessage() && !wrongValue;
    if (trigger.isEmpty()) {
      return other.trigger.isEmpty() && (told || hasTheOperationsOf(other));
    }
    return trigger.equals(other.trigger)
        || hasItsFormIn(other)
        || (told && other.trigger.containsAll(trigger));
  }

  /** One construct gives a wrong value, which one program prints and the other stumbles over. */
  private boolean byValue(Kinship other) {
    return wrongValue
        && other.wrongValue
        && (hasItsFormIn(other)
            || (!trigger.isEmpty() && hasTheOperationsOf(other))
            || (trigger.size() > 1 && trigger.equals(other.trigger)));
  }

  private boolean hasTheSymptomOf(Kinship other) {
    return cause.symptom().equals(other.cause.symptom()) || words.equals(other.words);
  }

  private boolean hasTheOperationsOf(Kinship other) {
    return cause.features().equals(other.cause.features())
        && !cause.features().contains(Cause.NO_OPERATION);
  }

  private boolean hasItsFormIn(Kinship other) {
    return hasNarrowForm() && other.trigger.containsAll(trigger) && telling.equals(other.telling);
  }

  private boolean hasNarrowForm() {
    return !Collections.disjoint(trigger, NARROW);
  }

  private boolean hasTuple() {
    return trigger.stream().anyMatch(it -> it.contains("tuple"));
  }
}
