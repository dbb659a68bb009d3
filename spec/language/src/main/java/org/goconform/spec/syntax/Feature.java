package org.goconform.spec.syntax;

import java.util.Locale;

/** A part of the language that an old or a young implementation may lack. */
public enum Feature {
  FLOATS(0),
  COMPLEX(0),
  /** Function literals. */
  CLOSURES(0),
  DEFER(0),
  /** Values of an interface type. */
  INTERFACES(0),
  MAPS(0),
  /** Declared methods, and interfaces that list some. */
  METHODS(0),
  /** Embedded fields. */
  EMBEDDING(0),
  GOTO(0),
  /** Channels and {@code select}. */
  CHANNELS(0),
  GOROUTINES(0),
  /** {@code s[low:high:max]}. */
  FULL_SLICES(2),
  ALIASES(9),
  /** Binary, {@code 0o} and hexadecimal floating-point literals, and digit separators. */
  NUMBER_LITERALS(13),
  SIGNED_SHIFTS(13),
  SLICE_TO_ARRAY_POINTER(17),
  ANY(18),
  GENERICS(18),
  SLICE_TO_ARRAY(20),
  CLEAR(21),
  MIN_MAX(21),
  /** {@code panic(nil)} is a run-time error, which {@code recover} gives. */
  PANIC_NIL_ERROR(21),
  RANGE_OVER_INT(22),
  /** Each iteration of a loop has its own variables. */
  LOOP_VARIABLES(22),
  RANGE_OVER_FUNCTION(23),
  GENERIC_ALIASES(24),
  /** {@code new} with a value in place of a type. */
  NEW_FROM_VALUE(26);

  private final int minor;

  Feature(int minor) {
    this.minor = minor;
  }

  /** The release that brought it is 1.{@code minor}. */
  public int minor() {
    return minor;
  }

  /** As a user writes it, such as {@code min-max}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
