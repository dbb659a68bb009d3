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
              "map (read|store)|send|receive|select|close|defer|recover|error text|panic",
              "range (slice|array)|nil \\w+ test|compare \\w+|several results"));

  /** Operations that no reproducer keeps by accident. */
  private static final Pattern DELIBERATE =
      Pattern.compile(
          "go|range (chan|string|func|integer|map)|(copy|clear|unsafe) .*|mul|div|rem|sh[lr]|x?or|and.*");

  /** How a wrong value shows: it is printed, or used as an index, a pointer or another type. */
  private static final Pattern WRONG_VALUE =
      Pattern.compile(
          "wrong output|spurious panic .*(out of range|nil pointer|nil map|by zero|call of reflect).*");

  /** In an interpreter, a value of the wrong type has a message for each use that is made of it. */
  private static final Pattern WRONG_TYPE =
      Pattern.compile("spurious panic .*(not assignable|conversion:|unhashable|of non-).*");

  /** A range only copies keys, so these kinds are all one to it. */
  private static final Pattern CARRIED_KEY =
      Pattern.compile("(array|struct|pointer|interface) key");

  private static final Set<String> NARROW =
      Stream.of(Form.values()).filter(Form::isNarrow).map(Form::words).collect(Collectors.toSet());

  private final Cause simpler;
  private final Cause other;
  private final Set<String> trigger;
  private final Set<String> others;

  private Kinship(Cause simpler, Cause other) {
    this.simpler = simpler;
    this.other = other;
    trigger = trigger(simpler);
    others = trigger(other);
  }

  /** Whether the other is the simpler one's bug again. */
  static boolean joins(Cause simpler, Cause other) {
    Kinship pair = new Kinship(simpler, other);
    return pair.byLine() || pair.byMessage() || pair.byValue();
  }

  /** The implementation gives up at one line of its own, on programs that are related. */
  private boolean byLine() {
    if (simpler.site().isEmpty() || !simpler.site().equals(other.site())) {
      return false;
    }
    if (!hasOneMessage()) {
      return isConfused(simpler)
          && isConfused(other)
          && !trigger.isEmpty()
          && others.containsAll(trigger)
          && addsNothingTelling();
    }
    // Many faults end in a wrong value, at whichever line uses it.
    return !isConfused(simpler)
        || hasEqualOperations()
        || (!trigger.isEmpty()
            && others.containsAll(trigger)
            && (hasNarrowForm() || addsNothingTelling()))
        || (trigger.stream().anyMatch(Kinship::isTuple)
            && others.stream().anyMatch(Kinship::isTuple));
  }

  /** The symptom is the same, and so is what sets it off. */
  private boolean byMessage() {
    if (!hasOneMessage() || Cause.areApart(simpler.site(), other.site())) {
      return false;
    }
    boolean telling = simpler.hasMessage() && !WRONG_VALUE.matcher(simpler.symptom()).matches();
    if (trigger.isEmpty()) {
      return others.isEmpty() && (telling || hasEqualOperations());
    }
    return trigger.equals(others) || containsTheForm() || (telling && others.containsAll(trigger));
  }

  /** One construct gives a wrong value, which one program prints and the other stumbles over. */
  private boolean byValue() {
    return WRONG_VALUE.matcher(simpler.symptom()).matches()
        && WRONG_VALUE.matcher(other.symptom()).matches()
        && (containsTheForm()
            || hasEqualOperations()
            || (trigger.size() > 1 && trigger.equals(others)));
  }

  /** A message may end with a name from the program. */
  private boolean hasOneMessage() {
    String one = simpler.symptom().replaceFirst("\\)$", " ");
    String two = other.symptom().replaceFirst("\\)$", " ");
    return one.equals(two)
        || (simpler.hasMessage()
            && other.hasMessage()
            && (one.startsWith(two) || two.startsWith(one)));
  }

  private boolean hasEqualOperations() {
    return simpler.features().equals(other.features())
        && !simpler.features().contains(Cause.NO_OPERATION);
  }

  private boolean hasNarrowForm() {
    return !Collections.disjoint(trigger, NARROW);
  }

  private boolean containsTheForm() {
    return hasNarrowForm() && others.containsAll(trigger) && addsNothingTelling();
  }

  private boolean addsNothingTelling() {
    return others.stream()
        .filter(it -> NARROW.contains(it) || DELIBERATE.matcher(it).matches())
        .allMatch(trigger::contains);
  }

  private static boolean isConfused(Cause cause) {
    return WRONG_VALUE.matcher(cause.symptom()).matches()
        || WRONG_TYPE.matcher(cause.symptom()).matches();
  }

  private static Set<String> trigger(Cause cause) {
    boolean ranges = cause.features().contains("range map");
    return cause.features().stream()
        .filter(it -> !INCIDENTAL.matcher(it).matches() && !it.equals(Cause.NO_OPERATION))
        .map(it -> ranges && CARRIED_KEY.matcher(it).matches() ? "key" : it)
        .collect(Collectors.toSet());
  }

  private static boolean isTuple(String feature) {
    return feature.contains("tuple");
  }
}
