package org.goconform.spec.targets;
import org.goconform.spec.syntax.Feature;
import java.util.function.Predicate;
import java.util.Map;

/** What a target confirms where it knows beforehand which features it lacks, and why. */
public record Withheld(Map<Feature, String> reasons) implements Predicate<Feature> {
  @Override
  public boolean test(Feature feature) {
    return !reasons.containsKey(feature);
  }
}
