package org.goconform.properties.general;

import org.goconform.spec.syntax.Feature;

/** What the programs of one rule may use besides Go 1.0, and what they dwell on. */
public enum Variety {
  /** Functions that call each other, closures, deferred calls and globals. */
  CALLS(2),
  /** Integers, guards and loops. */
  NUMBERS(2),
  /** The forms that compilers rewrite, on slices, arrays and strings. */
  IDIOMS(2),
  /** One body, inlined and not, on constants and on opaque values. */
  VARIANTS(2),
  METHODS(2),
  /** Views of one array: subslices, pointers to arrays, and {@code unsafe}. */
  VIEWS(17),
  GENERICS(18),
  ITERATORS(23);

  private final int release;

  Variety(int release) {
    this.release = release;
  }

  boolean has(Feature feature) {
    return feature.minor() <= release;
  }
}
