package org.goconform.spec.targets;

import java.util.HashSet;
import java.util.Set;
import org.goconform.spec.GoVersion;
import org.goconform.spec.syntax.Feature;

/**
 * How a target differs from what its release and its profile say.
 *
 * @param lacks the features of its release that it does not have
 * @param extras the features of later releases that it has
 * @param assumesProfile whether it is newer than any release with a known profile, so that it never
 *     promised to keep the one that it is checked against
 */
public record Dialect(Set<Feature> lacks, Set<Feature> extras, boolean assumesProfile) {
  public static final Dialect NONE = new Dialect(Set.of(), Set.of(), false);

  /** The dialect of a target of some release that has just these features. */
  public static Dialect of(GoVersion release, Set<Feature> features, boolean assumesProfile) {
    Set<Feature> lacks = release.features();
    lacks.removeAll(features);
    Set<Feature> extras = new HashSet<>(features);
    extras.removeAll(release.features());
    return new Dialect(Set.copyOf(lacks), Set.copyOf(extras), assumesProfile);
  }
}
