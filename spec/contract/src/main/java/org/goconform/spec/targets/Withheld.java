package org.goconform.spec.targets;

import java.util.Map;
import java.util.function.Predicate;
import org.goconform.spec.syntax.Feature;

/** What a target confirms where it knows beforehand which features it lacks, and why. */
public record Withheld(Map<Feature, String> reasons) implements Predicate<Feature> {
  @Override
  public boolean test(Feature feature) {
    return !reasons.containsKey(feature);
  }
}
