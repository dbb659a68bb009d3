package org.goconform.runner.results;

import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What tells one fault from another: how the run goes wrong, and the operations that are left when
 * the program has been shrunk.
 *
 * @param site the function and line at which the implementation itself gave up, or empty
 */
public record Cause(String symptom, String site, SortedSet<String> features) {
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

  /** The one feature of a program that has none. */
  public static final String NO_OPERATION = "constants only";

  private static final String SEPARATOR = " with ";

  private static final Pattern WRONG_VALUE =
      Pattern.compile(
          "wrong output|spurious panic .*(out of range|nil pointer|nil map|by zero|call of reflect).*");

  private static final Pattern SITED = Pattern.compile("(.*\\)) in ([\\w.-]+:\\d+)");

  public Cause(String symptom, SortedSet<String> features) {
    this(symptom, "", features);
  }

  /** Reads what {@link #toString} wrote. */
  public static Cause parse(String text) {
    int at = text.endsWith("}") ? text.lastIndexOf(SEPARATOR + "{") : -1;
    SortedSet<String> features = new TreeSet<>();
    if (at >= 0) {
      features.addAll(
          List.of(text.substring(at + SEPARATOR.length() + 1, text.length() - 1).split(", ")));
    }
    String head = at < 0 ? text : text.substring(0, at);
    Matcher sited = SITED.matcher(head);
    return sited.matches()
        ? new Cause(sited.group(1), sited.group(2), features)
        : new Cause(head, features);
  }

  /** Whether the symptom has words of the target's own. */
  boolean hasMessage() {
    return symptom.contains("(");
  }

  /**
   * Whether it shows as any wrong value may: printed, or used as an index, a pointer or a divisor.
   */
  boolean isWrongValue() {
    return WRONG_VALUE.matcher(symptom).matches();
  }

  /** Whether the target's words are not those of just any fault. */
  public boolean hasTellingMessage() {
    return hasMessage() && !isWrongValue();
  }

  /** Whether the other goes wrong in the same way and has everything that this fault needs. */
  public boolean explains(Cause other) {
    return symptom.equals(other.symptom)
        && !areApart(site, other.site)
        && other.features.containsAll(features);
  }

  /** Whether two sites are in different functions. A harness that recovers hides the site. */
  public static boolean areApart(String site, String other) {
    return !site.isEmpty()
        && !other.isEmpty()
        && !site.replaceFirst(":.*", "").equals(other.replaceFirst(":.*", ""));
  }

  @Override
  public String toString() {
    return symptom
        + (site.isEmpty() ? "" : " in " + site)
        + (features.isEmpty() ? "" : SEPARATOR + "{" + String.join(", ", features) + "}");
  }
}
