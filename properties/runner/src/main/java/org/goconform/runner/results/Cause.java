package org.goconform.runner.results;

import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * What tells one fault from another: how the run goes wrong, and the operations that are left when
 * the program has been shrunk.
 */
public record Cause(String symptom, SortedSet<String> features) {
  /** A fault with one of these leaves wild pointers, and how it then shows is chance. */
  public static final Set<String> SPOILS_MEMORY =
      Set.of(
          "collection",
          "large key",
          "large element",
          "pointer in interface",
          "struct in interface");

  /** Starts the symptom of a miss that only custom objects to. */
  public static final String DEVIATION = "deviation, ";

  private static final String SEPARATOR = " with ";

  /** Reads what {@link #toString} wrote. */
  public static Cause parse(String text) {
    int at = text.lastIndexOf(SEPARATOR + "{");
    if (at < 0 || !text.endsWith("}")) {
      return new Cause(text, new TreeSet<>());
    }
    String listed = text.substring(at + SEPARATOR.length() + 1, text.length() - 1);
    return new Cause(text.substring(0, at), new TreeSet<>(List.of(listed.split(", "))));
  }

  /** Whether the other goes wrong in the same way and has everything that this fault needs. */
  public boolean explains(Cause other) {
    return symptom.equals(other.symptom) && other.features.containsAll(features);
  }

  @Override
  public String toString() {
    return features.isEmpty()
        ? symptom
        : symptom + SEPARATOR + "{" + String.join(", ", features) + "}";
  }
}
