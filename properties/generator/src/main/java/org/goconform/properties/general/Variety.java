package org.goconform.properties.general;

import java.util.List;
import java.util.stream.Stream;
import org.goconform.spec.syntax.Feature;

/** What the programs of one rule may use besides Go 1.0, and the themes that they dwell on. */
public enum Variety {
  CALLS(2, Theme.CALLS, Theme.CLOSURES, Theme.CLOSURES, Theme.FLOW),
  ORDER(2, Theme.ORDER),
  GLOBALS(2, Theme.GLOBALS),
  NUMBERS(2, Theme.NUMBERS, Theme.PROOFS, Theme.PROOFS),
  KERNELS(2, Theme.KERNELS),
  PANICS(2, Theme.PANICS),
  LIFETIMES(2, Theme.LIFETIMES),
  IDIOMS(2, Theme.SEQUENCES, Theme.SEQUENCES, Theme.STRINGS),
  COPIES(2, Theme.COPIES, Theme.COPIES, Theme.DATA),
  /** One body in several of its {@link Disguises}. */
  VARIANTS(2),
  METHODS(2),
  /** Kernels with the functions of the library that a compiler makes into instructions. */
  INTRINSICS(13, Theme.KERNELS, Theme.KERNELS, Theme.KERNELS, Theme.PROOFS),
  VIEWS(17, Theme.VIEWS, Theme.VIEWS, Theme.PANICS),
  GENERICS(18),
  /** With {@code min}, {@code max}, {@code clear} and conversions to arrays. */
  BUILTINS(
      21, Theme.KERNELS, Theme.PROOFS, Theme.ORDER, Theme.PANICS, Theme.SEQUENCES, Theme.STRINGS),
  ITERATORS(
      23,
      Theme.FLOW,
      Theme.FLOW,
      Theme.LIFETIMES,
      Theme.CLOSURES,
      Theme.SEQUENCES,
      Theme.SEQUENCES,
      Theme.NUMBERS,
      Theme.PANICS);

  private final int release;

  @SuppressWarnings("ImmutableEnumChecker") // List.of
  private final List<Theme> themes;

  Variety(int release, Theme... themes) {
    this.release = release;
    this.themes = List.of(themes);
  }

  /** A variety that names none takes any that is made of statements. */
  List<Theme> themes() {
    return themes.isEmpty()
        ? Stream.of(Theme.values())
            .filter(each -> !each.hasKernels() && each != Theme.VIEWS)
            .toList()
        : themes;
  }

  boolean has(Feature feature) {
    return feature.minor() <= release;
  }
}
