package org.goconform.runner.results;

import java.util.Collections;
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
              "map (read|store)|send|receive|select|defer|recover|error text|panic",
              "range (slice|array|map)|nil \\w+ test|compare \\w+|several results"));

  /** Statements that no reproducer keeps by accident. */
  private static final Pattern STATEMENT =
      Pattern.compile("go|range (chan|string|func|integer)|copy .*|clear .*|delete|unsafe .*");

  /** How a wrong value shows: it is printed, or it is used as an index, a pointer or a divisor. */
  private static final Pattern WRONG_VALUE =
      Pattern.compile(
          "wrong output|spurious panic .*(out of range|nil pointer|zero Value|by zero|nil map).*");

  private static final Set<String> NARROW =
      Stream.of(Form.values()).filter(Form::isNarrow).map(Form::words).collect(Collectors.toSet());

  private Kinship() {}

  /** Whether the other is the simpler one's bug again. */
  static boolean joins(Cause simpler, Cause other) {
    if (simpler.features().contains(Cause.NO_OPERATION) && !simpler.hasMessage()) {
      return false;
    }
    Set<String> trigger = trigger(simpler);
    Set<String> others = trigger(other);
    boolean narrowAndShared =
        !Collections.disjoint(trigger, NARROW)
            && others.containsAll(trigger)
            && others.stream().filter(Kinship::isTelling).allMatch(trigger::contains);
    if (isWrongValue(simpler) && isWrongValue(other)) {
      return narrowAndShared
          || (trigger.isEmpty()
              ? simpler.features().equals(other.features())
              : trigger.equals(others) && simpler.failsLike(other));
    }
    if (!simpler.failsLike(other)) {
      return false;
    }
    if (!simpler.site().isEmpty() && simpler.site().equals(other.site())) {
      return simpler.symptom().startsWith("crash")
          || trigger.equals(others)
          || !Collections.disjoint(families(trigger), families(others));
    }
    if (trigger.isEmpty()) {
      return others.isEmpty()
          && (simpler.hasMessage() || simpler.features().equals(other.features()));
    }
    return narrowAndShared
        || (simpler.hasMessage() ? others.containsAll(trigger) : others.equals(trigger));
  }

  private static boolean isTelling(String feature) {
    return NARROW.contains(feature) || STATEMENT.matcher(feature).matches();
  }

  private static boolean isWrongValue(Cause cause) {
    return WRONG_VALUE.matcher(cause.symptom()).matches();
  }

  private static Set<String> trigger(Cause cause) {
    return cause.features().stream()
        .filter(INCIDENTAL.asMatchPredicate().negate())
        .collect(Collectors.toSet());
  }

  /** All forms of tuple assignment are one family. */
  private static Set<String> families(Set<String> trigger) {
    return trigger.stream()
        .map(it -> it.contains("tuple") ? "tuple" : it)
        .collect(Collectors.toSet());
  }
}
