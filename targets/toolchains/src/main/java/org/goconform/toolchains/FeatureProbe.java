package org.goconform.toolchains;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.goconform.spec.GoVersion;
import org.goconform.spec.syntax.Feature;
import org.goconform.toolchains.batch.Build;
import org.goconform.toolchains.batch.Markers;
import org.goconform.toolchains.batch.Toolchain;

/** Finds out by small programs which of the newer features an implementation has. */
final class FeatureProbe {
  private static final String YES = "println(\"it has the feature\")";

  static final String RANGE_OVER_FUNCTION = "for range func(yield func() bool) { yield() } {\n}";

  /** Each of these is probed only where the other feature, of the release before, was found. */
  private static final Map<Feature, Feature> AFTER =
      Map.of(
          Feature.RANGE_OVER_FUNCTION,
          Feature.RANGE_OVER_INT,
          Feature.GENERIC_ALIASES,
          Feature.RANGE_OVER_FUNCTION);

  /** The body of a {@code main} for each. One that only has to compile says so before it runs. */
  private static final Map<Feature, String> PROGRAMS =
      new EnumMap<>(
          Map.ofEntries(
              compiles(Feature.FULL_SLICES, "s := []int{1}\n_ = s[0:1:1]"),
              compiles(Feature.ALIASES, "type T = int\nvar n T\n_ = n"),
              compiles(Feature.NUMBER_LITERALS, "_ = 0b1_0"),
              compiles(Feature.SIGNED_SHIFTS, "n := 1\n_ = n << n"),
              compiles(Feature.SLICE_TO_ARRAY_POINTER, "s := []int{1}\n_ = (*[1]int)(s)"),
              compiles(Feature.ANY, "var x any\n_ = x"),
              compiles(Feature.SLICE_TO_ARRAY, "s := []int{1}\n_ = [1]int(s)"),
              compiles(Feature.CLEAR, "m := map[int]int{}\nclear(m)"),
              compiles(Feature.MIN_MAX, "n := 1\n_ = min(n, 2)"),
              compiles(Feature.RANGE_OVER_INT, "for i := range 2 {\n_ = i\n}"),
              Map.entry(Feature.RANGE_OVER_FUNCTION, RANGE_OVER_FUNCTION + "\n" + YES),
              compiles(Feature.GENERIC_ALIASES, "type S[T any] = []T\n_ = S[int]{}"),
              // An older interpreter may take the value for a type.
              Map.entry(Feature.NEW_FROM_VALUE, "if p := new(7); *p == 7 {\n" + YES + "\n}"),
              Map.entry(
                  Feature.PANIC_NIL_ERROR,
                  "defer func() {\nif _, ok := recover().(error); ok {\n"
                      + YES
                      + "\n}\n}()\npanic(nil)"),
              Map.entry(
                  Feature.LOOP_VARIABLES,
                  "var first *int\nfor i := 0; i < 2; i++ {\nif i == 0 {\nfirst = &i\n}\n}\nif *first == 0 {\n"
                      + YES
                      + "\n}")));

  private FeatureProbe() {}

  private static Map.Entry<Feature, String> compiles(Feature feature, String use) {
    return Map.entry(feature, YES + "\n" + use);
  }

  /** The features from after a release that can be probed. */
  static Set<Feature> newerThan(GoVersion release) {
    Set<Feature> newer = EnumSet.copyOf(PROGRAMS.keySet());
    newer.removeAll(release.features());
    return newer;
  }

  /** Those of the features that the implementation has. */
  static Set<Feature> run(Toolchain toolchain, Set<Feature> asked) {
    Set<Feature> found = EnumSet.noneOf(Feature.class);
    for (Feature feature : asked.stream().sorted().toList()) {
      Feature earlier = AFTER.get(feature);
      if ((earlier == null || !asked.contains(earlier) || found.contains(earlier))
          && has(toolchain, feature)) {
        found.add(feature);
      }
    }
    return found;
  }

  private static boolean has(Toolchain toolchain, Feature feature) {
    String source = "package main\n\nfunc main() {\n" + PROGRAMS.get(feature) + "\n}\n";
    return Build.once(toolchain, source, Markers.NONE).output().contains("it has the feature\n");
  }
}
