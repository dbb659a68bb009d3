package org.goconform.spec;

import java.util.Collection;
import java.util.EnumSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goconform.spec.syntax.Feature;

/** The Go release 1.{@code minor}. */
public record GoVersion(int minor) implements Comparable<GoVersion> {
  public static final GoVersion FIRST = new GoVersion(0);
  public static final GoVersion LATEST = new GoVersion(26);

  private static final Pattern TEXT = Pattern.compile("(?i)(?:go)?1\\.(\\d{1,3})(?:\\.\\d+)?");

  /** Reads {@code 1.22}, {@code 1.22.3} or {@code go1.22}. */
  public static GoVersion parse(String text) {
    Matcher match = TEXT.matcher(text.strip());
    if (!match.matches()) {
      throw new CannotRun("'" + text + "' is not a Go version such as 1.22");
    }
    return new GoVersion(Integer.parseInt(match.group(1)));
  }

  /** The oldest release that has all these features. */
  public static GoVersion oldestWith(Collection<Feature> features) {
    return new GoVersion(features.stream().mapToInt(Feature::minor).max().orElse(0));
  }

  public boolean has(Feature feature) {
    return minor >= feature.minor();
  }

  /** All that this release has, in a new set. */
  public Set<Feature> features() {
    Set<Feature> features = EnumSet.allOf(Feature.class);
    features.removeIf(feature -> !has(feature));
    return features;
  }

  public boolean atLeast(GoVersion other) {
    return minor >= other.minor;
  }

  @Override
  public int compareTo(GoVersion other) {
    return Integer.compare(minor, other.minor);
  }

  @Override
  public String toString() {
    return "1." + minor;
  }
}
