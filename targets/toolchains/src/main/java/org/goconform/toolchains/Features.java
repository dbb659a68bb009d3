package org.goconform.toolchains;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.goconform.spec.CannotRun;
import org.goconform.spec.config.Section;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.text.Nearest;

/** Reads the names of features as a user writes them. */
public final class Features {
  public static final List<Feature> ALL = List.of(Feature.values());

  private Features() {}

  /** Those that a key of a table lists. */
  public static Set<Feature> in(Section table, String key) {
    return named(table.choices(key, names(ALL)).orElse(List.of()), ALL);
  }

  /** Those with these names, or a {@link CannotRun} for a name that is none of the choices. */
  public static Set<Feature> named(List<String> typed, List<Feature> choices) {
    List<String> names = names(choices);
    return typed.stream()
        .map(
            name -> {
              int at = names.indexOf(name.toLowerCase(Locale.ROOT));
              if (at < 0) {
                throw new CannotRun(Nearest.unknown("feature", name, names));
              }
              return choices.get(at);
            })
        .collect(Collectors.toUnmodifiableSet());
  }

  private static List<String> names(List<Feature> features) {
    return features.stream().map(Feature::toString).toList();
  }
}
